import pytest

from game.lab.survey import ways
from game.lab.survey.faults import Needs, faults
from game.lab.survey.sightmaps import SightMaps
from tests.staging import block
from tests.table.terrain import table_of

SMALL = (24, 24)
DIVIDED = table_of(block(12, 12, 26, 1, 5, "wall"), size=SMALL)


def ground(maps, heat):
    (storey,) = maps.by_storey(heat)
    return storey.cells


def test_heat_maps_of_known_tables():
    assert (SightMaps(table_of(size=SMALL)).exposure.shares == 1).all()
    maps = SightMaps(DIVIDED)
    assert maps.exposure.shares.mean() == pytest.approx(0.5, abs=0.02)
    seen = ground(maps, maps.seen_from(0))
    assert (seen[:10] == 1).all() and (seen[14:] == 0).all()
    screened = SightMaps(table_of(block(12, 12, 26, 2, 3, "woods"), size=SMALL))
    cover = ground(screened, screened.cover_from(0))
    assert cover[14:].min() == 1 and cover[:10].max() == 0


def test_only_a_top_above_head_height_is_a_perch_and_it_commands_what_it_sees():
    maps = SightMaps(table_of(block(12, 12, 26, 1, 9, "wall"), block(6, 5, 3, 3, 3), block(18, 5, 3, 3, 2), size=SMALL))
    (perch,) = maps.perches
    assert perch.sees == pytest.approx((1, 0), abs=0.03) and perch.commands == pytest.approx(0.45, abs=0.03)


def test_lanes_approaches_walks_and_density():
    assert not ways.zone_lanes(DIVIDED) and ways.hidden_approach(DIVIDED, 0) is None
    assert ways.longest_lanes(table_of(size=SMALL))[0].length == pytest.approx(21 * 2**0.5 - 1.5, abs=0.1)
    slit = table_of(block(5, 12, 12, 4, 5, "rock"), block(19, 12, 12, 4, 5, "rock"), size=SMALL)
    assert all(abs((lane.start[0] + lane.end[0]) / 2 - 12) < 4 for lane in ways.zone_lanes(slit)) and ways.zone_lanes(
        slit
    )
    open_way = ways.hidden_approach(table_of(), 0)
    sheltered = ways.hidden_approach(
        table_of(block(8, 36, 16, 1, 5, "wall"), block(16, 24, 1, 24, 5, "wall"), block(2, 36, 9, 1, 5, "wall")), 0
    )
    assert open_way.exposed == open_way.length and sheltered.exposed < open_way.exposed
    swamp = table_of(block(24, 12, 48, 4, 0, "water"), objectives=[{"at": [24, 24]}])
    assert [ways.walk_to(swamp, zone, swamp.objectives[0]) for zone in (0, 1)] == pytest.approx([20.75, 16.75], abs=0.1)
    assert ways.density(table_of(block(12, 12, 12, 12)))["South-west"] == {"solid": 0.25, "any": 0.25}


RING = [
    block(24, 20, 9, 1, 3, "wall"),
    block(24, 28, 9, 1, 3, "wall"),
    block(20, 24, 1, 9, 3, "wall"),
    block(28, 24, 1, 9, 3, "wall"),
]
CLOSET = [{"rect": {"at": [24, 2], "size": [3.2, 1.6]}}, {"rect": {"at": [24, 44], "size": [48, 8]}}]


@pytest.mark.parametrize(
    ("table", "reach", "found"),
    [
        (table_of(block(20, 24, 4, 4), block(25.5, 24, 4, 4)), 10, []),
        (table_of(block(20, 24, 4, 4), block(25.4, 24, 4, 4)), 10, ["narrow gap"]),
        (table_of(block(20, 24, 4, 4), block(25.48, 24, 4, 4)), 10, []),
        (table_of(block(20, 24, 4, 4), block(25.47, 24, 4, 4)), 10, ["narrow gap"]),
        (table_of(block(20, 24, 4, 4), block(24.03, 24, 4, 4)), 10, ["narrow gap"]),
        (table_of(block(20, 24, 4, 4), block(24.02, 24, 4, 4)), 10, []),
        (table_of(*RING), 10, ["sealed ground"]),
        (table_of(*RING, block(24, 24, 7, 7, 1.5)), 10, ["unreachable roof"]),
        (table_of(zones=CLOSET), 10, ["small zone"]),
        (table_of(), 26, ["first-turn shot"] * 2),
    ],
)
def test_faults(table, reach, found):
    assert [fault.kind for fault in faults(table, Needs(range=reach))] == found
