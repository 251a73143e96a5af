"""What a new player is told of the operational game."""

from game.engine.articles import Term

POINTERS = (
    Term("Whole turns", "One side moves all its counters, fires its artillery, and then attacks.", "Phases"),
    Term("Ratings", "eC-2-Y is artillery e, attack C, armor 2 and morale Y. Early letters are better.", "Ratings"),
    Term("Morale", "A success does no damage itself: the target may retreat, be halved or be eliminated.", "Morale"),
)

TERMS = (
    Term(
        "Strength",
        "A whole counter can be halved once, and then attacks worse. A second halving eliminates it.",
        "Halving",
        ("½", "Halved*", "eliminated"),
    ),
    Term(
        "Ratings",
        "Any artillery in a small letter, then attack, armor and morale. Early letters and high armor are better.",
        "Ratings",
        ("[A-Z]#-[A-Z]", "[a-z][A-Z]#-[A-Z]"),
    ),
    Term(
        "Attack",
        "With the target's armor, its letter says what two dice must roll. A is best.",
        "To succeed",
        ("#+ to #+ by armor",),
    ),
    Term("Artillery", "It fires from farther off, in a phase of its own, on the same table as an attack.", "Phases"),
    Term("Armor", "The higher it is, the more an attacker must roll.", "To succeed"),
    Term("Morale", "After a success against it, one die on this letter decides its fate. W is best.", "Morale"),
    Term("Cornered", "It has no room to retreat, so it would be halved instead.", "Retreat"),
    Term(
        "Suits",
        "Suits roll better against conventional counters, which roll worse against them.",
        "Suits",
        ("Mobile suits", "Outclassed"),
    ),
    Term(
        "Conventional arm",
        "It rolls worse against suits, and its kind decides what terrain it can cross.",
        "Suits",
        ("Infantry", "Tanks", "Aircraft", "Ships", "Fortress"),
    ),
)
