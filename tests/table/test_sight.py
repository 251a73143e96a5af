import json
from pathlib import Path
from random import Random

import numpy as np
import pytest
import shapely

from game import load_map
from game.table.figure import Figure, in_front
from game.table.layout import Layout
from game.table.plan import corners, polygons
from game.table.scan import IN_COVER, IN_THE_OPEN, UNSEEN, ScanLines
from game.table.table import Table
from tests.staging import block
from tests.table.terrain import RULES, standing, table_of, whole_inch_table

CASES = json.loads((Path(__file__).parent.parent / "data" / "sight.json").read_text())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["map"]["name"])
def test_answers_of_an_independent_implementation(case):
    table = Table(Layout.model_validate(case["map"]), RULES)
    for pair in case["pairs"]:
        a, b = (table.place(f["x"], f["y"], f["base"], f["height"]) for f in (pair["viewer"], pair["target"]))
        sight = table.sight(a, b)
        assert (a.feet, b.feet) == (pair["viewer"]["feet"], pair["target"]["feet"])
        assert (sight.visible, sight.cover) == (pair["visible"], pair["cover"])
        assert sight.exposure == pytest.approx(pair["exposure"], abs=0.01)
        assert table.distance(a, b) == pytest.approx(pair["distance"], abs=0.01)


@pytest.mark.parametrize("seed", range(8))
def test_sight_is_mutual_on_whole_inch_corners_and_seams(seed):
    table, rng, seen = whole_inch_table(seed), Random(seed), set()
    for _ in range(1500):
        a, b = (
            table.place(rng.randrange(25), rng.randrange(25), rng.choice([1, 1.5, 20 / 9]), rng.randint(1, 3))
            for _ in "ab"
        )
        assert table.sight(a, b).visible == table.sight(b, a).visible
        seen.add(table.sight(a, b).visible)
    assert seen == {True, False}


def halves(piece):
    middle = piece.polygon.centroid.x
    for side in (shapely.box(-99, -99, middle, 99), shapely.box(middle, -99, 99, 99)):
        yield from map(corners, polygons(piece.polygon.intersection(side)))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("change", ["split", "mirror", "rotate"])
def test_splitting_mirroring_or_rotating_changes_no_answer(seed, change):
    table, rng = whole_inch_table(seed), Random(seed)
    move = {"split": lambda x, y: (x, y), "mirror": lambda x, y: (24 - x, y), "rotate": lambda x, y: (24 - y, x)}[
        change
    ]
    rings = [(p, ring) for p in table.pieces for ring in (halves(p) if change == "split" else [corners(p.polygon)])]
    other = table_of(
        *[{"kind": p.kind, "height": p.height, "polygon": [move(*c) for c in ring]} for p, ring in rings], size=(24, 24)
    )
    for _ in range(300):
        a, b = standing(table, rng), standing(table, rng)
        before, after = table.sight(a, b), other.sight(other.place(*move(*a.at)), other.place(*move(*b.at)))
        assert (before.visible, before.cover) == (after.visible, after.cover)
        assert before.exposure == pytest.approx(after.exposure, abs=1e-3)


def test_nothing_leaks_through_a_seam_and_touching_blocks():
    seam = table_of(block(10, 8, 2, 4), block(10, 12, 2, 4))
    assert not seam.sight(seam.place(5, 10), seam.place(15, 10)).visible
    level = table_of(block(10, 10, 1, 9, height=2, kind="wall"))
    assert not level.sight(level.place(5, 10), level.place(15, 10)).visible
    lower = table_of(block(10, 10, 1, 9, height=1.99, kind="wall"))
    assert lower.sight(lower.place(5, 10), lower.place(15, 10)).visible


def test_the_answer_names_what_hides_the_target():
    table = table_of(block(14, 10, 0.5, 9, 1, "wall") | {"name": "Low wall"})
    sight = table.sight(table.place(4, 10), table.place(15.5, 10))
    assert sight.cover and [piece.name for piece in sight.blockers] == ["Low wall"]


def test_woods_screen_only_from_outside():
    table = table_of(block(10, 10, 6, 6, 2.5, "woods"))
    assert table.sight(table.place(2, 10), table.place(20, 10)).cover
    assert not table.sight(table.place(10, 10), table.place(20, 10)).cover
    assert table.sight(table.place(20, 10), table.place(10, 10)).cover


def test_distance_counts_height_and_the_arc_includes_its_boundary():
    assert table_of().distance(Figure(0, 0), Figure(4.5, 0, feet=6)) == 5
    assert in_front(Figure(0, 0), 0, Figure(0, 5)) and not in_front(Figure(0, 0), 0, Figure(-0.01, 5))


@pytest.mark.parametrize("name", ["crossroads", "greenwood-hills", "hill-fort"])
def test_scan_lines_agree_with_exact_sight(name):
    table, rng = load_map(name), Random(1)
    figures = [standing(table, rng) for _ in range(70)]
    places = np.array([figure[:3] for figure in figures])
    exact = [[(s := table.sight(a, b)).visible * (2 - s.cover) for b in figures] for a in figures]
    assert (ScanLines(table).sight(places, places) == exact).mean() > 0.92


def test_scan_lines_see_past_a_corner_with_a_side_eye():
    table = table_of(block(12, 6, 1, 12, 4, "wall"), size=(24, 24))
    for y, expected in [(10.6, UNSEEN), (11.7, IN_COVER), (13.4, IN_THE_OPEN)]:
        assert table.derived(ScanLines).sight(np.array([(4, y, 0)]), np.array([(20, y, 0)])) == expected
