import pytest

from game.files.catalog import load_unit, roster
from tests.staging import rules_named

EXAMPLES = {
    "early-gm": 5, "gm-ground-type": 10, "zaku-ii-veteran": 15, "zeong": 150, "gundam-magnetic-coating": 150,
    "gundam": 100, "zeta-gundam": 180, "zock": 70, "guncannon": 25,
    "dom": 32, "gouf-custom": 67, "barzam": 27,  # printed as 35, 70 and 25, against the source's own formula
}  # fmt: skip
ZAKU = {"frame": 1, "performance": 2, "role": "versatile", "weapons": ["machine-gun", "bazooka", "beam-saber"]}


def sheet(rules="mechastellar-d20", **design):
    ruleset = rules_named(rules)
    return ruleset.designing.sheet(
        ruleset.designing.design_schema.model_validate(
            {"name": "X", "role": "versatile"} | design, context=ruleset.rules
        )
    )


def figures(*keys, **design):
    return tuple({stat.key: stat.value for stat in sheet(**design).figures}[key] for key in keys)


@pytest.mark.parametrize(("name", "points"), EXAMPLES.items())
def test_the_twelve_priced_examples(name, points):
    ruleset, design = load_unit(name)
    assert ruleset.designing.sheet(design).points == points


def test_the_worked_zaku_under_the_formulas_and_the_playtest_variant():
    keys = ("hp", "slots", "ap", "save", "sensors", "ranged", "melee", "weight", "evade", "move")
    assert figures(*keys, **ZAKU) == (200, 5, 2, 7, 6, 5, 5, 2, 10, 6)
    assert figures("evade", "move", rules="mechastellar-d20-playtest", **ZAKU) == (14, 7)


@pytest.mark.parametrize(
    ("design", "keys", "values"),
    [
        ({}, "hp slots ap save", (600, 7, 6, 5)),
        ({"role": "gunner"}, "ranged sensors ap move", (5, 13, 7, 3)),
        ({"role": "battler"}, "melee move", (5, 7)),
        ({"role": "hi-mobility"}, "move evade", (8, 13)),
        ({"type": "indomitable"}, "hp", (900,)),
        ({"type": "heavy-arms"}, "slots", (10,)),
        ({"type": "assault"}, "ap", (9,)),
        ({"equipment": ["reinforced-exoskeleton"] * 2 + ["thrusters"]}, "hp move", (800, 7)),
        ({"role": "gunner", "equipment": ["reinforced-armor"] * 4}, "save evade move", (2, 6, 2)),
    ],
)
def test_roles_types_and_items_at_frame_three(design, keys, values):
    assert figures(*keys.split(), frame=3, **design) == values


@pytest.mark.parametrize(
    ("design", "fault"),
    [
        ({"weapons": ["sniper-rifle", "beam-rifle"]}, None),
        ({"weapons": ["sniper-rifle", "beam-rifle", "vulcans"]}, "over by 2"),
        ({"weapons": ["vulcans"] * 7}, "only one item"),
        ({"equipment": ["shield", "melee-shield"]}, "one shield"),
        ({"equipment": ["low-production-cost"]}, "not open to Frame 1"),
        ({"frame": 2, "equipment": ["low-production-cost"] * 3}, "may not exceed"),
    ],
)
def test_an_illegal_design_says_why(design, fault):
    faults = sheet(**{"frame": 1} | design).faults
    assert fault in faults[0] if fault else not faults


def test_the_roster_shows_every_role_type_weapon_and_item():
    rules, designs = rules_named("mechastellar-d20").rules, roster(rules_named("mechastellar-d20")).values()
    shown = {word for d in designs for word in (d.role, d.type, *d.weapons, *d.equipment, "fists")}
    assert shown == {*rules.roles, *rules.types, *rules.weapons, *rules.equipment}
