"""Plain suits and short orders for the rule tests."""

from game.engine.components import BATTLE, Health
from game.engine.events import Moved
from game.engine.orders import AttackOrder, Leg, MoveOrder, PickOrder
from game.rulesets.mechastellar.components import Activation
from tests.staging import at, stage


def suit(weapons=("machine-gun", "heat-hawk"), equipment=(), pilot=0, **printed):
    """Unless told otherwise: +5 to hit against Evade 12, a 6+ save, 1000 HP, 6 AP, Move 10 and no Skill."""
    numbers = {"hp": 1000, "ap": 6, "move": 10, "ranged": 5, "melee": 5, "evade": 12, "save": 6, "slots": 30} | printed
    return {
        "name": "Suit",
        "frame": 2,
        "pilot": pilot,
        "role": "gunner",
        "weapons": weapons,
        "equipment": equipment,
        "printed": numbers,
    }


def duel(ours=(10, 10, 0), theirs=(22, 10, 180), attacker=None, target=None, friends=(), foes=(), **options):
    """Blue's a1 is acting, against b1."""
    idle = [at(suit(), 46, 46 - 2 * n) for n in range(len(foes) - len(friends))]
    battle = stage([at(attacker or suit(), *ours), *friends, *idle], [at(target or suit(), *theirs), *foes], **options)
    battle.apply(PickOrder("activate", "a1"))
    return battle


def move(*points, facing=None):
    return MoveOrder("move", "a1", legs=tuple(Leg(*point) for point in points), facing=facing)


def shot(weapon="machine-gun", count=1, target="b1", **more):
    return AttackOrder("attack", "a1", target, weapon, count, **more)


def edges(battle, order=None):
    return {modifier.name for modifier in battle.preview(order or shot()).modifiers if modifier.applies}


def acting(battle):
    return battle.state[BATTLE][Activation]


def hp(battle, uid="b1"):
    return battle.state[uid][Health].left


def spent(battle, *orders):
    return round(sum(event.cost for order in orders for event in battle.apply(order) if isinstance(event, Moved)), 2)
