"""The middle of the top bar: the round, the phase, the score and who is winning."""

from pygame import FRect

from game.client import theme
from game.client.battle.facts import Facts
from game.client.ui import Action, Ui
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


def _draw_standing(ui: Ui, room: FRect, y: float, standing: Standing) -> None:
    scores = " – ".join(map(str, standing.scores))
    scores_width = ui.measure(scores, SMALL, True) + 2 * EMBLEM + 4 if scores else 0
    verdict_width = ui.measure(standing.verdict, SMALL, True)
    measure = f"{standing.measure} · " if standing.verdict else standing.measure
    measure_width = min(ui.measure(measure, SMALL), room.width - scores_width - verdict_width)
    x = room.centerx - (scores_width + measure_width + verdict_width) / 2
    if scores:
        ui.emblem(0, x + 5, y, 11)
        ui.text(scores, x + EMBLEM, y, SMALL, bold=True)
        ui.emblem(1, x + scores_width - 10, y, 11)
    x += scores_width
    ui.text(measure, x, y, SMALL, theme.MUTED, width=measure_width + 1)
    color = theme.TEXT if standing.leader is None else theme.SIDE[standing.leader]
    ui.text(standing.verdict, x + measure_width, y, SMALL, color, True)


def draw(ui: Ui, room: FRect, facts: Facts, brief: Action) -> None:
    """It is also the button that opens the briefing."""
    rect = FRect(0, 4, min(WIDTH, room.width - 8), 39)
    rect.centerx = room.centerx
    hovered = ui.hotspot(rect, "Briefing", brief, TIP)
    ui.box(rect, theme.HOVER if hovered else theme.RAISED)
    ui.icon("flag", rect.x + 16, rect.centery, 16, theme.GOLD)
    words = FRect(rect.x + 28, rect.y, rect.width - 34, rect.height)
    ui.text(_clock(facts), words.centerx, rect.y + 12, 13.5, bold=True, align="center", width=words.width)
    _draw_standing(ui, words, rect.y + 29, facts.standing)
