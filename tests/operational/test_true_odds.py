import pytest

from tests.ogresuit.brute_force import check_odds, mean_luck
from tests.ogresuit.field import referee
from tests.operational.front import ATTACK, FAR, attacking, counter
from tests.staging import at


@pytest.mark.parametrize("strength", [1, 2])
@pytest.mark.parametrize("cornered", [False, True])
def test_the_odds_are_what_happens_with_or_without_room_to_retreat(strength, cornered):
    y = 46 if cornered else 20
    battle = attacking([at(counter("C-2-Y"), 20, y - 3)], [at(counter("D-2-Y"), 20, y), FAR])
    referee(battle, "b1", "hp", strength)
    assert bool(battle.preview(ATTACK).modifiers) == cornered
    check_odds(battle, ATTACK)
    assert mean_luck(battle, ATTACK, None) == pytest.approx(0, abs=1e-5)
