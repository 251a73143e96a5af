from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from game import new_battle
from game.bots.players import play_out, seat
from game.engine.components import Wreck
from game.engine.dice import seeded
from game.engine.orders import Concede, Leg, MoveOrder, PickOrder, RefereeMove, RefereeSet, Refusal, TakeBack, TypeDice
from game.table.figure import Figure
from tests.mechastellar.suits import acting, duel, hp, move, shot, suit
from tests.staging import at, refused


def test_dice_are_pinned_and_even():
    assert [seeded(1, drawn, 20) for drawn in range(6)] == [12, 20, 20, 6, 8, 8]
    assert all(900 < count < 1100 for count in Counter(seeded(5, n, 8) for n in range(8000)).values())


def test_undo_goes_back_to_the_last_roll_and_never_gives_a_new_one():
    battle = duel()
    rolled = battle.at(1).apply(shot(count=3))
    battle.apply(move((11, 10)))
    battle.preview(shot(count=3))
    battle.refusal(shot())
    battle.undo()
    assert battle.apply(shot(count=3)) == rolled
    with pytest.raises(Refusal, match="Dice have been rolled"):
        battle.undo()


def test_battles_in_threads_do_not_read_each_other_s_units():
    def played(seed):
        return play_out(new_battle(seed=seed), seat(["random", "random"], seed)).state

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(played, range(3))) == [played(seed) for seed in range(3)]


def test_the_referee_moves_sets_and_types_dice():
    battle = duel(target=suit(pilot=3), foes=[at(suit(), 40, 40)])
    refused(battle, RefereeMove(unit="b1", at=(10, 10)), "Another figure")
    refused(battle, RefereeSet(unit="b1", meter="hp", value=1001), "0 to 1000")
    battle.apply(RefereeMove(unit="b1", at=(20, 12)))
    battle.apply(RefereeSet(unit="b1", meter="skill", value=0))
    battle.apply(TypeDice(faces=("20", "9")))
    refused(battle, shot(), "this roll is a d8")
    battle.apply(TypeDice(faces=("20", "1")))
    battle.apply(shot())
    assert battle.state["b1"][Figure].at == (20, 12) and hp(battle) == 900
    assert [step.side for step in battle.steps[2:]] == [None] * 4 + [0]
    battle.apply(RefereeSet(unit="a1", meter="hp", value=0))
    assert Wreck in battle.state["a1"] and battle.decision.side == 1


def test_taking_back_a_roll_restores_the_position_with_new_dice():
    battle = duel(dice=[20, 1, 20, 1, 3])
    for order in (shot(), shot(), move((11, 10)), TakeBack(), TakeBack()):
        battle.apply(order)
    assert (hp(battle), acting(battle).ap, battle.state["a1"][Figure].x) == (1000, 6, 10)
    refused(battle, TakeBack(), "no roll")
    battle.apply(shot())
    assert battle.steps[-1].dice[0].face == 3


def test_an_order_of_the_wrong_type_or_with_no_number_is_refused():
    battle = duel()
    refused(battle, PickOrder("attack", "a1", "b1"), "no PickOrder called 'attack'")
    refused(battle, MoveOrder("move", "a1", (Leg(float("nan"), 1),)), "not a number")
    refused(battle, MoveOrder("move", "a1", facing=float("inf")), "not a number")
    refused(battle, RefereeMove(unit="a1", at=(1, float("nan"))), "not a number")


@pytest.mark.parametrize(("side", "verdict"), [(None, "Orange wins: Blue conceded"), (1, "Blue wins: Orange conceded")])
def test_either_side_may_concede_at_any_time(side, verdict):
    battle = duel()
    refused(battle, Concede(side=2), "no such side")
    battle.apply(Concede(side=side))
    assert (battle.result.verdict, battle.decision, battle.options) == (verdict, None, [])
    refused(battle, Concede(), "The battle is over")
