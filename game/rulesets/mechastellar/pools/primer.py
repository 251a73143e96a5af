"""What a new player is told of both pool editions."""

from game.engine.articles import Term

TERMS = (
    Term("Action", "A unit attacks once in each activation.", "One combat action"),
    Term("Damage", "The HP that each hit takes off, once it is through the defense.", "Damage and PEN", ("#",)),
    Term(
        "Penetration",
        "Each hit forces a d10 save, and a roll under this does heavy extra damage.",
        "Damage and PEN",
        ("PEN #",),
    ),
    Term("Rapid Fire", "It rolls more dice at short range.", "Rapid Fire", ("rapid", "rapid #")),
    Term(
        "Indirect",
        "It can fire, less accurately, at a distant target that any friend sees.",
        "Indirect fire and blasts",
        ("indirect",),
    ),
    Term(
        "Blast",
        "It also rolls against every unit this near the target, friends too.",
        "Indirect fire and blasts",
        ("blast #″",),
    ),
    Term("Cover", "Terrain that hides enough of the target stops some of the hits.", "Shields and cover"),
    Term("Reroll", "It rerolls its lowest dice when it evades.", "Evade reroll", ("Rerolls *",)),
)
