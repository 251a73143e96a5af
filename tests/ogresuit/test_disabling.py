from game.engine.orders import PickOrder
from game.lab.debrief import debrief
from game.rulesets.ogresuit.events import Recovered
from tests.ogresuit.field import FAR, fire, firing, go, health, until
from tests.staging import at, happened, refused


def test_a_disabled_vehicle_misses_one_turn():
    battle = firing([at("gev", 10, 10)], [at("gev", 14, 10), at("gev", 10, 14)], 3)
    battle.apply(fire("gev-gun"))
    refused(until(battle, "move", 1), go(15, 10, "b1"), "no movement")
    refused(until(battle, "fire", 1), fire("gev-gun", "a1", "b1"), "disabled")
    refused(until(battle, "second-move", 1), go(15, 10, "b1"), "no movement")
    assert not happened(until(battle, "fire", 0), Recovered)
    until(battle, "move", 1).apply(go(15, 10, "b1"))
    assert len(happened(battle, Recovered)) == 1


def test_a_second_d_destroys_it_even_in_the_next_turn():
    battle = firing([at("gev", 10, 10)], [at("gev", 14, 10), FAR], 3, 3)
    battle.apply(fire("gev-gun"))
    battle.apply(PickOrder("end"))
    until(battle, "fire", round=2).apply(fire("gev-gun"))
    assert health(battle) == 0


def test_a_vehicle_that_was_disabled_first_still_counts_as_a_kill():
    battle = firing([at("gev", 10, 10), at("gev", 10, 13)], [at("gev", 13, 10), FAR], 3, 3)
    battle.apply(fire("gev-gun"))
    battle.apply(fire("gev-gun", unit="a2"))
    assert [debrief(battle.steps)[uid].kills for uid in ("a1", "a2")] == [0, 1]
