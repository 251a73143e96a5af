import pytest
from pytest import approx

from game.lab.odds import odds
from tests.falling_stars.ring import HIT, MISS, ap, blow, choose, design, duel, hp, offered, option, ruleset
from tests.staging import block, refused


@pytest.mark.parametrize(("dice", "left"), [((2, 4), 21), ((3, 4), 19)])
def test_a_tie_goes_to_the_defender(dice, left):
    battle = duel(*dice)
    battle.apply(blow("punch"))
    assert hp(battle, "b1") == left


@pytest.mark.parametrize(
    ("key", "cost", "dealt", "ways", "recoil"),
    [("punch", 4, 2, 26, 0), ("kick", 5, 3, 21, 0), ("body-slam", 6, 4, 15, 1)],
)
def test_the_generic_maneuvers(key, cost, dealt, ways, recoil):
    battle = duel(*HIT)
    assert battle.preview(blow(key)).odds == odds(ruleset(), design(), design(), key)
    assert battle.preview(blow(key)).odds.hit == approx(ways / 36)
    battle.apply(blow(key))
    assert (ap(battle, "a1"), hp(battle, "b1"), hp(battle, "a1")) == (17 - cost, 21 - dealt, 21 - recoil)


def test_a_body_slam_that_misses_costs_its_maker_nothing():
    battle = duel(*MISS)
    battle.apply(blow("body-slam"))
    assert hp(battle, "a1") == 21


def test_the_preview_matches_every_pair_of_dice():
    kit = {"ours": {"pilot": 5}, "theirs": {"pilot": 4, "maneuverability": 8}}
    hits = 0
    for dice in [(a, d) for a in range(1, 7) for d in range(1, 7)]:
        (battle := duel(*dice, **kit)).apply(blow("kick"))
        hits += hp(battle, "b1") < 21
    assert hits == 15 and duel(**kit).preview(blow("kick")).odds.hit == approx(15 / 36)


def test_only_legal_maneuvers_are_offered_with_cost_and_odds():
    assert offered(duel(gap=1.01)) == ["Move", "Self-destruct", "Pass"]
    assert option(duel(gap=1), "Punch").detail == "4 AP · reaches 1″"
    assert duel(gap=1).preview(blow("punch")).detail == "4 AP · 72% · 2 dmg"
    assert not {"Punch", "Kick", "Head squeeze"} & set(offered(duel(ours={"lacks": ["arms", "legs"]})))


def test_a_shot_needs_range_and_sight_and_cover_helps_the_dodge():
    gun, shot = {"weapons": ["machine-gun"]}, blow("machine-gun")
    assert duel(gap=14, ours=gun).preview(shot).odds.hit == approx(21 / 36)
    refused(duel(gap=14.01, ours=gun), shot, "Too far")
    refused(duel(gap=8, ours=gun, terrain=[block(15, 10, 1, 9)]), shot, "Out of sight")
    assert duel(gap=8, ours=gun, terrain=[block(18, 10, 0.5, 9, 1.5, "wall")]).preview(shot).odds.hit == approx(15 / 36)
    assert odds(ruleset(), design(), design(), "machine-gun", given=["cover"]).hit == approx(15 / 36)


def test_ammo_runs_out():
    battle = duel(*MISS * 3, 6, 1, ours={"weapons": ["missiles"], "pilot": 2})
    for _ in range(3):
        battle.apply(blow("missiles"))
        if battle.decision.unit == "b1":
            choose(battle, "Pass")
    refused(battle, blow("missiles"), "not enough ammo")


def test_odds_of_several_attacks():
    found = odds(ruleset(), design(), design(), "body-slam", 6)
    assert (found.destroy, found.mean_damage) == approx(((15 / 36) ** 6, 10))
