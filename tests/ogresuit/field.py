"""Staging an Ogresuit position. Blue moves first."""

from game.engine.components import Health
from game.engine.orders import AttackOrder, Leg, MoveOrder, PickOrder, RefereeSet
from tests.staging import at, stage

SPACE = {"environment": "space"}
FAR = at("zaku-ii", 46, 46)  # keeps a side in the battle


def suit(chassis, primary="standard", secondary="standard", **extra):
    return {"name": chassis, "chassis": chassis, "primary": primary, "secondary": secondary, **extra}


def moving(blue, orange, *dice, **extra):
    return stage(blue, orange, dice=dice, rules="ogresuit", **{"rounds": 20} | extra)


def firing(blue, orange, *dice, **extra):
    return until(moving(blue, orange, *dice, **extra), "fire")


def until(battle, topic, side=0, round=None):
    while (battle.decision.topic, battle.decision.side) != (topic, side) or battle.round < (round or 0):
        battle.apply(PickOrder("end"))
    return battle


def fire(weapon, target="b1", unit="a1", part=""):
    return AttackOrder("fire", unit, target, weapon, picks=(part,) if part else ())


def go(x, y, unit="a1"):
    return MoveOrder("move", unit, legs=(Leg(x, y),))


def health(battle, uid="b1"):
    return battle.state[uid][Health].left


def column(battle, order):
    return battle.preview(order).lines[0].split()[1]


def referee(battle, uid, meter, value):
    battle.apply(RefereeSet(unit=uid, meter=meter, value=value))
