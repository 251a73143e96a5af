"""Many bot battles, on every core or on a Dask cluster. Each follows from its own seed, wherever it is played."""

import json
import multiprocessing
import os
import signal
import time
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.setup import Setup
from game.files import codec
from game.files.records import Journal
from game.lab.debrief import debrief
from game.schema import InputError
from game.table.layout import Point

CHUNK = 4  # battles to a task
AHEAD = 4  # tasks waiting for each worker; the rest are not even made, so memory stays flat


class Match(NamedTuple):
    """One battle to play. `setup` indexes the batch's set-ups, which share one table and one set of rules."""

    seed: int
    bots: tuple[str, str]
    setup: int = 0
    first: int | None = None
    swap_zones: bool = False


class UnitOutcome(NamedTuple):
    name: str
    side: int
    damage: int
    kills: int
    fell_at: Point | None


class Outcome(NamedTuple):
    match: Match
    winner: int | None
    rounds: int
    activations: int
    units: tuple[UnitOutcome, ...]
    advantages: dict[str, int]
    record: bytes = b""


def battle_seed(seed: int, index: int) -> int:
    return seed * 10_000_000 + index


def play(setups: Sequence[Setup], match: Match, keep: bool = False) -> Outcome:
    setup = replace(setups[match.setup], seed=match.seed, first=match.first, swap_zones=match.swap_zones)
    battle = play_out(Battle(setup), seat(match.bots, match.seed))
    assert battle.result
    units = debrief(battle.steps).values()
    return Outcome(
        match,
        battle.result.winner,
        battle.round,
        sum(deeds.activations for deeds in units),
        tuple(UnitOutcome(d.name, d.side, d.damage, d.kills, d.fell_at) for d in units),
        dict(sum((deeds.advantages for deeds in units), Counter[str]())),
        b"".join(Journal.of(battle, seats=list(match.bots)).lines) if keep else b"",
    )


def _prepare(setups: Sequence[Setup]) -> None:
    for setup in setups:
        setup.ruleset.advisor.prepare(Battle(setup))


@lru_cache(2)
def _unpack(packed: str) -> list[Setup]:
    first, *rest = (codec.read_setup(data, Path("batch")) for data in json.loads(packed))
    setups = [first, *[replace(setup, table=first.table, ruleset=first.ruleset) for setup in rest]]
    _prepare(setups)
    return setups


def _task(packed: str, matches: list[Match], keep: bool) -> list[Outcome]:
    setups = _unpack(packed)
    return [play(setups, match, keep) for match in matches]


def _start_worker(packed: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    _unpack(packed)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--scheduler needs Dask: in the checkout, run pip install '.[cluster]'") from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError):
        raise InputError(f"no Dask scheduler answers at {address}") from None
    with client:
        yield client.get_executor(pure=False), max(sum(client.nthreads().values()), 1)


@contextmanager
def _processes(packed: str, jobs: int) -> Iterator[tuple[Executor, int]]:
    # Spawned, not forked: the window runs batches from a thread.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker, (packed,))
    try:
        yield pool, jobs
    finally:
        pool.shutdown(cancel_futures=True)


class Batch:
    """`seconds` is the time since set-up was done."""

    def __init__(
        self, setups: Sequence[Setup], jobs: int | None = None, scheduler: str = "", keep: bool = False
    ) -> None:
        self.setups, self.jobs, self.scheduler, self.keep = setups, jobs or cores(), scheduler, keep
        self.seconds = 0.0
        self._began = 0.0
        for setup in setups:
            Battle(setup)  # a set-up that cannot begin is reported here, not by a worker

    def run(self, matches: Iterable[Match]) -> Iterator[Outcome]:
        """Outcomes, in the order of their matches."""
        for outcome in self._here(matches) if self.jobs == 1 and not self.scheduler else self._spread(iter(matches)):
            self.seconds = time.perf_counter() - self._began
            yield outcome

    def _here(self, matches: Iterable[Match]) -> Iterator[Outcome]:
        _prepare(self.setups)
        self._began = time.perf_counter()
        return (play(self.setups, match, self.keep) for match in matches)

    def _spread(self, matches: Iterator[Match]) -> Iterator[Outcome]:
        packed = json.dumps([codec.setup_data(setup) for setup in self.setups])
        with _cluster(self.scheduler) if self.scheduler else _processes(packed, self.jobs) as (executor, workers):
            for ready in [executor.submit(_task, packed, [], False) for _ in range(workers)]:
                ready.result()
            self._began = time.perf_counter()
            waiting: deque[Future[list[Outcome]]] = deque()
            while True:
                while len(waiting) < workers * AHEAD and (chunk := list(islice(matches, CHUNK))):
                    waiting.append(executor.submit(_task, packed, chunk, self.keep))
                if not waiting:
                    return
                yield from waiting.popleft().result()
