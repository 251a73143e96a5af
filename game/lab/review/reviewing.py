"""A battle's review, at a glance or in full."""

from game.bots.chances import chances
from game.engine.battle import Battle
from game.lab.review.findings import BySide, Review
from game.lab.review.turning import turning_points


def glance(battle: Battle) -> Review:
    """The chances and the turning points, from the stored states alone. It runs no rule."""
    course: list[BySide] = [chances(battle.setup, step.state) for step in battle.steps]
    return Review(course, turning_points(battle.steps, course))
