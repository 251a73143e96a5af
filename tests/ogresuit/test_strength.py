import pytest

from game.rulesets.ogresuit.events import VehicleDisabled
from tests.ogresuit.field import FAR, column, fire, firing, health, suit
from tests.staging import at, happened, refused


@pytest.mark.parametrize(("die", "armor"), [(4, 12), (5, 6)])
def test_a_conventional_unit_attacks_a_suit_at_one_to_one_and_only_x_counts(die, armor):
    battle = firing([at("howitzer", 10, 10)], [at("zaku-ii", 30, 10)], die)
    assert column(battle, fire("howitzer")) == "1-1"
    battle.apply(fire("howitzer"))
    assert health(battle) == armor and not happened(battle, VehicleDisabled)


def test_suit_on_suit_meets_defense_two_and_armor_zero_destroys():
    battle = firing([at("gundam", 10, 10)], [at("zaku-ii", 13, 10)], 3, 3)
    assert [column(battle, fire(weapon)) for weapon in ("vulcan", "beam-rifle")] == ["1-2", "3-1"]
    battle.apply(fire("beam-rifle"))
    assert health(battle) == 6
    battle.apply(fire("beam-saber"))
    assert battle.result.winner == 0


def test_each_weapon_attacks_once_a_turn():
    battle = firing([at("zaku-ii", 10, 10)], [at("dom", 13, 10)], 1, 1, 1)
    battle.apply(fire("machine-gun"))
    refused(battle, fire("machine-gun"), "has attacked this turn")
    refused(battle, fire("bazooka"), "does not carry")
    battle.apply(fire("missile-pods"))
    battle.apply(fire("heat-hawk"))
    assert (battle.decision.side, battle.decision.topic) == (1, "move")


def test_some_weapons_cannot_be_used_on_infantry():
    battle = firing([at(suit("zaku-ii", "magella-cannon"), 10, 10)], [at("infantry", 12, 10), FAR])
    refused(battle, fire("magella-cannon"), "cannot be used on infantry")
    refused(battle, fire("heat-hawk"), "cannot be used on infantry")
    assert [option.label for option in battle.options if option.targets] == ["Missile Pods"]


def test_range_runs_between_centers_whatever_stands_between():
    tower = {"kind": "building", "height": 9, "rect": {"at": [13, 10], "size": [2, 8]}}
    battle = firing([at("zaku-ii", 10, 10, 180)], [at("dom", 16, 10), at("dom", 10, 16.01)], terrain=[tower])
    assert not battle.preview(fire("machine-gun")).refusal
    refused(battle, fire("machine-gun", "b2"), "Out of range")
