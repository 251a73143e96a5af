import numpy as np
import pytest
from PIL import Image

from game.engine.components import Colors, Look, Style
from game.engine.livery import HEADS, MARKINGS, PACKS, POTS
from game.files.photos import packed_miniature
from game.render.miniatures import Miniature, Stance, kit, prints, sprite, stance_of
from game.render.poses import Motion, Pose

STANDING = Stance()
GRAY = (0.299, 0.587, 0.114)


def drawn(side=0, build="trooper", facing=290, pitch=47, stance=STANDING, **style):
    return sprite(Miniature(Look(build, style=Style(**style)), side), stance, facing, -16, pitch, 40).lit


def halves(size=(60, 80)):
    picture = Image.new("RGBA", size, "red")
    picture.paste("lime", (size[0] // 2, 0, *size))
    return packed_miniature(picture)


def test_the_kit_has_just_what_a_file_may_name():
    assert tuple(tuple(kit.kit()[section]) for section in ("heads", "packs", "pots")) == (HEADS, PACKS, POTS)
    assert tuple(prints.PATTERNS) == MARKINGS


@pytest.mark.parametrize(("key", "choices"), [("head", HEADS), ("pack", PACKS), ("marking", ("", *MARKINGS))])
def test_every_choice_looks_different(key, choices):
    facing = 110 if key == "pack" else 290
    assert len({drawn(facing=facing, **{key: choice}).tobytes() for choice in choices}) == len(choices)


def test_a_tank_takes_no_head_but_takes_paint():
    usual = drawn(build="heavy-tank").tobytes()
    assert drawn(build="heavy-tank", head="wolf", pack="cape").tobytes() == usual
    assert drawn(build="heavy-tank", colors=Colors(main="pink")).tobytes() != usual


@pytest.mark.parametrize("pitch", [15, 47, 90])
@pytest.mark.parametrize("facing", [0, 100, 200, 290])
def test_a_standee_faces_the_viewer_the_right_way_round_and_undistorted(facing, pitch):
    picture = drawn(facing=facing, pitch=pitch, picture=halves(), standee=True)
    red, green, blue, _ = picture.astype(int).transpose(2, 0, 1)
    rows, left = np.nonzero((red > 2 * green + 60) & (red > 2 * blue))
    _, right = np.nonzero((green > 2 * red + 60) & (green > 2 * blue))
    assert left.max() <= right.min() and len(left) == pytest.approx(len(right), rel=0.15)
    assert (right.max() - left.min()) / np.ptp(rows) == pytest.approx(60 / 80, rel=0.1)


@pytest.mark.parametrize("size", [(1, 1), (400, 1), (1, 400)])
def test_a_standee_of_any_shape_can_move_and_fall(size):
    stances = [stance_of(Pose.READY, motion, 0.5, 0.8) for motion in (Motion.WALK, Motion.FALL)]
    for stance in (*stances, Stance(Pose.PRONE), stance_of(Pose.WRECKED)):
        assert drawn(stance=stance, picture=halves(size), standee=True)[..., 3].any()


@pytest.mark.parametrize(
    "style",
    [
        {"colors": Colors(*["snow"] * 4), "pack": "feathers"},
        {"colors": Colors("charcoal", "charcoal", "charcoal", "snow"), "marking": "checks", "pack": "cape"},
        {"picture": halves(), "standee": True},
    ],
    ids=["white", "checked", "standee"],
)
@pytest.mark.parametrize("facing", [110, 290])
def test_the_sides_differ_in_gray_however_a_unit_is_painted(style, facing):
    """The brightness of the parts that take a side's color, and how much of the figure they are."""
    lightness = []
    for side in (0, 1):
        pixels = drawn(side, facing=facing, **style).reshape(-1, 4).astype(int)
        red, green, blue, _ = pixels[pixels[:, 3] > 250].T
        sided = (blue > red + 50) if side == 0 else (red > blue + 50) & (green > blue + 20) & (red > green)
        assert sided.mean() > 0.12
        lightness.append(np.dot(GRAY, [red[sided].mean(), green[sided].mean(), blue[sided].mean()]))
    assert lightness[1] > lightness[0] + 30
