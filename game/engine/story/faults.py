"""Why a story cannot be played by some sides, or on some table."""

from collections.abc import Iterator
from typing import NamedTuple

import shapely

from game.engine.sides import Lineup
from game.engine.story_parts import Goal, Story, Who
from game.table.table import Table

LEAST_AREA = 1.0  # square inches


class Fault(NamedTuple):
    """What is wrong with one entry of a story, by the key of its list in a file and its place there."""

    section: str
    number: int
    words: str


def on_the_table(story: Story, table: Table) -> Iterator[Fault]:
    ground = shapely.box(0, 0, *table.size)
    for number, area in enumerate(story.areas):
        if area.polygon.intersection(ground).area < LEAST_AREA:
            yield Fault("areas", number, f"the area '{area.name}' has under a square inch on {table.name}")
    for number, item in enumerate(story.items):
        if not shapely.intersects_xy(ground, *item.at[:2]):
            yield Fault("items", number, f"the item '{item.name}' is off the edge of {table.name}")


def _side_of(story: Story, who: Who) -> int:
    return story.group(who).side if isinstance(who, str) else who


def _goal_fault(story: Story, lineup: Lineup, goal: Goal) -> str:
    if goal.kind in ("carry", "hold"):
        return ""
    name = lineup.names[goal.side]
    other = _side_of(story, goal.subject)
    is_hostile = lineup.hostile(goal.side, other)
    if goal.kind in ("destroy", "stop") and not is_hostile:
        return f"{name} cannot be asked to {goal.kind} its own team"
    if goal.kind == "escape" and is_hostile:
        return f"{name} cannot be asked to get an enemy's units out"
    if goal.kind == "escape" and isinstance(goal.subject, str) and story.group(goal.subject).fixed:
        return f"'{goal.subject}' is fixed in place, so it cannot escape"
    winning = [each for each in story.goals if each.wins and each.kind != "stop"]
    if goal.kind == "stop" and all(lineup.hostile(each.side, other) for each in winning):
        return f"{name} is to stop {lineup.names[other]}, which has no goal that wins"
    return ""


def _among_the_sides(story: Story, lineup: Lineup) -> Iterator[Fault]:
    mentions: dict[str, list[tuple[Who, ...]]] = {
        "groups": [(group.side,) for group in story.groups],
        "goals": [(goal.side, goal.subject) for goal in story.goals],
        "events": [(twist.subject,) for twist in story.twists],
    }
    for section, entries in mentions.items():
        for number, named in enumerate(entries):
            if any(isinstance(who, int) and who >= len(lineup.names) for who in named):
                yield Fault(section, number, f"the story needs more sides than this battle's {len(lineup.names)}")
                return
    for number, goal in enumerate(story.goals):
        if words := _goal_fault(story, lineup, goal):
            yield Fault("goals", number, words)


def of(story: Story, lineup: Lineup, table: Table) -> list[Fault]:
    return [*_among_the_sides(story, lineup), *on_the_table(story, table)]
