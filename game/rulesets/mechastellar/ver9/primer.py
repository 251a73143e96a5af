"""What a new player is told of VER9."""

from game.engine.articles import Term

POINTERS = (
    Term("Dodging", "A unit attacks once. Only the target rolls, to dodge each shot.", "Shooting minus Evade"),
    Term("Split pools", "In melee each side splits its dice, and the defender can strike back.", "Split pools"),
)

TERMS = (
    Term(
        "Pilot",
        "The pilot's level. It costs points, but this edition has no pilot picks.",
        "What comes from VER10",
        ("Pilot #",),
    ),
    Term("Shooting", "A target dodges each shot on this, less its Evade, or more on a d10.", "Shooting minus Evade"),
    Term("Evade", "Taken from the attacker's Shooting, to give what it needs to dodge.", "Shooting minus Evade"),
    Term("Melee", "The dice that it splits between attack and defense in base contact.", "Split pools"),
    Term("Shots", "The target rolls to dodge each one.", "Shooting minus Evade", ("# shot", "# shots")),
)
