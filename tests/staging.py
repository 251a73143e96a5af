"""Setting out a position to test a rule on."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game.engine.battle import Battle
from game.engine.dice import FixedDice, seeded
from game.engine.orders import Refusal
from game.files.catalog import listing, load_rules
from game.files.document import Document
from game.files.scenarios import read_scenario

rules_named = cache(load_rules)
SYSTEMS = [name for name, path in listing("rules").items() if path.name == "rules.yaml"]
GAMES = [name for name in SYSTEMS if name != "potshot"]  # which is only an example to copy


def at(unit, x, y, facing=0, **extra):
    """A force's entry: a roster name or a design, standing somewhere."""
    return {"unit": unit, "at": [x, y], "facing": facing, **extra}


def block(x, y, width, depth, height=3, kind="building"):
    return {"kind": kind, "height": height, "rect": {"at": [x, y], "size": [width, depth]}}


def deck(x, y, width, depth, height=3):
    return block(x, y, width, depth, height, "floor")


def under(entry, z=0):
    """A force's entry on the surface nearest that height, and not on the highest top."""
    return entry | {"at": [*entry["at"], z]}


def stage(blue, orange, terrain=(), dice=None, rules="mechastellar-d20", seed=0, layout=None, others=(), **mission):
    """A battle on a 48" table, with any `others` as more sides. Blue wins opening ties, and `dice` will be rolled."""
    data = {
        "map": {"size": [48, 48], "terrain": list(terrain), **(layout or {})},
        "forces": [{"units": list(units)} for units in (blue, orange, *others)],
        **mission,
    }
    setup = read_scenario(Document(data, Path("staged")), rules_named(rules))
    setup = replace(setup, first=0, seed=seed)
    return Battle(setup, seeded if dice is None else FixedDice(*dice))


def refused(battle, order, words):
    before = battle.state
    with pytest.raises(Refusal, match=words):
        battle.apply(order)
    assert battle.state is before


def happened(battle, kind):
    """Every event of that type so far."""
    return [event for step in battle.steps for event in step.events if isinstance(event, kind)]
