"""What a new player is told of Falling Stars."""

from game.engine.articles import Term

POINTERS = (
    Term(
        "Action points",
        "Each suit rolls its AP for the round. Suits then take one action each, in turn.",
        "Order and AP",
    ),
    Term("Moving", "It is free, and one allowance lasts the whole round. Facing does not matter.", "Moving"),
    Term("Defending", "Dodging is free, but a block costs AP. Pass early to keep some.", "Blocks and arm grabs"),
    Term("Tolerance", "At 0 a suit is out of the fight, and well below that it explodes.", "Damage"),
)
