from itertools import combinations

import numpy as np
import pytest

from game.engine.components import Look
from game.engine.livery import PAINTS
from game.files.catalog import roster, shipped_rules
from game.render.camera import Camera
from game.render.light import SUN
from game.render.miniatures import FRAMES, Miniature, Stance, faces, kit, muzzle, portrait, showcase, sprite, stance_of
from game.render.miniatures.models import carried, members
from game.render.poses import Motion, Pose

SHEETS = [rules.designing.sheet(design) for rules in shipped_rules() for design in roster(rules).values()]
ROSTER = list(dict.fromkeys(Miniature(sheet.look, 0, sheet.base, sheet.height) for sheet in SHEETS))
ONE_OF_EACH_BUILD = list({miniature.look.build: miniature for miniature in ROSTER}.values())
HERO = Miniature(Look("hero", "white", ("rifle", "saber", "shield")), 0)
STANDING = Stance()
WRECK = stance_of(Pose.WRECKED)


def name(miniature):
    return miniature.look.build


def on_gray(miniature, stance=STANDING, facing=320, zoom=25):
    """Its brightness and its alpha, in a frame that is the same for every miniature."""
    picture = sprite(miniature, stance, facing, -16, 47, zoom)
    frame = np.zeros((zoom * 6, zoom * 6, 4))
    x, y = picture.anchor
    height, width = picture.nearness.shape
    frame[zoom * 4 - y : zoom * 4 - y + height, zoom * 3 - x : zoom * 3 - x + width] = picture.lit
    alpha = frame[..., 3] / 255
    return frame[..., :3] @ (0.299, 0.587, 0.114) * alpha + 100 * (1 - alpha), alpha


def points_of(miniature, stance=STANDING, facing=0):
    corners, _ = faces(miniature, stance, facing)
    return corners.reshape(-1, 3)


def test_every_roster_unit_has_its_build_and_carries_all_its_gear():
    for miniature in ROSTER:
        look = miniature.look
        assert look.build in kit.kit()["builds"] and set(look.gear) <= set(kit.kit()["gear"])
        leader = members(look)[0].look
        assert len(carried(leader)) == len(leader.gear), look
    assert set(PAINTS) == set(kit.kit()["paints"])


def test_every_build_takes_any_gear_at_either_detail():
    for build in kit.kit()["builds"]:
        for gear in (("rifle", "axe", "third-squad"), ("wingmen", "cannon")):
            assert np.isfinite(points_of(Miniature(Look(build, "teal", gear), 1), WRECK)).all()
        assert sprite(Miniature(Look(build)), Stance(), 0, 0, 47, 76).lit[..., 3].max() == 255
    bare = len(points_of(Miniature(Look())))
    for gear in kit.kit()["gear"]:
        assert len(points_of(Miniature(Look(gear=(gear,))))) > bare, gear


def test_a_look_that_the_kit_lacks_is_a_plain_trooper():
    unknown = Miniature(Look("no-such-build", "no-such-paint", ("no-such-gear",)))
    assert np.array_equal(on_gray(unknown), on_gray(Miniature(Look())))


def test_a_build_may_be_only_a_list_of_parts(monkeypatch):
    monkeypatch.setitem(
        kit.kit()["builds"], "obelisk", ["box main 0 0 1 0.5 0.5 2 0.4", ["tube* dark 0 0.3 1 1 0.1 0.1"]]
    )
    obelisk = Miniature(Look("obelisk", "sand", ("rifle",)), 0)
    assert points_of(obelisk)[:, 2].max() == pytest.approx(2)
    assert points_of(obelisk, WRECK)[:, 2].max() < 1


@pytest.mark.parametrize("facing", [40, 130, 230, 320])
def test_the_same_design_differs_between_the_sides_in_gray(facing):
    for blue in ROSTER:
        (dark, blue_alpha), (pale, orange_alpha) = (on_gray(blue._replace(side=side), facing=facing) for side in (0, 1))
        figure = np.maximum(blue_alpha, orange_alpha) > 0.5
        assert (np.abs(pale - dark)[figure] > 30).mean() > 0.2, blue.look
        assert pale[figure].mean() > dark[figure].mean() + 5, blue.look


def test_a_design_s_own_paint_still_shows():
    for miniature in ONE_OF_EACH_BUILD:
        white, black = (
            on_gray(miniature._replace(look=miniature.look._replace(paint=paint))) for paint in ("white", "black")
        )
        assert (white[0] - black[0] > 20).sum() > 0.08 * white[1].sum(), miniature.look


def test_no_two_builds_have_the_same_silhouette():
    outlines = {name(each): on_gray(each._replace(look=each.look._replace(gear=())))[1] for each in ONE_OF_EACH_BUILD}
    for one, other in combinations(outlines, 2):
        assert np.abs(outlines[one] - outlines[other]).sum() > 0.015 * outlines[one].sum(), (one, other)


def test_figures_keep_close_to_the_cylinder_that_the_rules_use():
    for miniature in ROSTER:
        x, y, z = points_of(miniature).T
        out = np.hypot(x, y) / (miniature.base / 2)
        assert z.min() >= 0 and 0.7 < z.max() / miniature.height < 1.2, miniature.look
        assert out.max() < 1.9 and (out < 1.3).mean() > 0.85, miniature.look


