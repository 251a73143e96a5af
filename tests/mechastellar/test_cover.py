import pytest

from game.rulesets.mechastellar.d20.events import RolledToHit
from tests.mechastellar.suits import duel, edges, shot
from tests.staging import block, happened


@pytest.mark.parametrize(("die", "hits"), [(8, False), (9, True)])
def test_cover_is_two_evade(die, hits):
    battle = duel(terrain=[block(20.5, 10, 0.5, 9, 1, "wall")], dice=[die, 1])
    assert edges(battle) == {"Cover"}
    battle.apply(shot())
    assert happened(battle, RolledToHit)[0].hit == hits


@pytest.mark.parametrize(("height", "cover"), [(0.7, False), (0.8, True)])
def test_it_begins_under_seven_tenths_exposed(height, cover):
    assert edges(duel(terrain=[block(20.5, 10, 0.5, 9, height, "wall")])) == ({"Cover"} if cover else set())
