import pygame
import pytest
from pygame import FRect

from game.client import destinations as to
from game.client import icons, lettering, theme
from game.client.battle import cards, side_panel
from game.client.scenes import turntable
from game.engine.views import Preview
from game.files.catalog import find
from game.files.fonts import usual_font
from game.render.poses import Motion
from tests.client.driver import Driver
from tests.client.playing import show, words_on_screen
from tests.staging import at, stage


@pytest.mark.parametrize("text", ["Wavy AVATAR, 70%", "ザク II", "高达 건담", "Привет ქართ", "fi  fl"])
@pytest.mark.parametrize("size", [9, 14, 60])
def test_text_is_as_wide_as_it_measures_and_keeps_its_color(text, size):
    image = lettering.rendered(text, size, theme.GOLD)
    assert image.width == lettering.line_width(text, size)
    assert image.get_bounding_rect().width > image.width - size / 3 - 1
    shown = pygame.surfarray.array3d(image)[pygame.surfarray.array_alpha(image) > 0]
    assert (shown == theme.GOLD).all()


def test_small_letters_are_spaced_as_large_ones_are():
    pygame.font.init()
    for letter in "ilnoW":
        true_width = pygame.Font(usual_font(), 1100).size(letter * 20)[0] / 100
        assert lettering.width_of(letter * 20, 11) == pytest.approx(true_width, abs=20 / 8 + 1)


def test_every_icon_is_drawn_and_unlike_the_others():
    drawn = [pygame.surfarray.array_alpha(icons.rendered(name, 24, theme.TEXT)) for name in icons.names()]
    assert all(alpha.max() > 200 for alpha in drawn)
    assert len({alpha.tobytes() for alpha in drawn}) == len(drawn)
    assert {icons.usual(label).icon for label in icons.labels()} <= set(icons.names())


def _battle(driver):
    return show(driver, stage([at("gundam", 20, 20)], [at("dom", 29, 20, 180)]))


@pytest.mark.parametrize(
    "enter",
    [_battle, *(lambda driver, place=place: driver.app.go(place()) for place in (to.Editor, to.Hangar, to.Forces))],
)
def test_every_button_of_a_top_bar_has_an_icon_and_a_tip(driver, monkeypatch, enter):
    enter(driver)
    driver.step(2)
    ui = driver.app.ui
    places = []
    monkeypatch.setattr(ui, "icon", lambda name, x, y, *more: places.append((x, y)))
    driver.app.draw()
    buttons = [spot for spot in ui.hotspots if spot.label and spot.rect.bottom < 48 and spot.rect.x > 400]
    buttons = [spot for spot in buttons if spot.label != "Mission"]
    assert len(buttons) >= 5
    for button in buttons:
        assert button.tip and any(button.rect.collidepoint(place) for place in places), button.label


def test_a_button_with_no_room_for_its_words_is_named_by_its_tip(driver):
    ui = driver.app.ui
    ui.button(FRect(0, 0, 30, 30), "Fit the table", print, tip="F", icon="fit")
    assert (ui.hotspots[-1].label, ui.hotspots[-1].tip) == ("Fit the table", "Fit the table: F")


@pytest.mark.parametrize("size", [(1280, 720), (1600, 900)])
def test_a_long_attack_heading_is_shown_whole(monkeypatch, size):
    driver = Driver(size)
    title = "From there, 4 × Hyper mega particle cannon at Gundam (Magnetic Coating) 12"
    shown = []
    monkeypatch.setattr(lettering, "line_image", lambda text, *more: shown.append(text) or pygame.Surface((1, 1)))
    monkeypatch.setattr(lettering, "rendered", lettering.rendered.__wrapped__)
    cards.preview(driver.app.ui, 0, 0, side_panel.INNER, title, Preview())
    driver.close()
    assert " ".join(shown) == title


def test_the_card_in_the_side_panel_shows_the_unit_s_portrait(driver, monkeypatch):
    screen = _battle(driver)
    driver.click(driver.unit("a1"))
    drawn = []
    monkeypatch.setattr(cards.likeness, "portrait", lambda ui, x, y, size, miniature: drawn.append(miniature))
    assert "Gundam" in words_on_screen(driver)
    assert [(each.look, each.side) for each in drawn] == [(screen.stage.facts.units["a1"].look, 0)]


def test_the_hangar_s_figure_turns_once_and_then_rests():
    driver = Driver(animate=True)
    table = driver.app.go(to.Hangar(find("unit", "dom"))).turntable
    start = table.facing
    driver.step(3)
    assert table.facing != start
    table.tick(turntable.LAP)
    assert table.facing == pytest.approx(start) and not table.tick(1)
    driver.press("Show its paces")
    assert table.stance.motion is Motion.WALK
    table.tick(60)
    driver.app.settings = driver.app.settings.model_copy(update={"reduced_motion": True})
    driver.press("Paint", "crimson", "In Orange's markings")
    assert table.side == 1 and not table.moving
    driver.close()
