"""Under every rule system, a third number names a surface."""

import pytest
import shapely

from game.engine.advice import planner_for
from game.engine.events import Moved, Placed
from game.engine.options import Kind
from game.engine.orders import Leg, MoveOrder, PickOrder, PlaceOrder, RefereeMove
from game.engine.referee_events import FigureMoved
from game.engine.victory import holder
from game.files import codec
from game.schema import InputError
from game.table.figure import Figure
from tests.staging import SYSTEMS, at, deck, happened, refused, stage, under

DECK = [deck(24, 24, 8, 8)]
UNITS = {"falling-stars": "stock-gm", "ogresuit": "gm", "operational": "gm-squadron", "potshot": "boiler"}


def unit(system):
    return UNITS.get(system, "gm-carbine")


def acting(system, entry, foe=(40, 40), **more):
    """Blue's a1 may move."""
    battle = stage([entry], [at(unit(system), *foe)], DECK, rules=system, dice=[6, *[1] * 9], **more)
    if not any(option.kind is Kind.MOVE for option in battle.options):
        battle.apply(PickOrder("activate", "a1"))
    return battle


def feet(battle, uid="a1"):
    return battle.state[uid][Figure].feet


def go(*legs):
    return MoveOrder("move", "a1", legs=legs)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_scenario_starts_one_unit_right_over_another(system):
    battle = stage([under(at(unit(system), 24, 24))], [at(unit(system), 24, 24)], DECK, rules=system)
    assert (feet(battle, "a1"), feet(battle, "b1")) == (0, 3)


@pytest.mark.parametrize("numbers", [[24], [24, 24, 0, 0]])
def test_a_starting_place_has_two_numbers_or_three(numbers):
    with pytest.raises(InputError, match="give x and y, and at most a height"):
        stage([{"unit": "gm-carbine", "at": numbers}], ["gm-carbine"])


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_unit_walks_under_a_floor_and_never_through_it(system):
    battle = acting(system, at(unit(system), 19, 24, 0), foe=(22, 24))
    beneath = Leg(22, 24, z=0)
    refused(battle, go(beneath, Leg(22, 24)), "Nothing passes through a floor")
    refused(battle, go(beneath, Leg(22.5, 26)), "in the way")
    refused(battle, go(Leg(22, 24, z=float("nan"))), "not a number")
    battle.apply(go(beneath))
    assert feet(battle) == 0
    assert happened(battle, Moved)[-1].cost == 3


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_unit_drops_off_an_edge_and_turns_back_under_it(system):
    battle = acting(system, at(unit(system), 20.5, 24, 180))
    plan = planner_for(battle, go()).plan((20.5, 24, 0))
    battle.apply(plan.order)
    assert (battle.state["a1"][Figure].at, feet(battle)) == ((20.5, 24), 0)


def test_a_height_is_stored_only_where_it_is_needed():
    battle = acting("mechastellar-d20", at("gm-carbine", 18, 24, 0))
    battle.apply(planner_for(battle, go()).plan((22, 24, 0.4), via=[(19, 24, 0)]).order)
    data = codec.step_data(battle.steps[-2].state, battle.steps[-1])
    assert data["order"]["legs"] == [[19, 24, "walk"], [22, 24, "walk", 0]]
    assert data["events"][0]["path"] == [[18, 24, "start"], *data["order"]["legs"]]
    assert codec.read_step(battle.ruleset, battle.steps[-2].state, data) == battle.steps[-1]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_referee_puts_a_figure_on_either_surface(system):
    battle = acting(system, at(unit(system), 10, 10))
    for position, height, told in (((24, 24, 1), 0, (24, 24, 0)), ((24, 24, 2), 3, (24, 24)), ((24, 24), 3, (24, 24))):
        battle.apply(RefereeMove(unit="a1", at=position))
        assert (feet(battle), happened(battle, FigureMoved)[-1].at) == (height, told)
    refused(battle, RefereeMove(unit="a1", at=(24, 24, 0, 0)), "Say where")


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_zone_has_every_surface_over_it(system):
    """Units of the two wargames cannot climb, and start on the ground."""
    battle = stage([unit(system)] * 2, [at(unit(system), 40, 44)], [deck(24, 4, 8, 6)], rules=system)
    battle.apply(PlaceOrder("deploy", "a1", (24, 4, 0)))
    assert happened(battle, Placed)[-1].at == (24, 4, 0)
    above = PlaceOrder("deploy", "a2", (24, 4))
    with battle.world() as world:
        areas = battle.ruleset.playing.area_by_level(world, above)
    assert not shapely.contains_xy(areas[0], 24, 4)
    if battle.ruleset.showing.sight_lines:
        assert areas[3].area == pytest.approx(48, rel=0.1)
        battle.apply(above)
        assert feet(battle, "a2") == 3
    else:
        assert list(areas) == [0]
        refused(battle, above, "too high")


@pytest.mark.parametrize(("objective", "side"), [([24, 24, 3], 1), ([24, 24, 0], 0), ([24, 24], None)])
def test_an_objective_with_a_height_is_held_from_that_floor(objective, side):
    layout = {"objectives": [{"at": objective}]}
    battle = stage([under(at("gm-carbine", 24, 24))], [at("gm-carbine", 25, 24)], DECK, layout=layout)
    with battle.world() as world:
        assert holder(world, battle.table.objectives[0]) == side


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_region_in_reach_is_by_level(system):
    battle = acting(system, at(unit(system), 19, 24, 0))
    planner = planner_for(battle, go())
    levels = next(filter(None, planner.regions())).levels
    assert shapely.contains_xy(levels[0], 21, 24)
    assert (3 in levels and shapely.contains_xy(levels[3], 21, 24)) == planner.mover.climbs
