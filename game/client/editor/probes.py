"""Two figures to drag about, with the sight and the route between them."""

from game.client import theme
from game.client.view.marks import Marks, over_terrain, sight_words
from game.client.view.table_view import Actor
from game.engine.components import Look
from game.engine.views import inches
from game.table.figure import above, bearing
from game.table.layout import Point
from game.table.routes import Route
from game.table.table import Table

LOOKS = (Look("hero", "white", ("rifle",)), Look("cyclops", "olive", ("machine-gun",)))


class Probes:
    def __init__(self, table: Table) -> None:
        self.at: list[Point] = []
        for shares in ((0.2, 0.15, 0.25, 0.1, 0.3), (0.8, 0.85, 0.75, 0.9, 0.7)):
            spots = [(table.size[0] / 2, table.size[1] * share) for share in shares]
            self.at.append(next((spot for spot in spots if not table.obstruction(table.place(*spot))), spots[0]))
        self._asked: object = None
        self._route: Route | None = None

    def actors(self, table: Table) -> list[Actor]:
        return [
            Actor(str(side), table.place(*self.at[side]), bearing(self.at[side], self.at[1 - side]), LOOKS[side], side)
            for side in (0, 1)
        ]

    def route(self, table: Table) -> Route | None:
        if self._asked != (table, *self.at):
            start = table.place(*self.at[0])
            self._asked = (table, *self.at)
            self._route = (
                None if table.obstruction(start) else table.route(start, self.at[1], budget=sum(table.size) * 1.5)
            )
        return self._route

    def draw(self, marks: Marks, table: Table, routed: bool) -> None:
        a, b = (actor.figure for actor in self.actors(table))
        if routed and (route := self.route(table)):
            marks.line(over_terrain(table, a, [(x, y, "walk") for x, y in route.points]), theme.WHITE, 2, dashed=True)
        marks.sight_line(a, b, sight := table.sight(a, b), True)
        marks.below(f"{inches(table.distance(a, b))} · {sight_words(sight)}", b)
        for figure in (a, b):
            if fault := table.obstruction(figure):
                marks.below(fault, figure, theme.RED, theme.INK)

    def facts(self, table: Table, routed: bool) -> list[tuple[str, str]]:
        a, b = (actor.figure for actor in self.actors(table))
        views = [(name, table.sight(*pair)) for name, pair in (("Blue sees", (a, b)), ("Orange sees", (b, a)))]
        high = "Blue" if above(a.feet, b.head) else "Orange" if above(b.feet, a.head) else "neither"
        route = self.route(table) if routed else None
        return [
            ("Distance", inches(table.distance(a, b))),
            *[(name, f"{sight.exposure:.0%}, {sight_words(sight)}") for name, sight in views],
            ("High Ground", high),
            ("Blue's route", inches(route.cost) if route else "no way" if routed else "…"),
        ]
