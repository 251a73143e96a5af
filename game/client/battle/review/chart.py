"""Each side's chance through the battle and, under it, what the dice and the choices have added to one side's."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

import pygame
from pygame import FRect

from game.client import theme
from game.client.battle.review.reviewer import shown_at
from game.client.kept import Kept
from game.client.ui import Ui
from game.client.widgets import controls
from game.lab.review.findings import Moment, Review, Split
from game.lab.review.telling import points

Jump = Callable[[int], object]
"""Given a step's index."""

HEIGHT = 128
CHANCES = 70  # the height of the upper part
KEYS = 18  # the height of the words at a chart's top, which the cursor keeps out of
SAMPLES = 300
BADGE = 18
LEAST_RANGE = 0.2  # of the lower part, on either side of zero
CAUSES = {"dice": theme.GOLD, "choices": theme.GREEN, "referee": theme.WHITE}


def draw_badge(ui: Ui, moment: Moment, x: float, y: float) -> FRect:
    """A costly decision is a square with a question mark, and a turning point a disc with an exclamation mark."""
    rect = FRect(x - BADGE / 2, y - BADGE / 2, BADGE, BADGE)
    ui.box(rect, theme.RED if moment.better else theme.WHITE, 4 if moment.better else BADGE / 2, theme.INK)
    ui.text("?" if moment.better else "!", x, y, 12.5, theme.INK, True, "center")
    return rect


class Chart:
    def __init__(self) -> None:
        self._kept = Kept()

    def draw(self, ui: Ui, rect: FRect, review: Review, side: int, now: int, jump: Jump, visit: Jump) -> None:
        """Dragging along it calls `jump`, and clicking a moment calls `visit`."""
        plot = _Plot(ui, rect, review)
        self._kept.draw(ui, rect, (review, side), partial(plot.draw_lines, side))
        ui.hotspot(rect, "Chances", drag=lambda share: jump(round(share * plot.last)))
        for chart in (plot.upper, plot.lower):
            ui.fill(FRect(plot.x_of(now) - 1, chart.y + KEYS, 2, chart.height - KEYS), theme.WHITE)
        plot.draw_keys(side, now)
        plot.draw_moments(visit)


class _Plot:
    def __init__(self, ui: Ui, rect: FRect, review: Review) -> None:
        self.ui = ui
        self.review = review
        self.upper = FRect(rect.x, rect.y, rect.width, CHANCES)
        self.lower = FRect(rect.x, rect.y + CHANCES + 3, rect.width, rect.height - CHANCES - 3)
        self.last = len(review.chances) - 1

    def x_of(self, index: int) -> float:
        return self.upper.x + self.upper.width * index / max(self.last, 1)

    def _y_of(self, chance: float) -> float:
        return self.upper.bottom - self.upper.height * chance

    def _sampled(self) -> list[int]:
        marked = {index for moment in self.review.moments for index in (moment.first - 1, moment.last)}
        return sorted({*range(0, self.last, self.last // SAMPLES + 1), self.last, *marked})

    def draw_lines(self, side: int) -> None:
        with self.ui.clipped(self.upper):
            self._draw_chances()
        self.ui.box(self.lower, theme.INK, 5)
        if self.review.splits:
            self.ui.fill(FRect(self.lower.x, self.lower.centery, self.lower.width, 1), theme.LINE)
            self._draw_causes(self.review.splits, side)

    def _draw_chances(self) -> None:
        """The teams are stacked, with the first at the bottom."""
        ui, upper = self.ui, self.upper
        sampled = self._sampled()
        firsts = [team[0] for team in self.review.lineup.members]
        stacks = (accumulate(self.review.chances[index][side] for side in firsts) for index in sampled)
        tops = zip(*map(list, stacks), strict=True)
        places = [self.x_of(index) for index in sampled]
        edges = [[(x, self._y_of(top)) for x, top in zip(places, side, strict=True)] for side in tops]
        for side, edge in reversed(list(zip(firsts, edges, strict=True))):
            corners = [upper.bottomleft, *edge, (upper.right, edge[-1][1]), upper.bottomright]
            fill = theme.mix(theme.INK, theme.SIDE[side], 0.55)
            pygame.draw.polygon(ui.surface, fill, [(x * ui.scale, y * ui.scale) for x, y in corners])
        ui.fill(FRect(upper.x, self._y_of(1 / len(edges)), upper.width, 1), theme.INK)
        for edge in edges[:-1]:
            controls.polyline(ui, edge, theme.TEXT, 1.5)

    def _colors(self, splits: Sequence[Split]) -> dict[str, theme.Color]:
        """The referee is left out, unless the referee has changed the chances."""
        return {cause: color for cause, color in CAUSES.items() if cause != "referee" or any(splits[-1].referee)}

    def _draw_causes(self, splits: Sequence[Split], side: int) -> None:
        sampled = self._sampled()
        lines = {
            cause: {index: getattr(splits[index], cause)[side] for index in sampled} for cause in self._colors(splits)
        }
        widest = max(LEAST_RANGE, *(abs(share) for line in lines.values() for share in line.values()))
        rise = (self.lower.height / 2 - 3) / widest
        for cause, line in reversed(lines.items()):
            corners = [(self.x_of(index), self.lower.centery - share * rise) for index, share in line.items()]
            controls.polyline(self.ui, corners, CAUSES[cause], 1.5)

    def draw_keys(self, side: int, now: int) -> None:
        """They are at the left, where the lines have yet to part."""
        ui, splits = self.ui, self.review.splits
        x, y = self.lower.x + 8, self.lower.y + 10
        ui.text("Chance of winning", x, self.upper.y + 10, 11.5, theme.WHITE, True)
        if not splits:
            ui.text("Dice and choices have yet to be told apart", x, self.lower.centery, 11.5, theme.MUTED)
            return
        x += ui.text(f"For {self.review.lineup.team_name(side)}:", x, y, 11.5, theme.MUTED) + 8
        for cause, color in self._colors(splits).items():
            x += ui.text(f"{cause} {points(getattr(splits[now], cause)[side])}", x, y, 11.5, color, True) + 10

    def draw_moments(self, visit: Jump) -> None:
        """A badge that would cover another is moved up or down."""
        taken: list[FRect] = []
        room = self.upper.inflate(-BADGE, -BADGE)
        for moment in self.review.moments:
            index = shown_at(moment)
            x = pygame.math.clamp(self.x_of(index), room.left, room.right)
            on_the_line = pygame.math.clamp(self._y_of(self.review.chances[index][0]), room.top, room.bottom)
            heights = (on_the_line, room.top, room.bottom, room.centery)
            y = next((y for y in heights if not any(rect.collidepoint(x, y) for rect in taken)), on_the_line)
            badge = draw_badge(self.ui, moment, x, y)
            self.ui.hotspot(badge, f"Mark at order {index}", partial(visit, index), moment.words)
            taken.append(badge.inflate(BADGE, BADGE))
