"""A click on an enemy that is out of range closes in on it, in every rule system. A swarm takes commands."""

import pytest

from game.client.battle.deciding import Deciding
from game.engine.components import Unit
from game.engine.orders import AttackOrder, MoveOrder, PickOrder
from game.engine.supposing import matchup
from game.files.records import read
from game.files.scenarios import load_scenario
from game.files.verify import verify
from game.table.figure import Figure
from tests.client.driver import Driver
from tests.client.playing import show, words_on_screen
from tests.ogresuit.hands import scenario
from tests.staging import GAMES, at, rules_named, stage

SPACE = {"environment": "space"}


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.close()


def settle(driver):
    driver.until(lambda: isinstance(driver.scene.active, Deciding))
    driver.step(2)


def can_attack(battle, uid, target):
    return any(not attack.preview.refusal for attack in matchup(battle, uid, target).attacks)


def just_out_of_range(rules):
    """Two units that have drawn apart, an inch at a time, until the one that acts cannot attack."""
    usual = load_scenario(None, rules_named(rules))
    design = usual.forces[0].entries[0].design.model_dump(mode="json", by_alias=True)
    for gap in range(3, 90):
        layout = {"size": [24, 96]}
        battle = stage([at(design, 12, 3, 90)], [at(design, 12, 3 + gap, 270)], rules=rules, layout=layout)
        if not battle.decision.unit:
            battle.apply(next(option.order for option in battle.options if option.role == "select"))
        uid = battle.decision.unit
        target = "b1" if uid == "a1" else "a1"
        if not can_attack(battle, uid, target):
            return battle, uid, target
    raise AssertionError("it is never out of range")


def close_in_by_mouse(driver, battle, uid, target):
    show(driver, battle)
    driver.scene.stage.reveal(target)
    driver.step(30)
    driver.point(driver.unit(target))
    driver.step(3)
    assert any(words.startswith("Click to close in") for words in words_on_screen(driver))
    driver.click(driver.position)
    settle(driver)
    assert can_attack(battle, uid, target)


@pytest.mark.parametrize("rules", GAMES)
def test_a_click_closes_in(driver, rules):
    close_in_by_mouse(driver, *just_out_of_range(rules))


def in_space():
    battle = stage([at("gm-squadron", 20, 20)], [at("gm-squadron", 20, 25)], rules="operational", layout=SPACE)
    uid = battle.decision.unit
    battle.apply(PickOrder("climb", uid))
    return battle, uid, "b1" if uid == "a1" else "a1"


def test_closing_in_changes_level(driver):
    close_in_by_mouse(driver, *in_space())


def test_in_space_the_ghost_stands_at_its_level_under_the_mouse(driver):
    battle, uid, _ = in_space()
    view = show(driver, battle).view
    own = battle.state[uid][Figure]
    driver.point(view.pixel(own.x + 4, own.y, own.feet))
    driver.step(2)
    (ghost,) = driver.scene.stage.ghosts
    assert ghost.figure.position == pytest.approx((own.x + 4, own.y, 6), abs=0.2)
    assert {"L1", "L2"} <= set(words_on_screen(driver))


def test_a_unit_is_deployed_where_its_ghost_floats(driver):
    battle = scenario("orbital-ambush")
    view = show(driver, battle).view
    driver.press("Deploy higher")
    order = driver.scene.tool.spatial.order
    with battle.world() as world:
        spot = battle.ruleset.playing.area(world, order).representative_point()
    driver.point(view.pixel(spot.x, spot.y, 6))
    (ghost,) = driver.scene.stage.ghosts
    driver.click(driver.position)
    assert ghost.figure.feet > 3 and battle.state[order.unit][Figure] == ghost.figure


def test_a_swarm_engages_as_each_ones_action_comes(driver):
    battle = scenario("lawn-mowing")
    screen = show(driver, battle, ("quick", "person"))
    screen.match.deploy_automatically()
    driver.until(lambda: battle.round == 1)
    drones = {uid for uid, parts in battle.state.items() if Unit in parts and parts[Unit].side == 1}
    mine = []
    while not any(isinstance(order, AttackOrder) for order in mine):
        settle(driver)
        if battle.decision.reaction:
            driver.key(ord("1"))
            continue
        began = battle.round
        driver.press("Select all")
        driver.click(driver.unit("a1"))
        settle(driver)
        assert battle.decision.reaction or battle.round > began
        mine = [step.order for step in battle.steps if step.side == 1]
    assert len({order.unit for order in mine if isinstance(order, MoveOrder)} & drones) >= 5
    assert {order.target for order in mine if isinstance(order, AttackOrder)} == {"a1"}
    screen.match.journal.wait_for_disk()
    assert verify(read(screen.match.journal.path)).status == "verified"


@pytest.mark.parametrize(("gap", "warns"), [(6, True), (40, False)])
def test_in_a_swarm_passing_warns_only_of_an_attack_that_could_be_made(driver, gap, warns):
    rows = [[at("drone", x, y) for x in (16, 20, 24, 28)] for y in (4, 4 + gap)]
    show(driver, stage(*rows, rules="falling-stars"))
    driver.press("Pass")
    assert ("can still attack" in " ".join(words_on_screen(driver))) == warns
