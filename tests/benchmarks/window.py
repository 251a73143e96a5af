"""Frames, start-up and idling: python -m tests.benchmarks.window (under Xvfb for a real window)"""

import math
import subprocess
import sys
import time

import pygame

from tests.benchmarks.measure import seconds, show, show_times  # isort: skip

from game.bots.players import seat
from game.client.battle import opening
from game.client.editor.draft import Draft
from game.client.editor.screen import Editor
from game.engine.battle import Battle
from game.engine.setup import Force, Mission, Setup
from game.files.scenarios import load_force
from game.table import shapes
from game.table.table import Table
from tests.benchmarks.table import crowded_layout, table_of_25
from tests.client.driver import Driver

MENU = (
    "from game.client.launching import App, prepare, to; "
    "import game.cli.main; a = App(prepare); a.go(to.Menu()); a.step(0); print(flush=True)"
)


def twelve_a_side(table, seed=1):
    ruleset, patrol = load_force("patrol")
    force = Force("Company", patrol.entries * 3)
    return Battle(Setup(ruleset, table, (force, force), Mission(), seed=seed))


def circle(driver, center, radius, frames, turns=3):
    angles = [math.tau * turns * frame / frames for frame in range(frames)]
    return [
        seconds(
            driver.point,
            (
                center[0] + radius * (0.4 + a / 32) * math.cos(a),
                center[1] + radius * 0.7 * (0.4 + a / 32) * math.sin(a),
            ),
        )
        for a in angles
    ]


def battle_frames(driver, name, table, targets):
    battle, bots = twelve_a_side(table), seat(["quick", "quick"], 1)
    while len(battle.steps) < 60 or battle.decision.topic != "act" or battle.steps[-1].order.action != "activate":
        battle.apply(bots[battle.decision.side].choose(battle))
    show(f"{name}: opening the battle screen", seconds(lambda: (opening.begin(driver.app, battle), driver.step())), "s")
    driver.step(30)
    show_times(
        f"{name}: planning a move, 24 units",
        circle(driver, driver.unit(battle.decision.unit), 200, 600),
        p95=targets and 8,
    )
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.position, button=3)
    x, y = driver.position
    show_times(
        f"{name}: turning the camera",
        [seconds(driver.point, (x + 300 * math.sin(f / 60), y)) for f in range(400)],
        p95=targets and 16,
    )
    driver.post(pygame.MOUSEBUTTONUP, pos=driver.position, button=3)
    show(
        f"{name}: the smooth picture when it stops",
        max(seconds(driver.step) for _ in range(12)) * 1e3,
        "ms",
        targets and 100,
    )
    began = time.process_time()
    pygame.time.set_timer(pygame.QUIT, 4000, 1)
    scenes = list(driver.app.scenes)
    driver.app.run()
    show(f"{name}: idle", (time.process_time() - began) / 4 * 100, "%", 5)
    driver.app.scenes, driver.app.running = scenes[:1], True


def editor_frames(driver, name, table, targets):
    driver.app.open(editor := Editor(driver.app, Draft(table.layout, table.rules)))
    editor.overlays.choose("exposure")
    while not editor.overlays.shown:
        driver.step()
    driver.step(2)
    piece = next(piece for piece in table.layout.terrain if piece.kind == "building")
    driver.point(start := driver.ground(*shapes.middle([piece])))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.position, button=1)
    frames = []
    for frame in range(300):
        frames.append(seconds(driver.point, (start[0] + 150 * math.sin(frame / 20), start[1] + frame / 4)))
        time.sleep(max(1 / 60 - frames[-1], 0))
    show_times(
        f"{name}: dragging a piece under the exposure overlay", frames, p95=targets and 16.7, worst=targets and 16.7
    )
    driver.post(pygame.MOUSEBUTTONUP, pos=driver.position, button=1)
    editor.overlays.close()
    editor.canvas.draft.discard()
    editor.close()


def until_menu():
    with subprocess.Popen([sys.executable, "-c", MENU], stdout=subprocess.PIPE) as child:
        return seconds(child.stdout.readline)


if __name__ == "__main__":
    show("the menu is up", sorted(until_menu() for _ in range(5))[2], "s", 1)
    driver = Driver((1920, 1080))
    usual = table_of_25("city", 71)
    for name, table, targets in (
        ("25 pieces", usual, True),
        ("250 pieces", Table(crowded_layout(), usual.rules), None),
    ):
        battle_frames(driver, name, table, targets)
        editor_frames(driver, name, table, targets)
