import pytest

from game.bots.players import make_bot
from game.engine.orders import PickOrder, SeveralOrder
from tests.staging import at, refused, stage
from tests.ver10.duel import VER10, begin, duel, fire, lost, momentum, offered, suit, wound

ROLL = [2, 3, 4, 5, *[1] * 3, 2, 3, *[1] * 6]  # 4 hits against 1 DEF


def spend(uid, *picks):
    return SeveralOrder("spend", uid, picks=picks)


@pytest.mark.parametrize(("pilots", "start"), [((2,), 10), ((3, 5), 8), ((6,), 8), ((10, 10, 10, 10), 3)])
def test_good_pilots_start_it_lower(pilots, start):
    blue = [at(suit(pilot=pilot), 5, 5 + 3 * n) for n, pilot in enumerate(pilots)]
    assert momentum(stage(blue, [at(suit(), 40, 40)], rules=VER10)) == (start, 10)


@pytest.mark.parametrize(
    ("picks", "hits", "cost"), [(("focus",), 5, 1), (("valor",), 8, 3), (("focus", "valor"), 10, 4)]
)
def test_the_attackers_purchases(picks, hits, cost):
    battle = duel(dice=ROLL, momentum=(4, 0))
    battle.apply(fire())
    assert f"{hits} hits, {hits * 200} damage" in next(o.detail for o in battle.options if o.order.picks == picks)
    battle.apply(spend("a1", *picks))
    assert (lost(battle), momentum(battle)) == (hits * 200, (4 - cost, 0))


@pytest.mark.parametrize(
    ("picks", "hits", "cost"), [(("focus",), 7, 1), (("flash",), 3, 3), (("focus", "flash"), 2, 4)]
)
def test_the_defender_answers_last(picks, hits, cost):
    battle = duel(dice=ROLL, momentum=(10, 4))
    battle.apply(fire())
    refused(battle, spend("b1", *picks), "Answer the prompt")
    battle.apply(spend("a1", "valor"))
    refused(battle, spend("a1", "valor"), "Answer the prompt")
    battle.apply(spend("b1", *picks))
    assert (lost(battle), momentum(battle)) == (hits * 200, (7, 4 - cost))
    assert not battle.decision.reaction


def test_it_must_be_paid_for():
    battle = duel(dice=ROLL, momentum=(3, 0))
    battle.apply(fire())
    assert offered(battle) == ["Focus (1)", "Valor (3)", "Spend nothing"]
    refused(battle, spend("a1", "focus", "valor"), "costs 4 Momentum, and there is 3")


@pytest.mark.parametrize(("dice", "pools"), [([1] * 7 + [10] * 8, (10, 10)), ([5] * 7 + [1] * 8, (2, 2))])
def test_nobody_is_asked_who_can_change_nothing(dice, pools):
    battle = duel(dice=dice, momentum=pools)
    battle.apply(fire())
    assert not battle.decision.reaction


def test_nobody_is_asked_about_a_unit_that_falls_either_way():
    battle = duel(dice=[5] * 7 + [1] * 8, momentum=(10, 10))
    wound(battle, "b1", 800)
    battle.apply(fire())
    assert battle.result.winner == 0


@pytest.mark.parametrize(
    ("left", "held", "attack", "defense"),
    [(2500, 1, False, False), (1800, 1, True, False), (1800, 4, False, False), (600, 4, True, True)],
)
def test_lethal_for_standing_orders(left, held, attack, defense):
    battle = duel(dice=ROLL, momentum=(4, held))
    wound(battle, "b1", left)
    battle.apply(fire())
    assert battle.decision.lethal == attack
    battle.apply(PickOrder("keep", "a1"))
    assert battle.decision.lethal == defense


@pytest.mark.parametrize(("start", "end"), [(0, 1), (10, 10)])
def test_only_a_rounds_first_kill_gains_one(start, end):
    blue = [at(suit("missile-pod"), 10, 24), at(suit(), 2, 2), at(suit(), 2, 6)]
    orange = [at(suit(), 22, 24, 180), at(suit(), 22, 27, 180), at(suit(), 40, 40)]
    battle = begin(blue, orange, dice=[1] * 28, momentum=(start, 0))
    wound(battle, "b1", 1)
    wound(battle, "b2", 1)
    battle.apply(fire("missile-pod"))
    assert lost(battle) == lost(battle, "b2") == 2500
    assert momentum(battle) == (end, 0)


def test_each_objective_held_gains_one():
    layout = {"objectives": [{"at": [9, 24]}, {"at": [11, 24]}, {"at": [40, 40]}]}
    battle = duel(layout=layout, victory="objectives")
    for order in (PickOrder("end", "a1"), PickOrder("activate", "b1")):
        battle.apply(order)
    assert momentum(battle) == (0, 0)
    battle.apply(PickOrder("end", "b1"))
    assert momentum(battle) == (2, 0)


def test_a_bot_spends_to_kill_and_to_survive_but_not_on_a_scratch():
    def choice(left, pools, weapon="machine-gun", dice=ROLL):
        battle = duel(suit(weapon), suit(frame=5), 8 if weapon == "vulcans" else 12, dice=dice, momentum=pools)
        wound(battle, "b1", left)
        battle.apply(fire(weapon))
        return make_bot("quick").choose(battle)

    assert choice(1000, (4, 0)) == spend("a1", "focus")
    assert choice(1600, (4, 0)) == spend("a1", "valor")
    assert choice(400, (0, 4)) == spend("b1", "flash")
    assert choice(4900, (3, 0), "vulcans", [1] * 14) == PickOrder("keep", "a1")
