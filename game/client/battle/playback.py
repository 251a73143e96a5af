"""Turning steps into animation. It reads events and never touches the battle."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.client.battle.stage_world import Explosion, FloatingText, Projectile, StageWorld, Title, length_of
from game.client.view.actors import Actor, actors_of
from game.client.view.mesh import Vertex
from game.client.view.paths import over_terrain
from game.engine.components import Health, Snapshot, unit_names
from game.engine.events import Activated, Attacked, Damaged, Destroyed, Event, Moved, Placed, RoundBegan
from game.engine.setup import Setup
from game.engine.steps import Step
from game.engine.views import LogLine
from game.render.poses import Pose

FLOATING_SECONDS = 1.3
READING_SECONDS = 0.3  # the least that a beat with floating text lasts
DICE_SECONDS = 0.9  # and one with dice on the tray
PACE = 13  # inches a second
LONGEST_WALK = 1.1  # seconds


class Beat(NamedTuple):
    """An event, and what the log says of it."""

    event: Event
    lines: list[LogLine]

    @property
    def unit(self) -> str:
        return getattr(self.event, "unit", "")

    @property
    def has_dice(self) -> bool:
        return any(line.pools for line in self.lines)


def _joins(beat: Beat, group: list[Beat]) -> bool:
    """Like events of different units are shown at once, so that a group moves as one."""
    if isinstance(beat.event, Activated) and not beat.lines:  # it comes between the events of a group
        return True
    first = group[0]
    if type(beat.event) is not type(first.event) or beat.has_dice or first.has_dice or not beat.unit:
        return False
    return all(beat.unit != other.unit for other in group if type(other.event) is type(beat.event))


def _went_astray(attack: Attacked) -> bool:
    """Such a shot is not shown: an attack on whoever it struck follows."""
    return getattr(attack, "strayed", False)


class Playback:
    """Shows steps on a `StageWorld`, and tells `began` of each group of beats as it starts. Call `close`.

    `state` is the last step that has been shown whole. `actors` and `health` run ahead of it, event by event.
    """

    def __init__(self, setup: Setup, state: Snapshot, began: Callable[[list[Beat]], object] = lambda _: None) -> None:
        self.setup = setup
        self.world = StageWorld()
        self.beats: list[Beat] = []  # those being shown
        self.seconds_left = 0.0  # of those beats
        self._began = began
        self._steps: deque[Step] = deque()
        self._groups: Iterator[list[Beat]] | None = None  # what is left of the first step
        self._settle(state)

    def close(self) -> None:
        self.world.close()

    @property
    def actors(self) -> dict[str, Actor]:
        return self.world.now.actors

    @property
    def busy(self) -> bool:
        """Whether a step is still being shown."""
        return bool(self._steps)

    @property
    def still(self) -> bool:
        """Whether even the last floating text has gone."""
        return not self.busy and not self.world.now.effects

    def _settle(self, state: Snapshot) -> None:
        self.state = state
        self.health: dict[str, Health] = {uid: parts[Health] for uid, parts in state.items() if Health in parts}
        self.world.cast(actors_of(state))

    def show(self, state: Snapshot) -> None:
        """Jump to a state, dropping whatever was still to be shown."""
        self._steps.clear()
        self._groups = None
        self.beats = []
        self.world.advance(math.inf)
        self._settle(state)

    def add(self, step: Step) -> None:
        self._steps.append(step)

    def skip(self) -> None:
        self.tick(math.inf)

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether anything has changed."""
        if self.still:
            return False
        while self._steps:
            if not self.beats:
                self._next_group()
            elif seconds < self.seconds_left:
                self.seconds_left -= seconds
                break
            else:
                seconds -= self.seconds_left
                self.world.advance(self.seconds_left)
                self.beats = []
        self.world.advance(seconds)
        return True

    def _next_group(self) -> None:
        step = self._steps[0]
        self._groups = self._groups or iter(self._groups_of(step))
        if group := next(self._groups, None):
            self._begin(group, step)
        else:
            self._groups = None
            self._settle(self._steps.popleft().state)

    def _groups_of(self, step: Step) -> list[list[Beat]]:
        names = unit_names(step.state)
        groups: list[list[Beat]] = []
        for event in step.events:
            beat = Beat(event, event.lines(names))
            if groups and _joins(beat, groups[-1]):
                groups[-1].append(beat)
            else:
                groups.append([beat])
        return groups

    def _begin(self, group: list[Beat], step: Step) -> None:
        actors = self.actors
        paths = [self._path(beat.event) for beat in group]
        self.beats = group
        self.seconds_left = max(_seconds(beat, path) for beat, path in zip(group, paths, strict=True))
        for beat, path in zip(group, paths, strict=True):
            self._act_out(beat.event, path, actors, step)
            for line in beat.lines:
                if line.flash and line.over in actors:
                    self.world.show(FloatingText(line.flash, actors[line.over].figure), FLOATING_SECONDS)
        self._began(group)

    def _path(self, event: Event) -> list[Vertex]:
        if isinstance(event, Moved) and event.unit in self.actors:
            _, *legs = event.path
            return over_terrain(self.setup.table, self.actors[event.unit].figure, legs)
        return []

    def _act_out(self, event: Event, path: list[Vertex], actors: dict[str, Actor], step: Step) -> None:
        world = self.world
        seconds = self.seconds_left
        match event:
            case RoundBegan():
                world.show(Title(f"Round {event.round}"), seconds)
            case Placed():
                for actor in actors_of({event.unit: step.state[event.unit]}).values():
                    world.put(actor)
            case Moved() if path:
                world.walk(event.unit, path, any(leg.gait == "back" for leg in event.path), seconds)
            case Attacked() if event.unit in actors and event.target in actors and not _went_astray(event):
                world.show(Projectile(event.style, actors[event.unit].figure, actors[event.target].figure), seconds)
            case Damaged() if event.unit in actors:
                self.health[event.unit] = self.health[event.unit]._replace(left=event.left)
                world.show(Explosion(actors[event.unit].figure, 0.7), seconds)
            case Destroyed() if event.unit in actors:
                fallen = actors[event.unit]
                world.put(fallen._replace(pose=Pose.WRECKED))
                world.show(Explosion(fallen.figure, fallen.figure.base * 1.2), seconds)


def _seconds(beat: Beat, path: list[Vertex]) -> float:
    match beat.event:
        case Moved():
            seconds = min(length_of(path) / PACE, LONGEST_WALK)
        case Attacked() if not _went_astray(beat.event):
            seconds = 0.45
        case Destroyed():
            seconds = 0.8
        case RoundBegan():
            seconds = 0.7
        case Placed():
            seconds = 0.1
        case _:
            seconds = 0.0
    if beat.has_dice:
        return max(seconds, DICE_SECONDS)
    if any(line.flash for line in beat.lines):
        return max(seconds, READING_SECONDS)
    return seconds
