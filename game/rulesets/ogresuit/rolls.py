"""What rolls on the odds table could leave of a unit, for the odds of several attacks together."""

from collections import Counter
from typing import Any, NamedTuple

from game.engine.components import Health
from game.engine.world import World
from game.rulesets.ogresuit import disabling, firing, guntank, odds_table, shield
from game.rulesets.ogresuit.attack import Gun
from game.rulesets.ogresuit.components import Shield
from game.rulesets.ogresuit.harm import harm
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war.tables import DIE

Condition = frozenset[tuple[type, Any]]
"""All of a unit's components. One that is destroyed has none."""

DESTROYED: Condition = frozenset()


class Fate(NamedTuple):
    """A result of a roll. It leaves the target as `taken`, or as `shielded` if it has a shield and uses it."""

    chance: float
    taken: Condition
    shielded: Condition


def condition_of(world: World, uid: str) -> Condition:
    return frozenset(world.parts(uid).items()) if world.get(uid, Health).left else DESTROYED


def weakest_part(world: World, rules: Numbers, gun: Gun, target: str) -> str:
    """The part that a preview takes a gun to aim at."""

    def merit(part: str) -> tuple[float, float]:
        odds = firing.odds(world, rules, firing.weigh(world, rules, [gun], target, part))
        return odds.destroy, odds.mean_damage

    parts = guntank.parts_of(world, rules, target)
    return max(parts, key=merit) if len(parts) > 1 else parts[0]


def fates(world: World, rules: Numbers, gun: Gun, target: str, part: str) -> list[Fate]:
    """Of one roll. The world is left as it was."""
    attack = firing.weigh(world, rules, [gun], target, part)
    before = world.snapshot()
    covered = shield.covers(world, target, part)
    unshielded = frozenset(item for item in condition_of(world, target) if item[0] is not Shield)
    found = []
    for result, faces in Counter(odds_table.column_for(rules, attack).results).items():
        effect = odds_table.effect(attack, result, attack.left, attack.disabled)
        if effect.damage:
            harm(world, rules, target, effect.damage, gun.unit, part)
        elif effect.disabled != attack.disabled:
            disabling.disable(world, target)
        taken = condition_of(world, target)
        found.append(Fate(faces / DIE, taken, unshielded if effect.damage and covered else taken))
        world.restore(before)
    return found
