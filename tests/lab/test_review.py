"""Reviewing a battle: its chances, what the dice did, and the decisions that cost most."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from game.bots.futures import Future, Horizon
from game.bots.ground import Oddsmaker
from game.bots.players import make_bot
from game.cli.main import app
from game.engine.battle import Battle
from game.engine.components import Health
from game.engine.events import Attacked
from game.engine.orders import Concede, RefereeSet, TakeBack, TypeDice
from game.files import records
from game.lab.review import decisions, rolls, turning
from game.lab.review.findings import CAVEAT
from game.lab.review.reviewing import glance, review, split, with_decisions
from game.lab.review.telling import review_data, review_text
from tests.lab.blunders import blunder, end_turn, fire, standoff
from tests.staging import at, block, happened, stage

SAVED = sorted((Path(__file__).parent.parent / "data" / "records").glob("*.jsonl"))
KILL = (19, 1)  # a hit, and a failed save


def costly(found):
    return [moment for moment in found.moments if moment.better]


def assert_it_adds_up(found):
    assert np.sum(found.chances, axis=1) == pytest.approx(1)
    assert np.sum(found.splits, axis=1) + found.chances[0] == pytest.approx(np.array(found.chances))


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_a_saved_record_of_an_older_revision_is_reviewed(path, monkeypatch):
    battle = records.read(path).battle()
    seen = glance(battle)
    assert np.sum(seen.chances, axis=1) == pytest.approx([1] * len(battle.steps))
    for moment in seen.moments:
        assert seen.chances[moment.last][moment.side] - seen.chances[moment.first - 1][moment.side] >= 0.1

    first = seen.moments[0]
    stretch = Battle(battle.setup, steps=battle.steps[first.first - 1 : first.last + 1])
    for name, least in (("HEATS", ()), ("WHOLE_EFFORT", 1), ("FIRST_LOOK", Horizon(1, 2))):
        monkeypatch.setattr(decisions, name, least)
    monkeypatch.setattr(rolls, "MOST_BATCHES", 1)
    found = review(stretch)
    assert_it_adds_up(found)
    assert any(found.splits[-1].dice) and not found.notices
    assert json.dumps(review_data(found)) and "Blue: dice " in review_text(stretch, found, "A stretch")


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_a_turning_point_never_cuts_an_attack_at_a_prompt_and_tells_of_a_new_round(path, monkeypatch):
    monkeypatch.setattr(turning, "MOST", 1000)
    monkeypatch.setattr(turning, "LEAST_SWING", 0)
    battle = records.read(path).battle()
    for moment in glance(battle).moments:
        before, after = battle.at(moment.first - 1), battle.at(moment.last)
        assert not before.decision.reaction
        assert ("The next round begins" in moment.words) == (after.round > before.round)


def test_a_plain_blunder_is_found_with_the_better_order():
    battle = blunder()
    moment = costly(review(battle))[0]
    assert (moment.first, moment.side) == (2, 0)
    assert "attack" in (moment.better.order.action, *moment.better.reason.split()) and moment.better.gain > 0.3
    assert "Orange Gundam has fallen in" in moment.better.reason
    assert not battle.at(1).refusal(moment.better.order)


def test_a_forced_move_is_not_blamed_and_nor_is_bad_luck():
    battle = standoff(dice=[1] * 20)
    assert len([option for option in battle.options if not option.refusal]) == 1
    bot = make_bot("quick")
    while battle.decision.side == 0:
        battle.apply(bot.choose(battle))
    found = review(battle)
    assert found.splits[-1].dice[0] < -0.3 and found.chances[-1][0] < found.chances[0][0]
    assert not costly(found)


@pytest.mark.parametrize(("edge", "convicted"), [(0.0, 0), (0.05, 0), (0.6, 1)])
def test_a_difference_within_the_noise_is_not_called_costly(monkeypatch, edge, convicted):
    """Every other order is made to look `edge` better, in futures that are mostly noise."""
    battle = blunder().at(2)
    found = split(battle)
    noise = np.random.default_rng(0)

    def noisy(before, order, *_):
        blue = noise.normal(0.5, 0.4) + edge * (order != battle.steps[2].order)
        return Future((blue, 1 - blue), before.state, 1)

    monkeypatch.setattr(decisions, "future", noisy)
    assert len(costly(with_decisions(battle, found))) == convicted


def test_the_dice_average_zero_and_the_choice_does_not_depend_on_them():
    def a_shot(*dice):
        battle = standoff(dice)
        battle.apply(battle.options[0].order)
        fire(battle)
        return split(battle).splits[-1], happened(battle, Attacked)[0].destroy

    (hit, destroy), (miss, _) = a_shot(*KILL), a_shot(1)
    assert miss.dice[0] < 0 < hit.dice[0] and hit.choices == pytest.approx(miss.choices)
    assert destroy * hit.dice[0] + (1 - destroy) * miss.dice[0] == pytest.approx(0, abs=0.015)


def test_what_the_referee_does_is_neither_dice_nor_choice_and_a_roll_taken_back_counts_for_nothing():
    battle = standoff()
    battle.apply(RefereeSet(unit="b1", meter="hp", value=battle.state["b1"][Health].full))
    battle.apply(battle.options[0].order)
    battle.apply(TypeDice(faces=tuple(map(str, KILL))))
    fire(battle)
    battle.apply(TakeBack())
    battle.apply(Concede(side=1))
    found = review(battle)
    assert_it_adds_up(found)
    assert found.splits[1].referee[0] < -0.1 and found.splits[1].dice == found.splits[1].choices == (0, 0)
    assert found.splits[4].dice[0] > 0 and found.splits[5] == found.splits[3]
    assert not {4, 5} & {moment.first for moment in found.moments}
    assert "conceded" in found.moments[-1].words and not costly(found)


def test_an_order_that_todays_rules_refuse_is_left_unjudged():
    battle = standoff(dice=[1] * 20)
    battle.apply(battle.options[0].order)
    fire(battle)
    shot = battle.steps[-1]
    battle.steps[-1] = shot._replace(order=replace(shot.order, shots=99))
    found = review(battle)
    assert_it_adds_up(found)
    assert len(found.notices) == 2 and not costly(found)


def test_the_chances_see_that_a_wall_spoils_two_shots_against_one():
    def blues_chance(*terrain):
        battle = stage([at("gundam", 10, 23), at("gundam", 10, 25)], [at("gundam", 30, 24, 180)], terrain)
        return Oddsmaker(battle).chances(battle)[0]

    assert blues_chance() > blues_chance(block(20, 24, 2, 8, 6))


def test_the_command_reviews_a_record_with_an_undo(tmp_path):
    battle = standoff()
    journal = records.Journal.of(battle, title="A [lapse]")
    battle.apply(battle.options[0].order)
    battle.undo()
    battle.apply(battle.options[0].order)
    end_turn(battle)
    path = str(journal.save_in(tmp_path))

    data = json.loads(CliRunner().invoke(app, ["replay", path, "--review", "--json"]).stdout)
    assert len(data["chances"]) == len(data["dice"]) == data["orders"] + 1 == 3
    (moment,) = [moment for moment in data["moments"] if moment["kind"] == "costly-decision"]
    assert moment["order"] == 2 and moment["better"]["order"]["action"] != "end"
    text = CliRunner().invoke(app, ["replay", path, "--review"]).stdout
    assert CAVEAT in text and "A [lapse]" in text and moment["better"]["reason"] in text
