"""What previews, prompts and the log say of the d20 edition's dice."""

import pytest

from game.engine.orders import PickOrder
from game.lab.debrief import log_text
from tests.mechastellar.suits import duel, move, shot, suit


@pytest.mark.parametrize(
    ("evade", "start"), [(6, "Cannot miss"), (7, "Hits on 2+"), (25, "Hits on 20+"), (26, "Cannot hit")]
)
def test_the_roll_to_hit(evade, start):
    lines = duel(target=suit(evade=evade)).preview(shot()).lines
    assert lines == (f"{start} (d20 +5 against Evade {evade})", "Saves on 6+")


@pytest.mark.parametrize(
    ("save", "words"), [(6, "Saves on 8+ (its 6+, raised by PEN 2)"), (7, "No save: PEN 2 raises its 7+ beyond a d8")]
)
def test_the_save(save, words):
    assert (
        duel(attacker=suit(["beam-carbine"]), target=suit(save=save)).preview(shot("beam-carbine")).lines[-1] == words
    )


def test_a_charge_from_its_preview_to_its_log():
    battle = duel(theirs=(18, 10, 180), attacker=suit(hp=100), target=suit(hp=300, skill=1), dice=[3, 9, 9, 7])
    battle.apply(move((16, 10)))
    assert battle.preview(shot("heat-hawk")).lines == (
        "Clash: d20 +5 against d20 +5",
        "Each risks 300 in return: 23%, before Skill Defense",
        "It may use defensive fire against the charge",
        "Saves on 7+ (its 6+, raised by PEN 1)",
        "Skill Defense costs 2; its pilot has 1",
    )
    battle.apply(shot("heat-hawk"))
    assert [(option.label, option.detail) for option in battle.options] == [
        ("Clash: Heat hawk", "52% destroyed · deals 300 (23%) · takes 300 (52%)"),
        ("Defensive fire: Machine gun", "42% destroyed · deals 100 (44%) · takes 300 (42%)"),
    ]
    battle.apply(PickOrder("clash", "b1", choice="heat-hawk"))
    assert [line.strip() for line in log_text(battle)[-5:]] == [
        "Clash: d20 3 + 5 = 8, behind, so rerolled: 9 + 5 = 14",
        "against Heat hawk: d20 9 + 5 = 14",
        "Blue Suit wins the Clash: ties go to the attacker",
        "Skill Defense would cost 2, and it has 1",
        "save d8 7, needing 7+ (its 6+, raised by PEN 1): saved",
    ]


def test_the_caveat_says_how_much_skill_is_at_stake():
    battle = duel(target=suit(hp=200, skill=5))
    assert battle.preview(shot(count=2)).odds.caveat == "19% if undefended · defending spends up to 2 of its 5 Skill"


def test_the_caveat_says_when_the_attacker_s_skill_raises_the_odds():
    battle = duel(theirs=(12, 10, 180), attacker=suit(hp=100, skill=2), target=suit(hp=300))
    assert battle.preview(shot("heat-hawk", 2)).odds.cost == "the attacker spends its last 2 Skill"
