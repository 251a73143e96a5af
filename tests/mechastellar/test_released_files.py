"""Tuning the house numbers and the roster never spoils what a player has stored."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from game.files import records
from game.files.catalog import load_rules, load_unit, read_design
from game.files.document import Document
from game.files.scenarios import read_force, read_scenario
from game.files.verify import verify
from game.schema import InputError
from tests.staging import rules_named

FOLDER = Path(__file__).with_name("released")
EDITIONS = ("mechastellar-d20", "mechastellar-ver10", "mechastellar-ver9")
OWN = Path("own.yaml")


@cache
def released(revision):
    return yaml.safe_load((FOLDER / f"revision-{revision}.yaml").read_text("utf-8"))


def house_rules(folder, text):
    (path := folder / "club.yaml").write_text(text, "utf-8")
    return load_rules(path)


@pytest.mark.parametrize("revision", [1, 2])
@pytest.mark.parametrize("edition", EDITIONS)
def test_designs_are_whole_and_cost_what_they_did_and_so_do_their_roster_names(revision, edition):
    ruleset, sample = rules_named(edition), released(revision)
    for name, unit in sample["units"].items():
        own = read_design(Document(unit, OWN), ruleset)
        assert (list(own.weapons), list(own.equipment)) == (unit["weapons"], unit.get("equipment", []))
        for design in (own, load_unit(name, ruleset)[1]):
            assert ruleset.designing.sheet(design).points == sample["points"][name]


@pytest.mark.parametrize("revision", [1, 2])
def test_forces_and_scenarios_are_within_their_limits(revision):
    ruleset = rules_named("mechastellar-ver10")
    for force in released(revision)["forces"].values():
        count = sum(unit["count"] if isinstance(unit, dict) else 1 for unit in force["units"])
        assert len(read_force(Document(force, OWN), ruleset).entries) == count
    for scenario in released(revision)["scenarios"].values():
        assert read_scenario(Document(scenario, OWN), ruleset).name == scenario["name"]


@pytest.mark.parametrize("revision", [1, 2])
@pytest.mark.parametrize("edition", EDITIONS)
def test_no_building_limit_is_tighter_than_it_was(tmp_path, revision, edition):
    """So every design and force that was legal is legal, and not only the samples."""
    then = house_rules(tmp_path, yaml.safe_dump(released(revision)["rules"]["mechastellar-d20"])).rules
    now = rules_named(edition).rules
    assert (now.stats.slots, now.extra_item, now.points) == (then.stats.slots, then.extra_item, then.points)
    for key, weapon in then.weapons.items():
        assert now.weapons[key].slots <= weapon.slots
    for key, item in then.equipment.items():
        assert now.equipment[key].size <= item.size and now.equipment[key].most >= item.most
    for key, kind in then.types.items():
        assert now.types[key].slots >= kind.slots


@pytest.mark.parametrize("revision", [1, 2])
def test_a_copy_of_an_editions_rules_keeps_its_numbers(tmp_path, revision):
    copy = released(revision)["rules"]["mechastellar-ver10"] | {"id": "club"}
    ruleset = house_rules(tmp_path, yaml.safe_dump(copy))
    assert (ruleset.rules.stats.hp.frame, ruleset.rules.weapons["beam-saber"].damage) == (800, 300)


@pytest.mark.parametrize(
    "tighter",
    [
        "stats: {slots: {base: 1}}",
        "equipment: {reinforced-exoskeleton: {most: 0}}",
        "equipment: {reinforced-exoskeleton: {most: 1, size: 2}}",
        "extra-item: {slots: 0}\nweapons: {machine-gun: {slots: 3}, beam-rifle: {slots: 4}}",
    ],
)
def test_a_roster_unit_that_fitted_some_house_rules_still_fits(tmp_path, tighter):
    ruleset = house_rules(tmp_path, f"extends: mechastellar-d20\n{tighter}")
    designing = ruleset.designing
    designs = {name: designing.design_schema.model_validate(unit) for name, unit in released(2)["units"].items()}
    fitted = {name: design for name, design in designs.items() if not designing.sheet(design).faults}
    assert "zaku-ii-veteran" in fitted
    for name, design in fitted.items():
        assert load_unit(name, ruleset)[1].equipment[: len(design.equipment)] == design.equipment


def test_a_players_own_design_is_never_lightened(tmp_path):
    ruleset = house_rules(tmp_path, "extends: mechastellar-d20\nequipment: {reinforced-exoskeleton: {most: 0}}")
    with pytest.raises(InputError, match="not a legal design"):
        read_design(Document(released(2)["units"]["dom"], OWN), ruleset)


@pytest.mark.parametrize("edition", ["d20", "ver10", "ver9"])
def test_a_battle_keeps_the_numbers_that_it_was_played_with(edition):
    record = records.read(FOLDER / f"revision-2-{edition}.jsonl")
    assert record.setup.forces[0].entries[0].design.equipment == ("shield",)
    assert record.setup.ruleset.rules.weapons["machine-gun"].range == 18
    assert verify(record).status == "verified"
