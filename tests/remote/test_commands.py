"""`host` and `join` as real processes, on loopback."""

import subprocess
import sys
import time

import pytest

from game.files import records
from game.files.verify import verify
from game.remote.invitation import Invitation
from tests.remote.gathering import PATIENCE
from tests.remote.relay import Relay


@pytest.fixture
def run():
    started = []

    def start(*arguments):
        command = [sys.executable, "-c", "from game.cli.main import main; main()", *map(str, arguments)]
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def record_with(folder, lines):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        for path in folder.glob("*.jsonl"):
            if path.read_bytes().count(b"\n") >= lines:
                return path
        time.sleep(0.005)
    raise AssertionError(f"no record in {folder} came to {lines} lines")


def test_a_battle_outlasts_a_cut_and_a_killed_host(run, tmp_path):
    here, there = tmp_path / "host", tmp_path / "guest"
    host = run("host", "first-contact", "--listen", "127.0.0.1:0", "--bot", "random", "--save", here)
    invitation = host.stdout.readline()
    relay = Relay(Invitation.read(invitation), delay=0.01)
    try:
        guest = run("join", relay.invitation, "--bot", "random", "--save", there, "--name", "Bob\x1b[2J")
        record_with(there, 7)
        relay.cut()
        path = record_with(here, 14)
        host.kill()
        host.wait()
        assert not records.read(path).result
        relay.delay = 0
        host = run("host", path, "--bot", "random")
        assert host.stdout.readline() == invitation
        outputs = [process.communicate(timeout=2 * PATIENCE) for process in (guest, host)]
    finally:
        relay.close()
    assert (guest.returncode, host.returncode) == (0, 0), outputs
    assert all("Verified" in out and "\x1b" not in out + errors for out, errors in outputs)
    (copy,) = there.iterdir()
    assert list(here.iterdir()) == [path]
    assert copy.read_bytes() == path.read_bytes()
    assert verify(records.read(copy)).status == "verified"
