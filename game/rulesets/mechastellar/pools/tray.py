"""Rolling a hand, and setting its dice out for the players to see."""

from collections.abc import Sequence

from game.engine.components import Unit
from game.engine.views import Die
from game.engine.world import World
from game.rulesets.mechastellar.pools.dice import DIE, Hand
from game.rulesets.mechastellar.pools.events import Rerolled, Thrown


def roll(world: World, uid: str, hand: Hand) -> tuple[int, ...]:
    """Roll a unit's hand, and any dice that it rerolls. Gives the faces that stand, lowest first."""
    faces = tuple(sorted(world.roll(DIE) for _ in range(hand.dice)))
    low = tuple(face for face in faces if face <= hand.reroll)
    if not low:
        return faces
    again = tuple(world.roll(DIE) for _ in low)
    world.emit(Rerolled(uid, before=low, after=again))
    kept = faces[len(low) :]
    return tuple(sorted(kept + again))


def thrown(world: World, uid: str, verb: str, hand: Hand, faces: Sequence[int], counts: str) -> Thrown:
    """A rolled hand for an event. `verb` says what the unit does with it, and `counts` what its total is of."""
    unit = world.get(uid, Unit)
    dice = tuple(Die(face, hand.counts(face)) for face in faces)
    return Thrown(f"{unit.name} {verb}", unit.side, dice, hand.bonus, counts)
