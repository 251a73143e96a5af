"""Rolling a hand, and laying its dice out for the players to see."""

from collections.abc import Sequence
from typing import Any

from game.engine.components import Unit
from game.engine.views import Die, Pool
from game.engine.world import World
from game.rulesets.mechastellar.pools.dice import DIE, Hand

Thrown = dict[str, Any]
"""A rolled hand, as events store it."""


def roll(world: World, uid: str, hand: Hand) -> tuple[int, ...]:
    """Roll a unit's hand, and any dice that it rerolls. Gives the faces that stand, lowest first."""
    faces = sorted(world.roll(DIE) for _ in range(hand.dice))
    low = [face for face in faces if face <= hand.reroll]
    if not low:
        return tuple(faces)
    again = [world.roll(DIE) for _ in low]
    world.emit("evade-reroll", unit=uid, before=low, after=again)
    return tuple(sorted(faces[len(low) :] + again))


def thrown(world: World, uid: str, verb: str, hand: Hand, faces: Sequence[int], counts: str) -> Thrown:
    """A rolled hand for an event. `verb` says what the unit does with it, and `counts` what its total is of."""
    unit = world.get(uid, Unit)
    dice = [[face, hand.counts(face)] for face in faces]
    return {"label": f"{unit.name} {verb}", "side": unit.side, "dice": dice, "bonus": hand.bonus, "counts": counts}


def laid_out(hand: Thrown) -> Pool:
    """A rolled hand as a row of the dice tray, with its sum."""
    dice = tuple(Die(*die) for die in hand["dice"])
    rolled = sum(die.counts for die in dice)
    bonus = hand["bonus"]
    total = max(rolled + bonus, 0)
    sign = "−" if bonus < 0 else "+"
    working = f"{rolled} {sign} {abs(bonus)} = " if bonus else ""
    counts = hand["counts"].removesuffix("s") if total == 1 else hand["counts"]
    return Pool(hand["label"], hand["side"], dice, f"{working}{total} {counts}")
