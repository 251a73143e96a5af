"""Causes, comparisons and balancing, on battles whose true odds are known."""

from itertools import combinations
from random import Random

import numpy as np
import pytest

from game import load_map
from game.files.catalog import load_layout
from game.lab.crew import Crew
from game.lab.mending.balance import balance
from game.lab.mending.causes import causes
from game.lab.mending.changes import Change, after
from game.lab.mending.high_ground import HighGround, edge, edge_of
from game.lab.mending.options import Options
from game.lab.mending.room import Room
from game.lab.mending.search import Search
from game.lab.mending.suspicions import suspicions
from game.lab.pairings import battle_seed
from game.lab.survey.fairness import Fairness
from game.lab.survey.meter import comparisons, estimates
from game.table import shapes
from game.table.layout import Layout
from game.table.table import Table
from tests.lab.imaginary import imagine, objectives_decide
from tests.lab.test_fairness import RIGGED, planned
from tests.staging import block
from tests.table.terrain import RULES, table_of


def surveyed(table, cases="", seed=0):
    fairness = Fairness(planned(table, cases), seed=seed)
    fairness.play_with(Crew(), 1400, lambda share: None)
    return fairness


def true_rate(layout):
    return objectives_decide(planned(Table(layout, RULES), "objectives").cases[0].setup)


def locked(layout, *parts):
    lock = {"locked": True}
    update = {part: tuple(entry.model_copy(update=lock) for entry in getattr(layout, part)) for part in parts}
    return Table(layout.model_copy(update=update), RULES)


def test_the_objective_at_the_door_is_the_largest_cause_and_its_interval_holds_the_truth(monkeypatch):
    played = imagine(monkeypatch)
    *_, found = causes(surveyed(RIGGED), Crew())
    first = found[0]
    assert first.name in ("Relay", "Depot") and first.is_clear and first.zone == "South"
    assert first.words.startswith(f"Moving {first.name} ") and "north" in first.change
    assert [cause.effect for cause in found] == sorted((cause.effect for cause in found), reverse=True)
    inches = float(first.change.split()[2].removesuffix("″"))
    assert first.interval.low < 0.025 * inches / 3 < first.interval.high
    assert len({pairing.seed for _, pairing in played}) == len(played)


def test_the_luckiest_of_many_useless_changes_is_not_taken_for_a_cause(monkeypatch):
    imagine(monkeypatch, lambda setup: 0.7)
    fairness = surveyed(RIGGED, "wipe-out,mixed")
    blamed = 0
    for fairness.seed in range(20):
        *_, found = causes(fairness, Crew(), 500)
        blamed += any(cause.is_clear for cause in found)
    assert blamed <= 2


def test_a_fair_table_has_no_causes_and_is_left_alone(monkeypatch):
    imagine(monkeypatch, lambda setup: 0.5)
    assert not list(causes(surveyed(RIGGED), Crew()))
    *_, last = balance(planned(RIGGED), Crew())
    assert last.mended and last.finished and not last.moves and last.layout == RIGGED.layout


