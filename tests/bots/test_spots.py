from random import Random

import numpy as np
import pytest

from game.bots.exposure import dangers_by_gap
from game.bots.sites import Sites
from game.engine.threats import Shot, Threat
from game.files.catalog import load_map
from game.table.figure import Mover


@pytest.mark.parametrize(("gap", "now", "after_a_move"), [(2, 0, 5), (3, 0, 5), (6, 5, 5), (10, 0, 5), (10.1, 0, 0)])
def test_danger_by_distance_blends_what_a_foe_can_do_now_and_after_its_move(gap, now, after_a_move):
    limits, dangers = dangers_by_gap(Threat.of([Shot(6, 5, least=3)]), foresight=0.75, pace=4)
    assert dangers[limits.searchsorted(gap)] == pytest.approx(now * 0.25 + after_a_move * 0.75)


def test_each_point_is_anchored_to_the_nearest_of_the_sites_offered():
    rng = Random(0)
    points = np.array([(rng.uniform(1, 47), rng.uniform(1, 47), 0) for _ in range(100)]).round(3)
    sites = Sites(load_map("crossroads"), Mover(), [(x, y) for x, y, _ in points[:60].tolist()])
    among = np.arange(0, 60, 2)
    nearest = [among[sites.apart((x, y))[among].argmin()] for x, y, _ in points[60:]]
    assert sites.nearest_to(points[60:], among).tolist() == nearest
