import pytest

from game.rulesets.mechastellar.pools.events import SavesRolled
from tests.staging import block, happened
from tests.ver10.duel import SPARRING_VER9, duel, fire, lines, lost, suit


def hits(faces, ours=None, theirs=None, **more):
    battle = duel(ours, theirs, dice=faces, rules=SPARRING_VER9, **more)
    battle.apply(fire())
    assert len(battle.steps[-1].dice) == len(faces)
    return lost(battle) // 200


def test_shooting_ten_against_evade_four_needs_a_six():
    both = suit(performance=2)
    battle = duel(both, both, rules=SPARRING_VER9)
    assert lines(battle)[0] == "7 shots, dodged on 6+ (Shooting 10, Evade +4)"
    assert battle.preview(fire()).odds.hit == pytest.approx(1 - 0.5**7)
    assert hits([5, 6, 6, 6, 6, 6, 6], both, both) == 1


def test_ones_and_twos_hit_whatever_the_number():
    assert hits([1, 2, 3, 3, 3, 3, 3], theirs=suit(role="hi-mobility", performance=10)) == 2


def test_a_rules_file_can_make_a_crit_two_hits(tmp_path):
    (rules := tmp_path / "crits.yaml").write_text(f"extends: {SPARRING_VER9}\ndodge: {{crit-hits: 2}}")
    battle = duel(dice=[2, 3, 9, 9, 9, 9, 9], rules=rules)
    battle.apply(fire())
    assert lost(battle) == 600


def test_a_ten_always_dodges():
    assert hits([9, *[10] * 6], suit(role="gunner", performance=10)) == 1


def test_each_advantage_is_one_shooting():
    assert lines(duel(gap=6, facing=0, rules=SPARRING_VER9))[0] == "8 shots, dodged on 8+ (Shooting 11, Evade +3)"


def test_cover_and_a_shield_cancel_a_hit_each():
    shielded, wall = suit(equipment=["shield"]), [block(22, 24, 0.5, 8, 1.2, "wall")]
    assert hits([3] * 7, theirs=shielded) == 6
    assert hits([3] * 7, theirs=shielded, terrain=wall) == 5
    assert hits([3] + [9] * 6, theirs=shielded, terrain=wall) == 0
    assert hits([3] * 7, theirs=shielded, facing=0) == 7


def test_a_beam_rifle_has_four_shots_and_pen_saves_and_nobody_is_asked_anything():
    battle = duel(suit("beam-rifle", pilot=6), suit(pilot=6), 20, dice=[3, 3, 9, 9, 4, 5], rules=SPARRING_VER9)
    battle.apply(fire("beam-rifle"))
    assert lost(battle) == 1600 and happened(battle, SavesRolled)[0].failed == 1
    assert not battle.decision.reaction


@pytest.mark.parametrize(
    ("profile", "evade"), [({"class": "super-robot"}, 2), ({"class": "kaiju"}, 1), ({"evade-dice": 2}, 0)]
)
def test_a_defense_profile_shifts_evade(profile, evade):
    assert lines(duel(theirs=suit(**profile), rules=SPARRING_VER9))[0].endswith(f"Evade +{evade})")


def test_a_reach_weapon_is_dodged_against_the_melee_pool():
    battle = duel(suit("heat-rod"), gap=4, rules=SPARRING_VER9)
    assert lines(battle, fire("heat-rod"))[0] == "7 shots, dodged on 5+ (Shooting 8, Evade +3)"
