import pytest

from game.files.catalog import load_rules
from game.lab.odds import odds
from game.schema import InputError
from tests.falling_stars.ring import design


def house(tmp_path, text):
    (path := tmp_path / "house.yaml").write_text(f"extends: falling-stars\n{text}\n")
    return load_rules(path)


def test_a_new_weapon_needs_no_code(tmp_path):
    rules = house(tmp_path, "weapons: {drill: {name: Drill, mount: chest, damage: -1, unsoakable: true, ap: 4}}")
    assert dict(odds(rules, design(), design(), "drill").undefended.damage) == pytest.approx({0: 21 / 36, 3: 15 / 36})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("maneuvers: {punch: {ap: 0}}", "line 2.*under the least"),
        ("explosion: {share: 0}", "under the least"),
        ("maneuvers: {bite: {name: Bite}}", "the maneuvers are"),
        ("weapons: {kick: {name: Kick, mount: hand}}", "already the name"),
        ("weapons: {stick: {name: Stick}}", "needs a mount"),
        ("stock: {gm: {takes: [beam-riffle]}}", "did you mean 'beam-rifle'"),
    ],
)
def test_bad_rules_get_one_message(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        house(tmp_path, text)
