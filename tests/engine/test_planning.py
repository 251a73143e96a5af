"""The plain planner, and what the engine does with a figure under any rules."""

import pytest
import shapely

from game.engine.advice import planner_for
from game.engine.components import Facing, strength
from game.engine.deployment import open_ground
from game.engine.orders import MoveOrder, RefereeMove, RefereeSet, Reseed
from game.engine.referee_events import Reseeded
from game.table.figure import Figure
from tests.mechastellar.suits import duel, move, shot
from tests.staging import at, stage


def robots():
    return stage([at("tin-can", 10, 10), at("tin-can", 10, 14)], [at("boiler", 13, 10)], rules="potshot")


def planner(battle):
    return planner_for(battle, MoveOrder("move", "a1"))


def test_a_plan_goes_by_its_waypoints_and_costs_their_length():
    plan = planner(robots()).plan((7, 6), via=[(10, 10), (10, 6)])
    assert [(leg.x, leg.y) for leg in plan.order.legs] == [(10, 6), (7, 6)] and plan.cost == 7
    assert plan.after.state["a1"][Figure].at == (7, 6)


def test_a_plan_passes_through_a_friend_goes_round_an_enemy_and_stops_on_neither():
    moves = planner(robots())
    assert moves.plan((10, 16)).cost == 6
    assert 6.5 < moves.plan((16, 10)).cost < 7
    assert all("Another figure" in moves.plan(spot).refusal for spot in ((10, 13), (12, 10)))
    assert moves.plan((10, 10.5)).cost == 0.5


def test_open_ground_keeps_every_base_clear_of_the_others():
    with robots().world() as world:
        ground = open_ground(world, "a1")
    assert [shapely.contains_xy(ground, x, 10) for x in (10, 11.45, 11.495)] == [True, True, False]


@pytest.mark.parametrize("order", [RefereeMove(unit="a1", at=(10, 10), facing=-90), move(facing=630)])
def test_a_facing_is_kept_between_0_and_360(order):
    battle = duel()
    battle.apply(order)
    assert battle.state["a1"][Facing].degrees == 270


def test_strength_counts_points_by_the_health_that_is_left():
    battle = robots()
    assert [strength(battle.state, side) for side in battle.setup.sides] == [4, 4]
    battle.apply(RefereeSet(unit="a2", meter="hp", value=0))
    battle.apply(RefereeSet(unit="b1", meter="hp", value=1))
    assert [strength(battle.state, side) for side in battle.setup.sides] == [2, 1]


def test_reseeding_gives_the_dice_of_the_new_seed():
    reseeded, same, fresh = duel(seed=1), duel(seed=1), duel(seed=77)
    assert reseeded.apply(Reseed(seed=77)) == (Reseeded(),)
    for battle in (reseeded, same, fresh):
        battle.apply(shot(count=6))
    assert same.steps[-1].dice != reseeded.steps[-1].dice == fresh.steps[-1].dice
