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

TERMS = (
    Term("HP", "Hit points. At 0 the unit is destroyed.", "HP"),
    Term("Move", "How far it can go in one activation, in as many parts as it likes.", "An activation", ("Movement",)),
    Term("Frame", "The suit's size and strength. Its HP and much else follow from it.", "HP", ("Frame #",)),
    Term("Performance", "How fast and agile the suit is. It adds to attacks, Evade and Move.", "Evade", ("Perf #",)),
    Term("Points", "What it costs in a force, and what the enemy scores for destroying it.", "Points", ("# pts",)),
    Term("Sensors", "Enemy scouts and ambushers cannot set up this close.", "Scouts and ambushers", ("Sensors #″",)),
    Term(
        "Printed profile", "It uses published numbers in place of those that its design would give.", "Printed profiles"
    ),
    Term("Range", "How far the weapon reaches, between the nearest points of the two figures.", "Distance", ("#″",)),
    Term("Defensive", "It can be fired while the unit is engaged.", "Engagement", ("defensive",)),
    Term("Melee weapon", "It is used on an enemy within reach, even while engaged.", "Engagement", ("melee",)),
    Term("Reach", "A melee weapon that can strike from beyond base contact.", "Reach", ("reach",)),
    Term(
        "Engaged",
        "An enemy is within reach. It can attack only that enemy, and leaving costs movement.",
        "Engagement",
        ("engaged",),
    ),
    Term(
        "Activation",
        "Each unit is activated once a round. Its emblem is hollow once it has acted.",
        "Turn order",
        ("ready", "acting", "has acted"),
    ),
    Term("In ambush", "It is off the table, and may arrive in a later round.", "Scouts and ambushers", ("in ambush",)),
    Term("Deploying", "Sides take turns to place units in their zones.", "Deployment", ("to deploy", "deployed")),
    Term("Destroyed", "Its wreck blocks nothing, and its points count for the enemy.", "Winning", ("destroyed",)),
    Term("Leader", "If it falls, its side loses.", "Winning", ("★",)),
    Term("Objective", "A side scores it at a round's end if only its own units stand in the ring.", "Winning"),
    Term(
        "Movement penalty",
        "Movement that is paid once for a sharp turn, backing up or leaving a melee.",
        "The movement penalty",
    ),
)
