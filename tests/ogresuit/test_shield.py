from game.engine.orders import PickOrder
from game.lab.debrief import debrief, luck
from tests.ogresuit.field import fire, firing, health, referee
from tests.staging import at, refused


def test_the_owner_chooses_when_and_it_works_once():
    battle = firing([at("zaku-ii", 10, 10)], [at("gundam", 13, 10)], 6, 6, 6)
    battle.apply(fire("machine-gun"))
    assert battle.decision.side == 1 and battle.decision.reaction and not battle.decision.lethal
    refused(battle, fire("heat-hawk"), "shield or take the hit")
    battle.apply(PickOrder("take-hit", "b1"))
    battle.apply(fire("missile-pods"))
    battle.apply(PickOrder("shield", "b1"))
    assert health(battle) == 18
    battle.apply(fire("heat-hawk"))
    assert health(battle) == 15 and not battle.decision.reaction


def test_a_miss_does_not_ask_and_a_killing_hit_is_marked_lethal():
    battle = firing([at("zaku-ii", 10, 10)], [at("gundam", 13, 10)], 4, 6)
    referee(battle, "b1", "hp", 3)
    battle.apply(fire("machine-gun"))
    assert not battle.decision.reaction
    battle.apply(fire("heat-hawk"))
    assert battle.decision.lethal


def test_it_negates_only_one_of_two_linked_shots():
    battle = firing([at("guntank", 10, 10)], [at("gundam", 20, 10)], 6, 6)
    battle.apply(fire("cannons"))
    battle.apply(PickOrder("shield", "b1"))
    assert health(battle) == 17


def test_a_hit_on_the_shield_is_not_bad_luck_for_the_attacker():
    battle = firing([at("zaku-ii", 10, 10)], [at("gundam", 13, 10)], 6)
    battle.apply(fire("missile-pods"))
    battle.apply(PickOrder("shield", "b1"))
    dealt, expected = luck(debrief(battle.steps), 0)
    assert dealt - expected == 4 - 2  # it rolled a hit for 4, at even odds
