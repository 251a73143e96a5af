"""A crowded table has too many sites to know the way between every two. A few stand for the rest, joined by trails."""

import heapq
import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import rustworkx
import shapely

from game.bots.sites import Sites
from game.bots.ways import Link
from game.table.arrays import Ints
from game.table.figure import Figure, Mover
from game.table.layout import Position
from game.table.table import Table

CELL = 1.0  # grid spacings; each square of this side keeps one site on the ground and one above it
SECTORS = 8  # a site is linked to one neighbor in each...
TRIES = 3  # ...if one of the nearest there can be walked to
LOOKED_AT = 200  # the nearest sites, among which those are sought
SHUNNED = 1000  # inches of level walking that are preferred to an inch of climbing, in sharing out the sites


class Home(NamedTuple):
    """The place that stands for a site, the cost of the trail out from it and back, and that trail's highest climb."""

    place: int
    out: float
    back: float
    climb: float


class Trails(Sites):
    """Every site of a crowded table, linked only to its neighbors. `kept` are the sites that stand for the rest."""

    def __init__(self, table: Table, mover: Mover, positions: Sequence[Position], spacing: float) -> None:
        super().__init__(table, mover, positions)
        self._spacing = spacing
        self.kept = self._thinned()
        self._links: list[dict[int, Link]] = [{} for _ in positions]
        self._homes: dict[int, Home] = {}
        self._graph = cache(self._graph_climbing)

    def _thinned(self) -> list[int]:
        side = self._spacing * CELL
        objectives = {objective.at for objective in self.table.objectives}
        firsts: dict[object, int] = {}
        for site, (x, y) in enumerate(self.points):
            cell = (x // side, y // side, self.feet[site] > self.table.rules.step)
            firsts.setdefault(site if (x, y) in objectives else cell, site)
        return list(firsts.values())

    def linking(self, farthest: float) -> Iterator[None]:
        """Link the sites that are no farther apart than that, one at a time so that the work can be paused."""
        dots = [shapely.Point(point) for point in self.points]
        tree = shapely.STRtree(dots)
        tried: set[tuple[int, int]] = set()
        for site, dot in enumerate(dots):
            near = tree.query(shapely.buffer(dot, farthest, quad_segs=1))
            for others in self._by_sector(site, near, farthest):
                for other in others:
                    self._try(site, other, tried)
                    if other in self._links[site] and site in self._links[other]:
                        break
            if site:  # landmarks come in order round an obstacle, and so line any alley beside it
                self._try(site - 1, site, tried, farthest)
            yield
        self._share_out()

    def _by_sector(self, site: int, near: Ints, farthest: float) -> list[list[int]]:
        """The nearest few sites in each direction, with those on other levels counted apart."""
        east = self.x[near] - self.x[site]
        north = self.y[near] - self.y[site]
        lengths = np.hypot(east, north)
        sectors = np.rint(np.arctan2(north, east) * (SECTORS / math.tau)).astype(int) % SECTORS
        sectors[np.abs(self.feet[near] - self.feet[site]) > self.table.rules.step] = SECTORS
        order = np.lexsort((near, lengths))[:LOOKED_AT]
        order = order[(lengths[order] > 0) & (lengths[order] <= farthest)]
        found: dict[int, list[int]] = {}
        for other, sector in zip(near[order].tolist(), sectors[order].tolist(), strict=True):
            found.setdefault(sector, []).append(other)
        return [others[:TRIES] for others in found.values()]

    def _try(self, site: int, other: int, tried: set[tuple[int, int]], farthest: float = math.inf) -> None:
        pair = (min(site, other), max(site, other))
        if pair not in tried and math.dist(self.points[site], self.points[other]) <= farthest:
            tried.add(pair)
            for link in self.links_between(*pair):
                self._links[link.start][link.end] = link

    def _share_out(self) -> None:
        """Give each site to the nearest kept one that it can walk both to and from."""
        self._homes = {}
        waiting = [(0.0, site, Home(place, 0.0, 0.0, 0.0)) for place, site in enumerate(self.kept)]
        while waiting:
            effort, site, home = heapq.heappop(waiting)
            if site in self._homes:
                continue
            self._homes[site] = home
            for onward, out in self._links[site].items():
                if onward not in self._homes and (back := self._links[onward].get(site)):
                    climb = max(out.climb, back.climb)
                    farther = Home(home.place, home.out + out.cost, home.back + back.cost, max(home.climb, climb))
                    heapq.heappush(waiting, (effort + out.cost + climb * SHUNNED, onward, farther))

    def links_of_places(self) -> list[Link]:
        """Between each two kept sites whose shares touch, the cheapest trail and the one that climbs least."""
        trails: dict[tuple[int, int], list[tuple[float, float]]] = {}
        for site, start in self._homes.items():
            for link in self._links[site].values():
                end = self._homes.get(link.end)
                if end and end.place != start.place:
                    trail = (round(start.out + link.cost + end.back, 3), max(start.climb, link.climb, end.climb))
                    trails.setdefault((start.place, end.place), []).append(trail)
        links = []
        for ends, choice in trails.items():
            gentlest = min(choice, key=lambda trail: trail[::-1])
            links += [Link(*ends, *trail) for trail in dict.fromkeys([gentlest, min(choice)])]
        return links

    def place_of(self, figure: Figure) -> int | None:
        """The place that stands for the site where a figure is."""
        site = self.foothold(figure)
        home = None if site is None else self._homes.get(site)
        return home.place if home else None

    def _graph_climbing(self, climb: float) -> "rustworkx.PyDiGraph[int, float]":
        graph: rustworkx.PyDiGraph[int, float] = rustworkx.PyDiGraph()
        graph.add_nodes_from(range(len(self.points)))
        for links in self._links:
            graph.add_edges_from([(link.start, link.end, link.cost) for link in links.values() if link.climb <= climb])
        return graph

    def trail(self, figure: Figure, place: int, climb: float) -> list[Position]:
        """The sites from a figure to a place, by no climb higher than that. Only the first, if there is no way."""
        start = self.foothold(figure)
        if start is None:
            start = next(self.closest(figure))
        end = self.kept[place]
        paths = rustworkx.digraph_dijkstra_shortest_paths(self._graph(climb), start, end, float)
        return [self.positions[site] for site in dict(paths).get(end, [start])]
