"""Moving a battle's snapshot into esper, and taking the next snapshot out of it."""

from collections.abc import Sequence

import esper

from game.engine.components import Snapshot, Unit
from game.table.figure import Figure

_INDEX = 1  # the entity that holds the Store, which is made first


class Store:
    """The index of the current esper world: which entity is which unit, and what has changed since the snapshot.

    It lives in that world, as a component of its first entity, so it is no more module state than the world is.
    """

    def __init__(self) -> None:
        self.entities: dict[str, int] = {}
        self.ids: dict[int, str] = {}
        self.changed: dict[str, None] = {}  # ordered, since new entities join a snapshot in this order
        self._snapshot: Snapshot = {}
        self._processors: Sequence[esper.Processor] = ()
        # esper forgets its queries at any change at all, and these are asked for far more often than they change.
        self._on_the_table: list[tuple[str, Figure, int]] = []
        self._figures: dict[int | None, list[tuple[str, Figure]]] = {}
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
        for kind, part in parts.items():
            if old.get(kind) is not part:
                esper.add_component(entity, part)
        if old.get(Figure) is not parts.get(Figure) or old.get(Unit) is not parts.get(Unit):
            self.forget_figures()

    def _rebuild(self, state: Snapshot) -> None:
        """Entities are made in the snapshot's order, so sorting by entity number never depends on history."""
        esper.clear_database()
        esper.create_entity(self)
        self.entities.clear()
        self.ids.clear()
        for uid, parts in state.items():
            self.create(uid, *parts.values())
        self.changed.clear()

    def create(self, uid: str, *components: object) -> None:
        entity = esper.create_entity(*components)
        self.entities[uid] = entity
        self.ids[entity] = uid
        self.changed[uid] = None
        self.forget_figures()

    def snapshot(self) -> Snapshot:
        """What esper holds now. Entities that have not changed are shared with the snapshot before."""
        if self.changed:
            self._snapshot = self._snapshot | {uid: self.parts(uid) for uid in self.changed}
            self.changed.clear()
        return self._snapshot

    def parts(self, uid: str) -> dict[type, object]:
        parts: tuple[object, ...] = esper.components_for_entity(self.entities[uid])
        return {type(part): part for part in parts}

    def figures(self, side: int | None) -> list[tuple[str, Figure]]:
        """Of one side, or with None of all. The list is the store's own."""
        if side not in self._figures:
            found = [(uid, figure) for uid, figure, own in self._standing() if side is None or own == side]
            self._figures[side] = found
        return self._figures[side]

    def enemies(self, side: int) -> list[tuple[str, Figure]]:
        if side not in self._enemies:
            self._enemies[side] = [(uid, figure) for uid, figure, own in self._standing() if own != side]
        return self._enemies[side]

    def _standing(self) -> list[tuple[str, Figure, int]]:
        """Each unit on the table, with its figure and its side."""
        if not self._on_the_table:
            found = sorted(esper.get_components(Figure, Unit))
            self._on_the_table = [(self.ids[entity], figure, unit.side) for entity, (figure, unit) in found]
        return self._on_the_table

    def forget_figures(self) -> None:
        self._on_the_table = []
        self._figures.clear()
        self._enemies.clear()
