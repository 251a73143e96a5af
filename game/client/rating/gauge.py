"""The gauge of what a design or a force is worth, which sharpens while it is left alone."""

import math
from functools import lru_cache

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.rating.asking import Asking
from game.client.rating.questions import Worth, rules_text
from game.client.ui import Ui
from game.client.widgets import controls
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design, Force
from game.files.scenarios import undeployed
from game.lab.rating.rater import DEFAULT_BATTLES, Subject
from game.lab.rating.results import Rating, figure

HEIGHT = 142
SWITCH = "Rate it"
LINE = 18
SCALE = {0.25: "¼", 0.5: "½", 2: "×2", 4: "×4"}  # of its price
REACH = 5  # times its price, at the scale's end


def _bare(subject: Subject) -> Subject:
    """Without what cannot change a battle, so that renaming or painting it keeps its rating."""
    if isinstance(subject, Design):
        return subject.anonymous()
    return undeployed(subject)._replace(name="It")


class RatingGauge:
    """Its screen calls `draw` and `tick`. It is HEIGHT tall."""

    battles = DEFAULT_BATTLES

    def __init__(self, app: App) -> None:
        self.app = app
        self.asking: Asking[Rating] = Asking(app)
        self._rules_text = lru_cache(1)(rules_text)

    def tick(self, seconds: float) -> None:
        self.asking.tick(seconds)

    def _switch(self) -> None:
        self.app.configure(ratings=not self.app.settings.ratings)

    def draw(self, ui: Ui, rect: FRect, ruleset: Ruleset, subject: Design | Force, obstacle: str = "") -> None:
        """An `obstacle` says why it cannot be rated as it stands."""
        is_on = self.app.settings.ratings
        wanted = is_on and not obstacle
        self.asking.ask(Worth(self._rules_text(ruleset), _bare(subject), self.battles) if wanted else None)
        rating, finished, fault = self.asking.reading
        ui.box(rect, theme.PANEL, 10)
        inner = rect.inflate(-28, -16)
        switch = FRect(inner.right - 76, inner.y, 76, 26)
        if rating:
            _draw_rating(ui, inner, rating, finished)
        else:
            idle = "Points are only a price. Bots can measure what this is worth, by battles against the roster."
            words = fault or (obstacle or "Bots are playing it against the roster…" if is_on else idle)
            ui.text("What is it worth?", inner.x, switch.centery, 16, bold=True)
            with ui.clipped(inner):
                ui.paragraph(words, inner.x, switch.bottom + 6, inner.width, 12.5, theme.RED if fault else theme.MUTED)
        controls.switch(ui, switch, SWITCH, is_on, self._switch)


def _draw_rating(ui: Ui, area: FRect, rating: Rating, finished: bool) -> None:
    color = theme.GREEN if rating.is_bargain else theme.RED if rating.is_overpriced else theme.TEXT
    ui.hotspot(area, tip=_method(rating))
    taken = ui.text(f"Worth {figure(rating.rating)} pts", area.x, area.y + 13, 16, color, True) + 8
    ui.text(rating.range_words, area.x + taken, area.y + 14, 13, theme.MUTED, width=area.width - taken - 84)
    _draw_scale(ui, FRect(area.x, area.y + 33, area.width, 14), rating, color)
    nobody = "no rival clearly" if finished else "…"
    lines = (
        (f"Beats {', '.join(rating.beats) or nobody}", theme.TEXT),
        (f"Loses to {', '.join(rating.loses_to) or nobody}", theme.TEXT),
        (f"{rating.battles:,} bot battles{'' if finished else ', and sharpening'}", theme.MUTED),
    )
    for number, (words, ink) in enumerate(lines):
        ui.text(words, area.x, area.y + 80 + number * LINE, 12.5, ink, width=area.width)


def _draw_scale(ui: Ui, track: FRect, rating: Rating, color: theme.Color) -> None:
    """Its price is in the middle, and each doubling is as long as the last."""
    price = max(rating.points, 1)

    def place(points: float) -> float:
        times = min(max(points / price, 1 / REACH), REACH)
        return track.centerx + math.log(times, REACH) * (track.width / 2 - 2)

    ui.box(track, theme.INK, 4)
    for times, label in (SCALE | {1: f"costs {rating.points:,}"}).items():
        ui.fill(FRect(place(price * times) - 0.5, track.y, 1, track.height + 3), theme.FAINT)
        ui.text(label, place(price * times), track.bottom + 11, 11, theme.MUTED, align="center")
    low, high = map(place, rating.interval)
    ui.box(FRect(low, track.y + 3, max(high - low, 2), track.height - 6), theme.mix(theme.INK, color, 0.55), 3)
    ui.fill(FRect(place(rating.rating) - 1.5, track.y - 2, 3, track.height + 4), color)


def _method(rating: Rating) -> str:
    fighter = f"{rating.copies} copies of it win" if rating.copies > 1 else "it wins"
    total = figure(rating.rating * rating.copies)
    method = f"Played by bots, {fighter} half the time against {total} points drawn from the roster."
    played = [each for each in rating.matchups if each.battles]
    return " ".join([method, *(f"{each.name}: won {each.wins}, lost {each.losses}." for each in played)])
