"""`balance`, `compare` and `pack`, and a survey's causes."""

import json
from collections import Counter

import pytest
from distributed import LocalCluster
from typer.testing import CliRunner

from game import load_map
from game.cli.main import app
from tests.lab.imaginary import imagine

YARD = """\
# Our Friday table.
name: Yard
size: [48, 48]
terrain:
  - {kit: hangar, at: [24, 36]}  # the big one
  - {kind: building, height: 3, locked: true, rect: {at: [40, 14], size: [5, 4]}}
objectives:
  - {name: <b>Relay, at: [12, 11]}  # too near South?
"""
CLUB = """\
name: <i>Club
pieces:
  - {name: Tower, kind: building, height: 5, size: [4, 4], count: 4}
  - {name: Hill, kind: hill, radius: 4, steps: 2}
  - {name: Copse, kind: woods, radius: 3, count: 3}
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "yard.yaml").write_text(YARD)
    (tmp_path / "club.yaml").write_text(CLUB)


def invoke(line):
    return CliRunner().invoke(app, [*line.split(), "--jobs", "1"])


def test_a_survey_reports_its_causes_within_its_cap(monkeypatch, tmp_path):
    played = imagine(monkeypatch)
    text = invoke("survey yard.yaml --battles 900 --out report").stdout
    first, *_ = json.loads((tmp_path / "report" / "survey.json").read_text())["causes"]
    assert first["name"] == "<b>Relay" and first["interval"][0] < first["effect"] < first["interval"][1]
    assert f"{first['change']} takes South from" in text and len(played) <= 900
    assert "Moving &lt;b&gt;Relay" in (tmp_path / "report" / "report.html").read_text()


def test_a_mended_map_keeps_its_text_but_for_what_moved(monkeypatch, tmp_path):
    imagine(monkeypatch)
    result = invoke("balance yard.yaml --out fair.yaml --cases objectives --json")
    assert result.exit_code == 0 and json.loads(result.stdout)["mended"]
    text = (tmp_path / "fair.yaml").read_text()
    assert all(words in text for words in ("# Our Friday", "# the big one", "# too near", YARD.splitlines()[5]))
    assert abs(load_map("fair.yaml").objectives[0].at[1] - 24) <= 2
    assert (tmp_path / "yard.yaml").read_text() == YARD
    assert "changes by −" in invoke("compare yard.yaml fair.yaml").stdout


def test_a_moved_kit_piece_stays_one_line(monkeypatch, tmp_path):
    imagine(monkeypatch, lambda setup: 0.5 + max(setup.table.layout.terrain[0].at[1] - 30, 0) * 0.04)
    assert invoke("balance yard.yaml --out fair.yaml --cases wipe-out,mixed").exit_code == 0
    line = (tmp_path / "fair.yaml").read_text().splitlines()[4]
    assert line.startswith("  - {kit: hangar, at: [") and line.endswith("]}  # the big one") and "36]" not in line


def test_nothing_is_overwritten_and_an_unmended_map_is_not_written(monkeypatch, tmp_path):
    played = imagine(monkeypatch, lambda setup: 0.8)
    assert "already there" in str(invoke("balance yard.yaml --out yard.yaml").exception)
    assert "cannot be written" in str(invoke("balance yard.yaml --out club.yaml/fair.yaml").exception)
    assert "only 8" in str(invoke("pack --pieces club.yaml --tables 9 --out night").exception)
    assert not played
    result = invoke("balance yard.yaml --out fair.yaml --battles 500")
    assert result.exit_code == 1 and "No fix was found" in result.stdout and not (tmp_path / "fair.yaml").exists()


def test_ctrl_c_keeps_the_best_moves_and_calls_them_unconfirmed(monkeypatch, tmp_path):
    imagine(monkeypatch, lambda setup: 0.5 + 0.025 * (24 - setup.table.objectives[0].at[1]), stop_after=900)
    result = invoke("balance yard.yaml --out fair.yaml --cases objectives")
    assert result.exit_code == 130 and "Nothing is confirmed" in result.stdout
    assert load_map("fair.yaml").objectives[0].at[1] > 11


def test_a_pack_uses_no_more_than_the_club_owns(monkeypatch, tmp_path):
    imagine(monkeypatch, lambda setup: 0.5)
    result = invoke("pack --pieces club.yaml --tables 2 --out night --json")
    assert [table["verdict"] for table in json.loads(result.stdout)["tables"]] == ["fair", "fair"]
    one, other = (load_map(path).layout.terrain for path in sorted(tmp_path.glob("night/*.yaml")))
    assert one != other and Counter(piece.name for piece in one + other) == {"Tower": 4, "Hill": 2, "Copse": 3}
    page = (tmp_path / "night" / "booklet.html").read_text()
    assert page.count('class="sheet"') == 2 and "&lt;i&gt;Club" in page and "<i>" not in page and "<h1>Table 2" in page


def test_ctrl_c_keeps_a_packs_finished_tables(monkeypatch, tmp_path):
    played = imagine(monkeypatch, lambda setup: 0.5)
    invoke("pack --pieces club.yaml --tables 2 --out whole --cases wipe-out,mixed")
    imagine(monkeypatch, lambda setup: 0.5, stop_after=len(played) - 1)
    assert invoke("pack --pieces club.yaml --tables 2 --out night --cases wipe-out,mixed").exit_code == 130
    assert sorted(path.name for path in (tmp_path / "night").iterdir()) == ["booklet.html", "table-1.yaml"]


def test_a_cluster_balances_as_this_process_does(tmp_path):
    (tmp_path / "yard.yaml").write_text("size: [20, 20]\nobjectives: [{at: [10, 9]}]")
    line = "balance yard.yaml --out fair.yaml --cases objectives,mixed --battles 10 --json"
    local = {"processes": False, "protocol": "tcp://", "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(n_workers=1, threads_per_worker=2, **local) as cluster:
        there = json.loads(invoke(f"{line} --scheduler {cluster.scheduler_address}").stdout)
    assert there == json.loads(invoke(line).stdout) and there["before"]["battles"] < there["battles"] <= 10
