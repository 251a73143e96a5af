from game.engine.advice import planner_for
from game.table.figure import Figure
from tests.mechastellar.suits import acting, duel, move, spent, suit
from tests.staging import at, block, refused


def test_a_move_comes_in_parts_and_spare_ap_buys_inches():
    battle = duel(theirs=(40, 40, 0))
    battle.apply(move((16, 10)))
    battle.apply(move((21.5, 10)))
    assert (acting(battle).ap, acting(battle).move) == (4, 0.5)
    refused(battle, move((26.1, 10)), "costs 4.6")
    battle.apply(move((26, 10)))
    assert acting(battle).ap == 0


def test_a_move_a_hair_over_the_limit_where_ap_buys_nothing():
    from game.rulesets.mechastellar.movement import ap_needed
    from tests.staging import rules_named

    rules, activation = rules_named("mechastellar-ver10").rules, acting(duel())
    assert {ap_needed(rules, activation._replace(move=n / 10), n / 10 + 0.001) for n in range(200)} <= {0, None}


def test_climbing_costs_the_rise():
    battle = duel(terrain=[block(15, 10, 4, 4)])
    assert spent(battle, move((15, 10))) == 8 and battle.state["a1"][Figure].feet == 3


def test_it_passes_friends_but_not_enemies_or_walls():
    battle = duel(theirs=(10, 14, 0), friends=[at(suit(), 13, 10)], terrain=[block(10, 7, 4, 1, 2, "wall")])
    refused(battle, move((10, 17)), "enemy's base")
    refused(battle, move((10, 4)), "wall is in the way")
    refused(battle, move((13.5, 10)), "Another figure")
    refused(battle, move((float("nan"), 10)), "not a number")
    assert spent(battle, move((16, 10))) == 6


def test_only_thrusters_jump():
    wall, leap = [block(13, 10, 1, 40, 3, "wall")], move((16, 10, "jump"))
    refused(duel(terrain=wall), leap, "cannot jump")
    battle = duel(attacker=suit(equipment=["thrusters"]), terrain=wall)
    assert planner_for(battle, move()).plan((16, 10)).order == leap and spent(battle, leap) == 9
