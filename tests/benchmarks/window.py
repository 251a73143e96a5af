"""Frames, start-up and idling: python -m tests.benchmarks.window (under Xvfb for a real window)"""

import math
import subprocess
import sys
import threading
import time

import pygame

from tests.benchmarks.measure import seconds, show, show_times  # isort: skip

from game.bots.players import seat
from game.client import destinations as to
from game.client.editor.draft import Draft
from game.client.editor.screen import Editor
from game.engine.battle import Battle
from game.engine.schemas import Force, Mission
from game.engine.setup import Setup
from game.files.scenarios import load_force
from game.table import shapes
from game.table.table import Table
from tests.benchmarks.table import crowded_layout, table_of_25
from tests.benchmarks.turns import TARGET_MS, TimedDriver

MENU = (
    "from game.client.launching import App, prepare, to; from game.client.jobs import Lane; "
    "import game.cli.main; a = App(prepare); a.go(to.Menu()); "
    "a.step(0); a.jobs.wait(Lane.THREAD); a.step(0); print(flush=True)"
)


def twelve_a_side(table, seed=1):
    ruleset, patrol = load_force("patrol")
    force = Force("Company", patrol.entries * 3)
    return Battle(Setup(ruleset, table, (force, force), Mission(), seed=seed))


def frames_while(driver, positions):
    """The seconds that each turn of the loop takes, as the mouse goes through some positions."""
    driver.turns.clear()
    for position in positions:
        driver.point(position)
    return [turn.clock / 1e3 for turn in driver.turns]


def spiral(center, radius, frames, laps=3):
    x, y = center
    for frame in range(frames):
        angle = math.tau * laps * frame / frames
        reach = radius * (0.4 + angle / 32)
        yield x + reach * math.cos(angle), y + reach * 0.7 * math.sin(angle)


def idle_share(driver, duration=4):
    """Of one core, while the real loop runs with no input."""
    began = time.process_time()
    timer = threading.Timer(duration, setattr, (driver.app, "running", False))
    timer.start()
    driver.app.run()
    driver.app.running = True
    return (time.process_time() - began) / duration


def battle_frames(driver, name, table, targets):
    battle = twelve_a_side(table)
    bots = seat(["quick", "quick"], 1)
    while len(battle.steps) < 60 or battle.decision.topic != "act" or battle.steps[-1].order.action != "activate":
        battle.apply(bots[battle.decision.side].choose(battle))
    opening = seconds(lambda: (driver.app.go(to.Play(battle)), driver.settle()))
    show(f"{name}: opening the battle screen, until its jobs are done", opening, "s")
    planning = frames_while(driver, spiral(driver.unit(battle.decision.unit), 200, 600))
    show_times(f"{name}: planning a move, 24 units", planning, p95=targets and 8)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.position, button=3)
    x, y = driver.position
    turning = frames_while(driver, [(x + 300 * math.sin(frame / 60), y) for frame in range(400)])
    show_times(f"{name}: turning the camera", turning, p95=targets and 16)
    driver.post(pygame.MOUSEBUTTONUP, pos=driver.position, button=3)
    driver.turns.clear()
    driver.step(60)
    slowest = max(turn.clock for turn in driver.turns)
    show(f"{name}: the longest turn once it stops", slowest, "ms", targets and TARGET_MS)
    show(f"{name}: idle", idle_share(driver) * 100, "%", 5)
    driver.scene.close()


def editor_frames(driver, name, table, targets):
    driver.app.open(editor := Editor(driver.app, Draft(table.layout, table.rules)))
    editor.overlays.choose("exposure")
    driver.until(lambda: editor.overlays.shown)
    driver.settle()
    piece = next(piece for piece in table.layout.terrain if piece.kind == "building")
    x, y = driver.ground(*shapes.middle([piece]))
    driver.point((x, y))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.position, button=1)
    frames = frames_while(driver, [(x + 150 * math.sin(frame / 20), y + frame / 4) for frame in range(300)])
    frame_ms = targets and 16.7
    show_times(f"{name}: dragging a piece under the exposure overlay", frames, p95=frame_ms, worst=frame_ms)
    driver.post(pygame.MOUSEBUTTONUP, pos=driver.position, button=1)
    editor.close()


def until_menu():
    with subprocess.Popen([sys.executable, "-c", MENU], stdout=subprocess.PIPE) as child:
        return seconds(child.stdout.readline)


if __name__ == "__main__":
    show("the menu is up", sorted(until_menu() for _ in range(5))[2], "s", 1)
    driver = TimedDriver()
    usual = table_of_25("city", 71)
    for name, table, targets in (
        ("25 pieces", usual, True),
        ("250 pieces", Table(crowded_layout(), usual.rules), None),
    ):
        battle_frames(driver, name, table, targets)
        editor_frames(driver, name, table, targets)
    driver.close()
