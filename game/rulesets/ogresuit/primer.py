"""What a new player is told of Ogresuit."""

from game.engine.articles import Term

POINTERS = (
    Term("Whole turns", "One side moves all its units, and then fires with them all.", "Phases"),
    Term("The odds table", "Attack against defense picks a column, and one die gives the result.", "The odds table"),
    Term("Suits", "A suit fires each of its weapons, and its Armor is worn down hit by hit.", "Attacking a suit"),
    Term("Combined fire", "Several guns can join on one vehicle or squad, for better odds.", "Combined fire"),
)
