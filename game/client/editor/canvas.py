"""The editor's table: selecting, dragging, stamping and drawing by mouse."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import pygame

from game.client import mouse
from game.client.app import App
from game.client.editor import gauges, handles
from game.client.editor.draft import Draft, Version
from game.client.editor.entries import Changes, Goal, Item, Thing, area_of, fault_of, pieces_among, section_of, top_of
from game.client.editor.gauges import Ruler
from game.client.editor.handles import Handle
from game.client.editor.picking import items_at, seated, spot_seen
from game.client.editor.probes import Probes
from game.client.editor.sketching import BOX, Sketch, sketches
from game.client.editor.tracing import Tracer
from game.client.view.points import Vertex
from game.client.view.table_view import TableView
from game.client.view.viewport import CLICK
from game.render.camera import Pixel
from game.schema import InputError
from game.table import shapes
from game.table.layout import Layout, Point
from game.table.table import Table

RULER = "Ruler"
HANDLE_REACH = 11  # interface units
Supply = Callable[[], Sequence[Thing]]
"""Gives a stamp about the origin."""


@dataclass
class Grip:
    """The left button, while it is down. With no `drag`, it is drawing a box round pieces."""

    pixel: Pixel
    height: float  # of the plane that the drag moves in
    drag: Callable[[Point], Changes] | None
    clicked: list[Item] | None = None  # what is selected if it does not become a drag
    twins: dict[Item, Item] = field(default_factory=dict)
    changes: Changes = field(default_factory=dict)
    proposed: Version | None = None  # the map as letting go would leave it


class Canvas:
    """`tool` is the name of a stamp, of a sketch or of the ruler, or "" for selecting.

    A `Table` is slow to build, so that of the view trails the draft a little, and no edit depends on it.
    """

    def __init__(self, app: App, draft: Draft) -> None:
        self.app = app
        self.draft = draft
        self.view = TableView(Table(draft.layout, draft.rules), 0.96, app.jobs, app.settings.detail == "high")
        self.tracer = Tracer(app, draft, self.view)
        self.selection: list[Item] = []
        self.snapping = True
        self.gauging = True  # whether distances are shown
        self.tool = ""
        self.stamp: list[Thing] = []
        self.ruler: Ruler | None = None
        self.probes: Probes | None = None
        self.grip: Grip | None = None
        self.angles: dict[Thing, float] = {}  # as they were typed for polygons, which have none of their own
        self._supply: Supply = list
        self._sketches = sketches()

    # State

    @property
    def proposed(self) -> Version | None:
        return self.grip.proposed if self.grip else None

    @property
    def layout(self) -> Layout:
        """As any drag in progress would leave it."""
        return (self.proposed or self.draft.version).layout

    @property
    def sketch(self) -> Sketch | None:
        return None if self.stamp else self._sketches.get(self.tool)

    def lifted(self) -> list[int]:
        """The numbers of the terrain that is being dragged, twins included."""
        if not self.grip or not self.grip.drag:
            return []
        return [item.number for item in (*self.unlocked(), *self.grip.twins.values()) if item.section == "terrain"]

    def chosen(self) -> Changes:
        """The selection, as any drag in progress would leave it."""
        entries = self.draft.entries
        dragged = self.grip.changes if self.grip else {}
        self.selection = [item for item in self.selection if item in entries]
        return {item: dragged.get(item) or entries[item] for item in self.selection}

    def unlocked(self) -> Changes:
        """The part of the selection that may be changed."""
        return {item: thing for item, thing in self.chosen().items() if not thing.locked}

    def height(self) -> float:
        """Where the selection's handles float: on its lowest top."""
        chosen = self.chosen()
        tops = [top_of(piece, self.draft.rules) for piece in pieces_among(chosen).values()]
        goals = [self.layout.objectives[item.number] for item in chosen if item.section == "objectives"]
        return min(tops or [self.view.table.floor(goal.position) for goal in goals], default=0)

    def snap(self, value: float, step: float) -> float:
        return round(value / step) * step if self.snapping else value

    def handles(self) -> list[Handle]:
        return handles.handles(self.unlocked(), self.snap)

    # Tools

    def use(self, tool: str, supply: Supply = list) -> None:
        """Take up a tool, or put it down if it is in the hand already. A stamp comes from its `supply`."""
        self.tool = "" if tool == self.tool else tool
        self._supply = supply
        self.stamp = list(supply()) if self.tool else []
        self.selection = []
        self.ruler = None
        for sketch in self._sketches.values():
            sketch.points.clear()

    def toggle_probes(self) -> None:
        self.probes = None if self.probes else Probes(self.app.jobs, self.view.table)
        self.view.subject = None

    def change(self, changes: Mapping[Item, Thing | None], added: Sequence[Thing] = (), paired: bool = True) -> None:
        """Change the draft, and select whatever is added, but not its twins."""
        kept = Counter(item.section for item in self.draft.entries if changes.get(item, True))
        self.draft.change(seated(changes, self.view.table), added, paired)
        if added:
            counts = Counter(map(section_of, added))
            self.selection = [
                Item(section, kept[section] + new) for section in counts for new in range(counts[section])
            ]

    def finish_sketch(self) -> None:
        if self.sketch and (piece := self.sketch.piece(self.layout.size)):
            self.change({}, [piece])
            self.sketch.points.clear()
            if not self.app.shifted:
                self.tool = ""

    def cancel(self) -> bool:
        """Give up the latest thing that was begun, and say whether there was one."""
        if self.grip:
            self.grip = None
        elif self.sketch and self.sketch.points:
            self.sketch.points.pop()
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

    def stamped(self) -> list[Thing]:
        """The stamp, where a click would put it. A lone objective goes on the floor that is seen."""
        _, _, seen = self.view.pick_surface()
        x, y = handles.snapped(self.snap, self.view.pick())
        things = [shapes.shifted(thing, x, y) for thing in self.stamp]
        if len(things) == 1 and isinstance(things[0], Goal):
            level = self.view.table.floor((x, y, seen))
            return [things[0].model_copy(update={"z": level if level and level in self.view.table.levels else None})]
        return things

    def sketch_point(self) -> Point:
        """The one that a click would add."""
        return handles.snapped(self.snap, self.view.pick_at(0))

    def ruler_point(self) -> Vertex:
        """Where a click would put an end of the ruler."""
        x, y, z = self.view.pick_surface()
        reach = HANDLE_REACH * self.app.ui.scale / self.view.camera.zoom
        feature = gauges.nearest_feature((x, y), self.layout, reach) if self.snapping else None
        return *(feature or handles.snapped(self.snap, (x, y))), z

    def box(self) -> pygame.Rect | None:
        """The box that is being drawn round pieces."""
        return self.view.box_from(self.grip.pixel) if self.grip and not self.grip.drag else None

    def _is_at_mouse(self, point: Point, height: float = 0) -> bool:
        return math.dist(self.view.pixel(*point, height), self.view.mouse) < HANDLE_REACH * self.app.ui.scale

    def _handle_at_mouse(self) -> Handle | None:
        height = self.height()
        at = self.view.pick_at(height)
        near = [handle for handle in self.handles() if self._is_at_mouse(handle.at, height)]
        return min(near, key=lambda handle: math.dist(handle.at, at), default=None)

    def _press(self) -> None:
        self.grip = None
        if self.probes and (probe := self.view.actor_at()):
            self.probes.held = int(probe)
            self.view.subject = None
        elif self.stamp:
            self.change({}, self.stamped())
            self.tool, self.stamp = (self.tool, list(self._supply())) if self.app.shifted else ("", [])
        elif self.sketch:
            self._add_point(self.sketch)
        elif self.tool == RULER and self.ruler and not self.ruler.fixed:
            self.ruler.fixed = True
        elif self.tool == RULER:
            self.ruler = Ruler(self.ruler_point(), self.ruler_point())
        elif handle := self._handle_at_mouse():
            self.grip = Grip(self.view.mouse, self.height(), handle.drag)
        else:
            self.grip = self._pick_up()
        if self.grip and self.grip.drag:
            self.grip.twins = self.draft.twins(self.unlocked())

    def _pick_up(self) -> Grip:
        """A drag that begins on a locked piece draws a box, as it would on open ground."""
        x, y, z = spot_seen(self.view, self.draft)
        stack = items_at((x, y, z), self.draft, list(self.chosen()))
        top = next(iter(stack), None)
        was_selected = top in self.selection
        others = [item for item in self.selection if item not in stack] if self.app.shifted else []
        clicked = others if was_selected and self.app.shifted else others + stack
        if top is None or self.draft.entries[top].locked:
            self.selection = self.selection if self.app.shifted else []
            return Grip(self.view.mouse, 0, None, clicked)
        grip = Grip(self.view.mouse, z, None)
        if was_selected and not self.app.shifted:
            grip.clicked = [top]
        else:
            self.selection = clicked
        if loose := self.unlocked():
            grip.drag = handles.mover(loose, (x, y), self.snap)
        return grip

    def _add_point(self, sketch: Sketch) -> None:
        if any(map(self._is_at_mouse, sketch.closing_points())):
            self.finish_sketch()
        elif (point := self.sketch_point()) not in sketch.points:
            sketch.points.append(point)
            if sketch.tool == BOX and sketch.can_finish:
                try:
                    self.finish_sketch()
                except InputError:
                    sketch.points.pop()
                    raise

    def _move(self) -> None:
        grip = self.grip
        if self.probes and self.probes.held is not None:
            self.probes.carry_to(self.view.pick_surface(), self.layout.size)
        elif self.ruler and not self.ruler.fixed:
            self.ruler.end = self.ruler_point()
        elif grip and grip.drag and (grip.proposed or math.dist(grip.pixel, self.view.mouse) > CLICK):
            changes = grip.drag(self.view.pick_at(grip.height))
            if changes != grip.changes and all(map(self._may_become, changes.values())):
                grip.changes = changes
                grip.proposed = self.draft.proposal(seated(changes, self.view.table), twins=grip.twins)

    def _may_become(self, thing: Thing) -> bool:
        return not fault_of(thing, self.layout) and len(thing.outline()) > 2 and area_of(thing).is_valid

    def _let_go(self) -> None:
        box = self.box()
        grip = self.grip
        self.grip = None
        if self.probes and self.probes.held is not None:
            self.view.subject = self.probes.put_down()  # so that the floors over it stay cut away
        if self.ruler and self.ruler.gauge.length:
            self.ruler.fixed = True
        if grip and grip.proposed:
            self.draft.commit(grip.proposed)
        elif box is not None and max(box.size) > CLICK:
            self._select_within(box)
        elif grip and grip.clicked is not None:
            self.selection = grip.clicked

    def _select_within(self, box: pygame.Rect) -> None:
        for item, thing in self.draft.entries.items():
            is_inside = box.collidepoint(self.view.pixel(*shapes.middle([thing])))
            if is_inside and item.section != "zones" and not thing.locked and item not in self.selection:
                self.selection.append(item)
