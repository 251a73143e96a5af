"""Slow work, done beside the window so that it keeps drawing.

A piece of work is a function that is handed a `Progress`, and calls it every so often. Its outcome comes back on the
drawing thread, so a screen never needs a lock.
"""

import contextlib
import multiprocessing
import queue
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from enum import Enum, auto
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from game.client import worker
from game.lab.workers import start_process
from game.schema import InputError

T = TypeVar("T")
THREADS = 4
LONGEST_PAUSE = 0.05  # seconds, in case the work holds a lock that the drawing thread is waiting for


class Progress(Protocol):
    """What work calls between its steps, with the share done if it knows. It raises once the job is cancelled."""

    def __call__(self, share: float | None = None, /) -> None: ...


def unwatched(share: float | None = None, /) -> None:
    """The `Progress` of work that is done on the spot."""


class Lane(Enum):
    """Where work is done."""

    THREAD = auto()
    """Shares the window's objects. It must not change what a screen reads, nor report from inside an open `World`."""
    DISK = auto()
    """One job after another, in order. Each is finished even if the window closes."""
    PROCESS = auto()
    """One job after another, on a core of their own. The work and its outcome must be picklable."""
    SPARE = auto()
    """The same in a second process, which gives way to all others. It is for long work that nobody waits for."""


class Job(Generic[T]):
    """Work that has been started. A screen may be told of its outcome, or may look at `done` as time passes."""

    def __init__(self, future: Future[T], gauge: worker.Gauge, lane: Lane) -> None:
        self.future = future
        self.lane = lane
        self.cancelled = False
        self._gauge = gauge

    @property
    def share(self) -> float | None:
        """How much is done, from 0 to 1, or None if the work has not said."""
        return self._gauge.share

    @property
    def done(self) -> bool:
        return self.future.done()

    def result(self) -> T:
        """The outcome, waiting for it if need be. Raises what the work raised."""
        try:
            return self.future.result()
        except BrokenExecutor:
            raise InputError("The process that was working on this has stopped; try again") from None

    def cancel(self) -> None:
        """Stop the work when it next reports. Nothing more is heard of it."""
        self.cancelled = True
        self._gauge.cancel()
        self.future.cancel()


class Jobs:
    """Starts jobs, and hands their outcomes to the drawing thread."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "job")
        self._disk = ThreadPoolExecutor(1, "disk")
        self._processes: dict[Lane, tuple[ProcessPoolExecutor, worker.SharedGauges]] = {}
        self._running: list[Job[Any]] = []
        self._news: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self._has_news = threading.Event()
        self._between_turns = threading.Event()
        self._between_turns.set()

    def start(
        self,
        work: Callable[[Progress], T],
        done: Callable[[T], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
        lane: Lane = Lane.THREAD,
    ) -> Job[T]:
        """Begin `work`. Its outcome goes to `done`, and its error to `failed` or else to the player."""
        if lane in (Lane.PROCESS, Lane.SPARE):
            job = self._in_process(work, lane)
        else:
            gauge = worker.Gauge()
            if lane is Lane.DISK:
                future = self._disk.submit(work, gauge.report)
            else:
                future = self._threads.submit(_after_giving_way, work, partial(self._give_way, gauge))
            job = Job(future, gauge, lane)
        self._running.append(job)
        # The callback does not hold the job, or its outcome would outlive it until a full garbage collection.
        job.future.add_done_callback(lambda future: self.announce(partial(self._finish, future, done, failed)))
        return job

    def follow(
        self,
        steps: Iterable[T | None],
        each: Callable[[T], object] | None = None,
        done: Callable[[None], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> Job[None]:
        """Run a generator on a thread. What it yields goes to `each`, and a None only lets it be paused or stopped."""

        def hand_over(found: T) -> None:
            if each and not job.cancelled:
                each(found)

        def work(progress: Progress) -> None:
            try:
                for found in steps:
                    if found is not None:
                        self.announce(partial(hand_over, found))
                    progress()
            finally:
                if isinstance(steps, Generator):
                    steps.close()  # on this thread, since it may have processes to wait for

        job = self.start(work, done, failed)
        return job

    def _in_process(self, work: Callable[[Progress], T], lane: Lane) -> Job[T]:
        if lane not in self._processes:
            context = multiprocessing.get_context("spawn")
            gauges = worker.SharedGauges(context)
            begin = partial(worker.begin, gauges, lane is Lane.SPARE)
            self._processes[lane] = ProcessPoolExecutor(1, context, start_process, (begin,)), gauges
        pool, gauges = self._processes[lane]
        gauge = gauges.next_gauge()
        try:
            return Job(pool.submit(worker.run, work, gauge.slot), gauge, lane)
        except BrokenExecutor:
            del self._processes[lane]
            return self._in_process(work, lane)

    def _give_way(self, gauge: worker.Gauge, share: float | None = None) -> None:
        """Python runs one thread at a time, so work that went on during a frame would make the frame late."""
        self._between_turns.wait(LONGEST_PAUSE)
        gauge.report(share)

    def announce(self, news: Callable[[], object]) -> None:
        """From any thread, have the drawing thread make a call."""
        self._news.put(news)
        self._has_news.set()

    def _finish(
        self, future: Future[T], done: Callable[[T], object] | None, failed: Callable[[Exception], object] | None
    ) -> None:
        job = next(job for job in self._running if job.future is future)
        self._running.remove(job)
        if job.cancelled:
            return
        try:
            outcome = job.result()
        except Exception as error:
            if failed is None:
                raise
            failed(error)
            return
        if done:
            done(outcome)

    # For the window's loop

    @contextlib.contextmanager
    def turn(self) -> Iterator[None]:
        """While the loop takes a turn, work on threads pauses where it reports."""
        self._between_turns.clear()
        try:
            yield
        finally:
            self._between_turns.set()

    def news(self) -> list[Callable[[], object]]:
        """The calls that tell screens what has been done since the last time. Each may raise its job's error."""
        self._has_news.clear()
        return [self._news.get() for _ in range(self._news.qsize())]

    def sleep(self, seconds: float) -> None:
        """Rest, but wake as soon as there is news."""
        self._has_news.wait(seconds)

    def pending(self, *lanes: Lane) -> list[Job[Any]]:
        """The jobs in these lanes whose end has not been handed over yet."""
        return [job for job in self._running if job.lane in lanes]

    def wait(self, *lanes: Lane) -> None:
        """Block until the work in these lanes has ended."""
        wait([job.future for job in self.pending(*lanes) if not job.future.cancelled()])

    def close(self) -> None:
        """Finish what is bound for the disk, and stop everything else."""
        for job in self.pending(Lane.THREAD, Lane.PROCESS, Lane.SPARE):
            job.cancel()
        self._disk.shutdown()
        self._threads.shutdown(wait=False)
        for pool, _ in self._processes.values():
            pool.shutdown(wait=False)


def _after_giving_way(work: Callable[[Progress], T], progress: Progress) -> T:
    """The frame that asked for the work is finished first."""
    progress()
    return work(progress)


def first_result(steps: Iterable[T | None], progress: Progress) -> T:
    """Work that runs a generator, such as a bot's thinking, until it yields something other than None."""
    for found in steps:
        if found is not None:
            return found
        progress()
    raise LookupError("the steps ended with no result")
