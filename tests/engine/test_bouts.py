"""The result card agrees with the record, in every rule system. It is checked against states, dice and previews."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game.bots.players import play_out, seat
from game.engine import telling
from game.engine.battle import Battle
from game.engine.bouts import Fate
from game.engine.components import Disabled, Health, Wreck
from game.engine.events import Attacked
from game.engine.orders import AttackOrder, MoveOrder, PickOrder, TakeBack
from game.engine.verdicts import shot_words, verdict
from game.engine.views import percent
from game.files import records
from game.files.scenarios import load_scenario
from game.schema import InputError
from tests.mechastellar.suits import duel, shot, suit
from tests.staging import SYSTEMS, rules_named

OLD_RECORDS = sorted((Path(__file__).parents[1] / "data" / "records").glob("*.jsonl"))
BOTS = (["quick", "quick"], ["aggressive", "random"])
OWN_CARDS = ("hold", "escape", "kamikaze")  # prompts that lead to a card of their own
each_source = pytest.mark.parametrize("source", [*SYSTEMS, *OLD_RECORDS], ids=lambda source: Path(source).stem)


@cache
def battles_of(source):
    if isinstance(source, Path):
        return [records.read(source).battle()]
    setup = load_scenario(None, rules_named(source))
    return [play_out(Battle(replace(setup, seed=seed)), seat(bots, seed)) for seed, bots in enumerate(BOTS, 1)]


def cards(battle):
    """The card after each step, as it is when the battle is watched from its start."""
    bout = telling.no_bout(battle.ruleset.rules, battle.state)
    after_each = []
    for step in battle.steps:
        bout = telling.after(bout, step)
        after_each.append(bout)
    return after_each


def last_answer(battle, index):
    """The step at which an attack's prompts are over, or None if the record stops short of it."""
    while (decision := battle.at(index).decision) and decision.reaction and decision.topic not in OWN_CARDS:
        index += 1
        if index == len(battle.steps):
            return None
    return index


@cache
def attacks(source):
    """Each attack that was made: its battle, its first and last steps, and its finished card."""
    found = []
    for battle in battles_of(source):
        shown = cards(battle)
        for start, step in enumerate(battle.steps):
            if isinstance(step.order, AttackOrder) and (end := last_answer(battle, start)):
                kinds = {event.kind for each in battle.steps[start : end + 1] for event in each.events}
                if kinds and "detonate" not in kinds:  # with no events, it has yet to pick a part
                    found.append((battle, start, end, shown[end]))
    assert found
    return found


def out(parts):
    return (Wreck in parts, Disabled in parts)


@each_source
def test_losses_are_what_the_states_lost(source):
    for battle, start, end, bout in attacks(source):
        before, after = battle.steps[start - 1].state, battle.steps[end].state
        order = battle.steps[start].order
        assert {bout.first.unit, bout.first.target} == {order.unit, order.target}
        assert not bout.pending and verdict(bout).word
        for uid in bout.units:
            loss = bout.loss(uid)
            left = before[uid][Health].left - loss.damage
            assert after[uid][Health].left in (left, max(left, 0))
            assert bool(loss.fall) == (out(before[uid]) != out(after[uid]))
            assert sum(each.damage for each in bout.shots if each.target == uid) <= loss.damage
        assert not any(each.damage for each in bout.shots if each.fate is not Fate.LANDED)


@each_source
def test_the_dice_are_those_that_were_rolled_and_of_their_kind(source):
    for battle, start, end, bout in attacks(source):
        steps = battle.steps[start : end + 1]
        events = [event for step in steps for event in step.events]
        heralds = [herald for event in events if (herald := event.herald(bout.units))]
        pools = [pool for part in (*bout.shots, *heralds) for pool in part.pools]
        shown = Counter((pool.sides, die.face) for pool in pools for die in pool.dice)
        rolled = Counter(roll for step in steps for roll in step.dice)
        assert shown <= rolled
        if not {event.kind for event in events} & {"evade-reroll", "stray", "order"}:  # these roll some aside
            assert shown == rolled


