"""The briefing: how this battle is won, and what is unusual in its rules."""

from functools import partial
from itertools import product

from pygame import FRect

from game.client import destinations as to
from game.client import theme
from game.client.app import App
from game.client.battle import force_list, goal_board
from game.client.battle.stage import Stage
from game.client.ui import LEADING, Ui
from game.client.view.labels import area_hidden
from game.client.view.marks import Marks
from game.client.widgets import controls
from game.engine.articles import Term
from game.engine.breakage import BREAKABLE
from game.engine.standings import how_to_win

WIDTH = 560
INNER = WIDTH - 36
NAMES = 128  # the width of the column of links
SIZE = 13
LEAST_STORY = 120  # the height in which a long story scrolls
COST_OF_A_FIGURE = 10  # measured against hiding as much of a deployment zone
ZONE_SAMPLE = 2.0  # inches


class Briefing:
    """Nothing waits for it. A click closes it, and during deployment also places the unit in hand as it would have."""

    def __init__(self, app: App, stage: Stage) -> None:
        self.app = app
        self.stage = stage
        self.shown = False
        self._unasked = False
        self._pointers = stage.setup.ruleset.showing.pointers(stage.setup.table)
        if stage.setup.mission.breakable_terrain:
            self._pointers = [BREAKABLE, *self._pointers]
        self._aim = how_to_win(stage.setup.mission, stage.setup.lineup)
        self._placed: tuple[FRect, FRect] | None = None  # the table's area, and its place in that

    def offer(self) -> None:
        self.shown = self._unasked = True

    def toggle(self) -> None:
        self.shown = not self.shown
        self._unasked = False
        self._placed = None

    def dismiss(self) -> bool:
        """Close it, and say whether it was open."""
        was_shown, self.shown = self.shown, False
        return was_shown

    def _zone_patches(self, marks: Marks) -> list[FRect]:
        if self.stage.facts.round:
            return []
        side = marks.span(ZONE_SAMPLE)
        patches = []
        for zone in self.stage.setup.table.zones:
            for x, y in zone.polygon.exterior.segmentize(ZONE_SAMPLE).coords:
                patches.append(FRect(marks.spot(x, y, 0), (0, 0)).inflate(side, side))
        return patches

    def _place(self, ui: Ui, height: float) -> FRect:
        """Clear of the force list, where it hides least of the figures and of the ground that they deploy on."""
        area = self.stage.area
        if self._placed is None or self._placed[0] != area:
            marks = Marks(ui, self.stage.view)
            figures = list(marks.figure_boxes().values())
            zones = self._zone_patches(marks)

            def cost(place: FRect) -> float:
                return area_hidden(place, figures) * COST_OF_A_FIGURE + area_hidden(place, zones)

            self._placed = area, min(self._places(height), key=cost)
        return self._placed[1]

    def _places(self, height: float) -> list[FRect]:
        """The most central first."""
        area = self.stage.area
        left = area.x + force_list.WIDTH + 20
        top = area.y + 50
        across = area.right - 10 - WIDTH - left
        down = self.stage.floor - height - top
        shares = product((0.5, 0.25, 0.75, 0, 1), repeat=2)
        return [FRect(left + across * x, top + down * y, WIDTH, height).clamp(area) for x, y in shares]

    def _height_of(self, ui: Ui, pointer: Term) -> float:
        return len(ui.lines(pointer.meaning, INNER - NAMES, SIZE)) * SIZE * LEADING + 5

    def draw(self, ui: Ui) -> None:
        if not self.shown:
            return
        setup = self.stage.setup
        aim_height = len(ui.lines(self._aim, INNER - NAMES, 14, True)) * 14 * LEADING + 6
        rules_height = sum(self._height_of(ui, pointer) for pointer in self._pointers)
        with ui.clipped(FRect()):  # only to measure it
            whole_story = goal_board.draw_briefing(ui, self.stage.facts, 0, 0, INNER, NAMES)
        plain_height = 50 + aim_height + (rules_height + 28 if rules_height else 0) + 8
        story_height = min(whole_story, max(self.stage.floor - self.stage.area.y - plain_height - 10, LEAST_STORY))
        rect = self._place(ui, round(plain_height + story_height))
        if self.stage.facts.round or not self._unasked:  # a click that is meant to close it must not move a unit
            ui.hotspot(rect, action=self.dismiss)
        ui.box(rect, theme.PANEL, 11, theme.GOLD)
        x = rect.x + 18
        ui.text(f"{setup.name} · {setup.table.name}", x, rect.y + 26, 17, bold=True, width=INNER - 36)
        close = FRect(rect.right - 42, rect.y + 10, 32, 32)
        tip = "The scoreboard opens it again (M)"
        ui.button(close, "Close the briefing", self.dismiss, "ghost", tip=tip, icon="close", bare=True)
        y = rect.y + 48
        if story_height < whole_story:
            with ui.scrolling("briefing", FRect(x, y, INNER + 12, story_height)) as scroll:
                scroll.y += goal_board.draw_briefing(ui, self.stage.facts, x, scroll.y, INNER, NAMES)
        else:
            goal_board.draw_briefing(ui, self.stage.facts, x, y, INNER, NAMES)
        y += story_height
        ui.text("How to win", x, y + 10, 14, theme.GOLD, True)
        ui.paragraph(self._aim, x + NAMES, y, INNER - NAMES, 14, bold=True)
        y += aim_height
        if self._pointers:
            y += ui.heading(setup.ruleset.rules.name, x, y, INNER)
        for pointer in self._pointers:
            read = partial(self.app.go, to.Rules(setup.ruleset, pointer.topic))
            controls.link(ui, x, y + SIZE * LEADING / 2, pointer.name, read, SIZE)
            ui.paragraph(pointer.meaning, x + NAMES, y, INNER - NAMES, SIZE)
            y += self._height_of(ui, pointer)
