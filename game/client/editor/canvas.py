"""The editor's table: selecting, dragging, stamping and drawing by mouse."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING

import pygame
import shapely

from game.client.battle.tool import pressed, released
from game.client.editor import handles
from game.client.editor.draft import Draft, Item, Version
from game.client.editor.handles import Changes, Handle
from game.client.editor.probes import Probes
from game.client.view.table_view import TableView
from game.client.view.viewport import CLICK
from game.lab.stamps import STAMPS
from game.table import shapes
from game.table.layout import Circle, Layout, PieceSpec, Point, Shape
from game.table.table import Table

if TYPE_CHECKING:
    from game.client.editor.screen import Editor

OBJECTIVE, POLYGON = "Objective", "Draw a polygon"


class Canvas:
    def __init__(self, editor: "Editor", draft: Draft) -> None:
        self.editor, self.draft = editor, draft
        self.view = TableView(Table(draft.layout, draft.rules), 0.96)
        self.selection: list[Item] = []
        self.snapping, self.tool, self.kind = True, "", "building"
        self.probes: Probes | None = None
        self.stamp: list[Shape] = []
        self.corners: list[Point] = []
        self.proposed: Version | None = None  # the map as the drag in progress would leave it
        self._table = self._proposed_table = self.view.table
        self.rest: Table | None = None  # the table without what is being dragged
        self._rng = Random(0)
        self._drag: Callable[[Point], Changes] | None = None
        self._changes: Changes = {}
        self._twins: dict[Item, Item] = {}
        self._down: tuple[tuple[float, float], Point, float] | None = None  # pixel, table point, height
        self._probe = ""
        self._narrow_to: Sequence[Item] = ()  # a second click on a stack picks one piece, unless it becomes a drag

    # State

    @property
    def layout(self) -> Layout:
        return (self.proposed or self.draft.version).layout

    @property
    def table(self) -> Table:
        """As it was before any drag in progress."""
        if self._table.layout is not self.draft.layout:
            self._table = Table(self.draft.layout, self.draft.rules)
        return self._table

    @property
    def proposed_table(self) -> Table:
        if self._proposed_table.layout is not self.layout:
            self._proposed_table = Table(self.layout, self.draft.rules) if self.proposed else self.table
        return self._proposed_table

    @property
    def holding(self) -> bool:
        return self._down is not None

    def table_of(self, terrain: Iterable[PieceSpec]) -> Table:
        return Table(self.layout.model_copy(update={"terrain": tuple(terrain)}), self.draft.rules)

    def lifted(self) -> list[int]:
        """The terrain that a drag would move."""
        return [index for section, index in (*self.selection, *self._twins.values()) if section == "terrain"]

    def chosen(self) -> Changes:
        items = set(self.draft.items())
        self.selection = [item for item in self.selection if item in items]
        return {item: self._changes.get(item) or self.draft.shape(item) for item in self.selection}

    def snap(self, value: float, step: float) -> float:
        return round(value / step) * step if self.snapping else value

    def use(self, tool: str) -> None:
        self.tool, self.corners, self.selection = "" if tool == self.tool else tool, [], []
        self._restock()

    def toggle_probes(self) -> None:
        self.probes = None if self.probes else Probes(self.table)

    def _restock(self) -> None:
        ring = [Shape(name="Objective", circle=Circle(at=(0, 0), radius=3))] * (self.tool == OBJECTIVE)
        self.stamp = list(STAMPS[self.tool](self._rng)) if self.tool in STAMPS else ring

    def change(self, changes: Mapping[Item, Shape | None], added: Sequence[Shape] = ()) -> None:
        before = set(self.draft.items())
        self.draft.commit(self.draft.proposal(changes, added))
        if added:
            self.selection = [item for item in self.draft.items() if item not in before][: len(added)]

    def delete(self) -> None:
        self.change({item: None for item in self.chosen() if item[0] != "zones"})
        self.selection = []

    def duplicate(self) -> None:
        self.change({}, [shapes.shifted(shape, 2, -2) for item, shape in self.chosen().items() if item[0] != "zones"])

    def turn(self, degrees: float) -> None:
        if self.stamp:
            self.stamp = [shapes.turned(shape, degrees, (0, 0)) for shape in self.stamp]
        elif self.selection:
            self.change(handles.turn(self.chosen(), degrees))

    def cancel(self) -> bool:
        busy = bool(self._down or self.corners or self.tool or self.selection)
        if self._down:
            self._release()
        elif self.corners:
            self.corners.pop()
        else:
            self.use("")
        return busy

    # The mouse

    def height(self) -> float:
        pieces = [self.table.pieces[index] for section, index in self.selection if section == "terrain"]
        goals = [self.layout.objectives[index].at for section, index in self.selection if section == "objectives"]
        return min([piece.height * piece.solid for piece in pieces] or map(self.table.floor, goals), default=0)

    def _handle_at(self) -> Handle | None:
        z, reach = self.height(), 11 * self.editor.app.ui.scale
        near = [
            (math.dist(self.view.pixel(*h.at, z), self.view.mouse), h)
            for h in handles.handles(self.chosen(), self.snap)
        ]
        gap, handle = min(near, key=lambda pair: pair[0], default=(math.inf, None))
        return handle if gap < reach else None

    def _under(self, at: Point) -> list[Item]:
        """The entry at a point, and then everything that would be lifted with it."""
        point, draft = shapely.Point(at), self.draft
        for item in (item for item in draft.items() if item[0] != "terrain"):
            area = shapes.area_of(draft.shape(item))
            if area.exterior.distance(point) < 0.35 or (
                item[0] == "objectives" and area.centroid.distance(point) < 0.8
            ):
                return [item]
        pieces = sorted(
            (piece for piece, _ in self.table.plan.around(at, 0.1)), key=lambda p: (p.solid, p.height, -p.polygon.area)
        )
        if not pieces:
            return [item for item in self.selection if shapes.area_of(draft.shape(item)).contains(point)][:1]
        top = pieces[-1]
        base = max(
            (p for p in pieces if p.stand and p.polygon.contains(top.polygon)),
            key=lambda p: p.polygon.area,
            default=top,
        )
        stack = [p for p in self.table.pieces if p is not top and base.stand and base.polygon.contains(p.polygon)]
        return [("terrain", piece.index) for piece in (top, *stack)]

    def _press(self) -> None:
        view, shift = self.view, self.editor.app.shifted
        at = view.pick()
        if self.probes and (probe := view.actor_at()):
            self._probe = probe
        elif self.stamp:
            self.change({}, self.stamped())
            self.tool *= shift
            self._restock()
        elif self.tool == POLYGON:
            self._corner()
        elif handle := self._handle_at():
            self._down, self._drag = (view.mouse, handle.at, self.height()), handle.drag
        else:
            under = self._under(at)
            if shift:
                self.selection = [i for i in self.selection if i not in under] + (
                    under if under and under[0] not in self.selection else []
                )
            elif not under or under[0] not in self.selection:
                self.selection = under
            elif len(self.selection) > 1:
                self._narrow_to = under[:1]
            self._down = (view.mouse, at, self.table.floor(at) if under else 0)
            self._drag = handles.mover(self.chosen(), at, self.snap) if under and self.selection else None
        self._twins = self.draft.twins(self.selection) if self._drag else {}
        if self._drag and (lifted := self.lifted()):
            self.rest = self.table_of(piece for index, piece in enumerate(self.layout.terrain) if index not in lifted)

    def stamped(self) -> list[Shape]:
        return [shapes.shifted(shape, *handles.snapped(self.snap, self.view.pick())) for shape in self.stamp]

    def _corner(self) -> None:
        ends = [
            math.dist(self.view.pixel(*corner), self.view.mouse) < 12 for corner in self.corners[:1] + self.corners[-1:]
        ]
        if any(ends):
            self.close_polygon()
        else:
            self.corners.append(handles.snapped(self.snap, self.view.pick_at(0)))

    def close_polygon(self) -> None:
        if self.tool == POLYGON and self.corners:
            self.change({}, [PieceSpec.model_construct(kind=self.kind, polygon=tuple(self.corners))])
            self.tool, self.corners = "", []

    def _motion(self) -> None:
        if self.probes and self._probe:
            (x, y), (width, height) = self.view.pick(), self.layout.size
            self.probes.at[int(self._probe)] = shapes.tidy(
                (min(max(x, 0.75), width - 0.75), min(max(y, 0.75), height - 0.75))
            )
        elif self._down and self._drag and (self.proposed or math.dist(self._down[0], self.view.mouse) > CLICK):
            changes = self._drag(self.view.pick_at(self._down[2]))
            sound = all(len(shape.outline()) > 2 and shapes.area_of(shape).is_valid for shape in changes.values())
            if sound and changes != self._changes:
                self._changes, self.proposed = changes, self.draft.proposal(changes, twins=self._twins)

    def box(self) -> pygame.Rect | None:
        return self.view.box_from(self._down[0]) if self._down and not self._drag else None

    def _release(self) -> None:
        self._down = self._drag = self.proposed = self.rest = None
        self._changes, self._probe, self._narrow_to = {}, "", ()

    def event(self, event: pygame.Event) -> None:
        if pressed(event):
            self._press()
        elif event.type == pygame.MOUSEMOTION:
            self._motion()
        elif released(event):
            proposed, box, narrow = self.proposed, self.box(), self._narrow_to
            self._release()
            if proposed:
                self.draft.commit(proposed)
            elif box:
                inside = [
                    i
                    for i in self.draft.items()
                    if i[0] != "zones" and box.collidepoint(self.view.pixel(*shapes.middle([self.draft.shape(i)])))
                ]
                self.selection = list(dict.fromkeys(self.selection + inside))
            elif narrow:
                self.selection = list(narrow)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 3:
            handle = self._handle_at()
            if handle and handle.remove:
                self.change(handle.remove())
            else:
                self.cancel()
