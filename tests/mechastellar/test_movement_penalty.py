import pytest

from game.engine.advice import planner_for
from game.table.figure import ahead
from tests.mechastellar.suits import duel, move, shot, spent, suit
from tests.staging import at, block, refused


@pytest.mark.parametrize(
    ("order", "cost"),
    [
        (move((10, 14)), 4),
        (move(ahead((10, 10), 135, 4)), 6),
        (move((13, 10), (13, 13), (12, 13)), 7),
        (move((13, 10), (13, 11), (11, 11)), 8),
        (move((8, 10, "back"), facing=180), 4),
        (move((13, 10), (13, 12), (12, 12)), 8),  # within 2" includes 2"
        (move((13, 10), (13, 12.01), (12, 12.01)), 6.01),
        (move(facing=90), 0),
        (move(facing=90.01), 2),
        (move((14, 10), facing=91), 6),
    ],
)
def test_costs_facing_east_on_open_ground(order, cost):
    assert spent(duel(), order) == cost


def test_small_turns_add_up_across_a_shot():
    battle = duel(dice=[1])
    assert spent(battle, move(facing=60), shot(), move(facing=120)) == 2


def test_it_is_paid_once():
    assert spent(duel(), move(facing=180), move(facing=0), move((8, 10, "back"))) == 4


def test_a_maneuver_that_cannot_be_paid_for_is_refused():
    battle = duel(attacker=suit(move=3, ap=0))
    battle.apply(move((12, 10)))
    refused(battle, move(facing=180), "sharp turn")


@pytest.mark.parametrize(("fires", "health", "cost"), [(True, 1000, 11.5), (True, 100, 11.5), (False, 1000, 9.5)])
def test_popping_out_even_from_a_fallen_target(fires, health, cost):
    battle = duel(
        (10, 10, 90),
        (22, 13, 180),
        target=suit(hp=health),
        foes=[at(suit(), 40, 40)],
        terrain=[block(13, 9.5, 2, 5)],
        dice=[20, 1],
    )
    paid = spent(battle, move((10, 13)), *[shot()] * fires)
    assert paid + spent(battle, move((7.5, 13), (7.5, 9))) == cost


def test_hiding_from_a_unit_that_saw_you_start_is_free():
    battle = duel((10, 13, 0), terrain=[block(13, 9, 2, 4)], dice=[1])
    assert spent(battle, shot(), move((10, 9))) == 4


def test_the_planner_swings_wide_only_when_that_saves_inches():
    planner = planner_for(duel(), move())
    wide, behind = planner.plan(ahead((10, 10), 110, 7)), planner.plan((4, 10))
    assert len(wide.order.legs) == 2 and wide.cost < 7.3 and not wide.reasons
    assert behind.cost == 8 and behind.reasons == ("sharp turn +2″",)


def test_the_regions_show_where_it_bites():
    import shapely

    planner = planner_for(duel((24, 24, 0), (46, 46, 0)), move())
    free, paid, boosted = (region.area for region in planner.regions() if region)
    assert shapely.contains_xy(free, 33.8, 24) and not shapely.contains_xy(free, 34.2, 24)
    assert not shapely.contains_xy(free, 16.2, 24) and shapely.contains_xy(paid, 16.2, 24)
    assert not shapely.contains_xy(paid, 15.8, 24) and shapely.contains_xy(boosted, 39.8, 24)
