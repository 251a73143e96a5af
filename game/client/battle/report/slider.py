"""What the page's slider shows at each of its stops, as data for `assets/pages/report.js`."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.client import theme
from game.client.battle import note_marks
from game.client.battle.report.round_pictures import Line, shots, trails
from game.client.battle.report.tiles import Tiles
from game.client.battle.tags import share_left
from game.client.jobs import Progress
from game.client.view.actors import actors_of
from game.client.view.marks import feet_of, head_of
from game.client.view.points import Vertex
from game.client.view.shots import Painted
from game.engine.components import Health, Snapshot, Unit, unit_names
from game.engine.passages import Passage
from game.engine.views import percent
from game.engine.world import World
from game.files.annotations import Arrow
from game.lab.chronicle.story import Story
from game.render.poses import Pose

MOST_STOPS = 2500
MOST_PLACES = 30_000  # of units, in all the stops of a battle that has more passages than that
MOST_LINES = 12  # of the log, at a stop


class Stop(NamedTuple):
    """The battle after the step `last`, and the passage that led to it, if any is shown."""

    last: int
    round: int
    passage: Passage | None


def css(color: theme.Color) -> str:
    return f"#{bytes(color).hex()}"


def stops_of(story: Story) -> list[Stop]:
    """The end of deployment, and then each passage that the log tells of. A very long battle skips some."""
    names = unit_names(story.battle.state)

    def is_told(passage: Passage) -> bool:
        return passage.last in story.notes or any(event.lines(names) for event in passage.events)

    told = [Stop(each.last, each.round, each) for each in story.passages if each.round and is_told(each)]
    if len(told) > MOST_STOPS:
        stride = math.ceil(len(told) / min(MOST_STOPS, MOST_PLACES / len(names)))
        told = told[::-stride][::-1]
    stops = [Stop(story.rounds.get(0, range(1))[-1], 0, None), *told]
    if stops[-1].last != story.last:
        stops.append(Stop(story.last, story.round_of(story.last), None))
    return stops


def stop_at(stops: Sequence[Stop], step: int) -> int:
    """The number of the first stop at which a step has been played."""
    return next((number for number, stop in enumerate(stops) if stop.last >= step), len(stops) - 1)


class Slider:
    """All places are pixels of the `ground`."""

    def __init__(self, story: Story, ground: Painted) -> None:
        self.story = story
        self.tiles = Tiles(ground)
        self._camera = ground.of.shot.camera
        self._names = unit_names(story.battle.state)
        self._numbers = {uid: number for number, uid in enumerate(self._names)}

    def _pixel(self, place: Vertex) -> list[int]:
        return [round(length) for length in self._camera.project(*place)]

    def _lines(self, lines: list[Line]) -> list[Any]:
        return [[side, [self._pixel(place) for place in path]] for side, path in lines]

    def _arrow(self, arrow: Arrow) -> list[Any]:
        return [css(note_marks.COLORS[arrow.ink]), [self._pixel(arrow.start), self._pixel(arrow.end)]]

    def _changes(self, before: Snapshot, state: Snapshot) -> dict[int, list[int] | None]:
        """By unit: its tile, its feet, the top of its head and its health in 100. A wreck has no health."""
        setup = self.story.battle.setup
        changed = {uid: parts for uid, parts in state.items() if Unit in parts and parts is not before.get(uid)}
        actors = actors_of(changed)
        with World(setup, state) as world:
            prone = {uid for uid in actors if setup.ruleset.showing.status(world, uid).prone}
        changes: dict[int, list[int] | None] = {self._numbers[uid]: None for uid in changed}
        for uid, actor in actors.items():
            posed = actor._replace(pose=Pose.PRONE) if uid in prone and not actor.wrecked else actor
            _, head = self._pixel(head_of(actor.figure))
            health = [] if actor.wrecked else [math.ceil(share_left(state[uid][Health]) * 100)]
            changes[self._numbers[uid]] = [self.tiles.number(posed), *self._pixel(feet_of(actor.figure)), head, *health]
        return changes

    def _log(self, passage: Passage) -> list[tuple[str, bool]]:
        """A long one gives up its details first."""
        lines = [line for event in passage.events for line in event.lines(self._names)]
        if len(lines) > MOST_LINES:
            lines = [line for line in lines if not line.detail]
        if len(lines) > MOST_LINES:
            lines = [*lines[: MOST_LINES - 2], lines[0]._replace(text="…"), lines[-1]]
        return [(line.text, line.detail) for line in lines]

    def _scene(self, stop: Stop, since: int) -> dict[str, Any]:
        """All but the units. Whatever is empty is left out."""
        story = self.story
        state = story.battle.steps[stop.last].state
        notes = [story.notes[step] for step in range(since + 1, stop.last + 1) if step in story.notes]
        scene: dict[str, Any] = {
            "when": f"Round {stop.round} · order {stop.last}" if stop.round else "Deployment",
            "chances": [percent(chance) for chance in story.review.chances[stop.last]],
            "notes": [note.comment for note in notes if note.comment],
            "arrows": [self._arrow(arrow) for note in notes for arrow in note.arrows],
        }
        if passage := stop.passage:
            scene["log"] = self._log(passage)
            scene["trails"] = self._lines(trails(story.battle.table, state, passage))
            scene["shots"] = self._lines(shots(state, passage))
        return {key: value for key, value in scene.items() if value}

    def data(self, stops: Sequence[Stop], progress: Progress) -> dict[str, Any]:
        scenes = []
        before: Snapshot = {}
        since = -1
        shown: dict[int, list[int] | None] = {}
        for number, stop in enumerate(stops):
            progress(number / len(stops))
            state = self.story.battle.steps[stop.last].state
            changes = {unit: now for unit, now in self._changes(before, state).items() if now != shown.get(unit)}
            scenes.append(self._scene(stop, since) | {"changes": changes})
            shown |= changes
            before, since = state, stop.last
        units = [self.story.battle.state[uid][Unit] for uid in self._names]
        return {
            "size": self._camera.size,
            "units": [[unit.name, unit.side, round(unit.base * self._camera.zoom)] for unit in units],
            "colors": [css(theme.SIDE[side]) for side in self.story.battle.setup.sides],
            "tiles": self.tiles.tiles,
            "stops": scenes,
        }
