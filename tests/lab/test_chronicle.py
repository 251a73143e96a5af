import re
from functools import cache
from pathlib import Path

import pytest

from game import new_battle
from game.engine.components import unit_names
from game.engine.events import Attacked, BattleEnded
from game.engine.orders import Concede, TakeBack
from game.engine.sides import COLORS
from game.files import records
from game.lab.chronicle import stretches
from game.lab.chronicle.prose import chapters, falls_in, listed
from game.lab.chronicle.roster import roster
from game.lab.chronicle.story import Story
from game.lab.debrief import debrief, luck
from game.schema import InputError

STORED = sorted((Path(__file__).parent.parent / "data" / "records").glob("format-1-*.jsonl"))
every_system = pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)


@cache
def story_in(path):
    record = records.read(path)
    return Story.of(record.battle(), record.title, record.notes)


@every_system
def test_passages_hold_every_order_once_and_every_attack_has_its_card(path):
    story = story_in(path)
    orders = [order for passage in story.passages for order in range(passage.first, passage.last + 1)]
    assert orders == list(range(1, story.last + 1)) == [order for each in story.rounds.values() for order in each]
    assert all(passage.bout for passage in story.passages if passage.has(Attacked))


@every_system
def test_the_rounds_words_add_up_to_the_debrief(path):
    story = story_in(path)
    told = chapters(story)
    words = " ".join(chapter.words for chapter in told)
    units = debrief(story.battle.steps)
    for side in story.battle.setup.sides:
        amounts = re.findall(rf"{COLORS[side]} did ([\d,]+) damage", words)
        assert sum(int(amount.replace(",", "")) for amount in amounts) == luck(units, side).dealt
        assert sum(entry.damage for entry in roster(story, side, units)) == luck(units, side).dealt
    for chapter in told:
        assert all(units[fall.event.unit].name in chapter.words for fall in falls_in(chapter.passages))
    assert words.endswith(f"{story.battle.result.verdict}.")


@every_system
def test_highlights_are_whole_attacks_in_order_with_the_largest_swing_and_the_finish(path):
    story = story_in(path)
    shown = stretches.highlights(story)
    orders = [order for first, last, _ in shown for order in range(first, last + 1)]
    assert orders == sorted(set(orders)) and len(shown) == stretches.MOST_HIGHLIGHTS
    assert all(story.whole_attacks(first, last) == (first, last) for first, last, _ in shown)
    assert any(isinstance(event, BattleEnded) for event in story.battle.steps[orders[-1]].events)
    chances = [blue for blue, _ in story.review.chances]
    attacks = [passage for passage in story.passages if passage.bout]
    assert max(attacks, key=lambda each: abs(chances[each.last] - chances[each.first - 1])).last in orders


def test_a_round_in_words():
    story = story_in(next(path for path in STORED if "ver9" in path.name))
    assert [chapter.words for chapter in chapters(story)[:2]] == [
        "Each side set out four units. The nearest were 32″ apart.",
        "The gap between the forces closed from 32″ to 18″, and nobody attacked.",
    ]
    assert "Orange's Zaku II Veteran 1 was destroyed by its own side's Dom." in chapters(story)[-1].words
    assert [listed(list("ABC"[:count])) for count in range(4)] == ["", "A", "A and B", "A, B and C"]


def test_a_kill_that_the_referee_took_back_is_not_told_and_a_concession_is_the_finish():
    whole = story_in(next(path for path in STORED if "ogresuit" in path.name))
    [kill, *_] = falls_in(whole.passages)
    battle = whole.battle.at(kill.passage.last)
    battle.apply(TakeBack())
    battle.apply(Concede())
    story = Story(battle, "")
    last_words = chapters(story)[-1].words
    assert "destroyed" not in last_words and last_words.endswith("conceded.")
    *earlier, finish = stretches.highlights(story)
    assert finish.first == story.last and all(stretch.last < kill.passage.last for stretch in earlier)


def test_a_large_force_is_listed_by_design():
    story = Story(new_battle("jaburo", 1, "operational"), "")
    units = debrief(story.battle.steps)
    entries = [entry for side in story.battle.setup.sides for entry in roster(story, side, units)]
    counts = [int(entry.name.partition(" ×")[2] or 1) for entry in entries]
    assert len(entries) < sum(counts) == len(unit_names(story.battle.state))


def test_a_battle_with_no_orders_has_no_highlights_or_rounds():
    story = Story(new_battle(seed=1), "")
    assert chapters(story) == []
    with pytest.raises(InputError, match="no orders yet"):
        stretches.highlights(story)
