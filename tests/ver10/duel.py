"""Two suits face to face, under VER10 or VER9."""

from pathlib import Path

from game.engine.components import BATTLE, Health
from game.engine.orders import AttackOrder, PickOrder, RefereeSet
from game.rulesets.mechastellar.ver10.components import Momentum
from tests.staging import at, stage

VER10, VER9 = "mechastellar-ver10", "mechastellar-ver9"
SPARRING = Path(__file__).with_name("sparring.yaml")
SPARRING_VER9 = SPARRING.parent.parent / "ver9" / "sparring.yaml"


def suit(*weapons, **more):
    return {"name": "Suit", "frame": 2, "role": "versatile", "weapons": list(weapons or ["machine-gun"]), **more}


def begin(blue, orange, dice=None, rules=SPARRING, momentum=(0, 0), **more):
    """Blue's first unit is acting."""
    battle = stage(blue, orange, dice=dice, rules=rules, **more)
    if Momentum in battle.state[BATTLE]:
        for uid, left in zip(("a1", "b1"), momentum, strict=True):
            battle.apply(RefereeSet(unit=uid, meter="momentum", value=left))
    battle.apply(PickOrder("activate", "a1"))
    return battle


def duel(ours=None, theirs=None, gap=12, facing=180, **more):
    """`gap` is between the bases."""
    return begin([at(ours or suit(), 10, 24)], [at(theirs or suit(), 11.5 + gap, 24, facing)], **more)


def fire(weapon="machine-gun", *picks, target="b1", action="attack"):
    return AttackOrder(action, "a1", target, weapon, picks=picks)


def wound(battle, uid, left):
    battle.apply(RefereeSet(unit=uid, meter="hp", value=left))


def lost(battle, uid="b1"):
    left, full = battle.state[uid][Health]
    return full - left


def lines(battle, order=None):
    return battle.preview(order or fire()).lines


def momentum(battle):
    return battle.state[BATTLE][Momentum].left


def offered(battle):
    return [option.label for option in battle.options if not option.refusal]
