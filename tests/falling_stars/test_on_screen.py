"""The maneuvers by mouse, with two people at one screen."""

from dataclasses import replace

import pytest

from game.client.battle.deciding import Deciding
from game.engine.components import Wreck
from game.engine.events import Attacked
from game.files import campaigns
from game.rulesets.falling_stars.components import Carried, Fuse, Prone
from tests.client.driver import Driver
from tests.client.playing import show, words_on_screen
from tests.falling_stars.ring import HIT, MISS, blow, duel, fight, held, hp, referee, suit
from tests.staging import happened


class Table(Driver):
    def sit(self, battle):
        self.playing = show(self, battle)
        return battle

    def do(self, *steps):
        """Each is a unit to click, or the start of a button's words."""
        for step in steps:
            self.until(lambda: self.scene is self.playing and isinstance(self.playing.tool, Deciding))
            self.step()
            if step in self.playing.battle.state:
                self.click(self.unit(step))
            else:
                self.press(next((text for text in self.labels() if text.lstrip("0123456789 ").startswith(step)), step))


@pytest.fixture
def table():
    driver = Table((1600, 900))
    yield driver
    driver.close()


def test_a_squeeze_a_grapple_and_a_push(table):
    battle = table.sit(duel(*HIT, 1, 6, *HIT, 6, 1))
    table.do("Head squeeze", "b1", "Squeeze", "Grapple", "a1", "Catch", "Push")
    assert hp(battle, "b1") == 19 and Prone in battle.state["b1"]
    table.do("Rise")
    assert Prone not in battle.state["b1"]


def test_a_disarm_a_retrieval_and_a_blocked_twin_attack(table):
    battle = table.sit(
        duel(*HIT, 1, *MISS, 1, 2, ours={"weapons": ["beam-saber"] * 2}, theirs={"weapons": ["beam-saber"]})
    )
    table.do("Drop Beam saber", "Punch", "Disarm", "b1")
    assert held(battle, "b1") == []
    table.do("Pass", "Pick up", "Beam saber", "Twin: damage", "b1", "Grab the arm")
    assert happened(battle, Attacked)[-1].modifiers == ("Twin attack +3 damage",)


def test_guarding_lifting_and_turning_to_shield(table):
    friends = [suit(16), suit(16, 12, equipment=["defensors"])]
    battle = fight([suit(10, weapons=["heat-blade", "vulcans"], output=9)], friends, 1, 6, 1, 6)
    referee(battle, "b1", "hp", 0)
    table.sit(battle)
    table.do("Vulcans", "Volley −", "b1", "Guard it", "Lift", "Vulcans", "Volley −", "b1", "Turn to shield")
    assert Carried in battle.state["b1"] and (hp(battle, "b1"), hp(battle, "b2")) == (0, 18)


def test_a_self_destruct_and_a_head_on_charge(table):
    battle = duel(6, 1, gap=8, ours={"weapons": ["heat-blade"]}, theirs={"weapons": ["beam-saber"]})
    for uid in ("a1", "b1"):
        referee(battle, uid, "hp", 4)
    table.sit(battle)
    table.do("Self-destruct")
    assert Fuse not in battle.state["a1"]
    table.press("Do it")
    table.do("Head-on to destroy", "Charge")
    assert Fuse in battle.state["a1"] and Wreck in battle.state["a1"] and battle.result.winner == 1


def test_a_kamikaze_at_the_prompt(table):
    battle = duel(*HIT)
    referee(battle, "b1", "hp", 1)
    table.sit(battle)
    table.do("Punch", "b1", "Kamikaze")
    assert Wreck in battle.state["b1"] and hp(battle, "a1") == 0


def test_a_kamikaze_later_by_its_button(table):
    battle = fight([suit(10), suit(20)], [suit(22)])
    referee(battle, "a2", "hp", 0)
    table.sit(battle)
    table.do("Kamikaze: Suit 2")
    table.press("Do it")
    assert Fuse in battle.state["a2"]


def test_borrowing_and_taking_an_awarded_suit(table):
    table.press("Campaigns", "New campaign", "Falling Stars")
    table.type("Tour")
    table.press("Pilots", "Recruit", "GM", "Start as a Newtype", "Do it")
    path = table.scene.campaign.path
    assert "Upgrade debt" in words_on_screen(table)
    campaign = campaigns.read(path)
    (pilot,) = campaign.members
    ace = pilot._replace(design=pilot.design.model_copy(update={"kills": 5}))
    campaigns.save(replace(campaign, members=(ace,)))
    table.scene.shown()
    table.press("Take a Gouf", "Do it")
    (pilot,) = campaigns.read(path).members
    assert (pilot.design.stock, pilot.design.newtype, pilot.purse["upgrade-debt"]) == ("gouf", True, 23)


def test_a_maneuvers_row_gives_its_odds_against_the_enemy_that_is_pointed_at(table):
    battle = table.sit(fight([suit(10)], [suit(12), suit(7.6, armor=10)]))
    near, armored = (battle.preview(blow("punch", on=uid)).detail for uid in ("b1", "b2"))
    for uid, shown, hidden in (("b1", near, armored), ("b2", armored, near)):
        table.point(table.unit(uid))
        table.step(3)
        assert shown in words_on_screen(table) and hidden not in words_on_screen(table)
