import os
import sys

import pytest

import start


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A clone that was installed once, and whose installer only notes how it is called."""
    (tmp_path / "pyproject.toml").write_text("project")
    (tmp_path / "stamp").write_text("project")
    calls = []
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start, "HOME", tmp_path / ".venv")
    monkeypatch.setattr(start.venv, "create", lambda home, clear, **_: calls.append(clear))
    monkeypatch.setattr(start.subprocess, "call", lambda *_, **__: 0)
    return calls


@pytest.mark.parametrize("python", ["gone", sys.executable], ids=["its Python has gone", "the clone has moved"])
def test_a_stale_environment_is_made_afresh(clone, tmp_path, monkeypatch, python):
    monkeypatch.setattr(start, "PYTHON", tmp_path / python)
    start.install(".", tmp_path / "stamp")
    assert clone == [True]


def test_a_sound_environment_is_kept(clone, tmp_path, monkeypatch):
    monkeypatch.setattr(start, "stale", lambda: False)
    start.install(".", tmp_path / "stamp")
    assert clone == []
    (tmp_path / "pyproject.toml").write_text("changed")
    start.install(".", tmp_path / "stamp")
    assert clone == [False]


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot replace a process")
def test_the_game_takes_over_the_process_so_that_ctrl_c_is_its_own():
    script = "import os, sys, start\nstart.PYTHON = sys.executable\nprint(os.getpid(), flush=True)\n"
    script += "start.hand_over('-c', 'import os; print(os.getpid())')"
    printed = start.subprocess.check_output([sys.executable, "-c", script], cwd=start.ROOT).split()
    assert len(printed) == 2 and printed[0] == printed[1]
