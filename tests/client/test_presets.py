"""Ready-made zones and patterns of objectives."""

import pytest
import shapely

from game.client.editor import presets
from game.client.editor.entries import area_of
from game.table import shapes
from tests.client.editing import edit, fill

SIZES = [(48, 48), (60, 44), (30, 44), (6, 6), (240, 12), (44.5, 30.25)]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("deployment", [choice.key for choice in presets.DEPLOYMENTS])
def test_zones_are_as_far_apart_as_they_say_and_every_pattern_is_even(deployment, size):
    table = shapely.box(0, 0, *size).buffer(0.02)
    for gap in (1, presets.usual_gap(deployment, size, 8), presets.widest_gap(deployment, size)):
        zones = presets.zones(deployment, size, gap)
        assert presets.gap_between(zones) == pytest.approx(gap, abs=0.03)
        assert all(table.contains(area_of(zone)) and area_of(zone).is_valid for zone in zones)
        assert presets.deployment_of(zones, size, gap) == deployment
    for key, _, detail in presets.PATTERNS:
        objectives = presets.objectives(key, size, zones)
        assert len({objective.name for objective in objectives}) == int(detail[:1] or 0)
        spots = [shapely.Point(objective.at) for objective in objectives]
        assert all(map(table.contains, spots))
        first, second = (sorted(shapely.distance(area_of(zone), spots)) for zone in zones)
        assert first == pytest.approx(second, abs=0.03)


def test_presets_are_chosen_adjusted_and_follow_the_table_s_size(driver, tmp_path):
    canvas = edit(
        driver, tmp_path / "map.yaml", "size: [48, 44]\nobjectives: [{name: Relay, at: [5, 5], locked: true}]"
    )
    driver.press("Deployment", "Short edges")
    fill(driver, "Inches between the zones", "22")
    fill(driver, "Table's width", "60")
    driver.press("Pattern", "Line", "Pattern", "Flanks")
    assert [shapes.area_of(zone).bounds for zone in canvas.layout.zones] == [(0, 0, 16, 44), (44, 0, 60, 44)]
    assert [objective.at for objective in canvas.layout.objectives] == [(5, 5), (30, 36.5), (30, 7.5)]
    for gap in ("0", "70"):
        fill(driver, "Inches between the zones", gap)
        assert "from 1 to 56" in driver.scene.fault
        driver.press("Cancel")
