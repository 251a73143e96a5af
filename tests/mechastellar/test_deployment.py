from game.engine.components import Facing
from game.engine.orders import PlaceOrder
from tests.mechastellar.suits import suit
from tests.staging import at, refused, stage


def test_sides_take_turns_and_the_whole_base_must_be_in_the_zone():
    battle = stage([suit(), suit()], [suit()])
    refused(battle, PlaceOrder("deploy", "b1", at=(9, 44)), "turn to deploy")
    refused(battle, PlaceOrder("deploy", "a1", at=(9, 7.26)), "South zone")
    for uid, y in (("a1", 7.25), ("b1", 44), ("a2", 3)):
        battle.apply(PlaceOrder("deploy", uid, at=(9, y)))
    assert battle.round == 1 and battle.state["b1"][Facing].degrees == 270


def test_a_full_zone_grows():
    zones = [{"rect": {"at": [5, y], "size": [2, 2]}} for y in (5, 40)]
    battle = stage([suit(), suit()], [at(suit(), 5, 40)], layout={"zones": zones})
    battle.apply(PlaceOrder("deploy", "a1", at=(5, 5)))
    refused(battle, PlaceOrder("deploy", "a2", at=(20, 5)), "zone")
    battle.apply(PlaceOrder("deploy", "a2", at=(7, 5)))
    assert battle.round == 1
