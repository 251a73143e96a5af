from itertools import permutations

import pytest

from game.files.catalog import load_rules, load_unit, roster
from game.schema import InputError
from tests.staging import rules_named
from tests.ver10.duel import VER9, VER10, suit


def figures(rules=VER10, **more):
    ruleset = rules_named(rules)
    design = ruleset.designing.design_schema.model_validate(suit(**more), context=ruleset.rules)
    return {stat.key: stat.value for stat in ruleset.designing.sheet(design).figures}


@pytest.mark.parametrize(
    ("kind", "evade", "melee", "hp"), [("mobile-suit", 8, 4, 1200), ("super-robot", 6, 6, 1620), ("kaiju", 4, 8, 2400)]
)
def test_classes(kind, evade, melee, hp):
    found = figures(**{"class": kind})
    assert (found["evade_dice"], found["melee_def_dice"], found["hp"]) == (evade, melee, hp)


@pytest.mark.parametrize("rules", [VER10, VER9])
@pytest.mark.parametrize(
    ("profile", "points"),
    [
        ({"class": "kaiju"}, 20),
        ({"evade-dice": 2}, 20),
        ({"evade-dice": 10, "melee-def-dice": 2}, 24),
        ({"class": "kaiju", "evade-dice": 8, "melee-def-dice": 9}, 30),
    ],
)
def test_each_defense_die_over_the_classs_costs_a_tenth(rules, profile, points):
    assert figures(rules, **profile)["points"] == points


@pytest.mark.parametrize("rules", [VER10, VER9])
def test_no_role_is_as_good_as_another_at_everything(rules):
    keys, roles = ("shooting", "melee", "evade", "melee_def", "move"), rules_named(rules).rules.roles
    for one, other in permutations(roles.values(), 2):
        assert any(getattr(one, key) > getattr(other, key) for key in keys), f"{other.name} outdoes {one.name}"


def test_the_guntank_has_a_profile_of_its_own():
    ruleset, design = load_unit("guntank", rules_named(VER10))
    found = {stat.key: stat.value for stat in ruleset.designing.sheet(design).figures}
    assert (found["evade_dice"], found["melee_def_dice"]) == (2, 4)


@pytest.mark.parametrize(
    ("frame", "performance", "bonuses"),
    [(1, 2, (3, 4, 2, 2)), (2, 3, (5, 6, 2, 2)), (3, 5, (6, 7, 2, 3)), (5, 6, (9, 10, 3, 5))],
)
def test_a_battlers_flat_bonuses(frame, performance, bonuses):
    found = figures(role="battler", frame=frame, performance=performance)
    assert tuple(found[key] for key in ("shooting", "melee", "evade", "melee_def")) == bonuses


def test_a_printed_profile_keeps_only_what_the_editions_share():
    found = figures(printed={"hp": 300, "evade": 14, "ap": 9, "move": 11})
    assert (found["hp"], found["evade"], found["move"]) == (1200, 2, 11)


@pytest.mark.parametrize("rules", [VER10, VER9])
def test_every_unit_costs_as_it_does_under_d20_and_moves_two_inches_more(rules):
    def shared(ruleset):
        keys = ("points", "move", "sensors", "slots", "weight")
        sheets = {name: ruleset.designing.sheet(design) for name, design in roster(ruleset).items()}
        return {name: {s.key: s.value for s in sheet.figures if s.key in keys} for name, sheet in sheets.items()}

    found = shared(rules_named(rules))
    under_d20 = shared(rules_named("mechastellar-d20"))
    assert found == {name: stats | {"move": stats["move"] + 2} for name, stats in under_d20.items()}
    assert {"guntank", "gravemaw", "iron-regent"} <= set(found)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("class: kaijuu", "line 4: class: unknown class 'kaijuu'; did you mean 'kaiju'"),
        ("evade-dice: 11", "line 4.*most"),
    ],
)
def test_a_bad_unit_file(tmp_path, line, words):
    (path := tmp_path / "unit.yaml").write_text(f"name: X\nframe: 1\nrole: gunner\n{line}\n")
    with pytest.raises(InputError, match=words):
        load_unit(path, rules_named(VER10))


@pytest.mark.parametrize(
    ("rules", "line", "words"),
    [
        (VER10, "skill: {defense: 2}", "'skill.defense' belongs to another edition"),
        (VER10, "weapons: {bazooka: {ap: 1}}", "'weapons.bazooka.ap' belongs to another edition"),
        (VER9, "momentum: {start: 5}", "belongs to another edition"),
        (VER10, "movement: {inches-per-ap: 1}", "no AP"),
        (VER10, "classes: {kaijin: {name: K, evade-dice: 1, melee-def-dice: 1, hp: 1}}", "did you mean 'kaiju'"),
        (VER10, "most-dice: 5000", "over the most"),
        (VER10, "weapons: {pike: {name: Pike, slots: 1, range: 1, damage: 5}}", "'dice' is missing"),
        (VER9, "dice-per-point: 0", "under the least"),
    ],
)
def test_a_bad_rules_file(tmp_path, rules, line, words):
    (path := tmp_path / "house.yaml").write_text(f"extends: {rules}\n{line}\n")
    with pytest.raises(InputError, match=f"house.yaml, line 2: .*{words}"):
        load_rules(path)
