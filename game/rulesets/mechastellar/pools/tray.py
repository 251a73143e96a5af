"""Rolling a hand, and setting its dice out for the players to see."""

from collections.abc import Sequence
from itertools import groupby

from game.engine.components import Unit
from game.engine.dice import Call
from game.engine.views import Die
from game.engine.world import World
from game.rulesets.mechastellar.pools.dice import DIE, Hand
from game.rulesets.mechastellar.pools.events import Rerolled, Thrown


def _worth(hand: Hand, noun: str) -> str:
    """What the faces count for: `6–9: 1 hit · 10: 2 hits`."""
    runs = []
    for worth, alike in groupby(range(1, DIE + 1), hand.counts):
        first, *rest = alike
        if worth:
            faces = f"{first}–{rest[-1]}" if rest else str(first)
            runs.append(f"{faces}: {worth} {noun}{'' if worth == 1 else 's'}")
    if hand.bonus:
        runs.append(f"{hand.bonus:+d} to the total")
    return " · ".join(runs)


def roll(world: World, uid: str, hand: Hand, purpose: str, noun: str) -> tuple[int, ...]:
    """Roll a unit's hand, and any dice that it rerolls. Gives the faces that stand, lowest first.

    `noun` is the word for what a face counts as, such as a hit.
    """
    faces = tuple(sorted(world.throw(hand.dice, DIE, lambda: Call(uid, purpose, _worth(hand, noun)))))
    low = tuple(face for face in faces if face <= hand.reroll)
    if not low:
        return faces
    again = world.throw(len(low), DIE, lambda: Call(uid, f"again, {purpose}", _worth(hand, noun)))
    world.emit(Rerolled(uid, before=low, after=again))
    kept = faces[len(low) :]
    return tuple(sorted(kept + again))


def thrown(world: World, uid: str, verb: str, hand: Hand, faces: Sequence[int], counts: str) -> Thrown:
    """A rolled hand for an event. `verb` says what the unit does with it, and `counts` what its total is of."""
    unit = world.get(uid, Unit)
    dice = tuple(Die(face, hand.counts(face)) for face in faces)
    return Thrown(f"{unit.name} {verb}", unit.side, dice, hand.bonus, counts)
