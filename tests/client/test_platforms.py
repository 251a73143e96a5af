"""Other systems, keyboards and scripts, each by a stand-in for what the platform does."""

import os
import subprocess
import sys

import pygame
import pytest

from game.client import destinations as to
from game.client import lettering, theme
from game.client.widgets.exporting import announce
from game.client.window import open_window
from game.files.catalog import find
from game.files.fonts import runs

CTRL = pygame.KMOD_CTRL


# The window


@pytest.mark.parametrize("pixels", [(1366, 768), (1920, 1080), (2560, 1440), (3840, 2160)])
def test_on_windows_the_window_is_sized_in_real_pixels_and_leaves_room_round_it(monkeypatch, pixels):
    """At 150%, Windows shows a smaller desktop to a program that has not said, before starting, that it can scale."""
    told = []
    start = pygame.display.init
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS", raising=False)
    monkeypatch.setattr(pygame.display, "init", lambda: (told.append(os.getenv("SDL_WINDOWS_DPI_AWARENESS")), start()))
    shrunken = tuple(side * 2 // 3 for side in pixels)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [pixels if told == ["permonitorv2"] else shrunken])
    window = open_window()
    (width, height), (desktop_width, desktop_height) = window.size, pixels
    window.destroy()
    title_and_task_bars = desktop_height * 0.12
    assert desktop_width * 0.7 < width < desktop_width
    assert desktop_height * 0.7 < height < desktop_height - title_and_task_bars


@pytest.mark.parametrize(("platform", "opener"), [("darwin", "open"), ("linux", "xdg-open"), ("win32", "startfile")])
def test_a_folder_is_opened_by_the_system_s_own_opener(driver, monkeypatch, tmp_path, platform, opener):
    calls = []
    announce(driver.app, tmp_path / "a b.png")
    driver.step()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(subprocess, "Popen", lambda command, **_: calls.append(command))
        patch.setattr(os, "startfile", lambda path: calls.append(["startfile", path]), raising=False)
        driver.press("Open the folder")
    assert calls == [[opener, tmp_path]]


# Keys


@pytest.fixture
def canvas(driver):
    """The editor, with one building that is selected."""
    driver.press("Terrain editor", "Building")
    driver.click(driver.ground(10, 30))
    return driver.scene.canvas


def hold(driver, key, mod=0, repeats=10, scancode=0):
    for _ in range(1 + repeats):
        driver.post(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)
    driver.post(pygame.KEYUP, key=key, mod=0, scancode=scancode)


def test_a_held_command_fires_once_and_a_held_nudge_goes_on(driver, canvas):
    hold(driver, pygame.K_d, CTRL)
    hold(driver, pygame.K_d, CTRL)
    assert len(canvas.layout.terrain) == 3
    hold(driver, pygame.K_LEFTBRACKET, repeats=2)
    assert canvas.layout.terrain[-1].rect.angle == 45


def test_leaving_the_window_with_a_key_down_does_not_stick_it(driver, canvas):
    driver.post(pygame.KEYDOWN, key=pygame.K_d, mod=CTRL)
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.key(pygame.K_d, CTRL)
    assert len(canvas.layout.terrain) == 3


def test_a_held_escape_closes_one_thing(driver):
    driver.press("Hangar", "Role")
    hold(driver, pygame.K_ESCAPE)
    assert "Turntable" in driver.labels()


def test_the_editor_undoes_only_with_ctrl_and_redoes_either_way(driver, canvas):
    driver.key(pygame.K_z)
    assert len(canvas.layout.terrain) == 1
    for key, mod in ((pygame.K_y, CTRL), (pygame.K_z, CTRL | pygame.KMOD_SHIFT)):
        driver.key(pygame.K_z, CTRL)
        assert not canvas.layout.terrain
        driver.key(key, mod)
        assert len(canvas.layout.terrain) == 1


def test_shortcuts_go_by_place_under_a_russian_layout_and_by_letter_under_a_french_one(driver, canvas):
    hold(driver, ord("в"), CTRL, scancode=pygame.KSCAN_D)
    assert len(canvas.layout.terrain) == 2
    hold(driver, ord("х"), repeats=0, scancode=pygame.KSCAN_LEFTBRACKET)
    assert canvas.layout.terrain[-1].rect.angle == 15
    hold(driver, pygame.K_z, CTRL, scancode=pygame.KSCAN_W)
    assert canvas.layout.terrain[-1].rect.angle == 0


# Typing


@pytest.fixture
def entry(driver):
    driver.press("Hangar", "Name")
    driver.post(pygame.TEXTINPUT, text="Red Comet")
    return driver.scene.entry


def test_a_text_box_takes_clicks_drags_and_double_clicks(driver, entry):
    def at(place):
        return entry.pixel_of(place), driver.find("Text").centery

    driver.click(at(3))
    driver.post(pygame.TEXTINPUT, text="der")
    assert entry.text == "Redder Comet"
    driver.drag(at(0), at(6))
    driver.post(pygame.TEXTINPUT, text="Blue")
    assert entry.text == "Blue Comet"
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 2:
        pygame.event.post(pygame.Event(kind, pos=at(7), button=1))
    driver.step()
    assert entry.text[entry.selection] == "Comet"


def test_editing_keys_repeat_and_the_clipboard_works(driver, entry, monkeypatch):
    clipboard = []
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: clipboard[-1] + "\nII")
    hold(driver, pygame.K_BACKSPACE, repeats=1)
    driver.key(pygame.K_LEFT, CTRL | pygame.KMOD_SHIFT)
    driver.key(pygame.K_x, CTRL)
    assert (entry.text, clipboard) == ("Red ", ["Com"])
    driver.key(pygame.K_HOME)
    driver.key(pygame.K_DELETE)
    driver.key(pygame.K_v, CTRL)
    assert entry.text == "Com IIed "


