"""The esper world that rule systems work in.

esper keeps its current world in module state, so every battle borrows one working world under a lock: entering
loads the battle's snapshot (only what differs), and each change is mirrored into a new snapshot.
"""

import threading
from typing import TYPE_CHECKING, Any, Self, TypeVar

import esper

from game.engine.components import BATTLE, Dice, Snapshot, Unit
from game.engine.dice import Source, seeded
from game.engine.orders import Event, Refusal
from game.table.figure import Figure

if TYPE_CHECKING:
    from game.engine.setup import Setup

C = TypeVar("C")
_NAME = "blindside"
_lock = threading.RLock()
_entities: dict[str, int] = {}
_ids: dict[int, str] = {}
_loaded: Snapshot = {}
_open: list["World"] = []
_figures: dict[int | None, list[tuple[str, Figure]]] = {}  # esper forgets its queries at any change at all


def _create(uid: str, *components: object) -> None:
    _entities[uid] = entity = esper.create_entity(*components)
    _ids[entity] = uid


def _load(state: Snapshot) -> None:
    global _loaded
    if state is _loaded:
        return
    _figures.clear()
    if list(state) != list(_loaded):
        # Entities are made in the snapshot's order, so sorting by entity number never depends on history.
        esper.clear_database()
        _entities.clear()
        _ids.clear()
        for uid, parts in state.items():
            _create(uid, *parts.values())
    else:
        for (uid, parts), old in zip(state.items(), _loaded.values(), strict=True):
            if parts is not old:
                for kind in old.keys() - parts.keys():
                    esper.remove_component(_entities[uid], kind)
                for kind, part in parts.items():
                    if old.get(kind) is not part:
                        esper.add_component(_entities[uid], part)
    _loaded = state


class World:
    """One battle's entities, inside a `with` block. `state` is the snapshot with every change made so far."""

    __slots__ = ("_dice", "_outer", "events", "rolls", "setup", "state", "table")

    def __init__(self, setup: "Setup", state: Snapshot, dice: Source = seeded) -> None:
        self.setup = setup
        self.table = setup.table
        self.state = state
        self.events: list[Event] = []
        self.rolls: list[tuple[int, int]] = []
        self._dice = dice

    def __enter__(self) -> Self:
        _lock.acquire()
        self._outer = esper.current_world
        if self._outer != _NAME:
            esper.switch_world(_NAME)
        _open.append(self)
        _load(self.state)
        return self

    def __exit__(self, *_: object) -> None:
        _open.pop()
        if _open:
            _load(_open[-1].state)
        elif self._outer != "default":
            esper.switch_world(self._outer)
        _lock.release()

    def get(self, uid: str, kind: type[C]) -> C:
        return esper.component_for_entity(_entities[uid], kind)

    def maybe(self, uid: str, kind: type[C]) -> C | None:
        return esper.try_component(_entities.get(uid, 0), kind)

    def has(self, uid: str, kind: type) -> bool:
        return uid in _entities and esper.has_component(_entities[uid], kind)

    def each(self, kind: type[C]) -> list[tuple[str, C]]:
        return [(_ids[entity], part) for entity, part in sorted(esper.get_component(kind))]

    def _mirror(self, uid: str, parts: dict[type, Any]) -> None:
        global _loaded
        if parts.get(Figure) is not self.state.get(uid, {}).get(Figure):
            _figures.clear()
        _loaded = self.state = {**self.state, uid: parts}

    def spawn(self, uid: str, *components: object) -> None:
        _create(uid, *components)
        self._mirror(uid, {type(part): part for part in components})

    def set(self, uid: str, part: object) -> None:
        esper.add_component(_entities[uid], part)
        self._mirror(uid, {**self.state[uid], type(part): part})

    def remove(self, uid: str, kind: type) -> None:
        if esper.has_component(_entities[uid], kind):
            esper.remove_component(_entities[uid], kind)
            self._mirror(uid, {key: part for key, part in self.state[uid].items() if key is not kind})

    def restore(self, state: Snapshot) -> None:
        _load(state)
        self.state = state

    def side(self, uid: str) -> int:
        return esper.component_for_entity(_entities[uid], Unit).side

    def figures(self, side: int | None = None) -> list[tuple[str, Figure]]:
        """The units on the table, of one side or of both."""
        if side not in _figures:
            found = sorted(esper.get_components(Figure, Unit))
            _figures[side] = [(_ids[entity], figure) for entity, (figure, unit) in found if side in (None, unit.side)]
        return _figures[side].copy()

    def emit(self, kind: str, /, **data: Any) -> None:
        self.events.append(Event(kind, data))

    def roll(self, sides: int) -> int:
        seed, drawn, typed = self.get(BATTLE, Dice)
        if typed and typed[0] > sides:
            raise Refusal(f"The next typed die is {typed[0]}, but this roll is a d{sides}; type the dice again")
        face = typed[0] if typed else self._dice(seed, drawn, sides)
        self.set(BATTLE, Dice(seed, drawn + 1, typed[1:]))
        self.rolls.append((sides, face))
        return face
