import pytest

from game.bots.quick import Quick
from game.engine.components import Wreck
from game.engine.events import Attacked
from game.engine.orders import PickOrder
from game.engine.standing_orders import NO_STANDING_ORDERS, Answer
from game.lab.debrief import log_text
from game.lab.odds import odds
from tests.mechastellar.suits import duel, move, shot, suit
from tests.staging import at, block, happened, stage

POSITIONS = {
    "a volley at cover": lambda: (
        duel(target=suit(hp=200), terrain=[block(18, 10, 3, 9, 2.5, "woods")]),
        shot(count=5),
    ),
    "a blindside and two clashes": lambda: (
        duel(theirs=(12, 10, 0), attacker=suit(hp=300), target=suit(hp=600)),
        shot("heat-hawk", 3),
    ),
    "into a melee": lambda: (
        duel(target=suit(hp=200), friends=[at(suit(hp=100), 22, 12)], foes=[at(suit(), 40, 40)]),
        shot(count=6),
    ),
    "bought hits": lambda: (duel(attacker=suit(pilot=4), target=suit(hp=300)), shot(count=4, picks=("auto-hit",))),
    "a blast on oneself": lambda: (
        duel(theirs=(13, 10, 180), attacker=suit(["missile-pod"], hp=200), target=suit(hp=400)),
        shot("missile-pod", 3),
    ),
}


@pytest.mark.parametrize("position", POSITIONS)
def test_the_preview_matches_the_engine_s_own_rolls(position):
    (battle, order), trials, kills = POSITIONS[position](), 2500, 0
    for seed in range(trials):
        (fork := battle.fork(seed)).apply(order)
        kills += Wreck in fork.state["b1"]
    expected = battle.preview(order).odds.destroy
    assert 0.05 < expected < 0.95 and abs(kills / trials - expected) < 3.5 * (expected * (1 - expected) / trials) ** 0.5


def test_odds_away_from_a_battle_are_the_preview_s():
    battle = duel(theirs=(15, 10, 0), terrain=[block(10, 10, 2, 2)])
    ours, theirs = (force.entries[0].design for force in battle.setup.forces)
    found = odds(battle.ruleset, ours, theirs, "Machine Gun", 3, ["blindside", "high-ground", "point-blank"])
    assert found == battle.preview(shot(count=3)).odds and found.mean_damage == pytest.approx(300)
    plain = odds(battle.ruleset, ours, theirs, "machine-gun", 2)
    assert (plain.hit, plain.mean_damage) == pytest.approx((1 - 0.3**2, 2 * 0.7 * 0.625 * 100))


BARE = pytest.approx(1 - (1 - 0.7 * 7 / 8) ** 2)  # two shots that hit on 7+, against a save of 8+


def gundam_and_veteran():
    battle = stage([at("gundam", 10, 10)], [at("zaku-ii-veteran", 22, 10, 180)])
    battle.apply(PickOrder("activate", "a1"))
    return battle, shot("beam-rifle", 2)


def test_a_pilot_who_can_cancel_every_hit_cannot_be_destroyed():
    battle, order = gundam_and_veteran()
    shown = battle.preview(order).odds
    assert (shown.destroy, shown.mean_damage, shown.undefended.destroy) == (0, 0, BARE)
    assert shown.caveat == "85% if undefended · defending spends its last 2 Skill"
    assert shown == odds(battle.ruleset, *(force.entries[0].design for force in battle.setup.forces), "beam-rifle", 2)


def test_a_standing_order_changes_the_preview_but_not_the_record():
    battle, order = gundam_and_veteran()
    shown = battle.preview(order).odds
    never = battle.preview(order, NO_STANDING_ORDERS.with_answer(1, "Skill Defense", Answer.NEVER)).odds
    assert (never.destroy, never.caveat) == (BARE, "")
    battle.apply(order)
    first = happened(battle, Attacked)[0]
    assert (first.destroy, first.caveat) == (0, shown.caveat)
    assert f"    {shown.caveat}" in log_text(battle)


def test_one_skill_cancels_the_first_hit_so_the_last_two_of_three_must_get_through():
    shown = duel(target=suit(hp=200, skill=1)).preview(shot(count=3)).odds
    assert shown.destroy == pytest.approx(0.7**3 * 0.625**2)
    assert duel(target=suit(hp=200)).preview(shot(count=3)).odds.bare is None


