"""The world that rules work in: one battle's entities, held by esper for the length of a `with` block."""

from collections.abc import Callable, Sequence
from typing import Any, NoReturn, Protocol, TypeVar, cast

import esper

from game.engine.breakage import table_in
from game.engine.components import BATTLE, Dice, Snapshot, Unit
from game.engine.dice import Call, Calling, DiceDue, Roll, Source, seeded
from game.engine.events import Event
from game.engine.loan import Loan, WorldNotOpen
from game.engine.orders import Order, Refusal
from game.engine.schemas import Force, Mission
from game.engine.sides import Lineup
from game.engine.store import Rehearsal, Store
from game.table.figure import Figure
from game.table.table import Table, Zone

C = TypeVar("C")
Given = TypeVar("Given", bound=Order)


class Conditions(Protocol):
    """What a world may know of its battle's set-up."""

    @property
    def table(self) -> Table: ...
    @property
    def mission(self) -> Mission: ...
    @property
    def forces(self) -> Sequence[Force]: ...
    @property
    def first(self) -> int | None: ...
    @property
    def sides(self) -> range: ...
    @property
    def lineup(self) -> Lineup: ...
    @property
    def processors(self) -> Sequence[esper.Processor]: ...
    def zone(self, side: int) -> Zone: ...


class _NotOpen:
    """Stands in for the store while a world is not the open one, so that the check costs an open world nothing."""

    def __getattr__(self, name: str) -> NoReturn:
        raise WorldNotOpen("This world is not the open one: use it inside its own `with` block")


_NOT_OPEN = cast(Store, _NotOpen())


