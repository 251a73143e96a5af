"""Each side's goals and how they stand: a board over the table, and the same in the briefing."""

from pygame import FRect

from game.client import theme
from game.client.battle.facts import Facts
from game.client.ui import LEADING, Action, Ui
from game.engine.story import wording
from game.engine.story.progress import Progress

BESIDE_THE_WORDS = 116  # for the emblem, and for how a goal stands
ROW = 21
SIZE = 12.5
MOST_ROWS = 8  # the briefing has them all


def _ink(each: Progress) -> theme.Color:
    return theme.GREEN if each.met else theme.RED if wording.is_lost(each) else theme.GOLD


def draw(ui: Ui, room: FRect, facts: Facts, brief: Action | None = None) -> FRect | None:
    """At the top left of the `room`, if there are any goals. Returns what it covers."""
    goals = sorted(facts.goals, key=lambda each: each.goal.side)
    if not goals:
        return None
    shown = goals if len(goals) <= MOST_ROWS else goals[: MOST_ROWS - 1]
    longest = max(ui.measure(wording.goal_words(facts.setup, each.goal), SIZE) for each in shown)
    rect = FRect(0, 0, round(min(room.width, longest + BESIDE_THE_WORDS)), min(len(goals), MOST_ROWS) * ROW + 10)
    rect.topleft = room.topleft
    ui.box(rect, theme.PANEL, 9)
    ui.hotspot(rect, "Goals", brief)
    for number, each in enumerate(shown):
        _draw_row(ui, FRect(rect.x, rect.y + 5 + number * ROW, rect.width, ROW), facts, each, brief)
    if more := len(goals) - len(shown):
        ui.text(f"and {more} more in the briefing", rect.x + 28, rect.bottom - 5 - ROW / 2, SIZE, theme.MUTED)
    return rect


def _draw_row(ui: Ui, row: FRect, facts: Facts, each: Progress, brief: Action | None) -> None:
    goal = each.goal
    words = wording.goal_words(facts.setup, goal)
    reward = wording.reward_words(goal)
    ui.hotspot(
        row, words, brief, f"{facts.setup.lineup.names[goal.side]}: {words} ({reward}). {wording.RULES[goal.kind]}"
    )
    ui.emblem(goal.side, row.x + 16, row.centery, 12)
    taken = ui.text(wording.standing_words(each), row.right - 12, row.centery, SIZE, _ink(each), True, "right")
    ink = theme.FAINT if wording.is_lost(each) else theme.TEXT
    ui.text(words, row.x + 28, row.centery, SIZE, ink, width=row.width - taken - 50)


def draw_briefing(ui: Ui, facts: Facts, x: float, y: float, width: float, indent: float) -> float:
    """The story, and then each side's goals and reinforcements beside its name. Returns their height."""
    setup = facts.setup
    story = setup.mission.story
    if story is None:
        return 0
    top = y
    if story.briefing:
        y += ui.paragraph(story.briefing, x, y, width, 13.5, theme.MUTED) + 10
    for side in setup.sides:
        goals = [goal for goal in story.goals if goal.side == side]
        lines = [(f"{wording.goal_words(setup, goal)} ({wording.reward_words(goal)}).", True) for goal in goals]
        late = [group.name for group in story.groups if group.side == side and story.callers(group.name)]
        lines += [(f"{wording.arrival_words(setup, name)}.", False) for name in late]
        if lines:
            middle = y + 13.5 * LEADING / 2
            ui.emblem(side, x + 7, middle)
            ui.text(setup.lineup.names[side], x + 20, middle, 14, theme.SIDE[side], True, width=indent - 24)
            for words, bold in lines:
                y += ui.paragraph(words, x + indent, y, width - indent, 13.5, bold=bold)
            y += 7
    return y - top
