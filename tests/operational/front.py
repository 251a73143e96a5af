"""Staging an operational position. Blue moves first, and its own edge is the south."""

from game.engine.orders import AttackOrder
from game.table.figure import Figure
from tests.ogresuit.field import until
from tests.staging import at, stage

FAR = at("infantry", 46, 46)  # keeps a side in the battle
ATTACK = AttackOrder("attack", "a1", "b1")


def counter(rating, arm="suits", move=3):
    letters, armor, morale = rating.split("-")
    ratings = {"artillery": letters[:-1] or "none", "attack": letters[-1], "armor": armor, "morale": morale}
    return {"name": rating, "arm": arm, "move": move, **ratings}


def moving(blue, orange, *dice, **extra):
    return stage(blue, orange, dice=dice, rules="operational", **extra)


def attacking(blue, orange, *dice, **extra):
    return until(moving(blue, orange, *dice, **extra), "attack")


def duel(ours, theirs, *dice, y=20, **extra):
    return attacking([at(ours, 20, y - 3)], [at(theirs, 20, y), FAR], *dice, **extra)


def place(battle, uid):
    return battle.state[uid][Figure].at
