"""The defender saves on a d8 at its save + PEN or more. No shield helps when blindsided."""

from game.engine.casualties import damage
from game.engine.dice import Call, at_least
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.d20.components import Hit, Stats
from game.rulesets.mechastellar.d20.events import D8, RolledToSave, no_save, save_needed
from game.rulesets.mechastellar.d20.numbers import D20Numbers

DIE = D8


def save(rules: D20Numbers, stats: Stats, melee: bool = False, blindsided: bool = False) -> int:
    """Before PEN."""
    shield = stats.shield + stats.melee_shield if melee else stats.shield
    if blindsided:
        shield = 0
    return max(stats.save - shield, rules.best_save)


def pen(rules: D20Numbers, attack: Attack) -> int:
    return attack.weapon.pen + attack.advantages * rules.advantage.pen


def in_words(save: int, pen: int) -> str:
    return no_save(save, pen) if save + pen > DIE else f"Saves on {save_needed(save, pen)}"


def roll(world: World, hit: Hit) -> None:
    """Roll the save, if PEN leaves one, and deal the damage if it fails."""
    needed = hit.save + hit.pen

    def call() -> Call:
        return Call(hit.target, f"to save against {hit.damage} damage", at_least(needed, DIE))

    face = world.roll(DIE, call) if needed <= DIE else None
    saved = face is not None and face >= needed
    world.emit(RolledToSave(hit.target, face, hit.save, hit.pen, saved))
    if not saved:
        damage(world, hit.target, hit.damage, hit.by)
