from pathlib import Path
from random import Random

import pytest
import yaml

from game.files.document import parse
from game.files.patching import edited_text
from game.files.yaml_text import fresh_text

TYPED = """\
# ザク 🚀 first
name: Lancer   # beside the name
about: >
  Two
  lines.

weapons:
  - rifle   # the gun
  # about the axe
  - axe
gear: [shield,  jets]   # beside the gear
spots: [
  [1, 2],   # the first spot
  [3, 4]   # the second spot
]
printed:
  hp: 300   # beside hp
  move: 7
# last
"""


def edited(text, change):
    before = yaml.safe_load(text)
    after = yaml.safe_load(yaml.safe_dump(before))
    change(after)
    new = edited_text(text, before, after, {})
    assert yaml.safe_load(new) == after
    return new


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (lambda data: None, "", ""),
        (lambda data: data.update(name="Pike"), "Lancer", "Pike"),
        (lambda data: data.update(about="One."), ">\n  Two\n  lines.", "One."),
        (lambda data: data["weapons"].remove("rifle"), "- rifle   # the gun\n  ", ""),
        (lambda data: data["weapons"].remove("axe"), "  - axe\n", ""),
        (lambda data: data["weapons"].insert(0, "pod"), "- rifle", "- pod\n  - rifle"),
        (lambda data: data["weapons"].append("pod"), "- axe", "- axe\n  - pod"),
        (lambda data: data["gear"].remove("jets"), "[shield,  jets]", "[shield]"),
        (lambda data: data["gear"].clear(), "[shield,  jets]", "[]"),
        (lambda data: data["spots"].append([5, 6]), "[3, 4]", "[3, 4], [5, 6],"),
        (lambda data: data["printed"].pop("move"), "  move: 7\n", ""),
        (lambda data: data["printed"].update(save=5), "move: 7", "move: 7\n  save: 5"),
        (lambda data: data.update(paint="navy"), "move: 7", "move: 7\npaint: navy"),
    ],
)
def test_only_the_text_of_what_changed_is_replaced(change, old, new):
    assert edited(TYPED, change) == TYPED.replace(old, new, 1)


def test_an_alias_is_written_out_only_when_its_anchor_changes():
    text = "a: &rock {height: 2}\nb: *rock\nc: 1\n"
    assert edited(text, lambda data: data.update(c=2)) == text.replace("c: 1", "c: 2")
    assert edited(text, lambda data: data.update(a={"height": 3})) == "a: &rock {height: 3}\nb: {height: 2}\nc: 1\n"


def anything(rng, depth=0):
    shape = rng.random() if depth < 3 else 0
    if shape < 0.45:
        return rng.choice([1, 2.5, "word", "No", "? x", ": y", "a, b", "# c", "ザク", "- d"])
    if shape < 0.7:
        return [anything(rng, depth + 1) for _ in range(rng.randrange(4))]
    return {key: anything(rng, depth + 1) for key in rng.sample("pqrs", rng.randrange(4))}


@pytest.mark.parametrize("flow", [True, False, None])
def test_any_data_can_be_changed_into_any_other(flow):
    rng = Random(1)
    for _ in range(300):
        before = {key: anything(rng) for key in "abc"}
        after = {key: anything(rng) for key in rng.sample("abcd", 3)}
        text = yaml.safe_dump(before, default_flow_style=flow, allow_unicode=True, width=rng.choice([20, 200]))
        assert yaml.safe_load(edited_text(text, before, after, {})) == after


@pytest.mark.parametrize("name", ["?", "? x", "?x", ":x", ": x", "a: b", "x #y", "~", "null", "007", "[x", "'", "🚀"])
def test_any_name_can_be_written_and_read_back(name):
    data = {"name": name, "terrain": [{"name": name}]}
    assert parse(fresh_text(data).encode(), Path("new")).data == data
