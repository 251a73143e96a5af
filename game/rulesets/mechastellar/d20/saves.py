"""The defender saves on a d8 at its save + PEN or more. No shield helps when blindsided."""

from game.engine.casualties import damage
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.d20.components import Hit, Stats
from game.rulesets.mechastellar.d20.numbers import D20Numbers

DIE = 8


def save(rules: D20Numbers, stats: Stats, melee: bool = False, blindsided: bool = False) -> int:
    """Before PEN."""
    shield = 0 if blindsided else stats.shield + stats.melee_shield * melee
    return max(stats.save - shield, rules.best_save)


def pen(rules: D20Numbers, attack: Attack) -> int:
    return attack.weapon.pen + attack.advantages * rules.advantage.pen


def in_words(save: int, pen: int) -> str:
    if save + pen > DIE:
        return f"No save: PEN {pen} raises its {save}+ beyond a d8"
    return f"Saves on {save + pen}+" + (f" (its {save}+, raised by PEN {pen})" if pen else "")


def roll(world: World, hit: Hit) -> None:
    face = world.roll(DIE) if hit.save + hit.pen <= DIE else None
    saved = face is not None and face >= hit.save + hit.pen
    world.emit("save", unit=hit.target, die=face, save=hit.save, pen=hit.pen, saved=saved)
    if not saved:
        damage(world, hit.target, hit.damage, hit.by)
