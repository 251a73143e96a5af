"""A crowded table keeps only some of its places. These tables are small, so the limit is lowered."""

import numpy as np
import pytest

from game.bots import places, trails
from game.bots.ways import FAR
from game.engine.battle import Battle
from game.table.figure import Mover
from game.table.table import Table
from tests.bots.grounds import scattered
from tests.bots.test_any_table import IDLE, PLOD, comes_to_blows, on_table
from tests.staging import at, block, stage
from tests.table.terrain import RULES


@pytest.fixture
def crowded(monkeypatch):
    monkeypatch.setattr(trails, "CELL", 4)
    monkeypatch.setattr(places, "CROWDED", 0)


def test_a_way_between_kept_places_costs_little_more_than_with_all(crowded, monkeypatch):
    table = Table(scattered(120, 40), RULES)
    few = places.Places(table, Mover())
    monkeypatch.setattr(places, "CROWDED", 2000)
    every = places.Places(table, Mover())
    assert len(few.points) < len(every.points) / 2
    kept = [every.positions.index(position) for position in few.positions]
    best = every.cost[np.ix_(kept, kept)]
    assert ((few.cost < FAR) == (best < FAR)).all()
    assert 1 <= few.cost[best < FAR].sum() / best[best < FAR].sum() < 1.25


def test_it_threads_a_maze_that_is_finer_than_its_places(crowded):
    walls = [block(22 + 4 * (row % 2), 14 + 2.5 * row, 44, 0.5, 30, "rock") for row in range(5)]
    assert comes_to_blows(stage([at(PLOD, 40, 5, 90)], [at(IDLE, 24, 27)], walls, rounds=60))


@pytest.mark.parametrize("system", ["mechastellar-d20", "falling-stars", "operational"])
def test_the_forces_meet(crowded, system):
    assert comes_to_blows(Battle(on_table(system, scattered(60, 48))))
