import pytest

from tests.mechastellar.suits import duel, edges, shot, suit


@pytest.mark.parametrize(("x", "holds"), [(17.5, True), (17.501, False)])
def test_exactly_six_inches_between_bases(x, holds):
    assert ("Point Blank" in edges(duel(theirs=(x, 10, 180)))) == holds


@pytest.mark.parametrize("weapon", ["heat-hawk", "heat-rod"])
def test_never_with_a_melee_weapon(weapon):
    assert edges(duel(theirs=(12, 10, 180), attacker=suit([weapon])), shot(weapon)) == set()
