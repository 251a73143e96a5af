from game.engine.orders import MoveOrder, PickOrder
from tests.mechastellar.suits import duel, suit
from tests.staging import at, refused, stage


def round_of(battle):
    sides, now = [], battle.round
    while battle.round == now and battle.decision:
        sides.append(battle.decision.side)
        battle.apply(order := battle.options[0].order)
        battle.apply(PickOrder("end", order.unit))
    return sides


def line(count, y):
    return [at(suit(), 5 + 3 * n, y) for n in range(count)]


def test_the_larger_side_goes_first_and_leftovers_follow():
    assert round_of(stage(line(2, 5), line(4, 40))) == [1, 0, 1, 0, 1, 1]


def test_equal_numbers_roll_off_anew_each_round():
    battle = stage(line(2, 5), line(2, 40), dice=[7, 7, 3, 12, 9, 2])
    assert (round_of(battle), round_of(battle), battle.decision.side) == ([0, 1, 0, 1], [1, 0, 1, 0], 0)


def test_a_unit_acts_once_a_round():
    battle = stage(line(2, 5), line(1, 40))
    for uid in ("a1", "b1"):
        battle.apply(PickOrder("activate", uid))
        battle.apply(PickOrder("end", uid))
    refused(battle, PickOrder("activate", "a1"), "already acted")


def test_no_other_unit_takes_an_order_while_one_is_acting():
    battle = duel(friends=[at(suit(), 10, 20)], foes=[at(suit(), 40, 40)])
    for order in (MoveOrder("move", "a2"), PickOrder("end", "a2"), PickOrder("activate", "a1")):
        refused(battle, order, "is acting; end its activation first")
