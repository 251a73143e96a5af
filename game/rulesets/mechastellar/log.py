"""TRANSITION: use events.py."""

from game.engine.log import Describe

MOVES: dict[str, Describe] = {}
