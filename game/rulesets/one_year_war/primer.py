"""What a new player is told of both games."""

from game.engine.articles import Term

POINTERS = (Term("Range alone", "There is no facing, sight or cover. Range runs from center to center.", "Hexes"),)
IN_SPACE = Term("Levels", "Units fly at levels of altitude, and range counts the height between them.", "Levels")
