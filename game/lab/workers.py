"""Where a batch's battles are played: in processes of this machine, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

from game.schema import InputError

MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there
CONNECT_SECONDS = 10
WORKER_SECONDS = 5  # a cluster's workers may still be starting


class Workers(NamedTuple):
    executor: Executor
    size: int


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """Keep Ctrl-C until the block ends. Raised inside one of pymunk's callbacks, it would be printed and then lost."""
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    pressed: list[int] = []
    signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if pressed:
        raise KeyboardInterrupt


@contextmanager
def processes(jobs: int, prepare: Callable[[], object]) -> Iterator[Workers]:
    """Up to `jobs` new processes, each of which first calls `prepare`. None outlives the block, or this process."""
    if sys.platform == "win32":
        jobs = min(jobs, MOST_ON_WINDOWS)
    # Spawned, not forked: the window runs batches from a thread.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), start_process, (prepare,))
    try:
        yield Workers(pool, jobs)
    except BrokenExecutor:
        raise InputError("a process that was playing battles has stopped; if memory ran out, use fewer jobs") from None
    finally:
        pool.shutdown(cancel_futures=True)


def start_process(prepare: Callable[[], object]) -> None:
    """What a new process does first: leave Ctrl-C to its parent, arrange to end with it, and call `prepare`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    prepare()


def _end_with_parent() -> None:
    """A pool's processes would wait for ever for a parent that was killed."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """The workers of the Dask scheduler at `address`. Raises InputError if it does not answer, or has none."""
    try:
        from distributed import Client  # an optional extra
    except ImportError:
        raise InputError("--scheduler needs Dask: in the checkout, run pip install '.[cluster]'") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise InputError(f"no Dask scheduler answers at {address}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            advice = f"start one with: dask worker {address}"
            raise InputError(f"the Dask scheduler at {address} has no workers; {advice}") from None
        yield Workers(client.get_executor(pure=False), max(sum(client.nthreads().values()), 1))
