"""The editor's table: selecting, dragging, stamping and drawing by mouse."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

import pygame

from game.client import mouse
from game.client.app import App
from game.client.editor import handles
from game.client.editor.draft import Draft, Version
from game.client.editor.entries import Item, area_of, is_off_table, top_of
from game.client.editor.handles import Changes, Handle
from game.client.editor.picking import items_at
from game.client.editor.probes import Probes
from game.client.view.table_view import TableView
from game.client.view.viewport import CLICK
from game.lab.stamps import STAMPS
from game.render.camera import Pixel
from game.table import shapes
from game.table.layout import Circle, Layout, PieceSpec, Point, Shape
from game.table.table import Table

OBJECTIVE = "Objective"
POLYGON = "Draw a polygon"
HANDLE_REACH = 11  # interface units


@dataclass
class Grip:
    """The left button, while it is down. With no `drag`, it is drawing a box round pieces."""

    pixel: Pixel
    height: float  # of the plane that the drag moves in
    drag: Callable[[Point], Changes] | None
    narrows_to: Item | None = None  # a second click on a stack picks one piece, unless it becomes a drag
    twins: dict[Item, Item] = field(default_factory=dict)
    changes: Changes = field(default_factory=dict)
    proposed: Version | None = None  # the map as letting go would leave it


class Canvas:
    """`tool` is the name of a stamp, OBJECTIVE or POLYGON, or "" for selecting.

    A `Table` is slow to build, so that of the view trails the draft a little, and no edit depends on it.
    """

    def __init__(self, app: App, draft: Draft) -> None:
        self.app = app
        self.draft = draft
        self.view = TableView(Table(draft.layout, draft.rules), 0.96, app.jobs, app.settings.detail == "high")
        self.selection: list[Item] = []
        self.snapping = True
        self.tool = ""
        self.kind = "building"  # of a polygon that is drawn
        self.stamp: list[Shape] = []
        self.corners: list[Point] = []
        self.probes: Probes | None = None
        self.grip: Grip | None = None
        self._rng = Random(0)

    # State

    @property
    def proposed(self) -> Version | None:
        return self.grip.proposed if self.grip else None

    @property
    def layout(self) -> Layout:
        """As any drag in progress would leave it."""
        return (self.proposed or self.draft.version).layout

    def lifted(self) -> list[int]:
        """The numbers of the terrain that is being dragged, twins included."""
        if not self.grip or not self.grip.drag:
            return []
        return [item.number for item in (*self.selection, *self.grip.twins.values()) if item.section == "terrain"]

    def chosen(self) -> Changes:
        """The selection's shapes, as any drag in progress would leave them."""
        entries = self.draft.entries
        dragged = self.grip.changes if self.grip else {}
        self.selection = [item for item in self.selection if item in entries]
        return {item: dragged.get(item) or entries[item] for item in self.selection}

    def height(self) -> float:
        """Where the selection's handles float: on its lowest top."""
        pieces = [shape for shape in self.chosen().values() if isinstance(shape, PieceSpec)]
        if pieces:
            return min(top_of(piece, self.draft.rules) for piece in pieces)
        goals = [self.layout.objectives[item.number] for item in self.selection if item.section == "objectives"]
        return min((self.view.table.floor(goal.at) for goal in goals), default=0)

    def snap(self, value: float, step: float) -> float:
        return round(value / step) * step if self.snapping else value

    # Commands

    def use(self, tool: str) -> None:
        """Take up a tool, or put it down if it is in the hand already."""
        self.tool = "" if tool == self.tool else tool
        self.corners = []
        self.selection = []
        self._restock()

    def toggle_probes(self) -> None:
        self.probes = None if self.probes else Probes(self.app.jobs, self.view.table)

    def _restock(self) -> None:
        if self.tool in STAMPS:
            self.stamp = [piece for entry in STAMPS[self.tool](self._rng) for piece in entry.flattened()]
        elif self.tool == OBJECTIVE:
            self.stamp = [Shape(name="Objective", circle=Circle(at=(0, 0), radius=3))]
        else:
            self.stamp = []

    def change(self, changes: Mapping[Item, Shape | None], added: Sequence[Shape] = ()) -> None:
        """Change the draft, and select whatever is added, but not its twins."""
        before = self.draft.entries
        self.draft.change(changes, added)
        if added:
            self.selection = [item for item in self.draft.entries if item not in before][: len(added)]

    def _removable(self) -> Changes:
        return {item: shape for item, shape in self.chosen().items() if item.section != "zones"}

    def delete(self) -> None:
        self.change(dict.fromkeys(self._removable()))
        self.selection = []

    def duplicate(self) -> None:
        self.change({}, [shapes.shifted(shape, 2, -2) for shape in self._removable().values()])

    def select_all(self) -> None:
        self.selection = [item for item in self.draft.entries if item.section != "zones"]

    def turn(self, degrees: float) -> None:
        if self.stamp:
            self.stamp = [shapes.turned(shape, degrees, (0, 0)) for shape in self.stamp]
        elif self.selection:
            self.change(handles.turn(self.chosen(), degrees))

    def close_polygon(self) -> None:
        if self.tool == POLYGON and self.corners:
            self.change({}, [PieceSpec.model_construct(kind=self.kind, polygon=tuple(self.corners))])
            self.tool = ""
            self.corners = []

    def cancel(self) -> bool:
        """Give up the latest thing that was begun, and say whether there was one."""
        if self.grip:
            self.grip = None
        elif self.corners:
            self.corners.pop()
        elif self.tool or self.selection:
            self.use("")
        else:
            return False
        return True

    # The mouse

    def event(self, event: pygame.Event) -> None:
        if mouse.pressed(event):
            self._press()
        elif event.type == pygame.MOUSEMOTION:
            self._move()
        elif mouse.released(event):
            self._let_go()
        elif mouse.released(event, pygame.BUTTON_RIGHT):
            handle = None if self.grip else self._handle_at_mouse()
            if handle and handle.remove:
                self.change(handle.remove())
            else:
                self.cancel()

    def stamped(self) -> list[Shape]:
        """The stamp, where a click would put it."""
        x, y = handles.snapped(self.snap, self.view.pick())
        return [shapes.shifted(shape, x, y) for shape in self.stamp]

    def box(self) -> pygame.Rect | None:
        """The box that is being drawn round pieces."""
        return self.view.box_from(self.grip.pixel) if self.grip and not self.grip.drag else None

    def _handle_at_mouse(self) -> Handle | None:
        height = self.height()

        def gap(handle: Handle) -> float:
            return math.dist(self.view.pixel(*handle.at, height), self.view.mouse)

        nearest = min(handles.handles(self.chosen(), self.snap), key=gap, default=None)
        return nearest if nearest and gap(nearest) < HANDLE_REACH * self.app.ui.scale else None

    def _press(self) -> None:
        self.grip = None
        if self.probes and (probe := self.view.actor_at()):
            self.probes.held = int(probe)
        elif self.stamp:
            self.change({}, self.stamped())
            if not self.app.shifted:
                self.tool = ""
            self._restock()
        elif self.tool == POLYGON:
            self._add_corner()
        elif handle := self._handle_at_mouse():
            self.grip = Grip(self.view.mouse, self.height(), handle.drag)
        else:
            self.grip = self._pick_up(self.view.pick())
        if self.grip and self.grip.drag:
            self.grip.twins = self.draft.twins(self.selection)

    def _pick_up(self, at: Point) -> Grip:
        stack = items_at(at, self.draft, list(self.chosen()))
        top = next(iter(stack), None)
        was_selected = top in self.selection
        grip = Grip(self.view.mouse, self.view.table.floor(at) if stack else 0, None)
        if self.app.shifted:
            others = [item for item in self.selection if item not in stack]
            self.selection = others if was_selected else others + stack
        elif was_selected:
            grip.narrows_to = top
        else:
            self.selection = stack
        if stack and self.selection:
            grip.drag = handles.mover(self.chosen(), at, self.snap)
        return grip

    def _add_corner(self) -> None:
        ends = self.corners[:1] + self.corners[-1:]
        if any(math.dist(self.view.pixel(*corner), self.view.mouse) < 12 for corner in ends):
            self.close_polygon()
        else:
            self.corners.append(handles.snapped(self.snap, self.view.pick_at(0)))

    def _move(self) -> None:
        grip = self.grip
        if self.probes and self.probes.held is not None:
            self.probes.carry_to(self.view.pick(), self.layout.size)
        elif grip and grip.drag and (grip.proposed or math.dist(grip.pixel, self.view.mouse) > CLICK):
            changes = grip.drag(self.view.pick_at(grip.height))
            if changes != grip.changes and all(map(self._may_become, changes.values())):
                grip.changes = changes
                grip.proposed = self.draft.proposal(changes, twins=grip.twins)

    def _may_become(self, shape: Shape) -> bool:
        return len(shape.outline()) > 2 and area_of(shape).is_valid and not is_off_table(shape, self.layout)

    def _let_go(self) -> None:
        box = self.box()
        grip = self.grip
        self.grip = None
        if self.probes:
            self.probes.held = None
        if grip and grip.proposed:
            self.draft.commit(grip.proposed)
        elif box:
            self._select_within(box)
        elif grip and grip.narrows_to:
            self.selection = [grip.narrows_to]

    def _select_within(self, box: pygame.Rect) -> None:
        for item, shape in self.draft.entries.items():
            is_inside = box.collidepoint(self.view.pixel(*shapes.middle([shape])))
            if is_inside and item.section != "zones" and item not in self.selection:
                self.selection.append(item)
