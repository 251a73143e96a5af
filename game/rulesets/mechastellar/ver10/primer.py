"""What a new player is told of VER10."""

from game.engine.articles import Term

POINTERS = (
    Term("Opposed dice", "A unit attacks once. Both sides roll d10s, and DEF cancels hits.", "The opposed roll"),
    Term("Momentum", "After seeing the dice, each side may spend its Momentum to change them.", "Spending it"),
)
