import pytest

from game.client.jobs import Lane
from game.client.view.table_view import TableView
from tests.client.pictures import MOST_CHANGED, SCENES, render, share_changed


@pytest.fixture
def plain_menu():
    """Here the menu has its skirmish."""


def test_the_menu_plays_while_someone_is_there_and_then_rests(driver):
    driver.app.configure(animation_speed=1)
    driver.point((900, 300))

    def frames_drawn(seconds):
        drawn = 0
        for _ in range(seconds * 2):
            drawn += driver.app.step(0.5)
            driver.app.jobs.wait(Lane.THREAD)
        return drawn

    assert frames_drawn(4) > 4
    frames_drawn(30)
    assert frames_drawn(4) == 0


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_looks_like_its_stored_picture(driver, tmp_path, name):
    image = render(driver, name)
    image.save(path := tmp_path / f"{name}.png")
    advice = f"it now looks like {path}; if that is meant, run: python -m tests.client.pictures {name}"
    assert share_changed(image, name) < MOST_CHANGED, advice


@pytest.mark.parametrize(("painter", "method"), [(TableView, "draw_ground"), (TableView, "draw_actors")])
def test_the_tolerance_would_not_hide_missing_terrain_or_miniatures(driver, monkeypatch, painter, method):
    monkeypatch.setattr(painter, method, lambda *arguments, **named: None)
    assert share_changed(render(driver, "battle"), "battle") > MOST_CHANGED
