import pytest

from game.engine.advice import planner_for
from game.engine.orders import MoveOrder, NumberOrder, PickOrder, PlaceOrder, RefereeMove
from game.table.figure import Figure
from tests.ogresuit.field import FAR, SPACE, fire, go, moving, referee, until
from tests.staging import at, block, refused

CLIMB, DIVE = PickOrder("climb", "a1"), PickOrder("dive", "a1")


def space(blue, orange, **extra):
    return moving(blue, orange, layout=SPACE, **extra)


def feet(battle, uid="a1"):
    return battle.state[uid][Figure].feet


def test_a_level_is_three_inches_and_costs_a_hex():
    battle = space([at("zaku-ii", 10, 10), at("gm", 4, 4)], [FAR])
    battle.apply(CLIMB)
    refused(battle, go(16.1, 10), "it has 6″")
    battle.apply(go(13.1, 10))
    assert feet(battle) == 6
    refused(battle, CLIMB, "takes 3″")
    with battle.world() as world:
        assert battle.ruleset.showing.status(world, "a1").level == 2


@pytest.mark.parametrize(("level", "order"), [(0, DIVE), (6, CLIMB)])
def test_there_are_seven_levels(level, order):
    battle = space([at("dom", 10, 10)], [FAR])
    referee(battle, "a1", "level", level)
    refused(battle, order, "levels are 0 to 6")


def test_the_ground_has_none():
    refused(moving([at("dom", 10, 10)], [FAR]), CLIMB, "Only space")


@pytest.mark.parametrize(("x", "in_range"), [(22, True), (22.01, False)])
def test_range_is_the_straight_line_in_three_dimensions(x, in_range):
    battle = space([at("dom", 10, 10)], [at("gm", x, 10), at("gm", 10, 14)])
    referee(battle, "b1", "level", 4)
    preview = until(battle, "fire").preview(fire("rocket-bazooka"))
    assert preview.distance == pytest.approx(15, abs=0.01) and (not preview.refusal) == in_range


def test_bases_block_only_their_own_level():
    battle = space([at("dom", 10, 10)], [at("gm", 13, 10)])
    refused(battle, go(16, 10), "base is in the way")
    battle.apply(DIVE)
    battle.apply(planner_for(battle, MoveOrder("move", "a1")).plan((13, 10)).order)
    refused(battle, CLIMB, "Another figure")


def test_an_asteroid_blocks_only_the_levels_that_it_reaches():
    battle = space([at("dom", 10, 10)], [FAR], terrain=[block(14, 10, 3, 30, 5, "rock")])
    refused(battle, go(18, 10), "in the way")
    battle.apply(CLIMB)
    battle.apply(go(14, 10))
    refused(battle, DIVE, "rock")


def test_a_unit_deploys_at_a_chosen_level_and_keeps_it_when_the_referee_moves_it():
    battle = space(["dom"], [FAR])
    refused(battle, NumberOrder("deploy-level", value=7), "0 to 6")
    battle.apply(NumberOrder("deploy-level", value=5))
    battle.apply(PlaceOrder("deploy", "a1", at=(10, 4)))
    battle.apply(RefereeMove(unit="a1", at=(20, 20)))
    assert battle.state["a1"][Figure][:3] == (20, 20, 15)
