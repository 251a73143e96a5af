import pytest
from shapely import affinity

from game.table import shapes
from game.table.figure import Figure, above, ahead, bearing, intersect, turn
from game.table.layout import Layout, PieceSpec
from tests.staging import block
from tests.table.terrain import RULES

FORMS = [
    PieceSpec(kind="wall", rect={"at": (10, 6), "size": (4, 1), "angle": 20}),
    PieceSpec(kind="wall", circle={"at": (10, 6), "radius": 2}),
    PieceSpec(kind="wall", polygon=[(8, 4), (13, 5), (9, 9)]),
]
CHANGES = {
    "shift": (lambda piece: shapes.shifted(piece, 3, -1), lambda area: affinity.translate(area, 3, -1)),
    "turn": (lambda piece: shapes.turned(piece, 45, (2, 3)), lambda area: affinity.rotate(area, 45, (2, 3))),
    "scale": (lambda piece: shapes.scaled(piece, 2, (2, 3)), lambda area: affinity.scale(area, 2, 2, origin=(2, 3))),
}
MIRRORS = {"half-turn": (-1, -1), "north-south": (1, -1), "east-west": (-1, 1)}


def same(piece, area):
    return shapes.area_of(piece).hausdorff_distance(area) < 0.02


@pytest.mark.parametrize("piece", FORMS)
@pytest.mark.parametrize("change", CHANGES)
def test_each_form_is_changed_as_its_outline_would_be(piece, change):
    ours, theirs = CHANGES[change]
    assert same(ours(piece), theirs(shapes.area_of(piece)))


@pytest.mark.parametrize("piece", FORMS)
@pytest.mark.parametrize("symmetry", MIRRORS)
def test_twins(piece, symmetry):
    mirrored = affinity.scale(shapes.area_of(piece), *MIRRORS[symmetry], origin=(24, 18))
    assert same(shapes.twin(piece, symmetry, (48, 36)), mirrored)


def test_solids_that_touch_are_lifted_together_with_what_lies_on_them():
    blocks = [block(5, 5, 4, 4), block(9.01, 5, 4, 4), block(5, 5, 1, 1, 0, "rubble"), block(5, 9, 9, 9, 0, "water")]
    pieces = [PieceSpec(**piece) for piece in [*blocks, block(20, 5, 2, 2)]]
    assert shapes.stacks(pieces, lambda piece: piece.kind == "building") == [[0, 1, 2], [3], [4]]
    assert shapes.middle([pieces[0], pieces[4]]) == (12, 5)


def test_the_usual_zones_never_overlap():
    zones = Layout(size=(20, 10)).deployment(RULES)
    assert [shapes.area_of(zone).bounds for zone in zones] == [(0, 0, 20, 5), (0, 5, 20, 10)]


def test_headings_and_heights():
    assert bearing((1, 1), (1, 0)) == 270
    assert ahead((1, 2), 30, 4) == pytest.approx((1 + 12**0.5, 4))
    assert (turn(350, 10), turn(10, 350)) == (20, -20)
    assert (above(2, 2), above(2.01, 2)) == (False, True)
    others = [Figure(1.49, 0), Figure(1.5, 0), Figure(0, 0, 1.9), Figure(0, 0, 2), Figure(0, 0, -2)]
    assert [intersect(Figure(0, 0), other) for other in others] == [True, False, True, False, False]
