"""`survey` and `simulate` lose nothing: neither an input, nor battles that were played."""

import errno
import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from game.cli.main import app
from game.files.catalog import find
from game.lab import crew
from game.lab.survey import report


def invoke(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments), "--jobs", "1", "--json"])


@pytest.fixture
def played(monkeypatch):
    """The matches that have been played. The fifth is cut short by Ctrl-C."""
    matches, play = [], crew.play

    def counted(setups, match, keep):
        if len(matches) == 4:
            raise KeyboardInterrupt
        matches.append(match)
        return play(setups, match, keep)

    monkeypatch.setattr(crew, "play", counted)
    return matches


def fail_with(number, words):
    def fail(*arguments):
        raise OSError(number, words)

    return fail


def test_cases_and_bots_can_be_chosen(played):
    data = json.loads(
        invoke("survey", "crossroads", "--battles", 4, "--cases", "melee", "--bots", "quick,random").stdout
    )
    assert [case["name"] for case in data["cases"]] == ["wipe-out, melee forces", "objectives, melee forces"]
    assert all(case["interval"][0] <= case["win_rate"] <= case["interval"][1] for case in data["cases"])
    assert {match.bots for match in played} == {("quick", "random")} and data["verdict"] == "too close to call"


def test_an_out_that_cannot_be_written_fails_before_any_battle(tmp_path, monkeypatch, played):
    (tmp_path / "file").write_text("mine")
    (tmp_path / "taken" / "report.html").mkdir(parents=True)
    for out, words in (("file", "is a file"), ("file/below", "cannot be written"), ("taken", "is a folder")):
        assert words in str(invoke("survey", "crossroads", "--out", tmp_path / out).exception)
    monkeypatch.setattr(Path, "touch", lambda *_, **__: fail_with(errno.EACCES, "Permission denied")())
    assert "Permission denied" in str(invoke("survey", "crossroads", "--out", tmp_path).exception)
    assert not played and (tmp_path / "file").read_text() == "mine"


def test_a_report_never_overwrites_an_input(tmp_path):
    path = shutil.copy(find("map", "crossroads"), tmp_path / "survey.json")
    assert "is an input" in str(invoke("survey", path, "--battles", 0, "--out", tmp_path).exception)
    assert path.read_bytes() == find("map", "crossroads").read_bytes()


def test_the_result_is_printed_though_the_disk_fills_afterwards(tmp_path, monkeypatch):
    monkeypatch.setattr(report, "write_atomically", fail_with(errno.ENOSPC, "No space left on device"))
    done = invoke("survey", "crossroads", "--battles", 2, "--out", tmp_path)
    assert json.loads(done.stdout)["battles"] == 2 and done.exception.errno == errno.ENOSPC


def test_a_batch_prints_its_battles_though_a_record_cannot_be_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "write_bytes", fail_with(errno.ENOSPC, "No space left on device"))
    done = invoke("simulate", "skirmish", "--save", tmp_path / "games")
    assert json.loads(done.stdout)["battles"] == 1 and done.exception.errno == errno.ENOSPC
    assert not list((tmp_path / "games").iterdir())


def test_ctrl_c_keeps_a_surveys_results_and_its_report(tmp_path, played):
    done = invoke("survey", "crossroads", "--out", tmp_path)
    assert done.exit_code == 130 and json.loads(done.stdout)["battles"] == 4
    assert json.loads((tmp_path / "survey.json").read_text())["battles"] == 4
