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

TERMS = (
    Term(
        "Tolerance", "The damage that it can take. At 0 it is incapacitated, and well below that it explodes.", "Damage"
    ),
    Term(
        "Action points",
        "Rolled each round, and spent on attacks and blocks. The suit with most acts first.",
        "Order and AP",
        ("AP", "# AP", "## AP"),
    ),
    Term("Armor", "It gives the suit its soak, and some of its tolerance.", "Derived numbers"),
    Term(
        "Output",
        "Engine strength. It gives Power and tolerance, wins pushes, and heavy weapons need it.",
        "Derived numbers",
    ),
    Term("Precision", "Added to a d6 to attack or to block.", "The roll", ("Prec.",)),
    Term(
        "Maneuverability",
        "Added to a d6 to dodge. It is also the inches that the suit moves each round.",
        "The roll",
        ("Maneuv.", "# Maneuverability", "Movement"),
    ),
    Term("Power", "Added to the damage of its hits.", "Damage"),
    Term("Soak", "Taken off the damage of each hit on it.", "Damage"),
    Term("Pilot", "The pilot's skill adds to AP, to attacks and to dodges.", "The roll", ("Pilot #",)),
    Term("Construction points", "What it cost to build, and what the enemy scores for it.", "The budget", ("# cp",)),
    Term("Custom suit", "Its pilot chose its stats.", "Stats", ("Custom",)),
    Term("Gundam", "A tougher suit, which is harder to pilot.", "Gundams and difficulty"),
    Term(
        "Too hard to pilot",
        "Its pilot is below the suit's difficulty, and gets no skill bonuses.",
        "Gundams and difficulty",
        ("too hard to pilot",),
    ),
    Term("Newtype", "A gifted pilot, who can use a bio-sensor and handle harder suits.", "Rage"),
    Term("Ace", "A pilot with many kills.", "Aces and awarded suits"),
    Term("Boss", "In a boss fight every suit has more tolerance and AP.", "Boss fights", ("Boss fight",)),
    Term("Fodder", "Beating a force of fodder pays no experience.", "Lawn mowing"),
    Term(
        "Missing part",
        "It cannot make the attacks, or carry the gear, that need that part.",
        "Stats",
        ("No head", "No legs", "No arms"),
    ),
    Term("Chance to hit", "Against the enemy whose odds are below.", "The roll", ("#%", "<#%", ">#%")),
    Term("Damage dealt", "What a hit would take off that enemy, after its soak.", "Damage", ("# dmg",)),
    Term("Accuracy", "Added to the roll to attack or block with it.", "The roll", ("acc #",)),
    Term(
        "Damage",
        "Added to the suit's Power. The target's soak comes off, unless it is unsoakable.",
        "Damage",
        ("dmg #*",),
    ),
    Term(
        "Range", "How far it reaches, between the nearest points of the two figures.", "Distance", ("#″", "reaches #″")
    ),
    Term("Ammunition", "The shots that it has for the battle.", "After a battle", ("# shots", "# left")),
    Term("Rapid", "It can fire again in the same action, for fewer AP.", "Rapid fire", ("rapid",)),
    Term("Holds", "After a hit, it can go on hurting its victim until that escapes.", "Holds", ("holds", "held")),
    Term("Blocks", "Its AP can be paid to roll a block in place of a dodge.", "Blocks and arm grabs", ("blocks*",)),
    Term("Flight", "The suit moves farther, and can jump.", "Moving", ("flight",)),
    Term(
        "Space", "A suit with neither flight nor verniers is slower in space.", "Moving", ("*Maneuverability in space",)
    ),
    Term("Enraged", "A Newtype who has taken enough damage fights harder.", "Rage", ("enraged", "a Newtype's rage*")),
    Term(
        "Incapacitated",
        "It is out of the fight, and explodes if it takes much more.",
        "Damage",
        ("incapacitated", "exploded", "At #; *"),
    ),
    Term("Carrying", "A carrier is slower, and cannot use its arms.", "Carrying", ("carried", "carrying")),
    Term(
        "Order",
        "Its place in this round's order. A suit that has passed keeps its AP for blocks.",
        "Order and AP",
        ("##", "passed"),
    ),
    Term(
        "Deploying",
        "Each side places its suits in its zone before the first round.",
        "Order and AP",
        ("to deploy", "deployed"),
    ),
    Term("Leader", "If it falls, its side loses.", "Winning", ("★",)),
    Term("Objective", "A side scores it at a round's end if only its own units stand in the ring.", "Winning"),
    Term("Cover", "Terrain that hides enough of the target helps it to dodge a shot.", "The roll"),
    Term("Twin attack", "Each further weapon of a kind adds its accuracy or its damage.", "Twin attacks"),
    Term("Disarm", "An attack that knocks a weapon away, and does no damage.", "Disarming"),
)
