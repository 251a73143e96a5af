"""A library of 5,000 battles, and records at the size limit: python -m tests.benchmarks.library [MEGABYTES]"""

import os
import sys
import time

import pygame

from tests.benchmarks.measure import show  # isort: skip

from game import new_battle
from game.bots.players import play_out, seat
from game.client import destinations as to
from game.client.jobs import Lane
from game.files import records
from game.files.folders import user_folder
from game.files.record_lines import MOST_BYTES
from tests.client.driver import Driver

BATTLES = 5000


def processor_seconds(action):
    began = time.process_time()
    action()
    return time.process_time() - began


def fill_the_shelf():
    played = [records.Journal.of(play_out(new_battle(seed=seed), seat(["quick"] * 2, seed))) for seed in range(10)]
    user_folder("battles").mkdir(parents=True)
    for number in range(BATTLES):
        journal = records.Journal(list(played[number % 10].lines), {})
        players = [f"Player {number % 23}", f"Player {number % 7}"]
        journal.note(id=str(number), title=f"Battle {number}", players=players)
        user_folder("battles", f"{number}.jsonl").write_bytes(b"".join(journal.lines))


def library():
    fill_the_shelf()
    driver = Driver(patient=False)
    app = driver.app

    def open_it():
        app.go(to.Library())
        while not driver.scene.twigs:
            app.jobs.sleep(0.005)
            app.step(0)
        app.draw()

    def read_them_all():
        while len(driver.scene.twigs) < BATTLES:
            app.jobs.sleep(0.2)
            app.step(0)

    show("opening 5,000 battles that it has never seen, to the first rows", processor_seconds(open_it), "s", 0.3)
    show("reading the rest of them, in the background", processor_seconds(read_them_all), "s")
    driver.scene.close()
    app.jobs.wait(Lane.DISK, Lane.THREAD)
    show("opening them again", processor_seconds(open_it), "s", 0.3)
    app.jobs.wait(Lane.THREAD)
    typed = pygame.Event(pygame.TEXTINPUT, text="a")
    show("a letter of a search that finds them all", processor_seconds(lambda: driver.scene.event(typed)) * 1e3, "ms")
    driver.close()


def endless_record(size):
    """The orders of two rounds, over and over. It opens, since that runs no rule."""
    battle = new_battle(seed=1)
    journal = records.Journal.of(battle)
    bots = seat(["quick"] * 2, 1)
    while battle.round < 3:
        battle.apply(bots[battle.decision.side].choose(battle))
    repeated = b"".join(journal.lines[2:])
    path = user_folder("endless.jsonl")
    path.write_bytes(b"".join(journal.lines[:2]) + repeated * (size // len(repeated) - 1))
    return path


def memory(size):
    path = endless_record(size)
    for what, options in (("check", ["check"]), ("opening", ["replay", "--json"])):
        command = [sys.executable, "-m", "game", *options, path]
        _, status, used = os.wait4(os.spawnv(os.P_NOWAIT, sys.executable, command), 0)
        assert status == 0
        show(f"{what}, {size / 1e6:.0f} MB: time", used.ru_utime + used.ru_stime, "s")
        show(f"{what}: memory, in times the file's size", used.ru_maxrss * 1024 / path.stat().st_size)


if __name__ == "__main__":
    memory(int(sys.argv[1]) * 1_000_000 if sys.argv[1:] else MOST_BYTES)
    library()
