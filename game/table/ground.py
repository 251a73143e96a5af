"""The old names of `game.bots.places`."""

from game.bots.places import Places as Ground
from game.bots.places import grid
from game.bots.places import places_of as ground_of

__all__ = ["Ground", "grid", "ground_of"]
