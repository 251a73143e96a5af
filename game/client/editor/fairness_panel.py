"""The foot of the editor's right panel: the fairness meter, and the buttons that compare and balance."""

from functools import partial

from pygame import FRect

from game.client import theme
from game.client.editor.balancing import Balancer
from game.client.editor.canvas import Canvas
from game.client.editor.comparing import Comparing
from game.client.editor.ghosts import Ghosts
from game.client.editor.meter import Meter
from game.client.editor.win_rates import COLORS, draw_interval, lead_words
from game.client.ui import Ui, columns
from game.client.widgets import controls
from game.client.widgets.waiting import wait_for
from game.lab.mending.balance import Balancing
from game.lab.survey.meter import Estimate, points
from game.lab.survey.sequential import WHOLE, Verdict

SWITCH = "Fairness meter"
START = "Measure it now"
SWITCH_HEIGHT = 34
LINE = 18
READING_HEIGHT = 40 + 3 * LINE


class FairnessPanel:
    def __init__(self, canvas: Canvas) -> None:
        self.app = canvas.app
        self.canvas = canvas
        self.meter = Meter(canvas.app, canvas.layout)
        self.ghosts = Ghosts(canvas)

    def tick(self, seconds: float) -> None:
        self.meter.follow(self.canvas.draft.layout)
        self.meter.tick(seconds, self.canvas.proposed is not None)

    def _compare(self) -> None:
        wait_for(self.app, partial(Comparing, self.app, self.canvas.draft, self.meter), self.app.open)

    def _balance(self) -> None:
        self.app.open(Balancer(self.app, self.canvas.draft.layout, self.meter.terms, self._offer))

    def _offer(self, found: Balancing) -> None:
        self.canvas.use("")
        self.ghosts.offer(found)
        self.app.ui.scrolls.pop("details", None)
        if found.after:
            self.meter.learn(found.layout, found.after)

    def draw(self, ui: Ui, room: FRect) -> float:
        """At the bottom of the `room`. Gives its top."""
        self.meter.follow(self.canvas.draft.layout)
        buttons = FRect(room.x + 14, room.bottom - 30, room.width - 28, 30)
        height = SWITCH_HEIGHT + (READING_HEIGHT + 4 if self.meter.is_on else 0)
        top = buttons.y - height - 4
        ui.fill(FRect(room.x, top, room.width, 1), theme.LINE)
        _draw_meter(ui, FRect(buttons.x, top + 2, buttons.width, height), self.meter)
        compare, balance = columns(buttons, 2)
        tip = "Measure the difference between any two versions of this map"
        ui.button(compare, "Compare", self._compare if self.meter.can_read else None, tip=tip, size=13, icon="copy")
        tip = "Search for a few small moves that make the table fair"
        ui.button(balance, "Balance", self._balance if self.meter.can_read else None, tip=tip, size=13, icon="sparkle")
        return top


def _draw_meter(ui: Ui, rect: FRect, meter: Meter) -> None:
    controls.switch(ui, FRect(rect.x, rect.y + 2, 150, 30), SWITCH, meter.is_on, meter.switch)
    if not meter.is_on:
        return
    body = FRect(rect.x, rect.y + SWITCH_HEIGHT, rect.width, READING_HEIGHT)
    reading = meter.reading
    if not meter.can_read:
        words = "The meter, Compare and Balance are for two zones. Survey this map to find each zone's share."
        ui.paragraph(words, body.x, body.y, body.width, 12.5, theme.MUTED)
    elif reading.estimate and not reading.fault:
        verdict = reading.estimate.verdict
        words = "undecided" if verdict is Verdict.TOO_CLOSE and not reading.finished else verdict.value
        ui.text(words, rect.right, rect.y + 17, 13, COLORS.get(verdict, theme.MUTED), True, "right")
        _draw_reading(ui, body, meter, reading.estimate)
    elif reading.fault or meter.wanted:
        with ui.clipped(body):
            words = reading.fault or "Bots play this version while you leave it alone…"
            ui.paragraph(words, body.x, body.y, body.width, 12.5, theme.RED if reading.fault else theme.MUTED)
    else:
        words = "After each edit, bots play the map to find whether either zone wins more."
        ui.paragraph(words, body.x, body.y, body.width, 12.5, theme.MUTED)
        ui.button(FRect(body.x, body.y + 46, body.width, 30), START, meter.start, size=13, icon="play")


def _draw_reading(ui: Ui, body: FRect, meter: Meter, estimate: Estimate) -> None:
    ui.hotspot(body, tip=estimate.words)
    ui.text(lead_words(estimate), body.x, body.y + 8, 14, bold=True, width=body.width)
    draw_interval(ui, FRect(body.x, body.y + 21, body.width, 14), estimate.rows[-1], WHOLE.fair)
    state = ", and sharpening" if meter.is_working else ""
    lines = [(f"{estimate.battles:,} bot battles{state}", theme.MUTED), (_change_words(meter), theme.TEXT)]
    if unfair := [row for row in estimate.rows[:-1] if row.verdict is Verdict.UNFAIR]:
        worst = max(unfair, key=lambda row: abs((row.win_rate or 0) - 0.5))
        lines.append((f"{worst.rate_words} in {worst.name}", theme.RED))
    for number, (words, color) in enumerate(lines):
        ui.text(words, body.x, body.y + 47 + number * LINE, 12, color, width=body.width)


def _change_words(meter: Meter) -> str:
    if not meter.surveyed:
        return "Survey it to see what your edits change"
    if meter.is_as_surveyed:
        return "Unchanged since the last survey"
    if not meter.change or meter.change.change is None:
        return "Nothing to compare with the last survey"
    low, high = map(points, meter.change.interval)
    return f"Since the survey: {points(meter.change.change)} points ({low} to {high})"
