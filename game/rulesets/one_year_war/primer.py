"""What a new player is told of both games."""

from game.engine.articles import Term

POINTERS = (Term("Range alone", "There is no facing, sight or cover. Range runs from center to center.", "Hexes"),)
IN_SPACE = Term("Levels", "Units fly at levels of altitude, and range counts the height between them.", "Levels")

TERMS = (
    Term(
        "Move",
        "How far it can go in its side's move phase, in as many parts as it likes.",
        "Moving",
        ("#″ left", "moved", "Movement"),
    ),
    Term("Range", "How far it reaches, from center to center. Nothing blocks it.", "Hexes", ("#″", "#–#″")),
    Term(
        "Level",
        "Its altitude. Range counts the height between levels, and changing level costs movement.",
        "Levels",
        ("L#",),
    ),
    Term("Ready", "It can still act in this phase.", "Phases", ("ready",)),
    Term("In the group", "It moves with the others, in formation.", "Group moves", ("in the group",)),
    Term("Deploying", "One side places all its units in its zone, and then the other.", "Moving", ("to deploy",)),
    Term("Leader", "If it falls, its side loses.", "Winning", ("★",)),
    Term("Objective", "A side scores it at a round's end if only its own units stand in the ring.", "Winning"),
    Term("Points", "What it costs in a force, and what the enemy scores for destroying it.", "Winning", ("# pts",)),
)
