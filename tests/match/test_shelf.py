"""The library's index, search, tree and results, and the notes that a record keeps."""

import shutil
from functools import cache
from operator import attrgetter
from pathlib import Path

import pytest

from game import new_battle
from game.bots.players import play_out, seat
from game.files import library, lineage, records
from game.files.annotations import BLANK, Annotation, Arrow, annotate, annotations_in
from game.files.folders import user_folder
from game.files.verify import verify
from game.match.shelf import finding, index, results
from game.match.shelf.entries import Entry, Stamp
from game.match.shelf.finding import Query, Showing

RELEASED = sorted((Path(__file__).parents[1] / "data" / "records").glob("*.jsonl"))


@cache
def played():
    return play_out(new_battle(seed=3), seat(["quick", "quick"], 3))


def keep(upto=None, **notes):
    battle = played()
    journal = records.Journal.of(battle.at(upto or len(battle.steps) - 1), **notes)
    journal.save_in()
    return journal


def entries():
    shelf = index.Index(index.stored_entries())
    return finding.with_old_branches([*shelf.entries, *shelf.reading()])


def outline(found):
    return [(twig.entry.title, twig.depth) for twig in finding.tree(found)]


def test_notes_are_kept_in_the_record_and_it_still_verifies():
    journal = keep()
    note = Annotation(
        bookmark=True, comment="<b>=ザク\nturns", arrows=[Arrow(start=(1, 2, 0), end=(5, 6, 3), ink="red")]
    )
    annotate(journal, 20, note)
    annotate(journal, 5, Annotation(comment="early"))
    annotate(journal, 9, Annotation(bookmark=True))
    annotate(journal, 9, BLANK)
    journal.note(**{"order-7": {"arrows": "by hand"}, "order-8": 4})
    record = records.read(journal.path)
    assert annotations_in(record.notes) == {5: Annotation(comment="early"), 20: note}
    assert note.comment == "<b>=ザク turns"
    assert record.steps == played().steps and verify(record).status == "verified"


@pytest.mark.parametrize("source", RELEASED, ids=attrgetter("stem"))
def test_a_skimmed_record_agrees_with_the_opened_one(source):
    user_folder("battles").mkdir(parents=True)
    record = records.read(shutil.copy(source, user_folder("battles", source.name)))
    (entry,) = entries()
    battle = record.battle()
    assert (entry.title, entry.map, entry.orders) == (record.title, battle.table.name, len(record.steps) - 1)
    assert entry.outcome == (battle.result.verdict if battle.result else f"In progress, round {battle.round}")
    sparing = records.read(record.path, sparing=True)
    assert (sparing.orders, sparing.result, sparing.steps) == (entry.orders, battle.result, record.steps)


def test_the_index_is_only_a_cache():
    first, second = keep(title="First"), keep(12, title="Second")
    index.store(entries())
    assert not index.Index(index.stored_entries()).unread
    library.rename(first.path, "Renamed")
    second.path.unlink()
    user_folder("battles", "broken.jsonl").write_text("nonsense")
    assert {entry.title: bool(entry.fault) for entry in entries()} == {"Renamed": False, "broken.jsonl": True}
    user_folder(index.INDEX).write_text("[[")
    assert len(entries()) == 2


def test_search_and_filters():
    annotate(keep(title="Friday", seats=["person", "veteran"], players=["Émile", ""]), 3, Annotation(comment="A Trap"))
    keep(12, title="Sunday")

    def titles(**query):
        return {entry.title for entry in finding.matching(entries(), Query(**query))}

    assert titles(text="gundam  CROSSROADS") == {"Friday", "Sunday"}
    assert titles(text="trap ÉMILE") == titles(player="Veteran bot") == titles(showing=Showing.ANNOTATED) == {"Friday"}
    assert titles(showing=Showing.UNFINISHED) == titles(player="Orange") == {"Sunday"}
    assert titles(text="trap sunday") == titles(force="Nobody") == titles(rules="Ogresuit") == set()


def test_branches_hang_under_their_battle_whatever_it_is_called_now():
    battle = keep(title="Root")
    late = keep(30, **lineage.branch_notes(battle, "Late", 30))
    keep(35, **lineage.branch_notes(late, "Twig", 35))
    keep(10, **lineage.branch_notes(battle, "Early", 10))
    keep(20, title="Root, from order 20", id="as the last release saved it")
    assert [title for title, depth in outline(entries()) if depth == 1][1] == "Root, from order 20"
    library.rename(battle.path, "Trunk")
    battle.path.rename(battle.path.with_name("moved.jsonl"))
    family = [("Trunk", 0), ("Early, from order 10", 1), ("Late, from order 30", 1), ("Twig, from order 35", 2)]
    assert outline(entries())[:4] == family
    battle.path.with_name("moved.jsonl").unlink()
    assert sorted(depth for _, depth in outline(entries())) == [0, 0, 0, 1]


def test_records_that_name_each_other_are_still_listed():
    ring = [Entry(Stamp(own, 0, 0), identity=own, title=own, parent=other) for own, other in ("ab", "ba", "cc")]
    assert sorted(title for title, _ in outline(ring)) == ["a", "b", "c"]


def test_results_count_each_real_battle_once():
    def game(day, players, winners, **more):
        fields = {"identity": str(day), "began": day, "players": players, "winners": winners, "finished": True}
        return Entry(Stamp(str(day), 0, 0), **fields | more)

    found = [
        game(3, ("Ann", "Bot"), ()),
        game(1, ("Ann", "Bot"), (0,)),
        game(1, ("Ann", "Bot"), (0,)),
        game(2, ("Bot", "Ann"), (0,)),
        game(4, ("Bot", "Bot"), (0,)),
        game(5, ("Ann", "Bot"), (0,), branched_at=4),
        game(6, ("Ann", "Bot"), (0,), lesson=True),
        game(7, ("Ann", "Bot"), (), finished=False),
    ]
    ann, bot = results.careers(found, results.NAMES_IN["player"])
    assert [game.score for game in ann.games] == [1, 0, 0.5] and [game.score for game in bot.games] == [0, 1, 0.5]
    assert [ann.form(index, span=2) for index in range(3)] == [1, 0.5, 0.25]
