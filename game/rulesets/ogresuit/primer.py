"""What a new player is told of Ogresuit."""

from game.engine.articles import Term

POINTERS = (
    Term("Whole turns", "One side moves all its units, and then fires with them all.", "Phases"),
    Term("The odds table", "Attack against defense picks a column, and one die gives the result.", "The odds table"),
    Term("Suits", "A suit fires each of its weapons, and its Armor is worn down hit by hit.", "Attacking a suit"),
    Term("Combined fire", "Several guns can join on one vehicle or squad, for better odds.", "Combined fire"),
)

TERMS = (
    Term(
        "Armor",
        "Each success against a suit takes the attack value off this. At 0 it is destroyed.",
        "Attacking a suit",
    ),
    Term(
        "Hull", "One X destroys a vehicle, and so does a D while it is disabled.", "Results", ("Vehicle", "destroyed")
    ),
    Term(
        "Squads",
        "Each squad adds its attack and defense, and a D removes one.",
        "Infantry",
        ("Attack is for each squad",),
    ),
    Term(
        "Treads",
        "They are attacked apart from its weapons. It slows as they go, and then stops.",
        "Parts",
        ("Half move at *",),
    ),
    Term("Tracked suit", "Its treads and each of its weapons are attacked separately.", "Parts", ("*: defense #",)),
    Term("Mobile suit", "It fires each of its weapons every turn, and has Armor to wear down.", "A suit's attacks"),
    Term("Against a suit", "Any conventional attack on a suit is made at the same odds.", "Attacking a suit"),
    Term("Suit's attack", "A conventional unit has only a token defense against a suit.", "A suit's attacks"),
    Term("Defense", "An attack is divided by this, to find its column on the odds table.", "The odds table"),
    Term("Second move", "How far it can move again, after its side has fired.", "Phases", ("Then",)),
    Term(
        "Attack value",
        "Divided by the target's defense, it gives the odds. It is also the damage to a suit.",
        "The odds table",
        ("Atk #", "Atk #×#"),
    ),
    Term(
        "Against infantry",
        "The attack value against infantry. A dash means that it cannot attack them.",
        "Weapons",
        ("Inf *",),
    ),
    Term("Ammo", "The shots that it has left.", "Weapons", ("ammo #", "* regains a shot *")),
    Term("Disabled", "It misses its next turn, and another D destroys it.", "Results", ("disabled", "Disabled: *")),
)
