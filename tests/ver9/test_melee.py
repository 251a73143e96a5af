import pytest

from game.bots.players import make_bot
from game.engine.components import Facing
from game.engine.events import Attacked
from game.engine.orders import NumberOrder, RefereeSet
from tests.staging import happened, refused, rules_named
from tests.ver10.duel import SPARRING_VER9, VER9, duel, fire, lost, offered, suit


def melee(dice=None, ours=None, theirs=None, left=None, **more):
    battle = duel(ours or suit(), theirs or suit(), 1, dice=dice, rules=SPARRING_VER9, **more)
    if left:
        battle.apply(RefereeSet(unit="b1", meter="hp", value=left))
    battle.apply(fire("fists"))
    return battle


def split(battle, ours, theirs):
    battle.apply(NumberOrder("split", "a1", value=ours))
    battle.apply(NumberOrder("split", "b1", value=theirs))
    return battle


def test_the_attacker_declares_first_and_must_attack():
    battle = melee()
    assert battle.decision.side == 0
    assert offered(battle) == ["8 attack, 0 defend", "6 attack, 2 defend", "4 attack, 4 defend", "Another split"]
    assert (battle.options[-1].least, battle.options[-1].most) == (1, 8)
    for order in (
        NumberOrder("split", "b1", value=3),
        NumberOrder("split", "a1", value=0),
        NumberOrder("split", "a1", value=9),
    ):
        refused(battle, order, "Answer the prompt")
    battle.apply(NumberOrder("split", "a1", value=6))
    assert battle.decision.side == 1 and "attacks with 6 of its 8" in battle.decision.prompt
    assert offered(battle) == ["0 attack, 8 defend", "4 attack, 4 defend", "8 attack, 0 defend", "Another split"]


def test_both_strike_against_what_the_other_held_back():
    blows, parries, counters, held = (4, 5, 10, 9, 9, 9), (4, 5, 1, 1, 1), (5, 5, 5), (5, 4)
    battle = split(melee(blows + parries + counters + held), 6, 3)
    assert (lost(battle), lost(battle, "a1")) == (400, 200)


def test_the_counterattack_uses_the_strongest_blade():
    battle = split(melee([1] * 15 + [5, 3], theirs=suit("heat-hawk", "beam-saber")), 8, 1)
    assert happened(battle, Attacked)[1].weapon == "Beam saber" and lost(battle, "a1") == 1300


def test_no_counterattack_without_attack_dice_or_from_the_dead():
    assert len(happened(split(melee([9] * 16), 8, 0), Attacked)) == 1
    battle = split(melee([9] * 8, left=800), 8, 8)
    assert battle.result.winner == 0 and lost(battle, "a1") == 0


def test_a_blindside_is_a_hit_past_the_shield_and_only_for_the_attacker():
    battle = split(melee([1] * 16, theirs=suit(equipment=["shield"]), facing=0), 4, 4)
    assert (lost(battle), lost(battle, "a1")) == (100, 0)
    assert battle.state["b1"][Facing].degrees == 180


@pytest.mark.parametrize(("more", "pool"), [({"role": "gunner"}, 6), ({"role": "battler", "performance": 9}, 10)])
def test_the_pool_is_five_and_the_melee_bonus_up_to_ten(more, pool):
    assert offered(melee(ours=suit(**more)))[0] == f"{pool} attack, 0 defend"


@pytest.mark.parametrize(("more", "pool"), [({}, "9d10"), ({"role": "battler", "performance": 9}, "10d10")])
def test_the_hangar_counts_an_assault_frames_die_in_the_pool(more, pool):
    ruleset = rules_named(VER9)
    sheet = ruleset.designing.sheet(ruleset.designing.design_schema.model_validate(suit(type="assault", **more)))
    assert [stat.text for stat in (*sheet.figures, *sheet.card.stats) if stat.key == "melee"] == [pool, pool]


def test_a_bot_with_an_axe_strikes_back_at_fists_unless_that_would_kill_it():
    def reply(left):
        battle = melee(theirs=suit("heat-hawk"), left=left)
        battle.apply(NumberOrder("split", "a1", value=8))
        return make_bot("quick").choose(battle).value

    assert reply(None) == 8
    assert reply(200) < 5
