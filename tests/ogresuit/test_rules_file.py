import pytest

from game.files.catalog import load_rules
from game.schema import InputError


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("odds: {2-0: [X, X, X, X, X, X]}", "such as 2-1"),
        ("odds: {1-1: [X, X]}", "each face of a d6"),
        ("chassis: {dom: {primary: [bazoka]}}", "did you mean 'bazooka'"),
        ("chassis: {dom: {melee: [machine-gun]}}", "lists a weapon twice"),
        ("chassis: {gev: {crosses: [watr]}}", "did you mean 'water'"),
        ("space: {start: 7}", "levels are 0 to 6"),
        ("suits: {defense: 0}", "defense"),
    ],
)
def test_a_bad_house_rule_is_refused(tmp_path, text, words):
    (path := tmp_path / "house.yaml").write_text(f"extends: ogresuit\n{text}\n")
    with pytest.raises(InputError, match=words):
        load_rules(path)
