"""The odds shown against a brute force through the real engine."""

from operator import itemgetter
from pathlib import Path

import pytest

from game.engine.events import Attacked
from game.engine.orders import PickOrder
from game.engine.standing_orders import Answer, StandingOrders
from game.files.catalog import load_unit
from game.lab.debrief import log_text
from game.lab.odds import odds
from tests.staging import at, happened, rules_named
from tests.ver10.brute_force import PLAIN, WITH_PICKS, BruteForce, answers
from tests.ver10.duel import VER10, begin, duel, fire, suit, wound

TINY = Path(__file__).with_name("tiny.yaml")


def tiny_duel(weapon="machine-gun", left=600, momentum=(4, 4), ours=None, theirs=None):
    battle = duel(suit(weapon, **ours or {}), suit(**theirs or {}), 13, rules=TINY, momentum=momentum)
    wound(battle, "b1", left)
    return battle


def assert_true(shown, value):
    assert (shown.hit, shown.destroy, shown.mean_damage) == pytest.approx((value.hit, value.destroy, value.damage))
    assert value.expected == pytest.approx(value.damage, abs=0.01)
    assert value.expected_kills == pytest.approx(value.destroy, abs=1e-5)


@pytest.mark.parametrize("momentum", [(0, 0), (1, 0), (0, 1), (3, 1), (1, 3), (3, 4), (4, 3), (10, 10)])
@pytest.mark.parametrize(("weapon", "left"), [("machine-gun", 200), ("machine-gun", 700), ("beam-rifle", 1000)])
def test_momentum_on_both_sides(weapon, left, momentum):
    battle = tiny_duel(weapon, left, momentum)
    assert_true(battle.preview(fire(weapon)).odds, BruteForce(battle).after(fire(weapon)))


def test_a_total_is_never_under_nothing():
    battle = tiny_duel(left=400, ours={"role": "gunner"}, momentum=(4, 1))
    assert_true(battle.preview(fire()).odds, BruteForce(battle).after(fire()))


def test_a_profile_that_rerolls():
    battle = tiny_duel(left=400, momentum=(1, 1), theirs={"evade-reroll": True})
    shown = battle.preview(fire()).odds
    assert_true(shown, BruteForce(battle).after(fire()))
    assert shown.destroy < tiny_duel(left=400, momentum=(1, 1)).preview(fire()).odds.destroy


def test_both_pilots_pick():
    battle = tiny_duel("beam-rifle", 1000, (3, 1), {"pilot": 3}, {"pilot": 3})
    by_pick = []
    for pick in ("bullseye", "barrage"):
        by_pick.append(BruteForce(battle, WITH_PICKS).after(fire("beam-rifle", pick)))
        assert_true(battle.preview(fire("beam-rifle", pick)).odds, by_pick[-1])
    assert_true(battle.preview(fire("beam-rifle")).odds, max(by_pick, key=lambda value: value.destroy))


def test_a_shot_that_may_stray():
    blue = [at(suit(), 10, 24), at(suit(), 25, 26)]
    battle = begin(blue, [at(suit(), 25, 24, 180)], rules=TINY, momentum=(3, 1))
    wound(battle, "b1", 600)
    shown = battle.preview(fire()).odds
    assert_true(shown, BruteForce(battle).after(fire()))
    assert shown.destroy == pytest.approx(tiny_duel(momentum=(3, 1)).preview(fire()).odds.destroy / 2)
    battle.apply(fire())
    assert happened(battle, Attacked)[0].destroy == pytest.approx(shown.destroy)


@pytest.mark.parametrize("attacking", Answer)
@pytest.mark.parametrize("defending", Answer)
@pytest.mark.parametrize(("weapon", "left"), [("machine-gun", 800), ("beam-rifle", 1100)])
def test_standing_orders_for_momentum(weapon, left, attacking, defending):
    standing = StandingOrders({(0, "Focus/Valor"): attacking, (1, "Focus/Flash"): defending})
    battle = tiny_duel(weapon, left, (4, 3))
    assert_true(battle.preview(fire(weapon), standing).odds, BruteForce(battle, PLAIN, standing).after(fire(weapon)))


@pytest.mark.parametrize("dodging", [Answer.ALWAYS, Answer.IF_LETHAL, Answer.NEVER])
@pytest.mark.parametrize("left", [800, 2500])
def test_the_standing_order_to_dodge(dodging, left):
    standing = StandingOrders({(1, "Dodge"): dodging})
    battle = tiny_duel("beam-rifle", left, (1, 1), theirs={"pilot": 3})
    order = fire("beam-rifle")
    assert_true(battle.preview(order, standing).odds, BruteForce(battle, WITH_PICKS, standing).after(order))


