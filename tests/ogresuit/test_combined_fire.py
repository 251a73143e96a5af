from game.engine.options import Kind
from game.engine.orders import AttackOrder, PickOrder, SeveralOrder
from tests.ogresuit.field import FAR, column, fire, firing, health
from tests.staging import at, refused

TANKS = [at("heavy-tank", 10, 10), at("gev", 10, 13), at("gev", 40, 10)]


def combine(*picks, target="b1", part=""):
    return SeveralOrder("combine", "a1", target, part, picks=picks)


def test_attacks_add_up_and_each_is_spent():
    battle = firing(TANKS, [at("heavy-tank", 14, 10), at("gev", 14, 13)], 4)
    assert [column(battle, combine(*picks)) for picks in (["a1"], ["a1", "a2"])] == ["1-1", "2-1"]
    refused(battle, combine("a1", "a3"), "Out of range")
    refused(battle, combine("a1", "a1"), "only once")
    refused(battle, combine("a1", "b2"), "one of your units")
    battle.apply(combine("a1", "a2"))
    assert health(battle) == 0 and battle.decision.topic == "second-move"


def test_the_player_picks_a_target_and_then_the_attackers():
    battle = firing(TANKS, [at("heavy-tank", 14, 10), FAR])
    battle.apply(AttackOrder("gather", "a1", "b1"))
    several, back = battle.options
    assert several.kind is Kind.SEVERAL and [choice.key for choice in several.choices] == ["a1", "a2"]
    refused(battle, PickOrder("end"), "Finish this attack")
    battle.apply(back.order)
    assert battle.decision.topic == "fire"


def test_not_on_a_suit_or_on_treads_but_on_a_guntanks_weapon():
    battle = firing(TANKS, [at("zaku-ii", 14, 10), at("guntank", 14, 13)])
    refused(battle, combine("a1", "a2"), "cannot combine on a suit")
    refused(battle, AttackOrder("gather", "a1", "b1"), "cannot combine on a suit")
    refused(battle, combine("a1", "a2", target="b2", part="treads"), "cannot combine on treads")
    assert column(battle, combine("a1", "a2", target="b2", part="cannons")) == "3-1"


def test_a_suit_and_a_tank_each_count_against_the_defense_that_they_meet():
    battle = firing([at("zaku-ii", 10, 10), at("heavy-tank", 10, 13)], [at("heavy-tank", 14, 10)])
    assert column(battle, combine("a1/machine-gun", "a2")) == "3-1"  # 2 against 1, and 4 against 3


def test_linked_cannons_fire_alone():
    battle = firing([at("guntank", 5, 10), at("gev", 10, 13)], [at("heavy-tank", 14, 10)])
    refused(battle, combine("a1/cannons", "a2"), "fire alone")
    assert not battle.preview(fire("cannons")).refusal
