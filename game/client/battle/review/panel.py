"""The review beside the table: the chances now, how far the work has come, and the moments."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client import theme
from game.client.battle.review.chart import draw_badge
from game.client.battle.review.reviewer import Reviewer, shown_at
from game.client.battle.side_panel import FOOT, INNER, MARGIN
from game.client.ui import LEADING, Ui
from game.client.widgets import controls
from game.engine.views import percent
from game.lab.review import telling
from game.lab.review.findings import CAVEAT, Better, Moment, Review

ROW = 30
TEXT = 13
PADDING = 10


class ReviewPanel:
    """`jump` shows how things stood after a step, and `try_it` plays on with a better order."""

    def __init__(self, reviewer: Reviewer, jump: Callable[[int], object], try_it: Callable[[Better], object]) -> None:
        self.reviewer = reviewer
        self.jump = jump
        self.try_it = try_it

    def draw(self, ui: Ui, rect: FRect, now: int) -> None:
        ui.panel(rect)
        x, y = rect.x + MARGIN, rect.y + 6
        y += ui.heading("Review", x, y, INNER)
        y += ui.paragraph(CAVEAT, x, y, INNER, 12.5, theme.MUTED) + 8
        review = self.reviewer.review
        if review:
            y += self._draw_sides(ui, x, y, review, now) + 4
        y += self._draw_progress(ui, x, y)
        if review:
            with ui.scrolling("moments", FRect(rect.x, y, rect.width, rect.bottom - FOOT - y)) as scroll:
                top = scroll.y
                for moment in review.moments:
                    is_open = shown_at(moment) == now
                    if is_open and scroll.followed != str(now):
                        scroll.offset, scroll.followed = max(scroll.y - top - 2 * ROW, 0), str(now)
                        self.reviewer.app.dirty = True
                    scroll.y += self._draw_moment(ui, x, scroll.y, review, moment, is_open) + 6
                for notice in self._notices(review):
                    scroll.y += ui.paragraph(notice, x, scroll.y, INNER, 12.5, theme.MUTED) + 4

    def _notices(self, review: Review) -> list[str]:
        is_blameless = self.reviewer.finished and not any(moment.better for moment in review.moments)
        return [*[telling.NOTHING_COSTLY] * is_blameless, *review.notices]

    def _draw_sides(self, ui: Ui, x: float, y: float, review: Review, now: int) -> float:
        lineup = review.lineup
        for place, (side, *_) in enumerate(lineup.members):
            row = FRect(x, y + place * (ROW + 4), INNER, ROW)
            name = lineup.team_name(side)
            chance = review.chances[now][side]
            is_charted = side == self.reviewer.side
            tip = f"Chart what has moved {name}'s chance since the opening, in points"
            hovered = ui.hotspot(row, f"{name}'s chance", partial(setattr, self.reviewer, "side", side), tip)
            ui.box(row, theme.HOVER if hovered else theme.RAISED, edge=theme.SIDE[side] if is_charted else None)
            ui.emblem(side, x + 16, row.centery)
            words = f"{name} {percent(chance)}"
            taken = ui.text(words, x + 30, row.centery, 14, theme.SIDE[side], True, width=INNER - 40)
            if review.splits:
                causes = telling.causes(review.splits[now], side)
                ui.text(causes, row.right - 8, row.centery, 11.5, theme.MUTED, align="right", width=INNER - taken - 42)
        return len(lineup.members) * (ROW + 4)

    def _draw_progress(self, ui: Ui, x: float, y: float) -> float:
        reviewer = self.reviewer
        if reviewer.finished:
            return 0
        if reviewer.fault:
            return ui.paragraph(reviewer.fault, x, y, INNER, 12.5, theme.RED) + 8
        is_split = reviewer.review and reviewer.review.splits
        doing = "Trying other orders…" if is_split else "Rolling the dice again…"
        ui.text(doing if reviewer.working else "Stopped before the end", x, y + 8, 12.5, theme.MUTED)
        controls.bar(ui, FRect(x, y + 22, INNER - 82, 6), reviewer.share, theme.BLUE)
        label, action = ("Stop", reviewer.stop) if reviewer.working else ("Go on", reviewer.go_on)
        ui.button(FRect(x + INNER - 70, y, 70, ROW), label, action, size=13, icon="")
        return ROW + 10

    def _draw_moment(self, ui: Ui, x: float, y: float, review: Review, moment: Moment, is_open: bool) -> float:
        width = INNER - 2 * PADDING
        paragraphs = [(moment.words, theme.TEXT), *(_details(review, moment) if is_open else [])]
        height = ROW + sum(len(ui.lines(text, width, TEXT)) * TEXT * LEADING + 4 for text, _ in paragraphs) + 4
        to_try = moment.better if is_open else None
        rect = FRect(x, y, INNER, height + ROW + PADDING + 2 if to_try else height)
        title = f"{'Costly decision' if moment.better else 'Turning point'} · order {moment.first}"
        hovered = ui.hotspot(rect, title, partial(self.jump, shown_at(moment))) and not is_open
        ui.box(rect, theme.HOVER if hovered else theme.RAISED, edge=theme.GOLD if is_open else None)
        draw_badge(ui, moment, x + 19, y + 17)
        ui.text(title, x + 35, y + 17, TEXT, bold=True)
        size = telling.points(-moment.size if moment.better else moment.size)
        taken = ui.text(size, rect.right - PADDING, y + 17, TEXT, theme.SIDE[moment.side], True, "right")
        ui.emblem(moment.side, rect.right - PADDING - taken - 10, y + 17, 11)
        y += ROW
        for text, color in paragraphs:
            y += ui.paragraph(text, x + PADDING, y, width, TEXT, color) + 4
        if to_try:
            button = FRect(x + PADDING, y + 4, width, ROW)
            ui.button(button, "Try it from here", partial(self.try_it, to_try), "primary", accent=theme.GOLD)
        return rect.height


def _details(review: Review, moment: Moment) -> list[tuple[str, theme.Color]]:
    if better := moment.better:
        gain = f"It gains {telling.cost(better)}, over {better.futures} trials of each."
        return [(f"Better: {better.words}.", theme.GOLD), (better.reason, theme.TEXT), (gain, theme.MUTED)]
    return [(f"{telling.swing(review, moment)}.", theme.MUTED)]
