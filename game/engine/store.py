"""Moving a battle's snapshot into esper, and taking the next snapshot out of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import esper

from game.engine.components import BATTLE, Snapshot, Unit
from game.engine.sides import PAIR, Lineup
from game.table.figure import Figure

_INDEX = 1  # the entity that holds the Store, which is made first


class Rehearsal(NamedTuple):
    """What the rules `found` about an order that was only being considered."""

    setup: object
    state: Snapshot
    order: object
    found: object


class Store:
    """The index of the current esper world: which entity is which unit, and what has changed since the snapshot.

    It lives in that world, as a component of its first entity, so it is no more module state than the world is.
    """

    def __init__(self) -> None:
        self.entities: dict[str, int] = {}
        self.ids: dict[int, str] = {}
        self.changed: dict[str, None] = {}  # ordered, since new entities join a snapshot in this order
        self.rehearsal: Rehearsal | None = None
        self._snapshot: Snapshot = {}
        self._processors: Sequence[esper.Processor] = ()
        # esper forgets its queries at any change at all, and these are asked for far more often than they change.
        self._each: dict[type, list[tuple[str, Any]]] = {}
        self._figures: dict[int | None, list[tuple[str, Figure]]] = {}
        self._friends: dict[int, list[tuple[str, Figure]]] = {}
        self._enemies: dict[int, list[tuple[str, Figure]]] = {}

    @staticmethod
    def current() -> "Store":
        store = esper.try_component(_INDEX, Store)
        if store is None:
            store = Store()
            esper.create_entity(store)
        return store

    def use(self, processors: Sequence[esper.Processor]) -> None:
        """Make these the world's processors, to run in their order."""
        if processors is self._processors:
            return
        for processor in self._processors:
            esper.remove_processor(type(processor))
        for place, processor in enumerate(processors):
            esper.add_processor(processor, priority=-place)
        self._processors = processors

    def load(self, state: Snapshot) -> None:
        """Make esper hold `state`, touching only what differs."""
        held = self.snapshot()
        if state is held:
            return
        if list(state) == list(held):
            for (uid, parts), old in zip(state.items(), held.values(), strict=True):
                if parts is not old:
                    self._update(self.entities[uid], old, parts)
        else:
            self._rebuild(state)
        self._snapshot = state

    def _update(self, entity: int, old: dict[type, object], parts: dict[type, object]) -> None:
        for kind in old.keys() - parts.keys():
            esper.remove_component(entity, kind)
            self.forget(kind)
        for kind, part in parts.items():
            if old.get(kind) is not part:
                esper.add_component(entity, part)
                self.forget(kind)

    def _rebuild(self, state: Snapshot) -> None:
        """Entities are made in the snapshot's order, so sorting by entity number never depends on history."""
        esper.clear_database()
        esper.create_entity(self)
        self.entities.clear()
        self.ids.clear()
        self._forget_all()
        for uid, parts in state.items():
            self.create(uid, *parts.values())
        self.changed.clear()

    def create(self, uid: str, *components: object) -> None:
        entity = esper.create_entity(*components)
        self.entities[uid] = entity
        self.ids[entity] = uid
        self.changed[uid] = None
        self._forget_all()

    def snapshot(self) -> Snapshot:
        """What esper holds now. Entities that have not changed are shared with the snapshot before."""
        if self.changed:
            self._snapshot = self._snapshot.copy()
            for uid in self.changed:
                self._snapshot[uid] = self.parts(uid)
            self.changed.clear()
        return self._snapshot

    def parts(self, uid: str) -> dict[type, object]:
        if uid not in self.changed:
            return self._snapshot[uid].copy()
        parts: tuple[object, ...] = esper.components_for_entity(self.entities[uid])
        return {type(part): part for part in parts}

    def each(self, kind: type) -> list[tuple[str, Any]]:
        """Every such component with its entity's id, in the order of spawning. The list is the store's own."""
        if kind not in self._each:
            found: list[tuple[int, Any]] = sorted(esper.get_component(kind))
            self._each[kind] = [(self.ids[entity], part) for entity, part in found]
        return self._each[kind]

    def figures(self, side: int | None) -> list[tuple[str, Figure]]:
        """Of one side, or with None of all. The list is the store's own."""
        if side is None:
            return self.each(Figure)
        if side not in self._figures:
            self._part_figures(side)
        return self._figures[side]

    def friends(self, side: int) -> list[tuple[str, Figure]]:
        if side not in self._friends:
            self._part_figures(side)
        return self._friends[side]

    def enemies(self, side: int) -> list[tuple[str, Figure]]:
        if side not in self._enemies:
            self._part_figures(side)
        return self._enemies[side]

    def _part_figures(self, side: int) -> None:
        ours = self._figures[side] = []
        friends = self._friends[side] = []
        theirs = self._enemies[side] = []
        _, teams = esper.try_component(self.entities.get(BATTLE, 0), Lineup) or PAIR
        for uid, figure in self.each(Figure):
            own = esper.component_for_entity(self.entities[uid], Unit).side
            (friends if teams[own] == teams[side] else theirs).append((uid, figure))
            if own == side:
                ours.append((uid, figure))

    def forget(self, kind: type) -> None:
        """Drop the lists that a change to such a component outdates."""
        self._each.pop(kind, None)
        if kind is Figure or kind is Unit or kind is Lineup:
            self._figures.clear()
            self._friends.clear()
            self._enemies.clear()

    def _forget_all(self) -> None:
        self._each.clear()
        self.forget(Figure)