def test_balancing_moves_only_what_is_free_and_confirms_it_on_new_battles(monkeypatch):
    played = imagine(monkeypatch)
    table = locked(RIGGED.layout, "terrain")
    *_, last = balance(planned(table), Crew())
    assert last.mended and last.after.verdict == "fair" and last.before.verdict == "unfair"
    assert abs(true_rate(last.layout) - 0.5) < 0.1 < true_rate(table.layout) - 0.5
    assert last.layout.terrain == table.layout.terrain and last.layout.zones == table.layout.zones
    assert after(reversed(last.moves), table.layout) == last.layout
    assert len({pairing.seed for _, pairing in played}) == len(played) == last.battles
    by_stream = [(layout, pairing.seed // battle_seed(1, 0)) for layout, pairing in played]
    confirming = max(stream for layout, stream in by_stream if layout == last.layout)
    assert [layout for layout, stream in by_stream if stream == confirming] == [last.layout] * last.after.battles


def test_it_says_so_when_no_fix_is_found(monkeypatch):
    imagine(monkeypatch, lambda setup: 0.7)
    *_, last = balance(planned(RIGGED, "objectives,mixed"), Crew(), most_battles=400)
    assert last.finished and not last.mended and last.words.startswith("No fix was found") and last.battles <= 700
    *_, last = balance(planned(locked(RIGGED.layout, "terrain", "objectives")), Crew())
    assert not last.mended and not last.moves and "locked" in last.words


def test_high_ground_counts_for_the_zone_that_it_serves_unless_it_is_low_or_blind():
    perch = block(24, 12, 5, 5, 3)
    assert edge_of(table_of(perch)) == pytest.approx(-edge_of(table_of(block(24, 36, 5, 5, 3))), abs=0.02)
    assert edge_of(table_of(perch)) > 0.5 > 0.1 > edge_of(table_of(perch, block(24, 17, 40, 2, 9, "wall")))
    assert edge_of(table_of(block(24, 12, 5, 5, 2))) == edge_of(table_of()) == 0
    to_halfway = Change("", "", "terrain", (0,), 0, 12)
    table = table_of(perch)
    assert abs(edge(HighGround(table, Room(table, 1.5)).commands([to_halfway]))) < 0.02
    assert abs(edge_of(load_map("crossroads"))) < 0.05


def test_a_perch_that_is_hemmed_in_shoulders_its_neighbors_aside(monkeypatch):
    """South wins by the building, and each place that would be fair has two or three copses in the way."""
    copses = [block(x, 24, 3, 10, 2, "woods") for x in range(2, 47, 4)]
    table = table_of(block(24, 12, 6, 6, 3), *copses)
    imagine(monkeypatch, lambda setup: 0.5 + 0.02 * (24 - setup.table.pieces[0].polygon.centroid.y))
    *_, last = balance(planned(table, "wipe-out,mixed"), Crew())
    building, *woods = (piece.polygon for piece in Table(last.layout, RULES).pieces)
    assert last.mended and abs(building.centroid.y - 24) < 2.5 and len(last.moves) <= 4
    assert not any(building.intersection(copse).area for copse in woods)


def test_a_move_that_adds_a_fault_is_never_offered_again(monkeypatch):
    imagine(monkeypatch, lambda setup: 0.7)
    screen = table_of(block(18, 18, 32.6, 1, 9, "wall"), block(8, 10, 2, 2), block(28, 26, 2, 2), size=(36, 36))
    search = Search(surveyed(screen, "mixed"), 1)
    wall = max((move for move in search.options.moves if move.change.numbers == (0,)), key=lambda it: it.change.north)
    spoiler = (search.options.moves.index(wall),)
    search.options.moves[spoiler[0]] = wall._replace(change=wall.change._replace(east=1, north=0))
    assert not search.is_sound(spoiler)
    assert all(spoiler[0] not in it for it in search.options.best(search.beliefs.promise, [spoiler], 3))


@pytest.mark.parametrize("name", ["hill-fort", "old-town"])
def test_any_combination_keeps_stacks_whole_and_apart_and_on_the_table(name):
    table = load_map(name)
    room = Room(table, 1.5)
    high_ground = HighGround(table, room)
    options = Options(room, suspicions(Fairness(planned(table)), room.things, high_ground), high_ground)
    rng = Random(0)

    def whim(tried, near):
        return np.array([len(combination) * 2 + rng.random() for combination in tried])

    chosen = options.best(whim, [], 1)[:40]
    assert max(map(len, chosen)) > 2
    for combination in chosen:
        moves = [options.moves[move] for move in combination]
        layout = after([move.change for move in moves], table.layout)
        Layout.model_validate(layout.plain())
        assert not any(move.thing.fixed for move in moves)
        assert len(moves) == len({move.thing for move in moves})
        for old, new in zip(table.layout.flattened(), layout.flattened(), strict=True):
            assert (new.kind, new.height) == (old.kind, old.height)
            assert shapes.area_of(new).area == pytest.approx(shapes.area_of(old).area, rel=0.01)
        grounds = {thing: thing.ground for thing in room.things} | {move.thing: move.ground for move in moves}
        for one, other in combinations([thing for thing in room.things if thing.is_obstacle], 2):
            if grounds[one] is not one.ground or grounds[other] is not other.ground:
                assert grounds[one].distance(grounds[other]) > 1.5


def test_an_estimate_sharpens_to_the_surveys_verdict(monkeypatch):
    imagine(monkeypatch, lambda setup: 0.5)
    readings = list(estimates(planned(RIGGED), Crew()))
    widths = [reading.interval.high - reading.interval.low for reading in readings]
    assert widths[0] > 0.5 and widths[len(widths) // 4] > widths[-1] and readings[-1].verdict == "fair"


def test_the_interval_of_a_difference_holds_the_truth_wherever_it_stops(monkeypatch):
    imagine(monkeypatch)
    even = Table(RIGGED.layout.model_copy(update={"objectives": load_layout("crossroads", RULES).objectives}), RULES)
    truth = true_rate(even.layout) - true_rate(RIGGED.layout)
    plans = [planned(table, "objectives") for table in (RIGGED, even)]
    lasts = [list(comparisons(*plans, Crew(), seed))[-1].difference for seed in range(20)]
    assert all(last.is_clear and last.change < 0 for last in lasts)
    assert sum(not last.interval.low < truth < last.interval.high for last in lasts) <= 2
