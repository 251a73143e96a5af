"""Miniatures: jointed models on bases, painted for their side, and pictures of them."""

from game.render.miniatures.miniature import FRAMES, Miniature, Stance, stance_of
from game.render.miniatures.portraits import portrait, showcase
from game.render.miniatures.posing import faces, muzzle
from game.render.miniatures.sprites import Sprite, sprite

__all__ = ["FRAMES", "Miniature", "Sprite", "Stance", "faces", "muzzle", "portrait", "showcase", "sprite", "stance_of"]
