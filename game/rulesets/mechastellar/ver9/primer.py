"""What a new player is told of VER9."""

from game.engine.articles import Term

POINTERS = (
    Term("Dodging", "A unit attacks once. Only the target rolls, to dodge each shot.", "Shooting minus Evade"),
    Term("Split pools", "In melee each side splits its dice, and the defender can strike back.", "Split pools"),
)
