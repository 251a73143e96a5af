"""What the bots are told that a suit's weapons are worth, in each situation."""

from game.engine.advice import advisor_of
from game.engine.threats import Situation
from game.table.scan import IN_COVER, IN_THE_OPEN, UNSEEN
from tests.mechastellar.suits import duel, suit


def picks(weapons, gap, sight=IN_THE_OPEN, from_behind=0, from_above=0):
    battle = duel(attacker=suit(weapons))
    with battle.world() as world:
        forecast = advisor_of(battle.ruleset).threat(world, "a1", "b1")
    situation = Situation(int(forecast.bands.searchsorted(gap)), from_behind, from_above, sight)
    return {pick.weapon: pick.gain for pick in forecast.picks(6, situation)}


def test_in_contact_only_blades_and_defensive_guns_can_be_used():
    weapons = ["bazooka", "machine-gun", "heat-hawk"]
    assert picks(weapons, 0.5).keys() == {"machine-gun", "heat-hawk", "fists"}
    assert picks(weapons, 3).keys() == {"bazooka", "machine-gun"}
    assert picks(weapons, 21).keys() == {"machine-gun"}


def test_cover_lowers_a_shot_s_worth_and_each_advantage_raises_it():
    def worth(gap=12, **situation):
        return picks(["machine-gun"], gap, **situation)["machine-gun"]

    assert worth(sight=IN_COVER) < worth() < min(worth(from_behind=1), worth(from_above=1), worth(gap=5))


def test_only_indirect_fire_reaches_what_is_unseen():
    assert picks(["machine-gun", "cannon"], 12, UNSEEN).keys() == {"cannon"}
