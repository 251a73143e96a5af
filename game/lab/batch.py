"""Many bot battles, on every core or on a Dask cluster. Each follows from its own seed, wherever it is played."""

import time
from collections.abc import Generator, Iterable, Sequence

from game.engine.setup import Setup
from game.lab.crew import Fixtures, hired
from game.lab.pairings import Outcome, Pairing, battle_seed, play

__all__ = ["Batch", "Outcome", "Pairing", "battle_seed", "play"]


class Batch:
    """Plays pairings of some set-ups: here if `jobs` is 1, in that many processes, or on the cluster at `scheduler`.

    With `keep`, outcomes hold their records. `seconds` is the time that `run` has spent playing, after its set-up.
    """

    def __init__(
        self, setups: Sequence[Setup], jobs: int | None = None, scheduler: str = "", keep: bool = False
    ) -> None:
        self.fixtures = Fixtures(setups, keep)
        self.jobs = jobs
        self.scheduler = scheduler
        self.seconds = 0.0

    def run(self, pairings: Iterable[Pairing]) -> Generator[Outcome, None, None]:
        """Outcomes, in the order of their pairings."""
        with hired(self.jobs, self.scheduler) as crew:
            crew.prepare(self.fixtures)
            began = time.perf_counter()
            for outcome in crew.play(self.fixtures, pairings):
                self.seconds = time.perf_counter() - began
                yield outcome
