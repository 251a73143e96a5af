import pytest

from game.rulesets.mechastellar.d20.events import RolledToSave
from tests.mechastellar.suits import duel, shot, suit
from tests.staging import happened


def needed(battle, order):
    battle.apply(order)
    save = happened(battle, RolledToSave)[0]
    return save.save + save.pen, save.die


@pytest.mark.parametrize(
    ("item", "shooting", "melee"), [("shield", 5, 5), ("super-shield", 4, 4), ("melee-shield", 6, 4)]
)
def test_shields(item, shooting, melee):
    target = suit([], [item])
    assert needed(duel(target=target, dice=[20, 1]), shot()) == (shooting, 1)
    assert needed(duel(theirs=(12, 10, 180), target=target, dice=[1]), shot("fists")) == (melee, 1)


def test_no_shield_helps_when_blindsided():
    assert needed(duel(theirs=(22, 10, 0), target=suit(equipment=["super-shield"]), dice=[20, 1]), shot()) == (7, 1)


@pytest.mark.parametrize(("save", "expected"), [(6, (8, 8)), (7, (9, None))])
def test_over_eight_there_is_no_save(save, expected):
    assert (
        needed(duel(attacker=suit(["beam-carbine"]), target=suit(save=save), dice=[20, 8]), shot("beam-carbine"))
        == expected
    )


def test_a_save_is_never_better_than_two_before_pen():
    battle = duel(attacker=suit(["bazooka"]), target=suit([], ["super-shield"], save=2), dice=[20, 1])
    assert needed(battle, shot("bazooka")) == (3, 1)
