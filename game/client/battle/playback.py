"""Turning steps into animation. It reads events and never touches the battle."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from game.client.view.marks import over_terrain
from game.client.view.mesh import Vertex
from game.client.view.table_view import Actor
from game.engine.battle import Step
from game.engine.components import Facing, Health, Snapshot, Unit, Wreck, unit_names
from game.engine.orders import Event
from game.engine.setup import Setup
from game.engine.views import LogLine
from game.table.figure import Figure, bearing

SECONDS = {"attack": 0.45, "damage": 0.3, "destroyed": 0.8, "round": 0.7, "place": 0.1}
FLASH = 1.3  # seconds that a floating word lasts
PACE = 13  # inches a second
CROWD = 24  # units; with more, the table is drawn more plainly and bots are shown faster


def crowded(state: Snapshot) -> bool:
    return sum(Unit in parts for parts in state.values()) > CROWD


def actors_of(state: Snapshot) -> dict[str, Actor]:
    found = {}
    for uid, parts in state.items():
        if (unit := parts.get(Unit)) and (Figure in parts or Wreck in parts):
            figure, style = (parts[Figure], "") if Figure in parts else (parts[Wreck].figure, "wreck")
            found[uid] = Actor(
                uid, figure, parts[Facing].degrees if Facing in parts else 0, unit.look, unit.side, style
            )
    return found


@dataclass
class Beat:
    """One event being shown, `along` with the like events of other units that follow it: a group moves as one."""

    event: Event
    lines: list[LogLine]
    seconds: float
    elapsed: float = 0.0
    path: list[Vertex] = field(default_factory=list)
    along: list["Beat"] = field(default_factory=list)
    joins: bool = False  # it is along with another

    def takes(self, other: "Beat") -> bool:
        units = [beat.event.data.get("unit") for beat in (self, *self.along) if beat.event.kind == self.event.kind]
        dice = any(line.pools for line in (*self.lines, *other.lines))
        return other.event.kind == self.event.kind and other.event.data.get("unit") not in (None, *units) and not dice

    @property
    def share(self) -> float:
        return min(self.elapsed / self.seconds, 1.0) if self.seconds else 1.0


@dataclass
class Flash:
    text: str
    over: Figure
    age: float = 0.0


class Playback:
    """`state` is the last step that has been shown whole; `actors` and `health` run ahead of it, event by event."""

    def __init__(self, setup: Setup, state: Snapshot, began: Callable[[Beat], object] = lambda beat: None) -> None:
        self.setup, self.began = setup, began
        self.flashes: list[Flash] = []
        self.beat: Beat | None = None
        self._steps: deque[Step] = deque()
        self._beats: Iterator[Beat] | None = None
        self._settle(state)

    def _settle(self, state: Snapshot) -> None:
        self.state, self.actors = state, actors_of(state)
        self.health = {uid: parts[Health] for uid, parts in state.items() if Health in parts}

    def show(self, state: Snapshot) -> None:
        """Jump to a state, dropping whatever was still to be shown."""
        self._steps.clear()
        self.beat, self._beats, self.flashes = None, None, []
        self._settle(state)

    def add(self, step: Step) -> None:
        self._steps.append(step)

    @property
    def busy(self) -> bool:
        return bool(self._steps)

    def skip(self) -> None:
        self.tick(math.inf)

    def _begin(self, beat: Beat, step: Step) -> None:
        event, uid = beat.event, beat.event.data.get("unit", "")
        for line in beat.lines:
            if line.flash and line.over in self.actors:
                self.flashes.append(Flash(line.flash, self.actors[line.over].figure))
                beat.seconds = max(beat.seconds, 0.3)
            beat.seconds = max(beat.seconds, 0.9 * bool(line.pools))
        if event.kind == "move" and uid in self.actors:
            beat.path = over_terrain(self.setup.table, self.actors[uid].figure, event.data["path"])
            beat.seconds = min(sum(math.dist(*leg) for leg in pairwise(beat.path)) / PACE, 1.1)
        elif event.kind == "place" and (placed := actors_of(step.state).get(uid)):
            self.actors[uid] = placed
        elif event.kind == "damage" and uid in self.health:
            self.health[uid] = self.health[uid]._replace(left=event.data["left"])
        elif event.kind == "destroyed" and uid in self.actors:
            self.actors[uid] = self.actors[uid]._replace(style="wreck")
        self.began(beat)

    def _beats_of(self, step: Step) -> Iterator[Beat]:
        names, leads = unit_names(step.state), list[Beat]()
        for event in step.events:
            beat = Beat(event, self.setup.ruleset.describe(event, names), SECONDS.get(event.kind, 0.0))
            # A unit's activation comes between the events of a group.
            beat.joins = bool(leads) and (leads[-1].takes(beat) or (event.kind == "activate" and not beat.lines))
            (leads[-1].along if beat.joins else leads).append(beat)
        for lead in leads:
            for beat in (lead, *lead.along):
                self._begin(beat, step)
                lead.seconds = max(lead.seconds, beat.seconds)
            yield lead

    def _walk(self, beat: Beat, done: float) -> None:
        uid = beat.event.data["unit"]
        backward = any(point[2] == "back" for point in beat.event.data["path"])
        left = done * sum(math.dist(*leg) for leg in pairwise(beat.path))
        for a, b in pairwise(beat.path):
            share = min(left / max(math.dist(a, b), 1e-9), 1)
            x, y, z = (p + (q - p) * share for p, q in zip(a, b, strict=True))
            actor = self.actors[uid]
            facing = actor.facing if backward or a[:2] == b[:2] else bearing(a[:2], b[:2])
            self.actors[uid] = actor._replace(figure=actor.figure._replace(x=x, y=y, feet=z), facing=facing)
            if (left := left - math.dist(a, b)) <= 0:
                break

    def tick(self, seconds: float) -> bool:
        active, whole = self.busy or bool(self.flashes), seconds
        while self._steps:
            if self.beat is None:
                self._beats = self._beats or self._beats_of(self._steps[0])
                self.beat = next(self._beats, None)
                if self.beat is None:
                    self._beats = None
                    self._settle(self._steps.popleft().state)
                    continue
            spent = min(seconds, self.beat.seconds - self.beat.elapsed)
            self.beat.elapsed, seconds = self.beat.elapsed + spent, seconds - spent
            for beat in (self.beat, *self.beat.along):
                if beat.path:
                    self._walk(beat, self.beat.share)
            if self.beat.elapsed < self.beat.seconds - 1e-9:
                break
            self.beat = None
        for flash in self.flashes:
            flash.age += whole
        self.flashes = [flash for flash in self.flashes if flash.age < FLASH]
        return active
