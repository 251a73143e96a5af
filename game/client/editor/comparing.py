"""The editor's Compare dialog: bots play two versions of a map, to measure the difference between them."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.editor.draft import Draft
from game.client.editor.findings import draw_plan, surface_of
from game.client.editor.meter import Meter
from game.client.editor.running import Running
from game.client.editor.terms import as_played
from game.client.editor.versions import Named, differing, likeliest_other, versions
from game.client.editor.win_rates import draw_estimate
from game.client.scenes.choices import choices
from game.client.ui import Ui, columns
from game.client.widgets import dialogs
from game.client.widgets.files import FilePicker
from game.client.widgets.waiting import wait_for
from game.engine.options import Choice
from game.files.catalog import SUFFIXES, load_layout
from game.lab.crew import Crew
from game.lab.pictures import PlanView
from game.lab.survey.fairness import DEFAULT_BATTLES
from game.lab.survey.meter import Comparison, comparisons, points
from game.table.layout import Layout
from game.table.table import Table

SIDES = ("Before", "After")
RUN = "Compare them"
A_FILE = Choice("file", "A file…", "any map")
IN_CATALOG = "map "  # begins the key of a saved map
DIFFERENT = (210, 30, 120)
PLAN_HEIGHT = 220
CASE_HEIGHT = 21
ABOUT = "What differs is outlined in pink. Bots play both until the difference is clear, or too small to matter."


class Comparing(Running[Comparison]):
    """Making one is slow, and so is `_choose`."""

    most_battles = DEFAULT_BATTLES

    def __init__(self, app: App, draft: Draft, meter: Meter) -> None:
        super().__init__(app)
        self.rules = draft.rules
        self.terms = meter.terms
        self.known = versions(draft, meter.surveyed[0] if meter.surveyed else None)
        self.chosen = [likeliest_other(self.known), self.known[0]]
        self.offered = [Choice(str(place), label, detail) for place, (label, detail, _) in enumerate(self.known)]
        self.offered += [A_FILE, *(Choice(IN_CATALOG + each.key, each.label, each.detail) for each in choices("map"))]
        self._picture()

    def _picture(self) -> None:
        before, after = (version.layout for version in self.chosen)
        self.plans = [self._plan(before, after), self._plan(after, before)]
        self.are_alike = as_played(before) == as_played(after)

    def _plan(self, layout: Layout, other: Layout) -> pygame.Surface:
        view = PlanView(Table(layout, self.rules), pixels=440).terrain()
        for thing in differing(layout, other, self.rules):
            view.outline(thing.outline(), DIFFERENT, 3)
        return surface_of(view.png())

    def _pick(self, side: int, key: str) -> None:
        if key == A_FILE.key:
            self.app.open(FilePicker(self.app, "A map to compare", partial(self._load, side), SUFFIXES))
        elif key.startswith(IN_CATALOG):
            self._load(side, key.removeprefix(IN_CATALOG))
        else:
            self.forget()
            wait_for(self.app, partial(self._choose, side, self.known[int(key)]))

    def _load(self, side: int, reference: str | Path) -> None:
        def read() -> None:
            layout = load_layout(reference, self.rules)
            self._choose(side, Named(layout.name, "", layout))

        self.forget()
        wait_for(self.app, read)

    def _choose(self, side: int, version: Named) -> None:
        self.chosen[side] = version
        self._picture()

    def run(self) -> None:
        before, after = (version.layout for version in self.chosen)
        terms = self.terms

        def both(crew: Crew) -> Iterator[Comparison]:
            scenario = terms.scenario()
            plans = terms.plan(before, scenario), terms.plan(after, scenario)
            return comparisons(*plans, crew, 0, self.most_battles, terms.lineups)

        self.play(both, self.most_battles)

    def draw(self, ui: Ui) -> None:
        body = self.frame(ui, "Compare two versions", 820, 660)
        room = FRect(body.x, body.y, body.width, body.height - 52)
        width = room.width - 14
        with ui.scrolling("comparing", room) as scroll:
            for side, column in enumerate(columns(FRect(room.x, scroll.y, width, 30), 2, 28)):
                self._draw_version(ui, side, column)
            scroll.y += 40 + PLAN_HEIGHT + 56
            scroll.y += self._draw_difference(ui, room.x, scroll.y, width)
        close, run = dialogs.foot_of(body, 2)
        ui.button(close, "Close", self.close)
        if self.is_running:
            ui.button(run, "Stop", self.stop, tip="The intervals hold whenever you stop")
        else:
            ui.button(run, RUN, None if self.are_alike else self.run, "primary")

    def _draw_version(self, ui: Ui, side: int, row: FRect) -> None:
        ui.text(SIDES[side], row.x, row.centery, 13, theme.MUTED)
        box = FRect(row.x + 56, row.y, row.width - 56, row.height)
        dialogs.select(self.app, box, SIDES[side], self.offered, self.chosen[side].label, partial(self._pick, side))
        plan = FRect(row.x, row.y + 40, row.width, PLAN_HEIGHT)
        draw_plan(ui, self.plans[side], FRect(self.plans[side].get_rect()).fit(plan))
        if self.latest:
            estimate = self.latest.after if side else self.latest.before
            draw_estimate(ui, FRect(row.x, plan.bottom + 8, row.width, 40), "", estimate)

    def _draw_difference(self, ui: Ui, x: float, top: float, width: float) -> float:
        """Gives the height that it took."""
        found = self.latest
        if self.fault:
            return ui.paragraph(self.fault, x, top, width, color=theme.RED)
        if not found:
            words = "These two are the same table. Choose another version, or a saved map." if self.are_alike else ABOUT
            words = "The bots are studying the tables." if self.is_running else words
            return ui.paragraph(words, x, top, width, color=theme.MUTED)
        y = top + ui.paragraph(found.difference.words, x, top, width, 16, bold=True) + 2
        battles = f"From {found.before.battles + found.after.battles:,} bot battles"
        y += ui.paragraph(f"{battles} so far…" if self.is_running else f"{battles}.", x, y, width, 13, theme.MUTED) + 6
        for name, each in found.cases.items():
            if each.change is not None:
                low, high = map(points, each.interval)
                color = theme.TEXT if each.is_clear else theme.MUTED
                ui.text(name[0].upper() + name[1:], x, y + 10, 13, color, width=width * 0.4)
                ui.text(points(each.change), x + width * 0.48, y + 10, 13, color, align="right")
                ui.text(f"({low} to {high})", x + width * 0.5, y + 10, 13, color)
                y += CASE_HEIGHT
        return y - top
