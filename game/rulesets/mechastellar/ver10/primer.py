"""What a new player is told of VER10."""

from game.engine.articles import Term

POINTERS = (
    Term("Opposed dice", "A unit attacks once. Both sides roll d10s, and DEF cancels hits.", "The opposed roll"),
    Term("Momentum", "After seeing the dice, each side may spend its Momentum to change them.", "Spending it"),
)

TERMS = (
    Term(
        "Momentum",
        "The whole side's. It is spent on the dice after they are rolled, and earned by kills and objectives.",
        "Spending it",
    ),
    Term(
        "Pilot",
        "A good pilot picks a bonus before each roll, but its side starts with less Momentum.",
        "Pilot picks",
        ("Pilot #",),
    ),
    Term("Shooting", "Hits that are added to the weapon's dice when it shoots.", "The opposed roll", ("Shoot",)),
    Term("Melee", "Hits that are added to the weapon's dice in melee.", "The opposed roll"),
    Term("Evade", "Its dice and bonus against shooting. Each success cancels a hit.", "The opposed roll"),
    Term("Melee defense", "Its dice and bonus in melee. Each success cancels a hit.", "The opposed roll", ("M.DEF",)),
    Term("Attack dice", "The d10s that the weapon rolls. Each success is a hit.", "The opposed roll", ("#d#",)),
)
