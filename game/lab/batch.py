"""Many bot battles, on every core or on a Dask cluster. Each follows from its own seed, wherever it is played."""

import gc
import json
import time
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.bots.players import play_out, seat
from game.bots.tactics import prepare
from game.engine.battle import Battle
from game.engine.setup import Setup
from game.files import codec
from game.files.records import Journal
from game.lab.debrief import debrief
from game.lab.workers import Workers, cluster, cores, ctrl_c_held, processes
from game.table.layout import Point

BATTLES_TO_A_CLUSTER_TASK = 4  # each such task carries the set-ups; a local one is a single battle
TASKS_AHEAD = 8  # for each worker; the rest are not even made, so memory stays flat


class Pairing(NamedTuple):
    """One battle to play. `setup` indexes the batch's set-ups, which share one table and one set of rules."""

    seed: int
    bots: tuple[str, ...]
    setup: int = 0
    first: int | None = None
    swap_zones: bool = False

    def on(self, setups: Sequence[Setup]) -> Setup:
        """The set-up of this one battle."""
        return replace(setups[self.setup], seed=self.seed, first=self.first, swap_zones=self.swap_zones)


class UnitOutcome(NamedTuple):
    name: str
    side: int
    damage: int
    kills: int
    fell_at: Point | None


class Outcome(NamedTuple):
    """How a pairing ended. `winner` is a side, or None for a draw, and `record` is empty unless it was asked for."""

    pairing: Pairing
    winner: int | None
    rounds: int
    activations: int
    units: tuple[UnitOutcome, ...]
    advantages: dict[str, int]
    record: bytes = b""


Play = Callable[[Iterable[Pairing]], Iterator[Outcome]]
Task = Callable[[list[Pairing]], list[Outcome]]


def battle_seed(seed: int, index: int) -> int:
    """The seed of one battle of a batch. Batches with different seeds share none."""
    return seed * 10_000_000 + index


def play(setups: Sequence[Setup], pairing: Pairing, keep: bool = False) -> Outcome:
    """Play one pairing to its end. With `keep`, the outcome holds its record."""
    battle = play_out(Battle(pairing.on(setups)), seat(pairing.bots, pairing.seed))
    assert battle.result
    units = debrief(battle.steps).values()
    advantages: Counter[str] = Counter()
    for unit in units:
        advantages += unit.advantages
    return Outcome(
        pairing,
        winner=battle.result.winner,
        rounds=battle.round,
        activations=sum(unit.activations for unit in units),
        units=tuple(UnitOutcome(unit.name, unit.side, unit.damage, unit.kills, unit.fell_at) for unit in units),
        advantages=dict(advantages),
        record=b"".join(Journal.of(battle, seats=list(pairing.bots)).lines) if keep else b"",
    )


class Batch:
    """Plays pairings of some set-ups: here if `jobs` is 1, in that many processes, or on the cluster at `scheduler`.

    With `keep`, outcomes hold their records. `seconds` is the time that `run` has spent playing, after its set-up.
    """

    def __init__(
        self, setups: Sequence[Setup], jobs: int | None = None, scheduler: str = "", keep: bool = False
    ) -> None:
        self.setups = setups
        self.jobs = jobs or cores()
        self.scheduler = scheduler
        self.keep = keep
        self.seconds = 0.0
        for setup in setups:
            Battle(setup)  # a set-up that cannot begin is reported here, not by a worker

    def run(self, pairings: Iterable[Pairing]) -> Generator[Outcome, None, None]:
        """Outcomes, in the order of their pairings."""
        with self.started() as play_all:
            began = time.perf_counter()
            for outcome in play_all(pairings):
                self.seconds = time.perf_counter() - began
                yield outcome

    @contextmanager
    def started(self) -> Iterator[Play]:
        """A function like `run`, whose workers stay ready between calls, for pairings that depend on earlier ones."""
        if self.scheduler:
            task = partial(_cluster_task, _pack(self.setups), self.keep)
            with cluster(self.scheduler) as workers:
                yield _spreading(workers, task, BATTLES_TO_A_CLUSTER_TASK)
        elif self.jobs > 1:
            with processes(self.jobs, partial(_receive, _pack(self.setups))) as workers:
                yield _spreading(workers, partial(_process_task, self.keep), 1)
        else:
            with ctrl_c_held():
                _prepare(self.setups)
            yield partial(map, self._play_here)

    def _play_here(self, pairing: Pairing) -> Outcome:
        with ctrl_c_held():
            return play(self.setups, pairing, keep=self.keep)


def _spreading(workers: Workers, task: Task, battles_to_a_task: int) -> Play:
    """Waits for the workers to get ready, and gives a function that shares pairings among them."""
    for ready in [workers.executor.submit(task, []) for _ in range(workers.size)]:
        ready.result()

    def spread(pairings: Iterable[Pairing]) -> Iterator[Outcome]:
        unsent = iter(pairings)
        waiting: deque[Future[list[Outcome]]] = deque()
        while some := list(islice(unsent, battles_to_a_task)):
            waiting.append(workers.executor.submit(task, some))
            if len(waiting) >= workers.size * TASKS_AHEAD:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()

    return spread


def _prepare(setups: Sequence[Setup]) -> None:
    for setup in setups:
        prepare(Battle(setup))


def _pack(setups: Sequence[Setup]) -> str:
    return json.dumps([codec.setup_data(setup) for setup in setups])


# In a worker

_received: list[Setup] = []


@lru_cache(2)
def _unpack(packed: str) -> list[Setup]:
    """The set-ups share one table and one set of rules again, so what is worked out for one serves them all."""
    setups = [codec.read_setup(data, Path("batch")) for data in json.loads(packed)]
    shared = [replace(setup, table=setups[0].table, ruleset=setups[0].ruleset) for setup in setups]
    _prepare(shared)
    return shared


def _receive(packed: str) -> None:
    _received[:] = _unpack(packed)
    # Battles leave little cyclic garbage, and each full collection goes through every remembered answer.
    gc.freeze()
    gc.set_threshold(10_000)


def _process_task(keep: bool, pairings: list[Pairing]) -> list[Outcome]:
    return [play(_received, pairing, keep) for pairing in pairings]


def _cluster_task(packed: str, keep: bool, pairings: list[Pairing]) -> list[Outcome]:
    setups = _unpack(packed)
    return [play(setups, pairing, keep) for pairing in pairings]