def charging(attacker=None, target=None):
    battle = duel(theirs=(18, 10, 180), attacker=attacker, target=target or suit(hp=300))
    battle.apply(move((16, 10)))
    return battle


def test_a_charge_is_met_with_whichever_answer_is_safer():
    hawk = shot("heat-hawk")
    frail = charging(attacker=suit(hp=100))
    stopped = 0.7 * 0.625
    assert frail.preview(hawk).odds.destroy == pytest.approx((1 - stopped) * 0.75)
    assert frail.preview(hawk).odds.caveat == "52% if undefended · it answers with defensive fire"
    sturdy = charging()
    assert sturdy.preview(hawk).odds.destroy == pytest.approx(0.69125 * 0.75)
    always = NO_STANDING_ORDERS.with_answer(1, "Defensive fire", Answer.ALWAYS)
    assert sturdy.preview(hawk, always).odds.destroy == 0.75
    for battle, action in ((frail, "defensive-fire"), (sturdy, "clash")):
        shown = battle.preview(hawk).odds.destroy
        battle.apply(hawk)
        assert happened(battle, Attacked)[0].destroy == pytest.approx(shown, abs=1e-6)
        assert Quick(0).choose(battle).action == action


def test_odds_away_from_a_battle_can_assume_a_charge():
    battle = charging(attacker=suit(hp=100))
    designs = [force.entries[0].design for force in battle.setup.forces]
    assert odds(battle.ruleset, *designs, "heat-hawk", 1, ["charge"]) == battle.preview(shot("heat-hawk")).odds


def test_a_shot_that_strays_is_still_recorded_with_the_odds_that_were_shown():
    battle = duel(target=suit(hp=100), friends=[at(suit(), 22, 12)], foes=[at(suit(), 40, 40)], dice=[1, 1])
    shown = battle.preview(shot()).odds
    battle.apply(shot())
    declared, astray = happened(battle, Attacked)
    assert (declared.target, declared.destroy, declared.expected) == ("b1", shown.destroy, 0)
    assert astray.target == "a2"


def test_the_longest_volley_is_solved():
    battle = duel(attacker=suit(ap=60), target=suit(hp=2000, skill=10))
    assert battle.preview(shot(count=60)).odds.mean_damage == pytest.approx((60 * 0.7 - 10) * 0.625 * 100)


def test_an_attacker_that_can_gain_only_a_hit_still_cancels_a_lethal_counter_hit():
    battle = duel(theirs=(12, 10, 180), attacker=suit(hp=100, skill=2), target=suit(skill=4))
    shown = battle.preview(shot("heat-hawk", 2)).odds
    assert (shown.mean_damage, shown.hit) == (0, pytest.approx(1 - (1 - 0.69125) ** 2))


def test_an_attacker_in_its_own_blast_keeps_its_skill_for_buying_hits():
    battle = duel(theirs=(13, 10, 180), attacker=suit(["missile-pod"], pilot=6))
    shown = battle.preview(shot("missile-pod", 3, picks=("auto-hit",))).odds
    assert shown.mean_damage == pytest.approx(3 * 0.75 * 300)


@pytest.mark.parametrize(("health", "hit"), [(300, 1), (301, 0.69125)])
def test_defensive_fire_only_if_lethal(health, hit):
    if_lethal = NO_STANDING_ORDERS.with_answer(1, "Defensive fire", Answer.IF_LETHAL)
    assert charging(target=suit(hp=health)).preview(shot("heat-hawk"), if_lethal).odds.hit == pytest.approx(hit)


def test_away_from_a_battle_too_only_the_first_melee_attack_blindsides():
    battle = duel(theirs=(12, 10, 0), target=suit(hp=600))
    designs = [force.entries[0].design for force in battle.setup.forces]
    assert odds(battle.ruleset, *designs, "heat-hawk", 2, ["blindside"]) == battle.preview(shot("heat-hawk", 2)).odds


def test_the_bare_roll_meets_a_clash_with_the_most_harmful_blade():
    def bare(*blades):
        battle = duel(theirs=(12, 10, 180), attacker=suit(hp=300), target=suit(blades, hp=300))
        return battle.preview(shot("heat-hawk", 2)).odds.undefended

    assert bare("heat-rod", "heat-hawk") == bare("heat-hawk") != bare("heat-rod")