class World(Loan):
    """Entities are named by id: `a1`, `b2`, or `BATTLE`. Using one that is not the open world raises WorldNotOpen.

    `events` and `rolls` collect what happens inside the block, and `snapshot()` gives the state that it leaves.
    """

    def __init__(self, setup: Conditions, state: Snapshot, dice: Source = seeded) -> None:
        super().__init__("battle")
        self.setup = setup
        self.table = table_in(setup.table, state)
        self.sides = setup.sides
        self.events: list[Event] = []
        self.rolls: list[Roll] = []
        self.asking = False  # whether a roll that has no typed faces raises DiceDue
        self._dice = dice
        self._store = _NOT_OPEN
        self._put_aside = state

    def resume(self) -> None:
        self._store = Store.current()
        self._store.use(self.setup.processors)
        self._store.load(self._put_aside)

    def suspend(self) -> None:
        self._put_aside = self._store.snapshot()
        self._store = _NOT_OPEN

    def snapshot(self) -> Snapshot:
        """The state with every change made so far. This alone may be asked for after the block too."""
        return self._put_aside if self._store is _NOT_OPEN else self._store.snapshot()

    def what_if(self) -> "World":
        """A copy to open inside this one and try something in. Nothing done there is kept."""
        return World(self.setup, self._store.snapshot())

    # Components

    def get(self, uid: str, kind: type[C]) -> C:
        """An entity's component. Raises KeyError if it has none."""
        return esper.component_for_entity(self._store.entities[uid], kind)

    def maybe(self, uid: str, kind: type[C]) -> C | None:
        """An entity's component, or None, even for an id that names nothing."""
        return esper.try_component(self._store.entities.get(uid, 0), kind)

    def has(self, uid: str, kind: type) -> bool:
        entities = self._store.entities
        return uid in entities and esper.has_component(entities[uid], kind)

    def each(self, kind: type[C]) -> list[tuple[str, C]]:
        """Every entity that has such a component, in the order in which they were spawned."""
        return self._store.each(kind).copy()

    def parts(self, uid: str) -> dict[type, Any]:
        """All of an entity's components, by type."""
        return self._store.parts(uid)

    def spawn(self, uid: str, *components: object) -> None:
        self._store.create(uid, *components)

    def set(self, uid: str, part: object) -> None:
        """Add a component, or replace the one of its type."""
        store = self._store
        esper.add_component(store.entities[uid], part)
        store.changed[uid] = None
        store.forget(type(part))

    def remove(self, uid: str, kind: type) -> None:
        """Take a component off, if it is there."""
        store = self._store
        if esper.try_remove_component(store.entities[uid], kind) is not None:
            store.changed[uid] = None
            store.forget(kind)

    def restore(self, state: Snapshot) -> None:
        """Go back to an earlier snapshot."""
        self._store.load(state)
        self.lay_the_table()

    def lay_the_table(self) -> None:
        """Bring `table` up to date, once terrain has fallen."""
        self.table = table_in(self.setup.table, self._store.snapshot())

    # Sides

    def side(self, uid: str) -> int:
        return esper.component_for_entity(self._store.entities[uid], Unit).side

    @property
    def lineup(self) -> Lineup:
        return self.setup.lineup

    def rivals(self, side: int) -> list[int]:
        """The sides that are its enemies, starting with the one seated next."""
        return self.setup.lineup.rivals(side)

    def hostile(self, uid: str, other: str) -> bool:
        """Whether two units are enemies."""
        return self.setup.lineup.hostile(self.side(uid), self.side(other))

    def figures(self, side: int | None = None) -> list[tuple[str, Figure]]:
        """The units on the table, of one side or of all."""
        return self._store.figures(side).copy()

    def friends(self, side: int) -> list[tuple[str, Figure]]:
        """The units on the table that are that side's or an ally's."""
        return self._store.friends(side).copy()

    def enemies(self, side: int) -> list[tuple[str, Figure]]:
        """The units on the table that are neither that side's nor an ally's."""
        return self._store.enemies(side).copy()

    # Rules

    def process(self, subject: C) -> C:
        """Put `subject` before the processors, and return it. Each rule about its type meets it in turn."""
        self.check_open()
        esper.process(self, subject)
        return subject

    def rehearse(self, assess: Callable[["World", Given], C], order: Given) -> C:
        """`assess(world, order)`, which must change nothing. It is kept for `assessed`, in case the order is given."""
        found = assess(self, order)
        self._store.rehearsal = Rehearsal(self.setup, self._store.snapshot(), order, found)
        return found

    def assessed(self, assess: Callable[["World", Given], C], order: Given) -> C:
        """`assess(world, order)`, without the work if this very order has just been rehearsed in this very state."""
        last = self._store.rehearsal
        self._store.rehearsal = None
        if last and last.order is order and last.setup is self.setup and last.state is self._store.snapshot():
            return cast(C, last.found)
        return assess(self, order)

    def emit(self, event: Event) -> None:
        """Say that something has happened."""
        self.events.append(event)

    def roll(self, sides: int, call: Calling = Call) -> int:
        """Roll a die. Raises Refusal if the referee has typed a face that it does not have."""
        self._ask(1, sides, call)
        return self._draw(sides)

    def throw(self, count: int, sides: int, call: Calling = Call) -> tuple[int, ...]:
        """Roll a handful of dice together."""
        self._ask(count, sides, call)
        return tuple([self._draw(sides) for _ in range(count)])

    def _ask(self, count: int, sides: int, call: Calling) -> None:
        if self.asking and (missing := count - len(self.get(BATTLE, Dice).typed)) > 0:
            raise DiceDue(missing, sides, call())

    def _draw(self, sides: int) -> int:
        seed, drawn, typed = self.get(BATTLE, Dice)
        if typed and typed[0] > sides:
            # The whole order is refused, so the dice that it has used will be wanted again.
            used = " ".join(str(roll.face) for roll in self.rolls)
            which = f"After {used}, the next" if used else "The next"
            raise Refusal(f"{which} typed die is {typed[0]}, but this roll is a d{sides}; type the dice again")
        face = typed[0] if typed else self._dice(seed, drawn, sides)
        self.set(BATTLE, Dice(seed, drawn + 1, typed[1:]))
        self.rolls.append(Roll(sides, face))
        return face