@pytest.mark.parametrize("whim", [itemgetter(0), itemgetter(-1)])
def test_luck_is_unbiased_under_poor_play(whim):
    battle = tiny_duel("beam-rifle", 1000, (4, 3), theirs={"pilot": 3})
    value = BruteForce(battle, WITH_PICKS, whim=whim).after(fire("beam-rifle"))
    assert value.expected == pytest.approx(value.damage, abs=0.01)
    assert value.expected_kills == pytest.approx(value.destroy, abs=1e-5)
    assert abs(value.damage - battle.preview(fire("beam-rifle")).odds.mean_damage) > 20


def test_a_prompts_figures_allow_for_the_defenders_reply():
    battle = duel(dice=[2, 3, 4, 5, 1, 1, 1, 2, 3, *[1] * 6], momentum=(4, 3))
    wound(battle, "b1", 1000)
    battle.apply(fire())
    assert {option.label: option.detail for option in battle.options} == {
        "Focus (1)": "6 − 1: 5 hits; 0 if it defends, no damage",
        "Valor (3)": "9 − 1: 8 hits; 3 if it defends, 600 damage",
        "Focus + Valor (4)": "11 − 1: 10 hits, 2000 damage, destroyed",
        "Spend nothing": "4 − 1: 3 hits; 0 if it defends, no damage",
    }
    assert [option.label for option in battle.options if option.role == "yes"] == ["Focus + Valor (4)"]


def test_dodge_and_guard_are_shown_with_the_odds_that_follow():
    battle = tiny_duel("beam-rifle", 1000, (4, 1), theirs={"pilot": 3})
    battle.apply(fire("beam-rifle"))
    for option, order in zip(battle.options, answers(battle), strict=True):
        assert option.detail.endswith(f"{BruteForce(battle, WITH_PICKS).after(order).destroy:.0%} to destroy")


@pytest.mark.parametrize(
    ("momentum", "caveat"),
    [
        ((0, 0), ""),
        ((0, 3), "if undefended · defending spends up to 3 Momentum"),
        ((1, 0), "on the dice alone · attacking spends up to 1 Momentum"),
        ((3, 10), "on the dice alone · defending spends up to 4 Momentum, and attacking up to 3"),
    ],
)
def test_the_record_and_the_log_carry_the_headline_and_its_caveat(momentum, caveat):
    bare = duel(suit("beam-rifle"))
    battle = duel(suit("beam-rifle"), momentum=momentum)
    shown = battle.preview(fire("beam-rifle")).odds
    assert shown.undefended == bare.preview(fire("beam-rifle")).odds
    assert shown.caveat.endswith(caveat) and bool(shown.caveat) == bool(caveat)
    battle.apply(fire("beam-rifle"))
    (attack,) = happened(battle, Attacked)
    assert (attack.hit, attack.destroy) == pytest.approx((shown.hit, shown.destroy), abs=1e-6)
    assert attack.expected == pytest.approx(shown.mean_damage, abs=1e-3)
    assert shown.caveat in "\n".join(log_text(battle))


def test_one_action_between_fresh_units_is_the_preview():
    ruleset = rules_named(VER10)
    designs = [load_unit(name, ruleset)[1] for name in ("gundam", "zaku-ii-veteran")]
    battle = duel("gundam", "zaku-ii-veteran", 13, rules=VER10, momentum=(10, 10))
    shown = battle.preview(fire("beam-rifle")).odds
    asked = odds(ruleset, *designs, "beam-rifle")
    assert dict(asked.damage) == pytest.approx(dict(shown.damage))
    assert asked.cost == shown.cost


def test_momentum_spent_on_one_action_is_gone_for_the_next(tmp_path):
    """With no dice at all, each action is 3 hits, and Valor or Flash is 5 either way."""
    (path := tmp_path / "flat.yaml").write_text(
        "extends: mechastellar-ver10\n"
        "classes: {mobile-suit: {evade-dice: 0}}\n"
        "weapons: {machine-gun: {dice: 0}}\n"
        "roles: {versatile: {shooting: 3, evade: 0}}\n"
        "momentum: {start: 6, per-ace: 3}\n"
        "picks: {barrage: 0}\n"
        "stats: {hp: {base: 2500}}\n"
        "bonuses: {shooting: {per-frame: 0}}\n"
    )
    ruleset = rules_named(path)
    ace, target = (ruleset.designing.design_schema.model_validate(suit(pilot=pilot)) for pilot in (6, 0))
    found = odds(ruleset, ace, target, "machine-gun", 3)
    assert found.damage == ((200 * (3 + 0 + 3), pytest.approx(1)),)
    assert found.undefended.damage == ((200 * 9, pytest.approx(1)),)
    assert found.cost == "defending spends up to 6 Momentum, and attacking up to 3"


def test_keeping_and_bracing_are_in_the_log():
    battle = duel(theirs=suit(pilot=3), dice=[5] * 7 + [1] * 8, momentum=(3, 0))
    for order in (fire(), PickOrder("guard", "b1"), PickOrder("keep", "a1")):
        battle.apply(order)
    log = "\n".join(log_text(battle))
    assert "picks Guard (+1 DEF)" in log and "Blue keeps its Momentum" in log
