import pytest

from tests.mechastellar.suits import duel, hp, shot, suit
from tests.staging import at


def into_a_melee_of_two_friends(**options):
    friends = [at(suit(), 22, 12), at(suit(), 22, 8)]
    return duel(friends=friends, foes=[at(suit(), 40, 40), at(suit(), 40, 36)], **options)


@pytest.mark.parametrize(
    ("dice", "struck"), [([4, 20, 1], "b1"), ([3, 1, 20, 1], "a2"), ([3, 2, 20, 1], "a3")], ids=["stays", "1", "2"]
)
def test_a_stray_shot_goes_to_one_of_those_in_the_melee_by_lot(dice, struck):
    battle = into_a_melee_of_two_friends(dice=dice)
    battle.apply(shot())
    assert {uid for uid in ("a2", "a3", "b1") if hp(battle, uid) < 1000} == {struck}


def test_half_the_shots_stray_however_many_are_in_the_melee():
    odds = into_a_melee_of_two_friends().preview(shot(count=2)).odds
    assert sum(chance for _, chance in odds.damage) == pytest.approx(1)
    assert odds.mean_damage == pytest.approx(duel().preview(shot(count=2)).odds.mean_damage / 2)
