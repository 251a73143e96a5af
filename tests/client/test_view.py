from dataclasses import replace

import pygame
import pytest
import shapely

from game.client.view.actors import Actor
from game.client.view.marks import measure_words
from game.client.view.table_view import TableView
from game.client.view.tints import Tint, TintLayer
from game.engine.components import Look
from game.render.camera import Camera
from tests import staging
from tests.client.pictures import settle
from tests.client.playing import show, words_on_screen
from tests.mechastellar.suits import duel

RED = (255, 0, 0)
BRIDGE = {"kind": "floor", "bottom": 3, "height": 3.25, "rect": {"at": [30, 30], "size": [4, 4]}}


def table_with(*terrain):
    return duel(terrain=terrain).table


def view_of(table, camera):
    view = TableView(table)
    view.resize(pygame.Rect((0, 0), camera.size))
    view.camera = camera
    return view


def drawn(view, tints=(), actors=()):
    surface = pygame.Surface(view.rect.size)
    view.draw_ground(surface, [TintLayer(tints)])
    view.draw_actors(surface, actors)
    return surface


def color_at(surface, view, *point):
    x, y = view.pixel(*point)
    return tuple(surface.get_at((round(x), round(y))))[:3]


def picked(view, *point):
    view.mouse = view.pixel(*point)
    return view.pick_surface()


@pytest.mark.parametrize("size", [(300, 200), (640, 360)])
@pytest.mark.parametrize(("yaw", "pitch", "zoom"), [(0, 47, 5), (133, 47, 9), (250, 90, 6), (40, 15, 8)])
def test_the_same_pick_at_every_zoom_angle_and_size(size, yaw, pitch, zoom):
    camera = Camera(size, (24, 24), zoom, yaw, pitch)
    view = view_of(table_with(staging.block(30, 30, 4, 4, 5)), camera)
    for place in ((31, 29, 5), (28.02, 31.98, 5), (10, 12, 0)):
        assert picked(view, *place) == pytest.approx(place)
    assert camera.zoomed(zoom * 2, (70, 90)).unproject((70, 90)) == pytest.approx(camera.unproject((70, 90)))
    assert replace(camera, yaw=yaw + 360).project(1, 2) == pytest.approx(camera.project(1, 2))


def test_a_click_lands_on_a_bridge_or_under_it_as_it_is_seen():
    view = view_of(table_with(BRIDGE), Camera((300, 300), (30, 30), yaw=0))
    assert picked(view, 30, 31, 3.25) == pytest.approx((30, 31, 3.25))
    assert picked(view, 30, 28.5, 0) == pytest.approx((30, 28.5, 0))


def test_a_floor_is_cut_away_over_the_unit_in_hand_or_a_chosen_level():
    table = table_with(BRIDGE)
    view = view_of(table, Camera((300, 300), (30, 30), yaw=0, pitch=90))

    def height_seen():
        view.mouse = (-1, -1)
        drawn(view)
        return picked(view, 31, 31, 0)[2]

    assert height_seen() == 3.25
    view.subject = table.place(29, 29, z=0)
    assert height_seen() == 0
    view.storeys.step(table, view.subject, upward=True)
    assert height_seen() == 3.25
    view.subject = None
    view.storeys.step(table, None, upward=False)
    assert height_seen() == 0


def test_a_floor_is_cut_away_while_the_cursor_is_under_it():
    view = view_of(table_with(BRIDGE), Camera((300, 300), (30, 30), yaw=0))
    seen = []
    for y in (27, 28.5, 31.8, 33):
        picked(view, 30, y, 0)
        drawn(view)
        seen.append(picked(view, 30, y, 0)[2])
    assert seen == [0, 0, 0, 3.25]


def test_a_tint_lies_on_the_ground_and_the_roof_but_not_on_the_wall():
    view = view_of(table_with(staging.block(30, 30, 4, 4, 5)), Camera((400, 400), (30, 32), yaw=0))
    surface = drawn(view, [Tint(shapely.box(20, 20, 30, 40), (*RED, 255))])
    places = ((24, 30, 0), (29.5, 28.5, 5), (29, 28, 2), (30.5, 28.5, 5), (34, 30, 0))
    assert [color_at(surface, view, *place) == RED for place in places] == [True, True, False, False, False]


@pytest.mark.parametrize(("z", "expected"), [(None, [True, True]), (0, [True, False]), (3.25, [False, True])])
def test_a_tint_can_keep_to_one_level(z, expected):
    view = view_of(table_with(BRIDGE), Camera((300, 300), (30, 30), yaw=0))
    surface = drawn(view, [Tint(shapely.box(28, 28, 32, 32), (*RED, 255), z=z)])
    assert [color_at(surface, view, 30, 29, height) == RED for height in (0, 3.25)] == expected


def test_a_wall_hides_a_figure_as_far_up_as_it_reaches_and_fades_for_the_unit_in_hand():
    camera = Camera((300, 300), (30, 31), 50, yaw=0, pitch=20)
    figure = table_with().place(30, 30)
    actors = [Actor("a1", figure, 270, Look(), 1)]
    in_the_open = drawn(view_of(table_with(), camera), actors=actors)
    view = view_of(table_with(staging.block(30, 28.5, 6, 0.4, 1.3, "wall")), camera)
    walled = drawn(view, actors=actors)

    def same(surface, z):
        return color_at(surface, view, 30, 30, z) == color_at(in_the_open, view, 30, 30, z)

    assert same(walled, 1.4) and not same(walled, 0.1)
    view.subject = figure
    view.tick(0)
    assert same(drawn(view, actors=actors), 0.1)


def test_the_words_for_cover_never_contradict_the_share_exposed():
    verdicts = set()
    for height in (0.1, 0.4, 0.8, 1.3, 1.8, 3):
        table = table_with(staging.block(28, 30, 0.5, 8, height, "wall"))
        viewer, target = table.place(16, 30), table.place(30, 30)
        _, verdict, *more = measure_words(table, viewer, target)
        assert verdict != "in the open" or not more
        assert verdict.startswith("cover") == table.sight(viewer, target).cover
        verdicts.add(verdict)
    assert {"no cover", "cover: wall", "hidden by the wall"} <= verdicts


def test_kept_panels_look_as_they_would_if_drawn_afresh(driver):
    screen = show(driver, duel())
    surface = driver.app.window.get_surface()
    for act in (lambda: None, lambda: driver.click(driver.unit("b1")), lambda: driver.key(pygame.K_RETURN)):
        act()
        settle(driver)
        driver.app.draw()
        kept = pygame.surfarray.array3d(surface).astype(int)
        words_on_screen(driver)
        assert abs(pygame.surfarray.array3d(surface) - kept).max() <= 3  # a panel lets a trace of the table through
    assert len(screen.battle.steps) > 2
