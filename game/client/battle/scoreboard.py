"""The middle of the top bar: the round, the phase, the score and who is winning."""

from pygame import FRect

from game.client import theme
from game.client.battle.facts import Facts
from game.client.ui import Action, Ui
from game.engine.sides import Lineup
from game.engine.standings import MOST_ROUNDS_SHOWN, Standing

WIDTH = 370  # with room to spare
SMALL = 12
EMBLEM = 15  # the room that one takes
TIP = "The leader would win if the last round ended with this score. Click for the briefing (M)."


def _clock(facts: Facts) -> str:
    rounds = facts.setup.mission.rounds
    if not facts.round:
        return "Deployment"
    words = f"Round {facts.round} of {rounds}" if rounds <= MOST_ROUNDS_SHOWN else f"Round {facts.round}"
    return f"{words} · {facts.phase}" if facts.phase else words


def _score_marks(standing: Standing, lineup: Lineup) -> list[int | str]:
    """The score from left to right: words, and the numbers of sides for their emblems."""
    if len(standing.scores) == 2:
        return [*lineup.members[0], " – ".join(map(str, standing.scores)) + " ", *lineup.members[1], " "]
    marks: list[int | str] = []
    for team, score in zip(lineup.members, standing.scores, strict=False):
        marks += [*team, f"{score}  "]
    return marks


def _draw_standing(ui: Ui, room: FRect, y: float, standing: Standing, lineup: Lineup) -> None:
    marks = _score_marks(standing, lineup)
    widths = [EMBLEM if isinstance(mark, int) else ui.measure(mark, SMALL, True) for mark in marks]
    scores_width = sum(widths)
    verdict_width = min(ui.measure(standing.verdict, SMALL, True), room.width - scores_width)
    measure = f"{standing.measure} · " if standing.verdict else standing.measure
    measure_width = min(ui.measure(measure, SMALL), room.width - scores_width - verdict_width)
    x = room.centerx - (scores_width + measure_width + verdict_width) / 2
    for mark, width in zip(marks, widths, strict=True):
        if isinstance(mark, int):
            ui.emblem(mark, x + 5, y, 11)
        else:
            ui.text(mark, x, y, SMALL, bold=True)
        x += width
    ui.text(measure, x, y, SMALL, theme.MUTED, width=measure_width + 1)
    color = theme.TEXT if standing.leader is None else theme.SIDE[standing.leader]
    ui.text(standing.verdict, x + measure_width, y, SMALL, color, True, width=verdict_width + 1)


def draw(ui: Ui, room: FRect, facts: Facts, brief: Action) -> None:
    """It is also the button that opens the briefing."""
    rect = FRect(0, 4, min(WIDTH, room.width - 8), 39)
    rect.centerx = room.centerx
    hovered = ui.hotspot(rect, "Briefing", brief, TIP)
    ui.box(rect, theme.HOVER if hovered else theme.RAISED)
    ui.icon("flag", rect.x + 16, rect.centery, 16, theme.GOLD)
    words = FRect(rect.x + 28, rect.y, rect.width - 34, rect.height)
    ui.text(_clock(facts), words.centerx, rect.y + 12, 13.5, bold=True, align="center", width=words.width)
    _draw_standing(ui, words, rect.y + 29, facts.standing, facts.setup.lineup)
