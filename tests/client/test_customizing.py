import pygame
import pytest
from PIL import Image

from game.client import destinations as to
from game.engine import differences, unit_picture
from game.files.catalog import find, load_rules, load_unit, roster
from game.files.scenarios import load_force
from game.lab.odds import odds


def test_make_a_design_one_s_own_and_share_it(driver, home, tmp_path):
    photo = Image.new("RGB", (800, 600), "white")
    photo.paste("red", (0, 0, 400, 600))
    photo.save(tmp_path / "mini.png")
    driver.press("Hangar", "Parts", "Body: Knight", "Head: Wolf", "Pack: Cape")
    driver.press("Paint", "Second", "wine", "Marking: Tiger", "Names", "Pilot's name")
    driver.type("Ada")
    driver.press("Machine gun's name")
    driver.type("Bess")
    driver.post(pygame.DROPFILE, file=str(tmp_path / "mini.png"))
    driver.step(3)
    shown = driver.find("Photo")
    driver.drag((shown.centerx - 200, shown.centery - 100), (shown.centerx - 100, shown.centery + 100))
    driver.press("Use it", "Stand it on the table", "Save", "Close")

    _, design = load_unit("new-unit")
    assert (design.build, design.head, design.pack, design.marking) == ("knight", "wolf", "cape", "tiger")
    assert (design.colors.second, design.pilot_name, design.weapon_names) == ("wine", "Ada", (("machine-gun", "Bess"),))
    picture = unit_picture.opened(design.picture)
    assert picture.height == pytest.approx(2 * picture.width, abs=4) and picture.getchannel("G").getextrema()[1] < 20
    assert not design.standee

    driver.press("Forces", "Add New unit", "New unit +", "New unit +", "Add Dom")
    assert driver.scene.line_names() == ["New unit 1–3", "Dom"]
    driver.press("Share", "OK")
    shared = home / "exports" / "new-force.yaml"
    assert shared.read_text().count(design.picture) == 1
    assert load_force(shared)[1].entries[2].design == design.model_copy(update={"rules": ""})


def test_a_file_that_is_no_picture_changes_nothing(driver, tmp_path):
    (tmp_path / "mini.heic").write_bytes(b"ftypheic")
    hangar = driver.app.go(to.Hangar())
    driver.step()
    driver.press("Picture", "Choose a picture", "Path")
    driver.type(str(tmp_path / "mini.heic"))
    driver.step(3)
    assert "export it as one of those" in driver.app.notice and driver.scene is hangar and not hangar.changed


def test_a_changed_design_is_compared_with_how_it_was_saved_and_then_with_any_other(driver):
    ruleset = driver.app.go(to.Hangar(find("unit", "dom"))).ruleset
    driver.step()
    driver.press("Performance +", "Compare")
    comparison = driver.scene
    now, saved = (comparison.designs[key] for key in comparison.keys)
    rows = differences.numbers(*map(ruleset.designing.sheet, (now, saved)))
    gaps = {row.label: row.gap for row in rows}
    assert (gaps["Evade"], gaps["HP"]) == (-1, 0)

    driver.press("Right design", "Gundam", "Cover")
    driver.step(3)
    gundam = load_unit("gundam")[1]
    assert comparison.trial.attacks.value["heat-hawk"] == odds(ruleset, now, gundam, "heat-hawk", 1, {"cover"})
    assert comparison.trial.replies.value["beam-rifle"] == odds(ruleset, gundam, now, "beam-rifle", 1, {"cover"})


@pytest.mark.parametrize("rules", ["falling-stars", "ogresuit", "operational"])
def test_every_page_opens_in_the_other_rule_systems(driver, rules):
    ruleset = load_rules(rules)
    hangar = driver.app.go(to.Hangar())
    hangar.open(find("unit", list(roster(ruleset))[-1], ruleset), ruleset)
    driver.step()
    driver.press("Parts", "Paint", "pink", "Names", "Pilot's name")
    driver.type("Ada")
    assert ruleset.designing.sheet(hangar.design).card.subtitle.startswith("Ada · ")
    driver.press("Picture", "Print cards", "OK", "Compare", "Back")
    assert driver.scene is hangar
