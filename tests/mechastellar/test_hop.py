from game.engine.orders import NumberOrder, PickOrder
from game.table.figure import Figure
from tests.mechastellar.suits import acting, duel, edges, shot, suit
from tests.staging import block, refused


def hopper(**options):
    return duel(attacker=suit(equipment=["thrusters"]), terrain=[block(12, 10, 1, 20, 3, "wall")], **options)


def test_it_pays_the_penalty_and_the_rise_attacks_and_lands():
    battle = hopper(dice=[1])
    refused(battle, shot(), "Out of sight")
    battle.apply(NumberOrder("hop", "a1", 3))
    assert acting(battle).move == 5 and "High Ground" not in edges(battle)
    battle.apply(shot())
    battle.apply(PickOrder("end", "a1"))
    assert battle.state["a1"][Figure] == Figure(10, 10)


def test_it_needs_thrusters_and_the_inches():
    refused(duel(), NumberOrder("hop", "a1"), "thrusters")
    refused(hopper(), NumberOrder("hop", "a1", 15), "1″ to 14″")
