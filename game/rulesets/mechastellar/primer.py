"""What a new player is told of MechaStellar, in what every edition shares."""

from game.engine.articles import Term

POINTERS = (
    Term("Taking turns", "The sides activate one unit at a time. It moves and attacks in any order.", "An activation"),
    Term(
        "Facing", "A unit attacks only to its front. Sharp turns and backing up cost movement.", "The movement penalty"
    ),
    Term(
        "Advantages",
        "Blindside, High Ground and Point Blank each strengthen an attack, and they stack.",
        "What they give",
    ),
)
