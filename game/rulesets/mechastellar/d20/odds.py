"""Exact odds of a volley, from the same blows that play rolls. They assume no Skill Defense unless asked."""

from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import TYPE_CHECKING, Any, NamedTuple

from game.engine.components import Health
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.mechastellar import blast, engagement
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.blindside import turn_to_face
from game.rulesets.mechastellar.d20 import blows, melee
from game.rulesets.mechastellar.d20.blows import Blow
from game.rulesets.mechastellar.d20.components import Skill

if TYPE_CHECKING:
    from game.rulesets.mechastellar.d20.ruleset import D20


class Chance(NamedTuple):
    """A blow by the index of who it falls on: 0 is the target, 1 the attacker, and the rest are bystanders."""

    on: int
    hits: float
    wounds: float
    damage: int
    cost: int  # of Skill Defense


class Tally(NamedTuple):
    hit: bool
    bought: int  # automatic hits left
    health: tuple[int, ...]
    skill: int = 0  # that the target will spend on the first hits


class Shot(NamedTuple):
    """One attack: blows of which at most one lands, where it may stray instead, and what its blast does after."""

    aimed: tuple[Chance, ...]
    strays: tuple[Chance, ...] = ()
    backblast: tuple[Chance, ...] = ()
    bought: Chance | None = None  # the aimed blow as an automatic hit


def _outcomes(tally: Tally, chances: tuple[Chance, ...], share: float = 1.0) -> list[tuple[Tally, float]]:
    found = [(tally, share * (1 - sum(chance.hits for chance in chances)))]
    for on, hits, wounds, damage, cost in chances:
        struck = tally._replace(hit=tally.hit or on == 0)
        if on == 0 and 0 < tally.skill >= cost:
            found.append((struck._replace(skill=tally.skill - cost), share * hits))
            continue
        # Only the target's damage is counted past zero.
        health = tuple(
            left if i != on else max(left - damage, 0) if i else left - damage for i, left in enumerate(tally.health)
        )
        found += [(struck, share * (hits - wounds)), (struck._replace(health=health), share * wounds)]
    return found


def _die(outcomes: list[tuple[Tally, float]]) -> Any:
    import icepool  # here, since batches of battles never need it

    shares = [Fraction(max(chance, 0.0)).limit_denominator(10**7) for _, chance in outcomes]
    whole = lcm(*(share.denominator for share in shares))
    return icepool.Die([tuple(tally) for tally, _ in outcomes], times=[int(share * whole) for share in shares])


def _fire(tally: Tally, shot: Shot, stray: float) -> list[tuple[Tally, float]]:
    if tally.health[1] <= 0:
        return [(tally, 1.0)]
    near = [chance for chance in shot.strays if tally.health[chance.on] > 0]
    outcomes = [outcome for chance in near for outcome in _outcomes(tally, (chance,), stray / len(near))]
    aimed = shot.aimed
    if tally.bought and shot.bought:
        tally, aimed = tally._replace(bought=tally.bought - 1), (shot.bought,)
    outcomes += _outcomes(tally, aimed, 1 - stray * bool(near))
    return [after for before, share in outcomes for after in _outcomes(before, shot.backblast, share)]


@lru_cache(2000)
def _chain(shots: tuple[Shot, ...], start: Tally, stray: float) -> Odds:
    die = _die([(start, 1.0)])
    for shot in shots:
        die = die.map(lambda tally, shot=shot: _die(_fire(Tally(*tally), shot, stray)), star=False)
    damage = die.map(lambda tally: start.health[0] - tally[2][0], star=False)
    spread = tuple(
        (int(amount), float(p)) for amount, p in zip(damage.outcomes(), damage.probabilities(), strict=True) if p
    )
    hit = float(die.map(lambda tally: tally[0], star=False).probability(True))
    return Odds(hit, float(damage.probability(">=", start.health[0])), spread)


def blows_of(world: World, edition: "D20", attack: Attack) -> tuple[Blow, ...]:
    return melee.best_clash(world, edition, attack) if attack.contact else (blows.rolled(world, edition.d20, attack),)


def _faced(world: World, edition: "D20", attack: Attack) -> Attack:
    """A melee attack again, once its target has turned to face."""
    if attack.given is not None:
        return edition.assume(world, attack.attacker, attack.target, attack.key, set(attack.given) - {"blindside"})
    with World(world.setup, world.state) as later:
        turn_to_face(later, attack.target)
        return edition.assess(later, attack.attacker, attack.target, attack.key)


def odds(
    world: World, edition: "D20", attack: Attack, count: int, auto_hit: bool = False, defended: bool = False
) -> Odds:
    rules, near = edition.d20, engagement.bystanders(world, edition.d20, attack)
    units = [attack.target, attack.attacker, *near]

    def chance(blow: Blow) -> Chance:
        return Chance(units.index(blow.hit.target), blow.chance, blow.wounds, blow.hit.damage, blow.hit.cost)

    def against(uid: str) -> Chance:
        return chance(
            blows.rolled(world, rules, edition.assess(world, attack.attacker, uid, attack.key, attack.indirect))
        )

    def shot(attack: Attack) -> Shot:
        own = (against(attack.attacker),) if attack.attacker in blast.caught(world, attack) else ()
        sure = chance(blows.rolled(world, rules, attack, automatic=True)) if auto_hit else None
        return Shot(tuple(map(chance, blows_of(world, edition, attack))), tuple(map(against, near)), own, sure)

    first = shot(attack)
    later = shot(_faced(world, edition, attack)) if attack.melee and attack.blindsided and count > 1 else first
    bought = min(world.get(attack.attacker, Skill).left // (rules.skill.auto_hit or 1), count) if auto_hit else 0
    start = Tally(False, bought, tuple(world.get(uid, Health).left for uid in units))
    start = start._replace(skill=world.get(attack.target, Skill).left * defended)
    return _chain((first, *[later] * (count - 1)), start, rules.stray_on / 6)
