"""Sight over, under and through raised pieces, and past pieces that obscure."""

import json
from pathlib import Path
from random import Random

import numpy as np
import pytest

from game.table.layout import Layout
from game.table.scan import ScanLines
from game.table.table import Table
from tests.staging import block
from tests.table.ruins import cut, on_any_surface, ruined_layout, slab, storeyed_table
from tests.table.terrain import RULES, table_of

CASES = json.loads((Path(__file__).parent.parent / "data" / "floors.json").read_text())["sight"]
WINDOW = [slab(10, 10, 0.25, 40, 0, 0.8, "wall"), slab(10, 10, 0.25, 40, 2.4, 9, "wall")]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["map"]["name"])
def test_answers_of_an_independent_implementation(case):
    table = Table(Layout.model_validate(case["map"]), RULES)
    for pair in case["pairs"]:
        viewer, target = (table.place(**pair[who]) for who in ("viewer", "target"))
        sight = table.sight(viewer, target)
        assert (viewer.feet, target.feet) == (pair["viewer"]["z"], pair["target"]["z"])
        assert (sight.visible, sight.cover) == (pair["visible"], pair["cover"])
        assert sight.exposure == pytest.approx(pair["exposure"], abs=0.02)


@pytest.mark.parametrize("seed", range(6))
def test_sight_is_mutual_on_exact_corners_and_heights(seed):
    table = storeyed_table(seed, tidy=True)
    rng = Random(seed)
    seen = set()
    for _ in range(1200):
        a, b = (
            table.place(rng.randrange(25), rng.randrange(25), rng.choice([1.5, 20 / 9]), rng.randint(1, 3), z)
            for z in (rng.uniform(0, 7), 0)
        )
        assert table.sight(a, b).visible == table.sight(b, a).visible
        seen.add(table.sight(a, b).visible)
    assert seen == {True, False}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("how", ["upright", "level", "both"])
def test_cutting_pieces_in_two_changes_no_sight(seed, how):
    table = storeyed_table(seed)
    halved = cut(table, how)
    rng = Random(seed)
    for _ in range(250):
        a, b = on_any_surface(table, rng), on_any_surface(table, rng, 1, 0.9)
        before, after = table.sight(a, b), halved.sight(a, b)
        assert (before.visible, before.cover) == (after.visible, after.cover)
        assert before.exposure == pytest.approx(after.exposure, abs=1e-3)


def test_one_that_sees_only_legs_is_seen_too_but_has_cover():
    table = table_of(slab(10, 10, 1, 40, 1.5, 9, "wall"))
    small, tall = table.place(8, 10, height=1), table.place(12, 10, height=4)
    assert table.sight(small, tall)[:3] == (True, pytest.approx(0.45, abs=0.001), True)
    assert table.sight(tall, small)[:3] == (True, 0, True)


def test_a_window_hides_the_legs_of_one_behind_it():
    table = table_of(*WINDOW)
    sight = table.sight(table.place(1, 10), table.place(11, 10))
    assert sight.cover and sight.exposure == pytest.approx(1.2 * 10 / 9.125 / 2, abs=0.001)
    assert [piece.height for piece in sight.blockers] == [0.8]


@pytest.mark.parametrize("x", [10, 11.9, 12])
def test_a_floor_hides_the_one_right_under_it(x):
    table = table_of(slab(10, 10, 4, 4))
    under, over = table.place(x, 10, z=0), table.place(x, 10)
    assert not table.sight(under, over).visible and not table.sight(over, under).visible


def test_the_eyes_of_one_right_over_another_are_to_its_north_and_south():
    for plank, visible in [(slab(10, 10, 9, 0.5), True), (slab(10, 10, 0.5, 9), False)]:
        table = table_of(plank)
        assert table.sight(table.place(10, 10, z=0), table.place(10, 10)).visible == visible


@pytest.mark.parametrize(("gap", "visible"), [(0.02, False), (0.05, True)])
def test_a_crack_between_storeys_leaks_nothing(gap, visible):
    table = table_of(slab(10, 10, 0.1, 40, 0, 1.99, "wall"), slab(10, 10, 0.1, 42, 1.99 + gap, 9, "wall"))
    assert table.sight(table.place(2, 10), table.place(18, 10)).visible == visible


@pytest.mark.parametrize("kind", ["smoke", "footprint"])
def test_an_obscuring_piece_hides_unless_either_figure_is_in_it(kind):
    table = table_of(block(9, 10, 2, 9, 4, kind), block(11, 10, 2, 9, 4, kind))
    west, inside, east = (table.place(x, 10) for x in (2, 11, 20))
    assert not table.sight(west, east).visible
    assert table.sight(west, inside)[:3] == (True, 1, True)
    assert table.sight(inside, west)[:3] == (True, 1, False)
    assert table.sight(west._replace(feet=9), east).visible


def test_a_raised_piece_between_two_middles():
    table = table_of(slab(10, 10, 8, 8), block(20, 10, 1, 8, 5, "wall"))
    under, over = table.place(10, 10, z=0), table.place(10, 10)
    assert table.slab_between(under, over).kind == table.slab_between(over, table.place(14.5, 10)).kind == "floor"
    assert not table.slab_between(under, table.place(24, 10))
    assert not table.slab_between(table.place(13.9, 10), table.place(16, 10))


@pytest.mark.parametrize(("name", "least"), [("ruins", 0.92), ("bare ruins", 0.77), ("floors and smoke", 0.85)])
def test_scan_lines_agree_with_exact_sight(name, least):
    table = Table(ruined_layout(1, name == "ruins"), RULES) if "ruins" in name else storeyed_table(2)
    rng = Random(1)
    figures = [on_any_surface(table, rng) for _ in range(70)]
    places = np.array([figure.position for figure in figures])
    exact = np.array([[(sight := table.sight(a, b)).visible * (2 - sight.cover) for b in figures] for a in figures])
    assert (ScanLines(table).sight(places, places) == exact).mean() > least
