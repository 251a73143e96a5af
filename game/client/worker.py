"""What passes between a job's work and the window: the share done one way, and cancelling the other.

The process of a lane starts in this module, so it imports little.
"""

import math
import os
from collections.abc import Callable
from concurrent.futures import CancelledError
from multiprocessing.context import SpawnContext
from typing import Any, TypeVar

T = TypeVar("T")
NICENESS = 10
SLOTS = 256  # far more jobs than ever wait for the process at once


class Gauge:
    """One job's progress, for work on a thread."""

    def __init__(self) -> None:
        self._share: float | None = None
        self._cancelled = False

    @property
    def share(self) -> float | None:
        return self._share

    def cancel(self) -> None:
        self._cancelled = True

    def report(self, share: float | None = None, /) -> None:
        """Note the share done, if it is known. Raises CancelledError once the job is cancelled."""
        if self._cancelled:
            raise CancelledError
        if share is not None:
            self._share = share


class SharedGauges:
    """Memory that both processes see, with a slot for each job."""

    def __init__(self, context: SpawnContext) -> None:
        self.shares = context.RawArray("d", SLOTS)
        self.cancelled = context.RawArray("b", SLOTS)
        self._started = 0

    def next_gauge(self) -> "SharedGauge":
        slot = self._started % SLOTS
        self._started += 1
        self.shares[slot] = math.nan
        self.cancelled[slot] = False
        return SharedGauge(self, slot)


class SharedGauge(Gauge):
    """One job's progress, for work in the other process."""

    def __init__(self, memory: SharedGauges, slot: int) -> None:
        self.memory = memory
        self.slot = slot

    @property
    def share(self) -> float | None:
        share: float = self.memory.shares[self.slot]
        return None if math.isnan(share) else share

    def cancel(self) -> None:
        self.memory.cancelled[self.slot] = True

    def report(self, share: float | None = None, /) -> None:
        if self.memory.cancelled[self.slot]:
            raise CancelledError
        if share is not None:
            self.memory.shares[self.slot] = share


_memory: SharedGauges


def begin(memory: SharedGauges, yielding: bool) -> None:
    """Set the process up. Shared memory can be handed over only as it starts."""
    global _memory
    _memory = memory
    if yielding and hasattr(os, "nice"):
        os.nice(NICENESS)


def run(work: Callable[[Any], T], slot: int) -> T:
    return work(SharedGauge(_memory, slot).report)
