"""What a new player is told of the d20 edition."""

from game.engine.articles import Term

POINTERS = (
    Term("Action points", "Every shot costs AP, and a unit fires as many as it can pay for.", "A shot"),
    Term("Pilot Skill", "A pilot can cancel a hit by spending Skill, which never comes back.", "Skill Defense"),
)
