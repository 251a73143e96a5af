"""Where batches are played, and how they end."""

import os
import select
import subprocess
import sys
from types import SimpleNamespace

import pytest
from distributed import LocalCluster

from game.lab import workers
from game.schema import InputError

HOLDS_A_POOL = """
import time
from game.lab.workers import processes
with processes(1, time.time) as workers:
    print(workers.executor.submit(int, "7").result(), flush=True)
    time.sleep(600)
"""


def test_windows_gets_no_more_processes_than_it_allows(monkeypatch):
    def pool_on_windows(jobs, *arguments):
        if jobs > 61:
            raise ValueError("max_workers must be <= 61")
        return SimpleNamespace(shutdown=lambda cancel_futures: None)

    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool_on_windows)
    with workers.processes(128, int) as started:
        assert started.size == 61


def test_a_scheduler_with_no_workers_says_so(monkeypatch):
    monkeypatch.setattr(workers, "WORKER_SECONDS", 0.2)
    local = {"processes": False, "protocol": "tcp://", "host": "127.0.0.1", "dashboard_address": None}
    with (
        LocalCluster(n_workers=0, **local) as empty,
        pytest.raises(InputError, match="has no workers"),
        workers.cluster(empty.scheduler_address),
    ):
        pass


def test_a_process_that_dies_is_reported():
    with pytest.raises(InputError, match="has stopped"), workers.processes(1, int) as started:
        started.executor.submit(os._exit, 1).result()


@pytest.mark.skipif(os.name == "nt", reason="selects on a pipe")
def test_processes_end_when_their_parent_is_killed():
    """They share its stdout, which reaches its end only when the last of them has gone."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", HOLDS_A_POOL], **pipes) as parent:
        assert parent.stdout.readline() == b"7\n"
        parent.kill()
        readable, _, _ = select.select([parent.stdout], [], [], 60)
        assert readable and parent.stdout.read() == b""
