"""Win rates and their intervals, as the editor draws them."""

from collections.abc import Sequence

from pygame import FRect

from game.client import theme
from game.client.ui import Ui
from game.lab.survey.meter import Estimate
from game.lab.survey.sequential import CASE, WHOLE, Interval, Verdict
from game.lab.survey.verdict import Row

ROW_HEIGHT = 25
COLORS = {Verdict.FAIR: theme.GREEN, Verdict.UNFAIR: theme.RED, Verdict.TOO_CLOSE: theme.GOLD}

# Where each column of the table of cases begins or, for numbers, ends: a share of its width.
BATTLES_END = 0.35
RATE_END = 0.47
INTERVAL_END = 0.59
SCALE_START = 0.61
SCALE_END = 0.81
VERDICT_START = 0.83


def lead_words(estimate: Estimate) -> str:
    whole = estimate.rows[-1]
    if whole.win_rate is None:
        return "No battle has had a winner"
    return f"{estimate.zone} wins {whole.rate_words} ({whole.interval_words})"


def draw_estimate(ui: Ui, rect: FRect, title: str, estimate: Estimate) -> None:
    """A line of words over the interval of the whole. It needs a height of 40."""
    color = COLORS.get(estimate.verdict, theme.MUTED)
    taken = ui.text(estimate.verdict.value, rect.right, rect.y + 9, 13, color, True, "right")
    ui.text(f"{title}{lead_words(estimate)}", rect.x, rect.y + 9, 13, width=rect.width - taken - 10)
    draw_interval(ui, FRect(rect.x, rect.y + 22, rect.width, 14), estimate.rows[-1], WHOLE.fair)


def draw_cases(ui: Ui, x: float, y: float, width: float, first_zone: str, rows: Sequence[Row]) -> float:
    """Gives the height that it took."""
    line = FRect(x, y, width, ROW_HEIGHT)
    _draw_words(ui, line, "Case", "Battles", f"{first_zone} wins", "Interval", 12, theme.MUTED)
    ui.text("0 to 100%; green is fair", x + width * SCALE_START, line.centery, 12, theme.MUTED)
    for row in rows:
        line.y += ROW_HEIGHT
        ui.fill(FRect(x, line.y, width, 1 / ui.scale), theme.LINE)
        name = row.name[0].upper() + row.name[1:]
        _draw_words(ui, line, name, f"{row.battles:,}", row.rate_words, row.interval_words, 13, theme.TEXT)
        track = FRect(x + width * SCALE_START, line.y + 6, width * (SCALE_END - SCALE_START), ROW_HEIGHT - 11)
        draw_interval(ui, track, row, WHOLE.fair if row is rows[-1] else CASE.fair)
        ui.text(row.verdict.value, x + width * VERDICT_START, line.centery, 13, COLORS.get(row.verdict, theme.MUTED))
    return line.bottom - y


def _draw_words(
    ui: Ui, line: FRect, name: str, battles: str, rate: str, interval: str, size: float, color: theme.Color
) -> None:
    ui.text(name, line.x, line.centery, size, color, width=line.width * (BATTLES_END - 0.07))
    for text, end in ((battles, BATTLES_END), (rate, RATE_END), (interval, INTERVAL_END)):
        ui.text(text, line.x + line.width * end, line.centery, size, color, align="right", width=line.width * 0.115)


def draw_interval(ui: Ui, track: FRect, row: Row, fair: Interval) -> None:
    def span(low: float, high: float, height: float) -> FRect:
        return FRect(track.x + track.width * low, track.centery - height / 2, track.width * (high - low), height)

    ui.fill(track, theme.INK)
    ui.fill(span(fair.low, fair.high, track.height), theme.mix(theme.INK, theme.GREEN, 0.35))
    if row.win_rate is not None:
        ui.fill(span(row.interval.low, row.interval.high, 2), theme.TEXT)
        ui.fill(span(row.win_rate, row.win_rate, 10).inflate(2, 0), theme.TEXT)
