"""The shipped kit: a suit can use every piece of it, and no piece ever changes."""

import hashlib
import json
import math
from pathlib import Path
from random import Random

import pytest
import shapely

from game.files.checking import check
from game.files.collection import read_collection
from game.files.document import load
from game.files.kit import kit, kit_piece
from game.lab import generator
from game.lab.survey.access import cut_off
from game.lab.survey.clearances import low_ceilings, narrow_gaps
from game.schema import InputError
from game.table import shapes
from game.table.figure import Mover
from game.table.layout import Compound, Layout
from game.table.plan import polygons
from game.table.ruin import Ruin
from game.table.table import Table
from tests.table.terrain import RULES

SUIT = Mover()
DIGESTS = Path(__file__).parent.parent / "data" / "kit.json"


def random_ruin(seed):
    rng = Random(seed)
    shape = rng.choice("lu")
    numbers = Ruin(
        shape=shape,
        size=(rng.randint(8, 24) / 2, rng.randint(8, 18) / 2),
        storeys=rng.randint(1, 4),
        storey_height=rng.choice([3, 3, 4, 5]),
        windows=rng.randint(0, 4),
        doors=rng.randint(0, 3 if shape == "u" else 2),
        footprint=rng.random() < 0.5,
    )
    return Compound(at=(0, 0), ruin=numbers)


PIECES = {name: kit_piece(name) for name in kit()} | {f"ruin-{seed}": random_ruin(seed) for seed in range(12)}


def alone(name):
    """On an empty table, turned and perhaps mirrored."""
    rng = Random(name)
    placing = {"at": (16, 20), "angle": rng.randrange(0, 360, 15), "mirrored": rng.random() < 0.5}
    return Table(Layout(size=(32, 40), terrain=(PIECES[name].model_copy(update=placing),)), RULES)


def openings(table, bottom, top):
    """The middle of each hole in the walls between two heights, with the way through it."""
    walls = [piece for piece in table.pieces if piece.kind == "wall"]
    closed = shapely.union_all([wall.polygon for wall in walls if wall.bottom < top and wall.height > bottom])
    for frame in walls:
        is_lintel = frame.part == "lintel" and top <= frame.bottom < top + 1
        if is_lintel or (frame.name == "bunker" and frame.part == "sill" and frame.height <= bottom):
            corners = frame.polygon.exterior.coords
            thickness, (x0, y0), (x1, y1) = min((math.dist(*corners[n : n + 2]), *corners[n : n + 2]) for n in (0, 1))
            for hole in polygons(frame.polygon.difference(closed.buffer(1e-4))):
                if hole.area / thickness > 0.5:
                    yield hole.centroid, ((x1 - x0) / thickness, (y1 - y0) / thickness)


def beside(middle, way, inches):
    return round(middle.x + way[0] * inches, 3), round(middle.y + way[1] * inches, 3)


@pytest.mark.parametrize("name", PIECES)
def test_a_suit_reaches_every_floor_and_the_survey_finds_no_fault(name):
    table = alone(name)
    start = table.place(16, 2)
    for floor in (piece for piece in table.pieces if piece.kind == "floor"):
        inside = floor.polygon.buffer(-0.3)
        spots = [(*point, floor.height) for point in (*inside.centroid.coords, *inside.exterior.coords)]
        free = [spot for spot in spots if table.footing(spot, SUIT) == (floor.height, "")]
        assert free, floor
        assert table.route(start, free[0]), floor
    assert not [*narrow_gaps(table, SUIT.base), *low_ceilings(table), *cut_off(table)]


@pytest.mark.parametrize("name", [name for name in kit() if PIECES[name].ruin] + ["hangar"])
def test_a_suit_walks_straight_through_each_door(name):
    table = alone(name)
    doors = list(openings(table, 0, SUIT.height))
    assert len(doors) == (PIECES[name].ruin.doors if PIECES[name].ruin else 1)
    for middle, way in doors:
        crossing, fault = table.leg((*beside(middle, way, -1.05), 0), (*beside(middle, way, 1.05), 0), SUIT)
        assert not fault
        assert crossing.cost == pytest.approx(2.1, abs=0.01)


