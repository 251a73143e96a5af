"""What a mission's story asks of one unit: where to go, or whom to hunt, guard or flee."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from shapely import Point
from shapely.geometry.base import BaseGeometry

from game.engine.components import BATTLE, Fixed
from game.engine.story import errands
from game.engine.story.components import Plot, Whereabouts
from game.engine.story.progress import Progress, is_among, progress, story_of, units_of
from game.engine.story_parts import ITEM_REACH, Area
from game.engine.victory import fighting_friends
from game.engine.world import World
from game.table.figure import Figure

Duty = Literal["run", "fetch", "hold", "hunt", "guard", "hide"]


class Errand(NamedTuple):
    """A duty, with the ground to stand on (at a `height`, if that matters) or the figure to stay near."""

    duty: Duty
    words: str = ""
    ground: BaseGeometry | None = None
    height: float | None = None
    near: Figure | None = None


def _to_area(duty: Duty, area: Area) -> Errand:
    return Errand(duty, f"the {area.name}", area.polygon)


def _to_item(duty: Duty, name: str, item: Whereabouts) -> Errand:
    return Errand(duty, f"the {name}", Point(item.at[:2]).buffer(ITEM_REACH), item.at[2])


class _Orders:
    """Each method yields the errands of one kind that a unit could take up. `goals` are those still in doubt."""

    def __init__(self, world: World, uid: str) -> None:
        self.world = world
        self.uid = uid
        self.side = world.side(uid)
        self.story = story_of(world.setup)
        self.state = world.snapshot()
        self.goals = [each for each in progress(world.setup, self.state) if _is_open(each)]
        figure = world.maybe(uid, Figure)
        self.here = Point(figure.at) if figure else world.setup.zone(self.side).polygon.centroid

    def _is_ours(self, each: Progress) -> bool:
        return not self.world.lineup.hostile(self.side, each.goal.side)

    def _nearest(self, found: Iterator[Errand]) -> Errand | None:
        def gap(errand: Errand) -> float:
            return float(self.here.distance(Point(errand.near.at) if errand.near else errand.ground))

        return min(found, key=gap, default=None)

    def running(self) -> Iterator[Errand]:
        item = errands.carried(self.world, self.uid)
        areas = [] if item is None else list(errands.destinations(self.world, self.uid, item).values())
        for area in areas or errands.exits(self.world, self.uid):
            yield _to_area("run", area)

    def _is_a_ward(self, uid: str) -> bool:
        """Whether its side would lose a goal with it, as one of a named group."""
        named = [each for each in self.goals if isinstance(each.goal.subject, str)]
        about_it = [each for each in named if is_among(self.state[uid], each.goal.subject)]
        kinds = [(each.goal.kind, self._is_ours(each)) for each in about_it]
        return ("protect", True) in kinds or ("destroy", False) in kinds

    def fetching(self) -> Iterator[Errand]:
        """Each loose item goes to the nearest friend whose hands are free, the closest pairs first."""
        loose = errands.wanted(self.world, self.uid)
        friends = fighting_friends(self.world, self.side)
        free = {uid: figure for uid, figure in friends if errands.carried(self.world, uid) is None}
        pairs = sorted((math.dist(free[uid].at, item.at[:2]), uid, n) for uid in free for n, item in loose.items())
        for _, uid, number in pairs:
            if uid in free and number in loose:
                del free[uid]
                item = loose.pop(number)
                if uid == self.uid:
                    yield _to_item("fetch", self.story.items[number].name, item)

    def holding(self) -> Iterator[Errand]:
        for each in self.goals:
            if each.goal.kind == "hold" and each.goal.area:
                yield _to_area("hold", each.goal.area)

    def _at_stake(self) -> Iterator[tuple[str, str]]:
        """The units on which a goal hangs, each with a word for it."""
        for each in self.goals:
            who = each.goal.subject
            if each.goal.kind == "escape" or (each.goal.kind in ("destroy", "protect") and isinstance(who, str)):
                words = f"the {who}" if isinstance(who, str) else "those who would escape"
                yield from ((uid, words) for uid in units_of(self.state, who))
        for item, now in zip(self.story.items, self.state[BATTLE][Plot].items, strict=True):
            if now.carrier:
                yield now.carrier, f"the carrier of the {item.name}"

    def shadowing(self, duty: Duty) -> Iterator[Errand]:
        """Hunting the enemy's units that are at stake, or guarding its own."""
        for uid, words in self._at_stake():
            figure = self.world.maybe(uid, Figure)
            if figure and uid != self.uid and self.world.hostile(self.uid, uid) == (duty == "hunt"):
                yield Errand(duty, words, near=figure)

    def watching(self) -> Iterator[Errand]:
        """Standing over a loose item that a goal is about."""
        names = {each.goal.subject for each in self.goals if each.goal.kind == "carry"}
        for item, now in zip(self.story.items, self.state[BATTLE][Plot].items, strict=True):
            if item.name in names and not now.carrier and now.delivered is None:
                yield Errand("guard", f"the {item.name}", near=Figure(*now.at))

    def _is_holding_out(self) -> bool:
        return any(each.goal.kind == "protect" and each.goal.subject == self.side for each in self.goals)

    def best(self) -> Errand | None:
        if errand := self._nearest(self.running()):
            return errand
        if self._is_a_ward(self.uid):
            return Errand("hide")
        by_urgency = (self.fetching(), self.holding(), self.shadowing("hunt"), self.shadowing("guard"), self.watching())
        for found in by_urgency:
            if errand := self._nearest(found):
                return errand
        return Errand("hide") if self._is_holding_out() else None


def _is_open(each: Progress) -> bool:
    scores_on = each.goal.points > 0 and each.most > each.done
    return not each.met and (scores_on or not each.failed)


def errand_of(world: World, uid: str) -> Errand | None:
    """The most pressing thing that a unit can do for its team's goals, or against the enemy's. None is to fight."""
    return None if world.has(uid, Fixed) else _Orders(world, uid).best()
