import numpy as np
import pytest

from game import load_map
from game.files.scenarios import load_scenario
from game.lab.survey import report, ways
from game.lab.survey.fairness import Fairness, verdict_of
from game.lab.survey.faults import Needs, faults
from game.lab.survey.sightmaps import SightMaps
from game.lab.survey.survey import Survey, trials
from game.table.table import Table
from tests.staging import SYSTEMS, block, rules_named
from tests.table.terrain import RULES, table_of

SMALL = (24, 24)
DIVIDED = table_of(block(12, 12, 26, 1, 5, "wall"), size=SMALL)


def test_heat_maps_of_known_tables():
    assert (SightMaps(table_of(size=SMALL)).exposure.values == 1).all()
    maps = SightMaps(DIVIDED)
    assert np.nanmean(maps.exposure.values) == pytest.approx(0.5, abs=0.02)
    assert (maps.seen_from(0).values[:10] == 1).all() and (maps.seen_from(0).values[14:] == 0).all()
    screened = SightMaps(table_of(block(12, 12, 26, 2, 3, "woods"), size=SMALL))
    assert screened.cover_from(0).values[14:].min() == 1 and screened.cover_from(0).values[:10].max() == 0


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
        (table_of(*RING), 10, ["sealed ground"]),
        (table_of(*RING, block(24, 24, 7, 7, 1.5)), 10, ["unreachable roof"]),
        (table_of(zones=CLOSET), 10, ["small zone"]),
        (table_of(), 26, ["first-turn shot"] * 2),
    ],
)
def test_faults(table, reach, found):
    assert [fault.kind for fault in faults(table, Needs(range=reach))] == found


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [
        ((1000, 1000), "fair"),
        ((1050, 950), "fair"),
        ((1070, 930), "too close to call"),
        ((1090, 910), "unfair"),
        ((50, 50), "too close to call"),
    ],
)
def test_verdicts(wins, verdict):
    assert verdict_of(wins) == verdict_of(wins[::-1]) == verdict


def test_it_notices_when_the_temperaments_disagree():
    assert Fairness(by_temperament={"cautious": [600, 400], "aggressive": [490, 510]}).temperaments_disagree
    assert not Fairness(by_temperament={"cautious": [520, 480], "aggressive": [490, 510]}).temperaments_disagree


def surveyed(table, battles, system="mechastellar-d20"):
    return Survey(trials(load_scenario(None, rules_named(system)), table)[:1], battles, jobs=1)


def test_a_symmetric_map_is_called_fair():
    survey = surveyed(load_map("crossroads"), 1200)
    assert survey.words.startswith("Fair.") and "bot results" in survey.words


@pytest.mark.parametrize("exchanged", [False, True])
def test_a_lopsided_map_is_called_for_the_zone_with_the_hill(exchanged):
    layout = load_map("hill-fort").layout
    survey = surveyed(Table(layout.model_copy(update={"zones": layout.zones[:: 1 - 2 * exchanged]}), RULES), 300)
    assert survey.words.startswith("Unfair. North wins") and survey.data()["zones"][not exchanged]["interval"][0] > 0.52


@pytest.mark.parametrize("system", SYSTEMS)
def test_any_rule_system_can_survey(system):
    assert surveyed(load_map("broken-field"), 4, system).data()["battles"] == 4


def test_the_report_is_self_contained_and_names_stay_text(tmp_path):
    table = table_of(block(12, 12, 4, 4) | {"name": "<script>x"}, size=SMALL, name="<i>Yard")
    page = report.write_report([surveyed(table, 8), surveyed(DIVIDED, 0)], tmp_path).read_text()
    assert "&lt;i&gt;Yard" in page and "<script" not in page and "<i>" not in page
    assert page.count('src="') == page.count('src="data:image/png') > 20
    sheet = report.setup_sheet(table)
    assert "&lt;script&gt;x" in sheet and sheet.count("<td>10″</td>") == 4
