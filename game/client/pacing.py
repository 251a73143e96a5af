"""Long work is written as a generator, and done a slice at a time between frames."""

import time
from collections.abc import Iterator
from typing import TypeVar

T = TypeVar("T")
SLICE = 0.004  # seconds


def advance(work: Iterator[T | None], seconds: float = SLICE) -> T | None:
    """The next thing that it yields within that time, if anything. Its pauses are the Nones."""
    until = time.perf_counter() + seconds
    for result in work:
        if result is not None or time.perf_counter() > until:
            return result
    return None


class Gradual:
    """Something that `_make` builds in steps: at once by `finish`, or a slice for each call of `proceed`."""

    def __init__(self) -> None:
        self.ready = False
        self._work = self._steps()

    def _make(self) -> Iterator[None]:
        raise NotImplementedError

    def _steps(self) -> Iterator[None]:
        yield from self._make()
        self.ready = True

    def proceed(self, seconds: float = SLICE) -> bool:
        """Says whether it is ready."""
        advance(self._work, seconds)
        return self.ready

    def finish(self) -> None:
        for _ in self._work:
            pass
