from game.engine.battle import Battle
from game.engine.components import Wreck
from game.engine.orders import AttackOrder, PickOrder
from game.files.scenarios import load_scenario
from game.rulesets.mechastellar.d20.components import Stats
from game.rulesets.mechastellar.d20.events import RolledToHit, RolledToSave
from game.rulesets.mechastellar.d20.saves import save
from tests.mechastellar.suits import acting, shot
from tests.staging import at, block, happened, rules_named, stage


def test_the_published_play():
    five = [
        at("zaku-ii-cannon-printed", 10, 10),
        at("gouf-printed", 5, 30),
        at("zaku-ii-printed", 14, 20),
        at("zaku-ii-printed", 5, 36),
        at("zaku-ii-cannon-printed", 5, 42),
    ]
    battle = stage([at("gundam-printed", 30, 10, 180)], five, [block(10, 10, 3, 3)], dice=[7, 14, 5, 7])
    assert battle.decision.side == 1
    for order in (
        PickOrder("activate", "b1"),
        AttackOrder("attack", "b1", "a1", "cannon"),
        PickOrder("end", "b1"),
        PickOrder("activate", "a1"),
    ):
        battle.apply(order)
    assert happened(battle, RolledToHit) == [RolledToHit("a1", die=7, bonus=7, evade=16, hit=False)]
    battle.apply(shot("hi-power-beam-rifle", target="b3"))
    battle.apply(PickOrder("take-hit", "b3"))
    battle.apply(shot("hi-power-beam-rifle", 2))
    assert [roll.hit for roll in happened(battle, RolledToHit)[1:]] == [True, False, False]
    assert happened(battle, RolledToSave) == [RolledToSave("b3", die=None, save=7, pen=3, saved=False)]
    assert Wreck in battle.state["b3"] and acting(battle).ap == 0


def test_the_printed_units_carry_their_shields_on_top_of_their_printed_saves():
    setup = load_scenario("first-contact", rules_named("mechastellar-d20"))
    gundam, gouf, zaku, _, cannon, _ = (entry.design for force in setup.forces for entry in force.entries)
    assert [unit.equipment for unit in (gundam, gouf, zaku, cannon)] == [("shield",)] * 2 + [("melee-shield",)] * 2
    stats = Battle(setup).state
    saves = [
        save(setup.ruleset.rules, stats[uid][Stats], melee) for uid in ("a1", "b1", "b2") for melee in (False, True)
    ]
    assert saves == [2, 2, 5, 5, 7, 5]
