import pytest

from game.engine.components import Wreck
from game.lab.odds import odds
from tests.mechastellar.suits import duel, shot, suit
from tests.staging import at, block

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


def test_the_caveat_gives_the_odds_against_a_pilot_who_cancels_every_hit_that_it_can():
    """One Skill cancels the first hit, so all three shots must hit and the last two get through."""
    battle = duel(target=suit(hp=200, skill=1))
    assert battle.preview(shot(count=3)).caveat.startswith(f"If it uses Skill Defense: {0.7**3 * 0.625**2:.0%} to")
    assert not duel(target=suit(hp=200)).preview(shot(count=3)).caveat
