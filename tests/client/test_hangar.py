import re
from pathlib import Path

import pytest

from game import new_battle
from game.client import destinations as to
from game.client.app import App
from game.client.battle import opening
from game.client.editor.screen import Editor
from game.client.launching import launch
from game.client.scenes.hangar import Hangar
from game.files import records
from game.files.catalog import find, load_unit
from game.files.scenarios import load_force
from game.schema import InputError


def test_design_a_suit_field_it_in_a_force_and_play(driver, home):
    driver.press("Hangar", "Name")
    driver.type("007")
    driver.press("Frame +", "Role", "Gunner", "+ Add to weapons", "Sniper rifle", "+ Add to weapons", "Cannon")
    assert "Save" not in driver.labels()
    driver.press("Remove Cannon", "Paint", "crimson", "Save", "Close")
    ruleset, design = load_unit("007")
    assert (design.frame, design.role, design.weapons[-1], design.paint) == (3, "gunner", "sniper-rifle", "crimson")
    driver.press("Forces", "Add 007", "007 +", "007 +", "007 +")
    assert "Save" not in driver.labels()
    driver.press("Close", "Save")
    assert "over the limit" in driver.app.notice and not (home / "forces").exists()
    driver.press("007 −", "Save", "Print cards", "OK", "Share", "OK", "Close")
    find("unit", "007").unlink()
    assert ruleset.designing.points(load_force(home / "exports" / "new-force.yaml")[1]) == 180
    assert (home / "exports" / "new-force-cards.html").read_text().count("Sniper rifle") == 3
    driver.press(
        "New battle", "Blue's force", "New force", "Map", "Random map", "Deploy automatically", "Start the battle"
    )
    driver.until(lambda: driver.scene.battle.round == 1)
    assert driver.scene.battle.card("a3").name == "007 3"


def test_saving_a_typed_unit_keeps_its_comments(driver, home):
    (home / "units").mkdir(parents=True)
    (path := home / "units" / "mine.yaml").write_text("# my own\nName: Mine\nframe: 2  # cheap\nrole: Gunner\n")
    driver.press("Hangar", "Open", "Mine", "Pilot +", "Save")
    assert path.read_text() == "# my own\nName: Mine\nframe: 2  # cheap\nrole: Gunner\npilot: 1\n"


def test_broken_files_in_the_user_s_folder_stop_no_screen(driver, home):
    for folder in ("units", "maps", "forces", "scenarios", "rules", "battles"):
        (home / folder).mkdir(parents=True)
        (home / folder / f"broken.{'jsonl' if folder == 'battles' else 'yaml'}").write_bytes(b"\xff{{")
    (home / "settings.yaml").write_text("volume: loud")
    driver.press("Hangar", "Close", "Forces", "Close", "Replays", "Back", "New battle", "Map", "broken")
    assert "broken.yaml, line 1" in driver.app.notice


def test_an_error_that_escapes_says_where_the_battle_the_map_and_the_unit_are(home, monkeypatch):
    def start(app):
        opening.begin(app, new_battle(seed=1))
        app.open(editor := Editor(app))
        editor.canvas.draft.configure(name="Half done")
        app.open(hangar := Hangar(app))
        hangar.set("name", "Prototype")
        raise RuntimeError("a fault")

    monkeypatch.setattr(App, "run", start)
    with pytest.raises(InputError) as message:
        launch()
    battle, draft, unit, report = map(Path, re.findall(rf"{re.escape(str(home))}\S+\w", str(message.value)))
    assert records.read(battle).steps and "Half done" in draft.read_text()
    assert "Prototype" in unit.read_text() and "a fault" in report.read_text()


def test_the_trial_shows_best_play_and_gives_the_bare_roll_on_pointing(driver):
    driver.app.go(to.Hangar(find("unit", "gundam")))
    driver.step()
    driver.press("Against", "Zaku II Veteran", "Attacks +")
    (row,) = [spot for spot in driver.app.ui.hotspots if spot.label == "Its attacks: Beam rifle"]
    chances = driver.scene.trial.attacks.value["beam-rifle"]
    assert chances.destroy < chances.bare.destroy
    assert row.tip.startswith(f"{chances.bare.destroy:.0%} if undefended")
