"""What a new player is told of the operational game."""

from game.engine.articles import Term

POINTERS = (
    Term("Whole turns", "One side moves all its counters, fires its artillery, and then attacks.", "Phases"),
    Term("Ratings", "eC-2-Y is artillery e, attack C, armor 2 and morale Y. Early letters are better.", "Ratings"),
    Term("Morale", "A success does no damage itself: the target may retreat, be halved or be eliminated.", "Morale"),
)