def test_altgr_types_a_letter_and_selects_nothing(driver, entry):
    driver.key(pygame.K_a, pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    driver.post(pygame.TEXTINPUT, text="ą")
    assert entry.text == "Red Cometą"


def test_the_input_method_is_on_only_while_typing_and_knows_where_the_box_is(monkeypatch, request):
    calls = []
    for name in ("start_text_input", "stop_text_input", "set_text_input_rect"):
        monkeypatch.setattr(pygame.key, name, lambda *box, name=name: calls.append((name, *box)))
    driver = request.getfixturevalue("driver")
    driver.press("Hangar")
    assert calls == [("stop_text_input",)]
    driver.press("Name")
    assert calls[1:] == [("set_text_input_rect", driver.find("Text")), ("start_text_input",)]
    driver.press("Cancel")
    assert calls[3:] == [("stop_text_input",)]


def test_a_composition_is_drawn_and_keeps_enter_to_itself(driver, entry):
    def ink():
        box = driver.app.window.get_surface().subsurface(driver.find("Text"))
        return pygame.mask.from_threshold(box, theme.TEXT, (90, 90, 90)).count()

    before = ink()
    driver.post(pygame.TEXTEDITING, text="ざくざく", start=4, length=0)
    assert ink() > before + 40 and entry.text == "Red Comet"
    driver.key(pygame.K_RETURN)
    driver.post(pygame.TEXTINPUT, text="ザク")
    driver.key(pygame.K_RETURN)
    assert driver.scene.design.name == "Red Cometザク"


# Scripts


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("name", ["Łódź ザク", "건담 高达", "ガンダム 건담 飞", "Ґава Ωμέγα 夏亚", "ქართ 12″"])
def test_a_name_that_mixes_scripts_has_no_boxes(name, bold):
    def picture(font, text):
        return pygame.image.tobytes(pygame.Font(font, 20).render(text, True, theme.TEXT), "RGBA")

    pygame.font.init()
    assert "".join(run.text for run in runs(name, bold)) == name
    for text, font in runs(name, bold):
        assert picture(font, "\uffff") not in [picture(font, letter) for letter in text]
    first, last = name.split(" ", 1)
    together = lettering.rendered(name, 20, theme.TEXT, bold)
    apart = [lettering.rendered(part, 20, theme.TEXT, bold) for part in (first, last)]
    ink = [pygame.mask.from_surface(image).count() for image in (together, *apart)]
    assert ink[0] == pytest.approx(ink[1] + ink[2], rel=0.12)


def test_a_dropped_file_opens_in_its_own_screen(driver):
    driver.post(pygame.DROPFILE, file=str(find("unit", "dom")))
    assert driver.scene.design.name == "Dom"
    driver.app.go(to.Help())
    driver.post(pygame.DROPFILE, file=str(find("map", "foundry")))
    assert "Close the dialog first" in driver.app.notice
