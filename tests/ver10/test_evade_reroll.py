import pytest

from game.lab.debrief import log_text
from tests.staging import rules_named
from tests.ver10.duel import VER9, VER10, duel, fire, lines, lost, suit
from tests.ver10.test_designs import figures

FAST = {"evade-reroll": True}


def test_ones_and_twos_are_rerolled_once():
    battle = duel(theirs=suit(**FAST), dice=[5] * 7 + [1, 2, 3, 4, 4, 4, 4, 4] + [10, 1])
    assert "It rerolls 1s and 2s" in lines(battle)
    battle.apply(fire())
    assert lost(battle) == (10 - 3) * 200 and len(battle.steps[-1].dice) == 17
    assert any("rerolls 1 2 → 10 1" in line for line in log_text(battle))


def test_it_is_no_help_in_base_contact():
    battle = duel(theirs=suit(**FAST), gap=1, dice=[1] * 8)
    battle.apply(fire("fists"))
    assert len(battle.steps[-1].dice) == 8


@pytest.mark.parametrize("rules", [VER10, VER9])
def test_it_is_priced_and_in_the_hangar(rules):
    ruleset = rules_named(rules)
    assert figures(rules, **FAST)["points"] == 23
    assert figures(rules, **FAST, **{"evade-dice": 10})["points"] == 27
    assert "evade-reroll" in [field.key for field in ruleset.designing.form(ruleset.designing.blank())]
    assert "Rerolls 1s and 2s when evading" in duel(theirs=suit(**FAST), rules=rules).card("b1").notes