@pytest.mark.parametrize("miniature", ONE_OF_EACH_BUILD, ids=name)
def test_every_build_moves_shows_its_damage_and_falls(miniature):
    standing, alpha = on_gray(miniature)
    for motion in set(Motion) - {Motion.STILL}:
        moving, _ = on_gray(miniature, stance_of(Pose.READY, motion, 0.3))
        assert (np.abs(moving - standing) > 10).sum() > 0.03 * alpha.sum(), motion
    stages = [on_gray(miniature, Stance(damage=stage))[0] for stage in range(4)]
    for lighter, worse in combinations(stages, 2):
        assert (np.abs(lighter - worse) > 15).sum() > 0.01 * alpha.sum()
    assert np.allclose(points_of(miniature, stance_of(Pose.READY, Motion.FALL, 1)), points_of(miniature, WRECK))
    assert points_of(miniature, WRECK)[:, 2].max() < 0.45 * max(miniature.height, miniature.base)


def test_a_wreck_is_charred_and_leaves_a_scorch_mark():
    whole, wreck = (sprite(HERO, stance, 0, 0, 90, 30) for stance in (Stance(), WRECK))
    assert wreck.lit[wreck.lit[..., 3] == 255, :3].mean() < 0.7 * whole.lit[whole.lit[..., 3] == 255, :3].mean()
    assert (wreck.shadow > 170).sum() > np.pi * (0.75 * 30) ** 2


def test_stances_are_few():
    stances = {stance_of(Pose.READY, Motion.WALK, phase, 0.5) for phase in np.linspace(0, 3, 200)}
    assert len(stances) == FRAMES[Motion.WALK]
    assert [stance_of(Pose.READY, damage=lost).damage for lost in (0, 0.1, 0.5, 0.9, 1.5)] == [0, 1, 2, 3, 3]


@pytest.mark.parametrize("facing", [0, 100, 215])
@pytest.mark.parametrize(("yaw", "pitch"), [(-16, 47), (140, 15), (60, 90)])
def test_a_sprite_agrees_with_the_camera_and_the_sun(facing, yaw, pitch):
    picture = sprite(HERO, Stance(), facing, yaw, pitch, 40)
    camera = Camera((0, 0), (0, 0), 40, yaw, pitch)
    points = points_of(HERO, facing=facing)
    rows, columns = np.nonzero(picture.lit[..., 3])
    pixels = camera.project_all(points) + picture.anchor
    assert np.allclose([columns.min(), rows.min()], pixels.min(axis=0), atol=3)
    assert np.allclose([columns.max(), rows.max()], pixels.max(axis=0), atol=3)
    depths = points @ camera.toward
    assert np.isfinite(picture.nearness).all()
    assert picture.nearness.max() == pytest.approx(depths.max(), abs=0.1)
    assert picture.nearness[rows, columns].min() > depths.min() - 0.1

    head_shadow = np.array([0, 0, 1.7]) - SUN / SUN[2] * 1.7
    x, y = np.add(camera.project(*head_shadow), picture.shadow_anchor).astype(int)
    assert picture.shadow[y, x] > 100
    solid = picture.lit[..., 3] == 255
    assert 0.6 < picture.shaded[solid, :3].mean() / picture.lit[solid, :3].mean() < 1


@pytest.mark.parametrize("side", [0, 1])
def test_the_base_shows_the_facing_from_overhead(side):
    picture = sprite(Miniature(Look(), side), Stance(), 0, 0, 90, 40)
    x, y = picture.anchor
    brightness = picture.lit[y, :, :3].mean(axis=1)
    assert brightness[x + 32] > 200 and not picture.lit[y, : max(x - 32, 0), 3].any()
    bearings = np.radians(range(20, 50))
    ahead, aside = np.round([26 * np.cos(bearings), 26 * np.sin(bearings)]).astype(int)
    front_rim, rear_rim = (picture.shaded[y + aside, x + way * ahead, :3].mean() for way in (1, -1))
    assert front_rim > rear_rim + 15


def test_shots_leave_from_the_gun():
    for miniature in ROSTER:
        tip = np.array(muzzle(miniature, 70))
        nearest = np.linalg.norm(points_of(miniature, Stance(motion=Motion.RECOIL), 70) - tip, axis=1).min()
        assert nearest < 0.2, miniature.look
    assert muzzle(HERO, 90)[1] > 0.75


@pytest.mark.parametrize(("base", "height"), [(0.1, 0.1), (0.25, 12), (12, 0.05), (12, 12)])
def test_a_figure_of_any_size_is_drawn(base, height):
    odd = HERO._replace(base=base, height=height)
    for stance in (Stance(), WRECK):
        assert sprite(odd, stance, 10, 0, 47, 30 / max(base, height)).lit[..., 3].any()
    assert portrait(odd, 40).getbbox()


def test_a_huge_sprite_is_as_large_as_its_zoom_says():
    ship = Miniature(Look("warship"), 1, 6, 4)
    small, huge = (sprite(ship, Stance(), 0, 0, 47, zoom) for zoom in (22, 110))
    assert huge.lit.shape[:2] == huge.nearness.shape
    assert (huge.lit[..., 3] > 127).sum() == pytest.approx(25 * (small.lit[..., 3] > 127).sum(), rel=0.05)
    assert huge.nearness[huge.anchor[::-1]] == pytest.approx(small.nearness[small.anchor[::-1]], abs=0.2)


def test_a_portrait_fills_its_square_and_a_showcase_keeps_the_whole_figure():
    for miniature in ONE_OF_EACH_BUILD:
        picture = portrait(miniature, 48)
        assert picture.size == (48, 48) and np.asarray(picture)[..., 3].mean() > 0.25 * 255, miniature.look
    for facing in range(0, 360, 45):
        solid = np.asarray(showcase(HERO, Stance(), facing, (90, 120)))[..., 3] == 255
        assert solid.any() and not (solid[[0, -1]].any() or solid[:, [0, -1]].any())