def test_a_suit_walks_into_a_bunker_and_under_whatever_is_meant_to_be_walked_under():
    for name in ("bunker", "overpass", "gatehouse", "container-arch", "landing-pad", "gantry", "crane", "watchtower"):
        table = alone(name)
        outside = table.layout.terrain[0].on_table((0, 6))
        assert table.route(table.place(*outside), (16, 20, 0)).cost == pytest.approx(6, abs=0.01), name


@pytest.mark.parametrize("name", [name for name in kit() if PIECES[name].ruin] + ["hangar", "bunker"])
def test_a_suit_shoots_from_a_window_on_every_storey(name):
    table = alone(name)
    for storey in range(PIECES[name].ruin.storeys if PIECES[name].ruin else 1):
        feet = 3 * storey
        shots = 0
        for middle, way in openings(table, feet + 1.6, feet + 2.2):
            inward = min((1, -1), key=lambda sign: math.dist(beside(middle, way, sign), (16, 20)))
            shooter = table.place(*beside(middle, way, inward * 1.1), z=feet)
            if shooter.feet == feet and not table.obstruction(shooter):
                target = table.place(*beside(middle, way, -inward * 11))
                assert table.sight(shooter, target).exposure > 0, (storey, middle)
                shots += 1
        assert shots, storey


def digest(compound):
    parts = [part.plain(defaults=False) for part in compound.flattened()]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


def test_no_kit_piece_and_no_ruin_ever_changes():
    """Maps hold only a piece's id or a ruin's numbers. Add a new piece's digest to the file, and change none."""
    stored = json.loads(DIGESTS.read_text())
    assert {name: digest(kit_piece(name)) for name in kit()} == stored["kit"]
    for numbers, expected in stored["ruins"]:
        assert digest(Compound(at=(0, 0), ruin=numbers)) == expected, numbers


CLUB = """\
pieces:
  - {kit: l-ruin-2, count: 4}
  - {kit: Container Stack, count: 2}
  - {name: Chapel, ruin: {shape: U, size: [7, 5]}, look: stone}
  - {name: Shrine, count: 2, parts: [{kit: watchtower, at: [0, 0]}, {kind: woods, circle: {at: [3, 0], radius: 2}}]}
  - {kind: building, size: [4, 4], look: glass}
"""


def test_a_club_s_list_takes_compounds_and_each_counts_as_one(tmp_path):
    path = tmp_path / "club.yaml"
    path.write_text(CLUB)
    assert check(path) == ("pieces", "10 pieces")
    layout = generator.arrange(RULES, generator.stamps_of(read_collection(load(path), RULES)), 1)
    titles = sorted(entry.title for entry in layout.terrain)
    assert titles == ["Chapel", *["Shrine"] * 2, "building", *["container stack"] * 2, *["ruin"] * 4]
    ruins = [entry for entry in layout.terrain if entry.title == "ruin"]
    assert all(shapes.twin(ruin, "half-turn", layout.size) in ruins for ruin in ruins)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("{kit: bunkr}", "line 2: unknown kit piece 'bunkr'; did you mean 'bunker'"),
        ("{kit: bunker, height: 4}", "line 2: 'height' is only for a piece with a size, radius or polygon"),
        ("{kit: bunker, size: [3, 3]}", "give exactly one of"),
        ("{size: [3, 3]}", "'kind' is missing"),
    ],
)
def test_a_bad_line_in_a_club_s_list(tmp_path, line, complaint):
    path = tmp_path / "club.yaml"
    path.write_text(f"pieces:\n  - {line}\n")
    with pytest.raises(InputError, match=complaint):
        check(path)
