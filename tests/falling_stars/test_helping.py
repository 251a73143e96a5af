import pytest

from tests.falling_stars.ring import HIT, ap, blow, choose, fight, hp, suit


def shot_at(*dice, target=None, helper=None, gap=3):
    """a1 fires at +7 for 5 after soak, and b2 stands by b1."""
    friends = [suit(20, **(target or {})), suit(21.5 + gap, **(helper or {}))]
    battle = fight([suit(10, weapons=["beam-rifle"])], friends, *dice)
    battle.apply(blow("beam-rifle"))
    return battle


def test_only_a_friend_within_three_inches_is_asked():
    assert shot_at().decision[:2] == (1, "help")
    assert hp(shot_at(*HIT, gap=3.01), "b1") == 16


@pytest.mark.parametrize(
    ("item", "label", "die", "left"),
    [
        ("shield", "Shield", 3, 21),
        ("shield", "Shield", 2, 16),
        ("defensors", "Guard", 2, 21),
        ("defensors", "Guard", 1, 16),
    ],
)
def test_shielding_and_guarding_are_rolled_against_the_attacks_total(item, label, die, left):
    choose(battle := shot_at(4, 1, die, helper={"equipment": [item]}), label)
    assert (hp(battle, "b1"), hp(battle, "b2"), ap(battle, "b2")) == (left, 21, 9)


@pytest.mark.parametrize(("dice", "left"), [((4, 1, 5), (21, 16)), ((4, 1, 4), (16, 21)), ((4, 5, 6), (21, 21))])
def test_a_save_takes_the_blow_unless_the_friend_dodges_anyway(dice, left):
    choose(battle := shot_at(*dice), "Save: shove")
    assert (hp(battle, "b1"), hp(battle, "b2"), ap(battle, "b2")) == (*left, 8)


def test_the_odds_shown_allow_for_one_attack_roll_against_both():
    assert [o.detail for o in shot_at().options] == [
        "free · 58% that it is hit",
        "4 AP · 42% that it is hit, 16% to take 5",
    ]


@pytest.mark.parametrize(
    ("target", "output", "way"),
    [
        ({"armor": 6}, 2, "shove"),
        ({"armor": 7}, 5, "shove"),
        ({"armor": 7}, 4, "leap"),
        ({"armor": 9, "gundam": True}, 2, "shove"),
        ({"armor": 10, "gundam": True}, 5, "shove"),
        ({"armor": 10, "gundam": True}, 4, "leap"),
    ],
)
def test_a_heavy_friend_takes_output_to_shove(target, output, way):
    battle = shot_at(target=target | {"weapons": ["vulcans"]}, helper={"output": output})
    assert [o.order.action for o in battle.options] == ["stand-by", way]


@pytest.mark.parametrize(("die", "taken"), [(5, 0), (6, 5)])
def test_leaping_between_is_at_minus_one(die, taken):
    choose(battle := shot_at(4, 1, die, target={"armor": 7}, helper={"output": 4}), "Save: leap")
    assert hp(battle, "b2") == 18 - taken


def test_standing_by_costs_nothing():
    choose(battle := shot_at(*HIT), "Stand by")
    assert (hp(battle, "b1"), ap(battle, "b2")) == (16, 12)
