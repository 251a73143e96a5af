import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.orders import Concede, Refusal
from game.files import campaigns, records
from game.files.checking import check
from game.files.scenarios import load_scenario
from game.files.verify import verify
from game.schema import InputError
from tests.falling_stars.ring import design, ruleset
from tests.fuzzing import mangle
from tests.staging import rules_named

SAMPLE = Path(__file__).parent / "format-1.campaign"
WIN = Concede(side=1)


@pytest.fixture
def path():
    path = campaigns.create("Tour", ruleset()).path
    campaigns.recruit(path, design(weapons=["beam-rifle"] * 3))
    return path


def sent(path, places=(0,)):
    setup, ticket = campaigns.enter(path, load_scenario("duel", ruleset()), places)
    battle = Battle(setup)
    return battle, records.Journal.of(battle, campaign=ticket).save_in()


def purse(path):
    return tuple(campaigns.collect(path).members[0].purse.values())


def test_a_battle_is_paid_once_however_it_is_copied_undone_or_resumed(path):
    _, saved = sent(path)
    assert purse(path) == (0, 0)
    record = records.read(saved.rename(saved.with_name("renamed.jsonl")))
    records.Journal.resume(record, battle := record.battle())
    battle.apply(WIN)
    shutil.copy(record.path, saved)
    assert purse(path) == purse(path) == (5, 8)
    battle.undo()
    battle.apply(WIN)
    assert purse(path) == (5, 8) and len(campaigns.read(path).history) == 1
    sent(path)
    assert purse(path) == (5, 8)


def test_a_failed_write_leaves_the_old_file_and_the_pay_still_owed(path, monkeypatch):
    sent(path)[0].apply(WIN)
    before = path.read_bytes()

    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(os, "replace", full)
        campaigns.collect(path)
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]
    assert purse(path) == (5, 8)


def test_nothing_is_spent_during_a_battle_and_one_called_off_pays_nothing(path):
    battle, _ = sent(path)
    with pytest.raises(Refusal, match="Finish"):
        campaigns.buy(path, 0, "scrap-beam-rifle")
    campaigns.call_off(path)
    battle.apply(WIN)
    assert purse(path) == (0, 0)


def test_a_rebuilt_suit_sits_out_one_battle(path):
    campaigns.recruit(path, design())
    assert campaigns.refit(path, 1, {"armor": 7, "output": 6}).ready == [0]
    with pytest.raises(Refusal, match="ready"):
        sent(path, [1])
    sent(path)[0].apply(WIN)
    assert campaigns.collect(path).ready == [0, 1]


def test_a_grown_suit_fights_and_its_record_verifies(path):
    campaigns.buy(path, 0, "scrap-beam-rifle")
    campaigns.buy(path, 0, "precision")
    battle, saved = sent(path)
    play_out(battle, seat(["quick", "quick"], 0))
    assert verify(records.read(saved)).status == "verified" and campaigns.collect(path).members[0].battles == 1


def test_format_1_still_opens():
    campaign = campaigns.read(SAMPLE)
    assert check(SAMPLE) == ("campaign", "Sample, 1 on the roster, 1 battle fought")
    assert (campaign.members[0].design.pilot, dict(campaign.members[0].purse)) == (2, {"pilot": 1, "upgrade": 8})
    assert campaign.sortie.members == (0,)


def test_format_1_goes_on_from_the_middle_of_a_battle(path, home):
    shutil.copy(SAMPLE.with_name("format-1-mid-battle.campaign"), path)
    (home / "battles").mkdir(exist_ok=True)
    saved = Path(shutil.copy(SAMPLE.with_name("format-1-mid-battle.jsonl"), home / "battles"))
    before = campaigns.collect(path)
    assert [len(member.deeds) for member in before.members] == [2, 1]
    assert before.members[0].deeds[0] == "Old hands 1: Two on two, lost: +3 pilot, +4 upgrade exp.; 1 kill"
    record = campaigns.record_of(before.sortie)
    assert campaigns.holder_of(record.notes["campaign"]) == path
    records.Journal.resume(record, battle := record.battle())
    battle.apply(WIN)
    after = campaigns.collect(path)
    assert after.history[:2] == before.history and json.loads(path.read_bytes())["version"] == 2
    assert [member.purse["pilot"] for member in after.members] == [3 + 3 + 5, 3 + 5]
    assert (after.stage, after.defeats, after.seasoning) == ("Contract 1 of 6", 0, 3)
    assert len(after.contracts()) == 3 and verify(records.read(saved)).status == "verified"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 3}, "format 3"),
        ({"format": "other"}, "not a Blindside campaign"),
        ({"members": []}, "not on the roster"),
        ({"members": [{"unit": {"name": "X"}, "purse": {}}]}, "'armor' is missing"),
        ({"members": [{"unit": {}, "purse": {"pilot": -1}}]}, "under the least"),
        ({"rules": {"family": "chess"}}, "unknown family"),
        ({"rules": rules_named("mechastellar-d20").rules.plain()}, "has no campaigns"),
        ({"histroy": []}, "did you mean 'history'"),
    ],
)
def test_a_bad_file_gets_one_message(path, change, words):
    path.write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | change))
    with pytest.raises(InputError, match=words):
        campaigns.read(path)


@pytest.mark.parametrize("content", [b"", b"\xff\xfe\x00", b"[]", b"[" * 100_000, SAMPLE.read_bytes()[:300]], ids=len)
def test_rubbish_is_refused(path, content):
    path.write_bytes(content)
    with pytest.raises(InputError, match="campaign"):
        campaigns.read(path)


def test_a_mangled_campaign_opens_or_is_refused_but_never_crashes(path):
    rng, opened = Random(0), 0
    for _ in range(300):
        path.write_bytes(mangle(SAMPLE.read_bytes(), rng))
        with suppress(InputError):
            campaign = campaigns.collect(path)
            assert all(campaign.career.offers(member) for member in campaign.members)
            opened += 1
    assert 0 < opened < 300


@pytest.mark.parametrize("version", [1.0, "1"])
def test_a_file_saved_again_by_another_program_opens(path, version):
    path.write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | {"version": version}), "utf-16")
    assert campaigns.read(path).members == campaigns.read(SAMPLE).members


def test_a_record_saved_again_as_utf_16_still_pays(path):
    battle, saved = sent(path)
    battle.apply(WIN)
    saved.write_text(saved.read_text("utf-8"), "utf-16")
    assert purse(path) == (5, 8)


def test_a_dismissed_member_leaves_the_roster_but_not_during_a_battle(path):
    first, _ = campaigns.recruit(path, design(name="Second")).members
    sent(path)
    with pytest.raises(Refusal, match="Finish"):
        campaigns.dismiss(path, first)
    campaigns.call_off(path)
    campaigns.dismiss(path, first)
    with pytest.raises(Refusal, match="another window"):
        campaigns.dismiss(path, first)
    assert [member.design.name for member in campaigns.read(path).members] == ["Second"]


def test_a_file_cut_anywhere_is_said_to_be_cut_short(tmp_path):
    whole = (Path(__file__).parent / "format-1.campaign").read_bytes()
    path = tmp_path / "cut.campaign"
    for length in range(0, len(whole) - 2, 37):
        path.write_bytes(whole[:length])
        with pytest.raises(InputError, match="cut short"):
            campaigns.read(path)
    path.write_bytes(whole.replace(b":", b";", 1))
    with pytest.raises(InputError, match="line 2"):
        campaigns.read(path)
