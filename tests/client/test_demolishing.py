"""Breaking terrain by mouse, and watching it again."""

from game.client import destinations as to
from game.engine.components import Health
from game.table.figure import Figure
from tests.client.playing import show, words_on_screen
from tests.staging import at, block, stage


def test_a_tower_is_shot_down_and_stands_again_in_the_replay(driver):
    tower = block(24, 20, 4, 4, height=4) | {"name": "tower"}
    battle = stage([at("gundam", 12, 20)], [at("gundam", 25, 21)], [tower], **{"breakable-terrain": True})
    screen = show(driver, battle)
    driver.click(driver.unit("a1"))
    driver.press("Fire at terrain")
    wall = screen.view.pixel(23, 18, 2)
    driver.point(wall)
    driver.step(2)
    assert {"800 of 800 HP", "The tower collapses", "Gundam falls 4″ for 300"} <= set(words_on_screen(driver))

    driver.click(wall)
    left, full = battle.state["b1"][Health]
    assert battle.state["b1"][Figure].feet == 0 and full - left == 300
    assert [piece.kind for piece in screen.view.table.pieces] == ["rubble"]

    driver.app.go(to.Replay(battle, screen.match.journal))
    driver.step(2)
    assert driver.scene.view.table is battle.setup.table
    driver.press("End")
    assert driver.scene.view.table is battle.table
