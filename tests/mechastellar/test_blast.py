from tests.mechastellar.suits import acting, duel, hp, shot, suit
from tests.staging import at


def test_it_rolls_against_everyone_within_its_radius_friends_too():
    near = {"friends": [at(suit(), 22, 13.5, 180)], "foes": [at(suit(), 22, 6.49, 180)]}
    battle = duel(attacker=suit(["missile-pod"]), dice=[1, 20, 1], **near)
    battle.apply(shot("missile-pod"))
    assert (hp(battle), hp(battle, "a2"), hp(battle, "b2")) == (1000, 700, 1000) and acting(battle).ap == 4
