import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

import pytest

from game import new_battle
from game.bots.players import play_out, seat
from game.engine.components import STORED_AS
from game.files import catalog, library, records
from game.files.records import Journal
from game.files.verify import verify
from game.lab.debrief import debrief, luck, report
from game.schema import InputError
from tests.fuzzing import mangle
from tests.staging import SYSTEMS, rules_named

DATA = Path(__file__).parent.parent / "data"


@cache
def played():
    return play_out(new_battle(seed=8), seat(["quick", "quick"], 8))


@pytest.fixture
def path():
    return Journal.of(played().at(len(played().steps))).save_in()


def edit(path, change):
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    found = change(lines)
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return found


@pytest.mark.parametrize("kept", sorted((DATA / "records").glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_record_of_each_format_opens_for_good(kept):
    """These files are never made again: a change that stops them opening needs a migration."""
    record = records.read(kept)
    assert record.battle().result and record.title in report(record.battle(), record.title)
    assert verify(record).status in ("verified", "older rules")
    assert all(record.battle().at(index).card("a1") for index in range(len(record.steps)))


def test_stored_names_are_pinned():
    for system in SYSTEMS:
        rules_named(system)
    now = {name: list(kind._fields) for kind, name in STORED_AS.items()}
    for name, fields in json.loads((DATA / "components.json").read_text()).items():
        migrated = {"reason"} if name == "result" else set()
        assert set(fields) - migrated <= set(now[name])


def test_a_four_a_side_record_is_under_200_kb(path):
    assert path.stat().st_size < 200_000


@pytest.mark.parametrize("cut", [1, 2, 30])
def test_a_torn_last_line_costs_that_line_alone(path, cut):
    path.write_bytes(path.read_bytes()[:-cut])
    record = records.read(path)
    assert len(record.steps) == len(played().steps) - (cut > 1) and bool(record.notice) == (cut > 1)
    assert (library.unfinished() == path) == (cut > 1)
    Journal.resume(record, battle := record.battle()).note(title="Mended")
    if cut > 1:
        battle.apply(played().steps[-1].order)
    assert records.read(path).steps == played().steps and library.saved() == [path]


def test_killing_the_process_loses_no_order_that_was_played():
    script = (
        "import game, sys\nfrom game.bots.players import seat\nfrom game.files.records import Journal\n"
        "b = game.new_battle(seed=8); Journal.of(b).save_in(); bots = seat(['quick'] * 2, 8)\n"
        "while not b.decision.reaction: b.apply(bots[b.decision.side].choose(b))\n"
        "print(len(b.steps), flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        count = int(child.stdout.readline())
        child.kill()
    battle = records.read(library.unfinished()).battle()
    assert battle.steps == played().steps[:count] and battle.decision.reaction
    assert [battle.apply(step.order) for step in played().steps[count:]] == [
        step.events for step in played().steps[count:]
    ]


def test_a_folder_that_cannot_be_written_gets_the_whole_record_once_it_can(tmp_path):
    (folder := tmp_path / "games").write_text("in the way")
    journal = Journal.of(battle := played().at(5))
    assert journal.save_in(folder) is None and journal.error
    folder.unlink()
    battle.apply(played().steps[6].order)
    assert not journal.error and records.read(journal.path).steps == played().steps[:7]


def test_two_windows_on_one_battle_keep_both():
    path = Journal.of(played().at(20)).save_in()
    battles = [records.read(path).battle() for _ in range(2)]
    journals = [Journal.resume(records.read(path), battle) for battle in battles]
    for seed, battle in enumerate(battles):
        play_out(battle, seat(["random", "quick"], seed))
    assert [records.read(journal.path).steps for journal in journals] == [battle.steps for battle in battles]
    assert battles[0].steps != battles[1].steps


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_that_an_editor_has_saved(path, encoding):
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    assert verify(record := records.read(path)).status == "verified" and record.steps == played().steps


def change_a_die(lines):
    index = next(i for i, line in enumerate(lines) if i > 1 and "dice" in line)
    lines[index]["dice"][0][1] = lines[index]["dice"][0][1] % 6 + 1
    return index - 1


def change_the_result(lines):
    lines[-1]["changes"]["battle"]["result"]["winner"] ^= 1
    return len(lines) - 2


@pytest.mark.parametrize("change", [change_a_die, change_the_result])
def test_verifying_names_the_first_step_that_was_edited(path, change):
    step = edit(path, change)
    assert verify(records.read(path))[::2] == ("altered", step)
    edit(path, lambda lines: lines[0].update(revision=0))
    assert verify(records.read(path)).status == "older rules"


@pytest.mark.parametrize(("nudge", "status"), [(0.001, "verified"), (0.01, "altered")])
def test_a_last_digit_that_another_python_rounds_differently_is_no_alteration(path, nudge, status):
    def change(lines):
        attack = next(event for line in lines[1:] for event in line["events"] if event["event"] == "attack")
        attack["expected"] += nudge

    edit(path, change)
    assert verify(records.read(path)).status == status


def test_it_verifies_under_another_hash_seed(path):
    for seed in ("1", "2"):
        command = [sys.executable, "-m", "game", "replay", path, "--verify"]
        assert subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True).returncode == 0


def test_it_stands_alone_when_the_shipped_files_change_or_go(path, tmp_path, monkeypatch):
    shutil.copytree(catalog.SHIPPED / "rules", tmp_path / "rules")
    rules = tmp_path / "rules/mechastellar-d20/rules.yaml"
    rules.write_text(rules.read_text().replace("hp: {frame: 200}", "hp: {frame: 1}"))
    monkeypatch.setattr(catalog, "SHIPPED", tmp_path)
    assert catalog.load_rules().rules.stats.hp.frame == 1
    monkeypatch.setattr("game.files.document.read_bytes", None)
    assert verify(records.read(path)).status == "verified"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda lines: lines[0].update(version=2), "newer Blindside"),
        (lambda lines: lines.pop(0), "not a Blindside battle record"),
        (lambda lines: lines[0]["scenario"].update(map="crossroads"), "refers to other files"),
        (
            lambda lines: lines[0]["scenario"].update(rules="x.yaml") or lines[0]["rules"].update(extends="x.yaml"),
            "unknown key 'extends'",
        ),
        (lambda lines: lines[9].update(changes={"a1": {"health": {"left": "lots"}}}), "line 10"),
    ],
)
def test_what_cannot_be_opened_gets_one_line_and_is_left_untouched(path, change, words):
    edit(path, change)
    before = path.read_bytes()
    with pytest.raises(InputError, match=words) as caught:
        records.read(path)
    assert path.read_bytes() == before and "\n" not in str(caught.value)


def test_a_mangled_record_opens_or_gets_one_message(path):
    content, rng, refused = path.read_bytes(), Random(1), 0
    for _ in range(120):
        path.write_bytes(mangle(content, rng))
        try:
            record = records.read(path)
            report(record.battle(), verify(record).message)
        except InputError:
            refused += 1
    assert refused


def test_luck_evens_out_over_many_battles():
    from dataclasses import replace

    from game.engine.battle import Battle

    battles = [play_out(Battle(replace(played().setup, seed=seed)), seat(["quick"] * 2, seed)) for seed in range(60)]
    dealt, expected = map(
        sum, zip(*[luck(debrief(battle.steps), side) for battle in battles for side in (0, 1)], strict=True)
    )
    assert dealt == pytest.approx(expected, rel=0.08)
