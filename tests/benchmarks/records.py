"""Saving, opening and seeking: python -m tests.benchmarks.records"""

from dataclasses import replace
from random import Random

import pygame

from tests.benchmarks.measure import seconds, show, show_times  # isort: skip

from game import load_map, new_battle
from game.bots.players import play_out, seat
from game.client import destinations as to
from game.engine.battle import Battle
from game.engine.schemas import Mission
from game.files import records
from game.files.verify import verify
from tests.benchmarks.turns import TimedDriver
from tests.benchmarks.window import frames_while, twelve_a_side, until

if __name__ == "__main__":
    small = [
        records.Journal.of(play_out(new_battle(seed=seed), seat(["quick"] * 2, seed))).save_in() for seed in range(8)
    ]
    show("the largest of 8 four-a-side records", max(path.stat().st_size for path in small) / 1e3, "kB", 200)
    battle, bots = (
        Battle(replace(twelve_a_side(load_map("crossroads")).setup, mission=Mission(rounds=99))),
        seat(["random"] * 2, 1),
    )
    while len(battle.steps) <= 2000:
        battle.apply(bots[battle.decision.side].choose(battle))
    journal = records.Journal.of(battle.at(0))
    path = journal.save_in()
    saves = [
        seconds(journal.played, before.state, step)
        for before, step in zip(battle.steps, battle.steps[1:], strict=False)
    ]
    show_times("autosave of an order", saves, mean=1, p95=1)
    driver = TimedDriver()
    driver.settle()
    show("reading 2,000 orders", seconds(records.read, path), "s")
    opening = seconds(lambda: (driver.app.go(to.Watch(records.read(path))), until(driver, lambda: driver.scene.ready)))
    show("opening them on screen", opening, "s", 0.5)
    driver.settle()
    rng, line = Random(1), driver.find("Timeline")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=line.midleft, button=1)
    seeks = frames_while(driver, [(rng.uniform(line.left, line.right), line.centery) for _ in range(300)])
    assert driver.scene.index
    show_times("seeking anywhere, with the frame", seeks, mean=16, p95=16, worst=16)
    show("verifying them", seconds(verify, records.read(path)), "s")
