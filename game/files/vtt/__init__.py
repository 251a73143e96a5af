"""Importing Universal VTT maps (.dd2vtt, .uvtt, .df2vtt)."""

from game.files.vtt.importing import read_vtt

__all__ = ["read_vtt"]
