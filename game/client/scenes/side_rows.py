"""New battle's row for each side: its name, team, player and force. Under them, adding a side and who goes first."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from pygame import FRect

from game.client import theme
from game.client.app import App
from game.client.ui import Ui, columns
from game.client.widgets.dialogs import Typing, select
from game.client.widgets.seating import SeatingDialog, names_box, seat_box
from game.client.widgets.waiting import in_background, wait_for
from game.engine import regrouping
from game.engine.options import Choice
from game.engine.setup import Setup
from game.engine.sides import COLORS, listed
from game.files.scenarios import undeployed
from game.lab.rating.changes import roll_call
from game.match.seating import Seating

ROW = 62
GAP = 4
FOOT = 32
NAME = 150  # wide
ALONE = "alone"
ROLL_OFF = "roll-off"


class Plan(Protocol):
    """The battle that is being set up."""

    setup: Setup
    seating: Seating
    local: bool

    @property
    def forces(self) -> Sequence[Choice]: ...
    def use_force(self, side: int, key: str) -> None: ...
    def use_sides(self, setup: Setup) -> None: ...


class SideRows:
    def __init__(self, app: App, plan: Plan) -> None:
        self.app = app
        self.plan = plan
        self._reseat = partial(setattr, plan, "seating")

    def height(self, setup: Setup) -> float:
        return len(setup.sides) * (ROW + GAP) + FOOT

    def _add(self) -> None:
        plan = self.plan
        setup = regrouping.with_another_side(plan.setup, undeployed(plan.setup.forces[-1]))
        plan.seating = plan.seating.resized(setup.sides)
        plan.use_sides(setup)

    def _remove(self, side: int) -> None:
        plan = self.plan
        kept = [other for other in plan.setup.sides if other != side]
        plan.use_sides(regrouping.without_side(plan.setup, side))
        plan.seating = plan.seating.resized(kept)

    def _ally(self, side: int, key: str) -> None:
        self.plan.use_sides(regrouping.with_ally(self.plan.setup, side, None if key == ALONE else int(key)))

    def _rename(self, side: int, text: str) -> None:
        self.plan.setup = regrouping.with_name(self.plan.setup, side, text)

    def _choose_first(self, key: str) -> None:
        self.plan.setup = replace(self.plan.setup, first=None if key == ROLL_OFF else int(key))

    def draw(self, ui: Ui, rect: FRect, setup: Setup) -> None:
        seating = self.plan.seating.resized(setup.sides)
        for side in setup.sides:
            self._draw_side(ui, FRect(rect.x, rect.y + side * (ROW + GAP), rect.width, ROW), setup, seating, side)
        add, first, share = columns(FRect(rect.x, rect.bottom - FOOT, rect.width, FOOT), 3, 8)
        most = setup.ruleset.most_sides
        is_full = len(setup.sides) >= most
        tip = f"{setup.ruleset.rules.name} is played by {most} sides at most" if is_full else ""
        ui.button(add, "+ Add a side", None if is_full else partial(wait_for, self.app, self._add), tip=tip, size=13)
        self._draw_first(first, setup)
        if any(len(seating.people(side)) > 1 for side in setup.sides):
            dialog = SeatingDialog(self.app, setup, seating, self._reseat)
            ui.button(share, "Share out the units", partial(self.app.open, dialog), size=13)

    def _draw_first(self, rect: FRect, setup: Setup) -> None:
        detail = "wins the opening roll-offs, with no dice"
        firsts = [Choice(str(side), f"{name} goes first", detail) for side, name in enumerate(setup.lineup.names)]
        chosen = ROLL_OFF if setup.first is None else str(setup.first)
        offered = [Choice(ROLL_OFF, "Roll off to go first"), *firsts]
        select(self.app, rect, "Who goes first", offered, chosen, self._choose_first)

    def _draw_side(self, ui: Ui, rect: FRect, setup: Setup, seating: Seating, side: int) -> None:
        name = setup.lineup.names[side]
        force = setup.forces[side]
        is_crowd = len(setup.sides) > 2
        ui.box(rect, theme.PANEL, 10)
        self._draw_name(ui, FRect(rect.x + 6, rect.y + 6, NAME, 30), name, side)
        boxes = FRect(rect.x + NAME + 12, rect.y + 6, rect.width - NAME - 18 - 34 * is_crowd, 30)
        seat, people, muster, *team = columns(boxes, 3 + is_crowd, 6)
        seat_box(self.app, seat, name, side, seating, self._reseat)
        if self.plan.local:
            names_box(self.app, people, name, side, seating, self._reseat)
        use_force = in_background(self.app, partial(self.plan.use_force, side))
        select(self.app, muster, f"{name}'s force", self.plan.forces, force.name, use_force)
        if is_crowd:
            self._draw_team(team[0], setup, side)
            cross = FRect(rect.right - 36, rect.y + 6, 30, 30)
            remove = partial(wait_for, self.app, partial(self._remove, side))
            ui.button(cross, "×", remove, size=16)
            ui.hotspot(cross, f"Remove {name}", remove, f"Remove {name}")
        middle = rect.bottom - 13
        ui.text(setup.zone(side).name, rect.x + 34, middle, 12, theme.MUTED, width=NAME - 30)
        points = ui.text(f"{setup.ruleset.designing.points(force)} pts", boxes.x + 2, middle, 12.5, bold=True) + 12
        units = roll_call(entry.design for entry in force.entries)
        line = FRect(boxes.x + points, middle - 9, rect.right - boxes.x - points - 10, 18)
        ui.hotspot(line, tip=units)
        ui.text(units, line.x, middle, 12.5, theme.MUTED, width=line.width)

    def _draw_name(self, ui: Ui, rect: FRect, name: str, side: int) -> None:
        hint = f"Leave it empty to be called {COLORS[side]}."
        typing = Typing(self.app, "The side's name", name, partial(self._rename, side), hint)
        hovered = ui.hotspot(rect, f"Rename {name}", partial(self.app.open, typing), "Click to name this side")
        ui.box(rect, theme.INK, edge=theme.FAINT if hovered else theme.LINE)
        ui.emblem(side, rect.x + 15, rect.centery, 15)
        ui.text(name, rect.x + 28, rect.centery, 15, theme.SIDE[side], True, width=rect.width - 34)

    def _draw_team(self, rect: FRect, setup: Setup, side: int) -> None:
        lineup = setup.lineup
        offered = [Choice(ALONE, "For itself")]
        chosen = ALONE
        for team in lineup.members:
            allies = [ally for ally in team if ally != side]
            if allies and len(allies) < len(setup.sides) - 1:
                offered.append(Choice(str(allies[0]), f"With {listed([lineup.names[ally] for ally in allies])}"))
                chosen = str(allies[0]) if side in team else chosen
        change = in_background(self.app, partial(self._ally, side))
        select(self.app, rect, f"{lineup.names[side]}'s team", offered, chosen, change)
