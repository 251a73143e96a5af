import json
import subprocess
import sys

import pytest

from game import new_battle
from game.engine.advice import planner_for
from game.engine.orders import Concede, RefereeMove, Refusal, TypeDice
from game.engine.standing_orders import Answer
from game.files import records
from game.files.verify import verify
from game.match.match import REFEREE, Change, Match
from game.table.figure import Figure
from tests.mechastellar.suits import duel, hp, shot, suit

BLUE, ORANGE = 0, 1


def give(match, order):
    match.submit(match.seat_for(order), match.version, order)


def offered(match, role):
    return [option.order for option in match.battle.options if option.role == role and not option.refusal]


def walk(match, *place):
    move = next(option.order for option in match.battle.options if option.kind.name == "MOVE")
    give(match, planner_for(match.battle, move).plan(place).order)


def facing_off(seats=None, **details):
    return Match.begin(duel((20, 20, 0), (32, 20, 180), **details), seats)


def test_a_match_needs_no_pygame():
    code = "import sys, game.match.match; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_bots_play_a_whole_match_into_a_record_that_verifies():
    match = Match.begin(new_battle(seed=3), ("quick", "random"))
    changes = []
    match.observe(changes.append)
    match.play_automatic_turns()
    record = records.read(match.journal.path)
    assert match.battle.result and changes == [Change.PLAYED] * (len(record.steps) - 1)
    assert verify(record).status == "verified"


@pytest.mark.parametrize(
    ("seat", "order", "why"),
    [
        (ORANGE, shot(), "Only Blue"),
        (REFEREE, shot(), "Only Blue"),
        (BLUE, Concede(side=ORANGE), "Only Orange"),
        (BLUE, TypeDice(faces=("20",)), "Only the referee"),
    ],
)
def test_an_order_from_the_wrong_seat_is_refused(seat, order, why):
    match = facing_off()
    before = match.journal.path.read_bytes()
    with pytest.raises(Refusal, match=why):
        match.submit(seat, match.version, order)
    assert match.journal.path.read_bytes() == before


def test_a_person_cannot_play_a_bot_s_seat():
    match = facing_off(("quick", "person"))
    with pytest.raises(Refusal, match="played by a bot"):
        give(match, shot())


def test_a_stale_order_is_refused_even_when_the_battle_is_as_long_again():
    match = facing_off()
    walk(match, 22, 20)
    seen = match.version
    match.undo(BLUE, match.version)
    walk(match, 20, 22)
    with pytest.raises(Refusal, match="moved on"):
        match.submit(BLUE, seen, shot())


def test_a_bot_s_order_that_went_stale_while_it_thought_is_dropped():
    match = facing_off(("quick", "person"))
    turn = match.automatic_turn()
    give(match, RefereeMove(unit="b1", at=(40, 40)))
    match.finish_turn(turn, next(filter(None, turn.thinking)))
    assert isinstance(match.battle.steps[-1].order, RefereeMove) and not match.held_up


def test_redo_plays_again_what_was_undone_until_something_else_is_done():
    match = facing_off()
    walk(match, 22, 20)
    walk(match, 24, 20)
    steps = list(match.battle.steps)
    for change in (match.undo, match.undo, match.redo, match.redo):
        change(BLUE, match.version)
    assert match.battle.steps == steps == records.read(match.journal.path).steps
    match.undo(BLUE, match.version)
    walk(match, 22, 22)
    with pytest.raises(Refusal, match="nothing to redo"):
        match.redo(BLUE, match.version)


def test_a_roll_cannot_be_undone():
    match = facing_off()
    give(match, shot())
    with pytest.raises(Refusal, match="last roll"):
        match.undo(BLUE, match.version)


def test_undo_reaches_into_the_opponent_s_activation_only_by_agreement():
    match = facing_off()
    give(match, offered(match, "end")[0])
    with pytest.raises(Refusal, match="order of Blue's"):
        match.undo(ORANGE, match.version)
    match.undo(ORANGE, match.version, agreed=True)
    assert match.battle.decision.unit == "a1"


def test_undo_and_redo_carry_a_bot_s_reply_with_the_order_before_it():
    match = Match.begin(duel((2, 2, 0), (46, 30, 180)), ("person", "quick"))
    began = len(match.battle.steps)
    give(match, offered(match, "end")[0])
    turn = match.automatic_turn()
    match.finish_turn(turn, next(filter(None, turn.thinking)))
    steps = list(match.battle.steps)
    assert match.must_agree_to_undo(BLUE) == [ORANGE]
    match.undo(BLUE, match.version, agreed=True)
    assert len(match.battle.steps) == began
    match.redo(BLUE, match.version)
    assert match.battle.steps == steps and len(match.history.undoable()) == 2


def test_a_unit_can_be_swapped_until_it_acts():
    match = Match.begin(new_battle(seed=2))
    match.deploy_automatically()
    match.play_automatic_turns()
    side = match.person_to_decide
    first, second = offered(match, "select")[:2]
    give(match, first)
    match.reselect(side, match.version, second)
    assert match.battle.decision.unit == second.unit
    figure = match.battle.state[second.unit][Figure]
    walk(match, figure.x, figure.y + (0.3 if figure.y < 24 else -0.3))
    with pytest.raises(Refusal, match="cannot be picked"):
        match.reselect(side, match.version, first)


def test_a_standing_order_answers_a_prompt_and_is_stored_as_it_always_was():
    match = facing_off(target=suit(pilot=3, hp=300), dice=[20] * 3)
    give(match, shot())
    name = match.battle.decision.standing
    assert match.person_to_decide == ORANGE and match.automatic_turn() is None
    match.set_standing_order(ORANGE, name, Answer.ALWAYS)
    match.play_automatic_turns()
    record = records.read(match.journal.path)
    assert hp(match.battle) == 300 and match.person_to_decide == BLUE
    assert record.notes["standing"] == {f"Orange: {name}": "always"}
    assert Match.resume(record).standing == match.standing


def test_notes_that_make_no_sense_are_left_out():
    path = facing_off().journal.path
    standing = {"Blue: Focus: Flash": "lethal", "Green: Dodge": "always", "Orange: Dodge": ["maybe"]}
    with path.open("a") as file:
        file.write(json.dumps({"note": {"seats": ["person", 7], "standing": standing}}) + "\n")
    match = Match.resume(records.read(path))
    assert match.seats == ("person", "person")
    assert match.standing.answers == {(BLUE, "Focus: Flash"): Answer.IF_LETHAL}


def test_a_wrong_typed_die_holds_a_bot_up_until_the_referee_mends_it():
    match = facing_off(("quick", "person"), attacker=suit(["machine-gun"]))
    give(match, TypeDice(faces=("99",)))
    match.play_automatic_turns()
    assert "99" in match.held_up and match.automatic_turn() is None
    give(match, TypeDice())
    match.play_automatic_turns()
    assert not match.held_up and any(step.dice and step.side == BLUE for step in match.battle.steps)


def test_a_person_s_order_waits_for_the_disk_before_it_is_played(monkeypatch):
    match = facing_off()
    length = len(match.battle.steps)
    waited_at = []
    monkeypatch.setattr(match.journal, "wait_for_disk", lambda: waited_at.append(len(match.battle.steps)))
    walk(match, 22, 20)
    match.submit(BLUE, match.version, offered(match, "end")[0], automatic=True)
    assert waited_at == [length]
