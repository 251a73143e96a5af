"""Workers that stay ready to play battles on any table, and keep what they have worked out about each.

Variants of a table share one rule system and its forces, so the odds and threats that it has solved serve them all.
"""

import gc
import json
import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.bots.tactics import prepare
from game.engine.battle import Battle
from game.engine.setup import Setup
from game.files import codec
from game.lab.pairings import Outcome, Pairing, play
from game.lab.workers import Workers, cluster, cores, ctrl_c_held, processes
from game.table.layout import Layout
from game.table.table import Table

BATTLES_TO_A_TASK = 2
BATTLES_TO_A_CLUSTER_TASK = 4
TASKS_AHEAD = 8  # for each worker; the rest are not even made, so memory stays flat
VARIANTS_KEPT = 6  # each holds tens of megabytes of places, sight and routes


class Fixtures:
    """Set-ups that share one table and one set of rules. With `keep`, their outcomes hold their records."""

    def __init__(self, setups: Sequence[Setup], keep: bool = False) -> None:
        self.setups = setups
        self.keep = keep
        self._on_variant = lru_cache(VARIANTS_KEPT)(self._moved_to)
        for setup in setups:
            Battle(setup)  # a set-up that cannot begin is reported here, not by a worker

    def on(self, variant: Layout | None) -> Sequence[Setup]:
        """The set-ups on another layout, or with None on their own."""
        return self.setups if variant is None else self._on_variant(variant)

    def _moved_to(self, variant: Layout) -> list[Setup]:
        table = Table(variant, self.setups[0].table.rules)
        return [replace(setup, table=table) for setup in self.setups]

    @cached_property
    def packed(self) -> str:
        """The set-ups as text, for a worker. Only a record has any use for the map's picture."""
        setups = [codec.setup_data(setup) for setup in self.setups]
        if not self.keep:
            for setup in setups:
                setup["scenario"]["map"].pop("image", None)
        return json.dumps({"setups": setups, "keep": self.keep})


class Errand(NamedTuple):
    """Battles to play on one variant of a table."""

    variant: Layout | None
    pairings: Sequence[Pairing]


class Crew:
    """Plays battles by its `workers`, or here if it has none. Outcomes come in the order of their pairings."""

    def __init__(self, workers: Workers | None = None, battles_to_a_task: int = 1) -> None:
        self._workers = workers
        self._battles_to_a_task = battles_to_a_task
        self.size = workers.size if workers else 1

    def prepare(self, fixtures: Fixtures) -> None:
        """Wait until whatever depends only on the map has been worked out."""
        if self._workers:
            for ready in [self._workers.executor.submit(_prepare_there, fixtures.packed) for _ in range(self.size)]:
                ready.result()
        else:
            with ctrl_c_held():
                _prepare(fixtures)

    def play(self, fixtures: Fixtures, pairings: Iterable[Pairing], variant: Layout | None = None) -> Iterator[Outcome]:
        """Battles on one table, which every worker has to study."""
        return self._run(fixtures, (Errand(variant, some) for some in _in_lots(pairings, self._battles_to_a_task)))

    def play_variants(self, fixtures: Fixtures, errands: Sequence[Errand]) -> Iterator[list[Outcome]]:
        """Each errand's outcomes. A variant goes to as few workers as keeps all busy, since each has to study it."""
        workers_to_each = math.ceil(self.size / max(len(errands), 1))
        shared = [
            Errand(variant, some)
            for variant, pairings in errands
            for some in _in_lots(pairings, math.ceil(len(pairings) / workers_to_each))
        ]
        outcomes = self._run(fixtures, shared)
        for errand in errands:
            yield list(islice(outcomes, len(errand.pairings)))

    def _run(self, fixtures: Fixtures, errands: Iterable[Errand]) -> Iterator[Outcome]:
        if not self._workers:
            yield from _play_here(fixtures, errands)
            return
        waiting: deque[Future[list[Outcome]]] = deque()
        for variant, pairings in errands:
            bare = variant and variant.model_copy(update={"image": "", "tracing": None})
            waiting.append(self._workers.executor.submit(_play_there, fixtures.packed, Errand(bare, pairings)))
            if len(waiting) >= self.size * TASKS_AHEAD:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()


@contextmanager
def hired(jobs: int | None = None, scheduler: str = "") -> Iterator[Crew]:
    """A crew for the length of a block: the cluster at `scheduler`, or `jobs` processes. With 1 it plays here."""
    jobs = jobs or cores()
    if scheduler:
        with cluster(scheduler) as workers:
            yield Crew(workers, BATTLES_TO_A_CLUSTER_TASK)
    elif jobs > 1:
        with processes(jobs, _collect_seldom) as workers:
            yield Crew(workers, BATTLES_TO_A_TASK)
    else:
        yield Crew()


def _in_lots(pairings: Iterable[Pairing], size: int) -> Iterator[list[Pairing]]:
    unsent = iter(pairings)
    while some := list(islice(unsent, size)):
        yield some


def _prepare(fixtures: Fixtures) -> None:
    for setup in fixtures.setups:
        prepare(Battle(setup))


def _play_here(fixtures: Fixtures, errands: Iterable[Errand]) -> Iterator[Outcome]:
    for variant, pairings in errands:
        for pairing in pairings:
            with ctrl_c_held():
                outcome = play(fixtures.on(variant), pairing, fixtures.keep)
            yield outcome


# In a worker


def _collect_seldom() -> None:
    """Battles leave little cyclic garbage, and each full collection goes through every remembered answer."""
    gc.freeze()
    gc.set_threshold(10_000)


@lru_cache(2)
def _unpack(packed: str) -> Fixtures:
    """The set-ups share one table and one set of rules again, so what is worked out for one serves them all."""
    data = json.loads(packed)
    setups = [codec.read_setup(setup, Path("batch")) for setup in data["setups"]]
    shared = [replace(setup, table=setups[0].table, ruleset=setups[0].ruleset) for setup in setups]
    return Fixtures(shared, data["keep"])


def _prepare_there(packed: str) -> None:
    _prepare(_unpack(packed))


def _play_there(packed: str, errand: Errand) -> list[Outcome]:
    fixtures = _unpack(packed)
    setups = fixtures.on(errand.variant)
    return [play(setups, pairing, fixtures.keep) for pairing in errand.pairings]
