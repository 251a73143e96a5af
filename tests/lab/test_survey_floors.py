"""Heat maps and faults on tables with raised pieces."""

import numpy as np
import pytest
import shapely

from game.files.catalog import load_map
from game.lab.floors import storeys
from game.lab.survey import live, ways
from game.lab.survey.faults import Needs, capacity, faults
from game.lab.survey.sightmaps import SightMaps
from game.table import shapes
from game.table.layout import Compound, PieceSpec
from tests.staging import block
from tests.table.terrain import RULES, table_of

SMALL = (24, 24)
KIT_MAPS = ["old-town", "freight-docks", "desert-airfield", "winter-overpass"]


def raised(x, y, width, depth, bottom, height, kind="floor"):
    return block(x, y, width, depth, height, kind) | {"bottom": bottom}


def room(kind="wall", height=3):
    return [block(24, y, 9, 1, height, kind) for y in (20, 28)] + [block(x, 24, 1, 9, height, kind) for x in (20, 28)]


# A floor behind a wall that hides the ground under it from the south, but not the floor.
BALCONY = table_of(block(12, 12, 26, 1, 3, "wall"), raised(12, 15, 6, 4, 4.75, 5), size=SMALL)


def test_a_heat_map_has_a_value_under_a_floor_and_another_on_it():
    maps = SightMaps(BALCONY)
    ground, upstairs = maps.by_storey(maps.seen_from(0))
    assert upstairs.title == "Level 1, 5″ up"
    assert np.isfinite(upstairs.cells).sum() == 24
    assert (upstairs.cells[13:17, 9:15] > 0.95).all()
    assert (ground.cells[13:17, 9:15] == 0).all()
    (perch,) = maps.perches
    assert perch.piece.height == 5
    assert perch.sees[0] > 0.95


def test_the_editor_gets_each_level_s_bands():
    overlay = live.overlay(BALCONY.layout, RULES, "sight-1")
    middle = shapely.Point(12, 15)
    assert overlay.bands[0].contains(middle)
    assert list(overlay.raised) == [5]
    assert overlay.raised[5][-1].area == pytest.approx(24, abs=0.01)


def test_a_storey_needs_a_suit_s_height_beneath_it():
    heights = ((0.8, 1.1), (3.1, 3.3), (3.3, 4), (6, 6.2))
    slabs = [raised(9, 9, 8 - number, 4, *pair) for number, pair in enumerate(heights)]
    assert list(storeys(table_of(*slabs)).values()) == [0, 1, 1, 2]


POSTS = [block(20, 24, 3, 0.5, 3, "wall"), block(25, 24, 3, 0.5, 3, "wall")]
WINDOW = [*POSTS, block(22.5, 24, 2, 0.5, 0.8, "wall"), raised(22.5, 24, 2, 0.5, 2.4, 3, "wall")]
DECK = raised(24, 24, 12, 8, 2.75, 3)
LID = raised(24, 24, 9, 9, 3, 3.25)
CRATES = [block(20, 24, 4, 4), block(25, 24, 4, 4)]
CASES = {
    "a deck": ([DECK], []),
    "a window": (WINDOW, []),
    "a door": ([*POSTS, raised(22.5, 24, 2, 0.5, 2, 3, "wall")], []),
    "a low door": ([*POSTS, raised(22.5, 24, 2, 0.5, 1.9, 3, "wall")], ["low headroom"]),
    "a low deck": ([raised(24, 24, 6, 6, 1.7, 2)], ["low headroom"]),
    "a low upper deck": ([DECK, raised(24, 24, 4, 4, 4.5, 4.75)], ["low headroom"]),
    "a gap upstairs": ([DECK, *(raised(x, 24, 2, 2, 3, 6, "wall") for x in (22, 25))], ["narrow gap"]),
    "a gap overhead": ([raised(x, 24, 4, 4, 2.75, 3) for x in (20, 25)], []),
    "a gap in a group": ([{"at": [0, 0], "parts": CRATES}], ["narrow gap"]),
    "an open yard": (room("building"), []),
    "a yard with a lid": ([*room("building"), LID], ["sealed ground"]),
    "a yard to drop into": ([*room(), raised(24, 20, 3, 6, 3, 3.25)], []),
    "a walled-in floor": ([*room(height=7), raised(22, 24, 3, 7, 2.75, 3)], ["sealed ground", "unreachable floor"]),
    "a bridge over a wall": ([block(24, 24, 50, 1, 3, "wall"), raised(24, 24, 3, 8, 3, 3.25)], []),
    "a deck beside a wall": ([block(24, 30, 50, 1, 6, "wall"), DECK], ["sealed ground"]),
}


@pytest.mark.parametrize("case", CASES)
def test_faults_among_raised_pieces(case):
    terrain, expected = CASES[case]
    assert [fault.kind for fault in faults(table_of(*terrain), Needs(range=10))] == expected


@pytest.mark.parametrize(
    ("terrain", "at", "text"),
    [
        ([DECK], [24, 24, 3], None),
        ([DECK], [24, 24, 0], None),
        ([DECK], [24, 24, 6], "Relay is 6″ up, where there is nothing to stand on."),
        ([*room(), LID], [24, 24], None),
        ([*room(), LID], [24, 24, 0], "Nobody can get to Relay."),
        (room(), [24, 24], "Nobody can get to Relay."),
    ],
)
def test_an_objective_that_nobody_can_hold(terrain, at, text):
    found = faults(table_of(*terrain, objectives=[{"name": "Relay", "at": at}]), Needs(range=10))
    assert [fault.text for fault in found if fault.kind == "unreachable objective"] == ([text] if text else [])


def test_an_ungrouped_ruin_s_windows_are_no_faults_either():
    parts = shapes.ungrouped(Compound(at=(24, 24), angle=20, ruin={"shape": "U", "size": (9, 7), "storeys": 3}))
    assert not faults(table_of(*map(PieceSpec.plain, parts)), Needs(range=10))


def test_a_zone_holds_units_on_every_floor():
    zones = [{"rect": {"at": [24, 24], "size": [3.2, 1.6]}}, {"rect": {"at": [24, 44], "size": [48, 8]}}]
    assert capacity(table_of(DECK, zones=zones), 0, 1.5, 9) == 2 * capacity(table_of(zones=zones), 0, 1.5, 9)


def test_the_walk_to_an_objective_upstairs_pays_for_the_climb():
    table = table_of(DECK, objectives=[{"at": [24, 24, 0]}, {"at": [24, 24, 3]}, {"at": [24, 24]}])
    assert ways.walks_from(table, 0) == pytest.approx([16.75, 19.75, 16.75], abs=0.1)


@pytest.mark.parametrize("name", KIT_MAPS)
def test_the_maps_that_show_the_kit_have_no_faults_of_terrain(name):
    assert not faults(load_map(name), Needs(range=10))
