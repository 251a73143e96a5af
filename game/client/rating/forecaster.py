"""New battle's forecast of the match-up, and the buttons that even it and take that back."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.rating.asking import Asking
from game.client.rating.questions import HowToEven, WhoWins
from game.client.sending import setup_text
from game.client.ui import Ui
from game.client.widgets import controls
from game.engine.setup import Setup
from game.lab.rating import evening, forecast
from game.lab.rating.changes import Forces, change_words
from game.lab.rating.evening import Evening
from game.lab.rating.forecast import Forecast

HEIGHT = 84
SWITCH = "Forecast"
EVEN = "Even it"
STOP = "Stop"
SETTLE = "Best so far"
TAKE_BACK = "Take it back"
BUTTON_WIDTH = 124


class Evened(NamedTuple):
    before: Forces
    after: Forces


class Forecaster:
    """Its screen calls `draw` and `tick`, and is given each set-up that it should `change` to."""

    battles = forecast.DEFAULT_BATTLES
    most_to_even = evening.MOST_BATTLES

    def __init__(self, app: App, setup: Setup, change: Callable[[Setup], object]) -> None:
        self.app = app
        self.forecast: Asking[Forecast] = Asking(app)
        self.search: Asking[Evening] = Asking(app)
        self.evened: Evened | None = None
        self._change = change
        self._setup = setup
        self._ground = setup_text(setup)

    def tick(self, seconds: float) -> bool:
        """Says whether to draw again."""
        finished = self.search.reading.finished
        if finished:
            self._adopt()
        (self.search if self.search.question else self.forecast).tick(seconds)
        return finished

    def _follow(self, setup: Setup) -> None:
        old = self._setup
        if setup is old:
            return
        self._setup = setup
        self.search.ask(None)
        same_ground = setup.table is old.table and setup.ruleset is old.ruleset and setup.mission == old.mission
        if not same_ground or (setup.lineup, setup.first) != (old.lineup, old.first):
            self._ground = setup_text(setup)
        if self.evened and self.evened.after != setup.forces:
            self.evened = None

    def _switch(self) -> None:
        self.app.configure(ratings=not self.app.settings.ratings)
        self.search.ask(None)

    def _even(self) -> None:
        self.search.ask(HowToEven(self._ground, self._setup.forces, self.most_to_even))

    def _adopt(self) -> None:
        """End the search, with the best forces that it has found."""
        found, _, fault = self.search.reading
        self.search.ask(None)
        if not found or found.forces == self._setup.forces:
            self.app.say(fault or "Nothing that was tried played more evenly than these forces.")
            return
        self.evened = Evened(self.evened.before if self.evened else self._setup.forces, found.forces)
        self._change(replace(self._setup, forces=found.forces))

    def _take_back(self) -> None:
        if self.evened:
            self._change(replace(self._setup, forces=self.evened.before))

    # Drawing

    def draw(self, ui: Ui, rect: FRect, setup: Setup, obstacle: str = "") -> None:
        """An `obstacle` says why the battle cannot be played as it stands."""
        self._follow(setup)
        is_on = self.app.settings.ratings
        self.forecast.ask(WhoWins(self._ground, setup.forces, self.battles) if is_on and not obstacle else None)
        found, finished, fault = self.forecast.reading
        ui.box(rect, theme.PANEL, 10)
        body = FRect(rect.x + 14, rect.y + 8, rect.width - BUTTON_WIDTH - 44, rect.height - 16)
        controls.switch(ui, FRect(body.x, body.y, 96, 24), SWITCH, is_on, self._switch)
        headline = FRect(body.x + 106, body.y, body.width - 106, 24)
        if found:
            _draw_headline(ui, headline, found, finished)
            draw_bar = _draw_chances if len(found.wins) == 2 else _draw_shares
            draw_bar(ui, FRect(body.x, body.y + 30, body.width, 12), found)
        else:
            words = fault or (obstacle or "Bots are playing it…" if is_on else "Bots can play this battle beforehand.")
            color = theme.RED if fault else theme.MUTED
            ui.text(words, headline.x, headline.centery, 13, color, width=headline.width)
        self._draw_note(ui, FRect(body.x, body.y + 48, body.width, 20))
        self._draw_buttons(ui, FRect(body.right + 16, rect.y + 10, BUTTON_WIDTH, 30), found)

    def _draw_note(self, ui: Ui, line: FRect) -> None:
        color = theme.GOLD
        if self.search.question:
            so_far = self.search.reading.answer
            words = f"Trying changes to the forces: {so_far.battles if so_far else 0} bot battles so far…"
        elif self.evened:
            words = change_words(*self.evened, self._setup.lineup.names)
            ui.hotspot(line, tip=words)
        else:
            words = "A bot result: equal bots play this table and mission. People will play it differently."
            color = theme.MUTED
        ui.text(words, line.x, line.centery, 12.5, color, width=line.width)

    def _draw_buttons(self, ui: Ui, place: FRect, found: Forecast | None) -> None:
        below = place.move(0, 34)
        if self.search.question:
            ui.button(place, STOP, lambda: self.search.ask(None), size=13)
            ui.button(below, SETTLE, self._adopt if self.search.reading.answer else None, size=13)
            return
        if found and found.is_even:
            verdict = "About even" if self.forecast.reading.finished else "Even so far"
            ui.button(place, verdict, None, size=13, icon="")
        elif len(self._setup.sides) == 2:
            tip = "Add, drop or swap a few units, until bots win equally often"
            ui.button(place, EVEN, self._even if found else None, tip=tip, size=13, icon="sparkle")
        if self.evened:
            ui.button(below, TAKE_BACK, self._take_back, size=13, icon="undo")


def _draw_headline(ui: Ui, line: FRect, found: Forecast, finished: bool) -> None:
    color = theme.TEXT if found.is_even else theme.SIDE[found.favorite]
    taken = ui.text(found.words, line.x, line.centery, 15, color, True) + 12
    drawn = f", {found.draws} drawn" if found.draws else ""
    count = f"{found.battles} bot battles{drawn}{'' if finished else '…'}"
    ui.text(count, line.right, line.centery, 12, theme.MUTED, align="right", width=line.width - taken)


def _draw_shares(ui: Ui, track: FRect, found: Forecast) -> None:
    """Those of three or four teams, one after another."""
    x = track.x
    for team, (side, *_) in enumerate(found.lineup.members):
        share = FRect(x, track.y, track.width * found.chance(team), track.height)
        ui.fill(share, theme.SIDE[side])
        if share.width > 60:
            ui.emblem(side, share.x + 10, share.centery, 12)
            ui.text(f"{found.chance(team):.0%}", share.x + 20, share.centery, 10.5, theme.INK, True)
        x = share.right


def _draw_chances(ui: Ui, track: FRect, found: Forecast) -> None:
    """Blue's share from the left and Orange's from the right, each dimmed where the interval leaves it in doubt."""
    low, high = found.interval()
    blue, orange = (theme.SIDE[team[0]] for team in found.lineup.members)
    stretches = (
        (0, low, blue),
        (low, found.chance(), theme.mix(theme.INK, blue, 0.5)),
        (found.chance(), high, theme.mix(theme.INK, orange, 0.5)),
        (high, 1, orange),
    )
    for start, end, color in stretches:
        ui.fill(FRect(track.x + track.width * start, track.y, track.width * (end - start), track.height), color)
    ui.fill(FRect(track.centerx - 1, track.y - 3, 2, track.height + 6), theme.TEXT)
