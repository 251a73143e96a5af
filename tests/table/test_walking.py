import math
from random import Random

import pytest

from game.table.figure import Figure, Mover, ahead
from tests.staging import block
from tests.table.terrain import standing, table_of, untidy_table

SUIT = Mover()
ROOF = block(10, 10, 4, 4)


def fault(table, start, end, mover=SUIT, **options):
    return table.leg(start, end, mover, **options)[1]


def test_a_base_overlaps_a_cliff_only_on_its_way_up_or_down():
    table = table_of(ROOF)
    assert not fault(table, (5, 10), (15, 10))
    assert not fault(table, (5, 12.75), (15, 12.75))
    for start, end in [((5, 12.5), (15, 12.5)), ((5, 10), (7.5, 10)), ((10, 10), (12.5, 10))]:
        assert fault(table, start, end) == "The building is in the way"


def test_a_mover_that_cannot_climb_may_still_step_and_come_down():
    table = table_of(ROOF, block(20, 10, 4, 4, 1, "hill"))
    tank = Mover(climbs=False)
    assert fault(table, (5, 10), (10, 10), tank)
    assert not fault(table, (10, 10), (20, 10), tank)


def test_a_mover_passes_through_the_kinds_that_it_ignores():
    table = table_of(block(10, 24, 2, 48, 0, "crater"), block(14, 24, 2, 48, 0, "water"))
    hovercraft = Mover(ignores=frozenset({"crater", "water"}))
    assert table.route(table.place(5, 10), (20, 10), mover=hovercraft).cost == 15
    assert not table.footing((10, 10), hovercraft).fault


def test_a_wall_is_stepped_over_from_a_top_within_a_step_of_it():
    table = table_of(block(10, 10, 8, 8, 2), block(10, 10, 0.5, 8, 3, "wall"), block(10, 30, 0.5, 8, 3, "wall"))
    assert table.leg_cost((7, 10), (13, 10), Mover()) == 6
    assert table.walk((7, 30), (13, 30), Mover()).clear == pytest.approx(2, abs=0.001)


def test_enemies_are_in_the_way_only_on_the_movers_level():
    table = table_of(ROOF)
    assert fault(table, (20, 10), (30, 10), avoid=[Figure(25, 11.4)]) == "An enemy's base is in the way"
    for clear_of_it in (Figure(25, 11.5), Figure(31.5, 10), Figure(18.5, 10), Figure(25, 10, feet=2)):
        assert not fault(table, (20, 10), (30, 10), avoid=[clear_of_it])
    assert not fault(table, (11.9, 9), (11.9, 11), avoid=[Figure(12.8, 10)])


def test_the_other_refusals():
    table = table_of(block(10, 10, 2, 2, 2, "rock"))
    assert fault(table, (5, 5), (5, 0.7)) == fault(table, (45, 5), (47.3, 5)) == "The route leaves the table"
    assert fault(table, (5, 5), (8, 5), jump=True) == "This unit cannot jump"
    assert fault(table, (5, 5), (10, 10), Mover(jumps=True), jump=True) == "Nothing can stand on the rock"


def test_how_far_a_budget_goes():
    table = table_of(block(8, 10, 2, 4, 2.5, "woods"), block(14, 10, 4, 4), block(20, 10, 1, 4, 9, "wall"))
    crossing = table.walk((5, 10), (25, 10), Mover())
    extents = {1: 1, 4: 3, 7: 5, 10: 7, 13: 8, 99: 13.75}
    assert {budget: round(crossing.extent(budget), 2) for budget in extents} == extents


def test_a_jump_from_a_roof_pays_only_the_rise_above_it():
    table = table_of(ROOF, block(15, 10, 1, 4, 2, "wall"), block(18, 10, 1, 4, 5, "wall"))
    assert table.jump((10, 10), (17, 10)).cost == 7
    assert table.jump((10, 10), (20, 10)).cost == 12
    assert table.jump((10, 10), (20, 10)).extent(9) == pytest.approx(7.5, abs=0.001)


@pytest.mark.parametrize("seed", range(4))
def test_the_quick_answers_agree_with_the_full_one(seed):
    table = untidy_table(seed)
    rng = Random(seed)
    for _ in range(200):
        start = standing(table, rng).at
        end = ahead(start, rng.uniform(0, 360), 6)
        crossing, refusal = table.leg(start, end, Mover())
        assert table.leg_cost(start, end, Mover()) == (math.inf if refusal else crossing.cost)
        assert bool(table.walker(Mover()).walk_until_stopped(start, end).blocker) == bool(crossing.blocker)
