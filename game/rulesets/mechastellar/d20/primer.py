"""What a new player is told of the d20 edition."""

from game.engine.articles import Term

POINTERS = (
    Term("Action points", "Every shot costs AP, and a unit fires as many as it can pay for.", "A shot"),
    Term("Pilot Skill", "A pilot can cancel a hit by spending Skill, which never comes back.", "Skill Defense"),
)

TERMS = (
    Term(
        "Action points",
        "Each attack costs its weapon's AP. They refill at every activation, and spare ones buy movement.",
        "An activation",
        ("AP", "# AP"),
    ),
    Term("Skill", "Spent to cancel a hit, or to buy one on a lesser pilot. It never comes back.", "Skill Defense"),
    Term("Pilot", "The pilot's level, which is the Skill that it starts with.", "Skill", ("Pilot #",)),
    Term(
        "Ranged attack", "Added to a d20 when it shoots. It hits on the target's Evade or more.", "To hit", ("R.ATK",)
    ),
    Term("Melee attack", "Added to a d20 in a Clash. Only the winner hits.", "Clash", ("M.ATK",)),
    Term("Evade", "What a shot must roll, with its bonus, to hit this unit.", "To hit"),
    Term("Save", "A d8 of this or more stops a hit's damage, so lower is better. PEN makes it harder.", "Saves"),
    Term("Damage", "The HP that each hit takes off, unless it is saved.", "A shot", ("#",)),
    Term("Penetration", "Added to what the target needs for its save.", "Saves", ("PEN #",)),
    Term("Defensive", "It can be fired at a charging enemy, and while engaged.", "Defensive fire", ("defensive",)),
    Term(
        "Indirect",
        "It can fire, less accurately, at a distant target that any friend sees.",
        "Indirect fire",
        ("indirect",),
    ),
    Term("Blast", "It also rolls against every unit this near the target, friends too.", "Blasts", ("blast #″",)),
)
