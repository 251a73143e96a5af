"""Two figures to drag about, with the sight and the route between them."""

from functools import partial
from typing import NamedTuple

from game.client import theme
from game.client.jobs import Jobs, Progress
from game.client.latest import Latest
from game.client.view.actors import Actor
from game.client.view.marks import Marks, sight_words
from game.client.view.paths import over_terrain
from game.client.view.points import Vertex
from game.engine.components import Look
from game.engine.planning import legs_of
from game.engine.views import inches
from game.table import shapes
from game.table.figure import Figure, above, bearing
from game.table.layout import Layout, Point
from game.table.routes import Route
from game.table.table import Table

BLUE_LOOK = Look("hero", "white", ("rifle",))
ORANGE_LOOK = Look("cyclops", "olive", ("machine-gun",))
STARTS = (0.2, 0.15, 0.25, 0.1, 0.3)  # shares of the table's depth from a probe's own edge, in the order tried
RADIUS = 0.75  # of a probe's base


class Way(NamedTuple):
    """The answer to a search, which may be that there is no route."""

    route: Route | None


def _search(table: Table, figure: Figure, goal: Figure, _: Progress) -> Way:
    if table.obstruction(figure):
        return Way(None)
    return Way(table.route(figure, table.position(goal.at, goal.feet), budget=sum(table.size) * 1.5))


def _free_spot(table: Table, shares: list[float]) -> Point:
    width, depth = table.size
    spots = [(width / 2, depth * share) for share in shares]
    return next((spot for spot in spots if not table.obstruction(table.place(*spot))), spots[0])


class Probes:
    """`at` holds Blue's place and Orange's. `held` is the index of the one that the mouse is carrying."""

    def __init__(self, jobs: Jobs, table: Table) -> None:
        self.at = [_free_spot(table, list(STARTS)), _free_spot(table, [1 - share for share in STARTS])]
        self.heights: list[float | None] = [None, None]  # of a surface that is not the highest
        self.held: int | None = None
        self.table = table
        self.routed = True  # not while terrain is being dragged
        self._tables: Latest[Table] = Latest(jobs)
        self._ways: Latest[Way] = Latest(jobs)

    def stand_on(self, layout: Layout, dragging: bool) -> None:
        """Follow the editing, on a table of their own that a job builds."""
        if self.table.layout != layout:
            rules = self.table.rules
            self.table = self._tables.ask(layout, lambda _: Table(layout, rules)) or self.table
        self.routed = not dragging and self.table.layout == layout
        self.at = [_kept_on(spot, self.table.size) for spot in self.at]

    def carry_to(self, seen: Vertex, size: Point) -> None:
        if self.held is not None:
            x, y, z = seen
            self.at[self.held] = spot = _kept_on((x, y), size)
            is_highest = self.table.floor((*spot, z)) == self.table.floor(spot)
            self.heights[self.held] = None if is_highest else z

    def put_down(self) -> Figure:
        """Let go of the one that is held, and give it."""
        figure = self.figures()[self.held or 0]
        self.held = None
        return figure

    def figures(self) -> list[Figure]:
        return [self.table.place(*spot, z=z) for spot, z in zip(self.at, self.heights, strict=True)]

    def actors(self) -> list[Actor]:
        blue, orange = self.figures()
        return [
            Actor("0", blue, bearing(blue.at, orange.at), BLUE_LOOK, 0),
            Actor("1", orange, bearing(orange.at, blue.at), ORANGE_LOOK, 1),
        ]

    def _way(self) -> Way | None:
        """None until it is known."""
        start, end = self.figures()
        if not self.routed:
            return None
        return self._ways.exactly((self.table, start, end), partial(_search, self.table, start, end))

    def draw(self, marks: Marks) -> None:
        table = self.table
        blue, orange = self.figures()
        if (way := self._way()) and way.route:
            marks.path(over_terrain(table, blue, legs_of(way.route)), theme.WHITE, 2, dashed=True)
        sight = table.sight(blue, orange)
        marks.sight_line(blue, orange, sight, True)
        marks.below(f"{inches(table.distance(blue, orange))} · {sight_words(sight)}", orange)
        for figure in (blue, orange):
            if fault := table.obstruction(figure):
                marks.below(fault, figure, theme.RED, theme.INK)

    def facts(self) -> dict[str, str]:
        """What the panel lists, by label."""
        blue, orange = self.figures()
        facts = {"Distance": inches(self.table.distance(blue, orange))}
        for label, viewer, target in (("Blue sees", blue, orange), ("Orange sees", orange, blue)):
            sight = self.table.sight(viewer, target)
            facts[label] = f"{sight.exposure:.0%}, {sight_words(sight)}"
        facts["High Ground"] = "neither"
        for name, upper, lower in (("Blue", blue, orange), ("Orange", orange, blue)):
            if above(upper.feet, lower.head):
                facts["High Ground"] = name
        facts["Blue's route"] = "…"
        if way := self._way():
            facts["Blue's route"] = inches(way.route.cost) if way.route else "no way"
        return facts


def _kept_on(point: Point, size: Point) -> Point:
    x, y = (min(max(along, RADIUS), side - RADIUS) for along, side in zip(point, size, strict=True))
    return shapes.tidy((x, y))