@each_source
def test_a_die_counts_when_it_shows_what_it_needed(source):
    for _, _, _, bout in attacks(source):
        for pool in (pool for each in bout.shots for pool in each.pools if pool.dice):
            if needed := re.search(r"needed (\d+) or more|(?:attacks|defends|saves) on (\d+)\+", pool.label):
                least = int(needed[1] or needed[2])
                assert all(bool(die.counts) == (die.face >= least) for die in pool.dice), pool
            elif needed := re.search(r"needed (\d+) in all", pool.label):
                assert (sum(die.face for die in pool.dice) >= int(needed[1])) == (pool.total == "Success")
            elif spans := re.findall(r"([DX]) on (\d)(?:–(\d))?", pool.label):
                (die,) = pool.dice
                results = [result for result, low, high in spans if int(low) <= die.face <= int(high or low)]
                assert pool.total.startswith(results[0] if results else "Miss")


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_chance_is_the_one_that_the_player_was_shown(system):
    checked = 0
    for battle, start, _, bout in attacks(system):
        if bout.chance:
            odds = battle.at(start - 1).preview(battle.steps[start].order).odds
            assert (bout.chance.hit, bout.chance.destroy) == pytest.approx((odds.hit, odds.destroy), abs=1e-4)
            words = verdict(bout).chance
            assert percent(bout.chance.hit if "to hit" in words else bout.chance.destroy) in words
            checked += 1
    assert checked


@each_source
def test_seeking_shows_what_watching_does_and_a_move_clears_the_card(source):
    for battle in battles_of(source):
        for index, bout in enumerate(cards(battle)):
            step = battle.steps[index]
            assert telling.bout_after(battle.ruleset.rules, battle.steps[: index + 1]) == bout
            if isinstance(step.order, MoveOrder):
                assert not bout.chance
            if any(isinstance(event, Attacked) for event in step.events):
                assert bout.first


def test_a_volley_is_told_shot_by_shot_and_stays_until_the_next_action():
    battle = duel(target=suit(hp=1000), dice=[1, 15, 8, 15, 1])
    battle.apply(shot(count=3))
    bout = cards(battle)[-1]
    assert [shot_words(bout, each) for each in bout.shots] == ["Miss", "Saved", "100 damage"]
    assert verdict(bout).word == "100 damage" and verdict(bout).chance.startswith("3 shots had")
    if battle.decision.unit == "a1":
        battle.apply(PickOrder("end", "a1"))
    assert cards(battle)[-1] == bout
    battle.apply(PickOrder("activate", "b1"))
    battle.apply(MoveOrder("move", "b1", facing=90))
    assert not cards(battle)[-1].first


def test_a_volley_from_a_record_with_only_each_shot_s_odds_claims_no_chance():
    battle = duel(dice=[1, 1])
    battle.apply(shot(count=2))
    *steps, last = battle.steps
    events = [replace(event, shots=1) if isinstance(event, Attacked) else event for event in last.events]
    assert telling.bout_after(battle.ruleset.rules, battle.steps).chance
    assert not telling.bout_after(battle.ruleset.rules, [*steps, last._replace(events=events)]).chance


@pytest.mark.parametrize(
    ("record", "sound", "damaged"),
    [
        ("mechastellar-d20", r'("save", ?"unit": ?)"\w+"', r'\1"nobody"'),
        ("mechastellar-d20", r'("damage", ?"unit": ?)"\w+"', r'\1"nobody"'),
        ("ogresuit", r'("column": ?)"[^"]+"', r'\1"9-9"'),
        ("operational", r'("success-roll", ?"side": ?)\d', r"\g<1>7"),
    ],
)
def test_a_record_that_the_card_could_not_tell_is_refused_with_its_line(record, sound, damaged, tmp_path):
    text = OLD_RECORDS[0].with_name(f"format-1-{record}.jsonl").read_text("utf-8")
    (path := tmp_path / "damaged.jsonl").write_text(re.sub(sound, damaged, text), "utf-8")
    with pytest.raises(InputError, match=r"line \d+: the line is damaged"):
        records.read(path)


def test_a_roll_that_is_taken_back_leaves_the_card():
    battle = duel(dice=[15, 1])
    battle.apply(shot())
    battle.apply(TakeBack())
    assert [bool(bout.first) for bout in cards(battle)[-2:]] == [True, False]
