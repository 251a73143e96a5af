"""In base contact the defender chooses: Clash, or defensive fire against a charge."""

from functools import cache
from typing import TYPE_CHECKING

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.d20 import blows, to_hit
from game.rulesets.mechastellar.d20.blows import Blow
from game.rulesets.mechastellar.d20.components import Hit, Stats

if TYPE_CHECKING:
    from game.rulesets.mechastellar.d20.ruleset import D20


def blades(world: World, edition: "D20", uid: str) -> list[str]:
    """What a defender can clash with. With nothing but fists it is hit automatically."""
    return [key for key in world.get(uid, Suit).weapons if edition.d20.weapons[key].melee and key != "fists"]


def guns(world: World, edition: "D20", uid: str) -> list[str]:
    return [key for key in world.get(uid, Suit).weapons if "defensive" in edition.d20.weapons[key].traits]


def answer(world: World, edition: "D20", attack: Attack, weapon: str) -> Attack:
    """The defender's own attack, which gets no advantages."""
    if attack.given is None:
        return edition.assess(world, attack.target, attack.attacker, weapon, reaction=True)
    return edition.assume(world, attack.target, attack.attacker, weapon, ())


@cache
def clash_chance(lead: int) -> float:
    """That the attacker wins with this much more M.ATK: it wins ties, and rerolls its own die once if behind."""
    misses = [1 - blows.at_least(to_hit.DIE, face - lead) for face in range(1, to_hit.DIE + 1)]
    return 1 - sum(miss * miss for miss in misses) / to_hit.DIE


def clash_blows(world: World, edition: "D20", attack: Attack, blade: str) -> tuple[Blow, Blow]:
    """The attacker's blow and the defender's. Exactly one of them lands."""
    rules = edition.d20
    chance = clash_chance(to_hit.bonus(world, rules, attack) - world.get(attack.target, Stats).melee)
    counter = blows.hit_of(world, rules, answer(world, edition, attack, blade))
    return Blow(chance, blows.hit_of(world, rules, attack)), Blow(1 - chance, counter)


def best_clash(world: World, edition: "D20", attack: Attack) -> tuple[Blow, ...]:
    """The Clash if the defender picks the blade that does most harm, or the automatic hit if it has none."""
    clashes = [clash_blows(world, edition, attack, blade) for blade in blades(world, edition, attack.target)]
    unopposed = (blows.rolled(world, edition.d20, attack, automatic=True),)
    return max(clashes, key=lambda pair: pair[1].wounds * pair[1].hit.damage) if clashes else unopposed


def clash(world: World, edition: "D20", attack: Attack, blade: str) -> Hit:
    """Roll it, and return the winner's hit."""
    blow, counter = clash_blows(world, edition, attack, blade)
    blows.announce(world, edition.d20, attack, blow)
    ours, theirs = to_hit.bonus(world, edition.d20, attack), world.get(attack.target, Stats).melee
    dice, parry = [world.roll(to_hit.DIE)], world.roll(to_hit.DIE)
    if dice[0] + ours < parry + theirs:
        dice.append(world.roll(to_hit.DIE))
    won = dice[-1] + ours >= parry + theirs
    world.emit(
        "clash",
        unit=attack.target,
        attacker=attack.attacker,
        weapon=edition.d20.weapons[blade].name,
        dice=dice,
        bonus=ours,
        parry=parry,
        parry_bonus=theirs,
        won=won,
        expected=round(counter.wounds * counter.hit.damage, 3),
    )
    return blow.hit if won else counter.hit
