"""Frames, start-up and idling: python -m tests.benchmarks.window [TABLE...] (under Xvfb for a real window)"""

import math
import resource
import subprocess
import sys
import threading
import time
from dataclasses import replace

import pygame

from tests.benchmarks.measure import seconds, show, show_times  # isort: skip


from game.bots.players import seat
from game.client import destinations as to
from game.client.editor.draft import Draft
from game.client.editor.screen import Editor
from game.engine.battle import Battle
from game.engine.schemas import Force, Mission
from game.engine.setup import Setup
from game.files.catalog import load_map
from game.files.scenarios import load_force
from game.table import shapes
from game.table.table import Table
from tests.benchmarks.table import crowded_layout, table_of_25
from tests.benchmarks.turns import TARGET_MS, TimedDriver

THIRTY_A_SECOND = 33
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


def until(driver, condition):
    """The seconds that the loop runs before something is so."""
    began = time.perf_counter()
    while not condition():
        driver.step()
    return time.perf_counter() - began


def under_way(table):
    battle = twelve_a_side(table)
    bots = seat(["quick", "quick"], 1)
    while len(battle.steps) < 60 or battle.decision.topic != "act" or battle.steps[-1].order.action != "activate":
        battle.apply(bots[battle.decision.side].choose(battle))
    return battle


def in_full(driver):
    """Whether the last frame had every pixel of the terrain and of each figure."""
    view = driver.scene.view
    return not view.moving and view.complete and not driver.app.dirty


def opening(driver, name, battle, targets):
    """Until the screen takes orders, and until it shows the finely lit table."""
    began = time.perf_counter()
    screen = driver.app.go(to.Play(battle))
    until(driver, lambda: screen.ready)
    show(f"{name}: playable", time.perf_counter() - began, "s", targets and 1)
    screen.briefing.dismiss()
    until(driver, lambda: screen.view.lit.fine)
    driver.step()
    until(driver, lambda: in_full(driver))
    show(f"{name}: fully lit", time.perf_counter() - began, "s", targets and 3)
    driver.settle()


def camera_frames(driver, name, what, button, frame_ms):
    """A drag to and fro, and then short ones, after each of which the full picture is awaited."""
    x, y = driver.scene.view.rect.center
    driver.point((x, y))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.position, button=button)
    places = [(x + 300 * math.sin(frame / 60), y + 100 * math.sin(frame / 45)) for frame in range(400)]
    show_times(f"{name}: {what}", frames_while(driver, places), p95=frame_ms)
    waits, meanwhile = [], []
    for start in range(0, 400, 20):
        frames_while(driver, places[start : start + 8])
        driver.turns.clear()
        waits.append(until(driver, lambda: in_full(driver)))
        meanwhile += [turn.clock for turn in driver.turns]
    driver.post(pygame.MOUSEBUTTONUP, pos=driver.position, button=button)
    show_times(f"{name}: the full picture once it stops", waits, p95=250)
    show(f"{name}: the longest turn meanwhile", max(meanwhile), "ms", TARGET_MS)


def battle_frames(driver, name, table, targets):
    battle = under_way(table)
    opening(driver, name, battle, targets)
    planning = frames_while(driver, spiral(driver.unit(battle.decision.unit), 200, 600))
    show_times(f"{name}: planning a move, 24 units", planning, p95=8 if targets else THIRTY_A_SECOND)
    for what, button in (("panning", pygame.BUTTON_MIDDLE), ("turning and tilting", pygame.BUTTON_RIGHT)):
        camera_frames(driver, name, what, button, 16 if targets else THIRTY_A_SECOND)
    driver.settle()
    show(f"{name}: idle", idle_share(driver) * 100, "%", 1)
    driver.scene.close()
    again = Battle(replace(battle.setup, table=Table(table.layout, table.rules)))
    opening(driver, f"{name}, from the cache", again, targets)
    driver.scene.close()


def editor_frames(driver, name, table, targets):
    driver.app.open(editor := Editor(driver.app, Draft(table.layout, table.rules)))
    editor.overlays.choose("exposure")
    driver.until(lambda: editor.overlays.shown)
    driver.settle()
    piece = next(piece for piece in table.layout.terrain if getattr(piece, "kind", "") == "building")
    x, y = driver.ground(*shapes.middle([piece]))
    driver.point((x, y))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.position, button=1)
    frames = frames_while(driver, [(x + 150 * math.sin(frame / 20), y + frame / 4) for frame in range(300)])
    frame_ms = targets and 16.7
    show_times(f"{name}: dragging a piece under the exposure overlay", frames, p95=frame_ms, worst=frame_ms)
    driver.post(pygame.MOUSEBUTTONUP, pos=driver.position, button=1)
    edited = editor.canvas.draft.layout
    relit = until(driver, lambda: editor.view.pictured.layout == edited and in_full(driver))
    show(f"{name}: relit after the drop", relit * 1e3, "ms")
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
        ("Old Town", load_map("old-town"), True),
        ("250 pieces", Table(crowded_layout(), usual.rules), None),
    ):
        if name in sys.argv[1:] or not sys.argv[1:]:
            battle_frames(driver, name, table, targets)
            editor_frames(driver, name, table, targets)
    show("the most memory used", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, "MB", 600)
    driver.close()
