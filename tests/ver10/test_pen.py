import pytest

from game.rulesets.mechastellar.pools.events import SavesRolled
from tests.staging import happened
from tests.ver10.duel import duel, fire, lost, suit


def rifle(attack, saves, **theirs):
    battle = duel(suit("beam-rifle"), suit(frame=5, **theirs), 20, dice=[*attack, *[1] * 8, *saves])
    battle.apply(fire("beam-rifle"))
    return battle


@pytest.mark.parametrize(("saves", "damage"), [((5, 5), 600), ((4, 5), 1600), ((1, 4), 2600)])
def test_a_roll_under_pen_adds_a_thousand(saves, damage):
    assert lost(rifle([1] * 5, saves)) == damage


def test_five_saves_at_most():
    battle = rifle([10] * 5, [9] * 5)
    assert lost(battle) == 12 * 300
    assert len(happened(battle, SavesRolled)[0].dice) == 5


def test_armor_lowers_pen():
    assert lost(rifle([1] * 5, (3, 4), equipment=["reinforced-armor"])) == 1600


def test_no_save_is_rolled_that_cannot_fail():
    assert lost(rifle([1] * 5, (), equipment=["reinforced-armor"] * 4)) == 600
