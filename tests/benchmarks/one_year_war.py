"""The manual's figures: `python -m tests.benchmarks.one_year_war [duels] [bots] [scenarios] [frames]`."""

import os
import statistics
import sys
import tempfile
import time
from dataclasses import replace

from game.engine.orders import PickOrder
from game.engine.schemas import Entry, Force
from game.files.scenarios import load_scenario
from game.lab.batch import Batch, Pairing
from game.lab.tally import interval

QUICK = ("quick", "quick")


def tally(title, setup, battles, bots=QUICK, swap=True):
    """Blue's results. With `swap`, the sides change zones in every other battle."""
    batch = Batch([setup], jobs=1)
    winners = [o.winner for o in batch.run(Pairing(n, bots, swap_zones=swap and n % 2 == 1) for n in range(battles))]
    low, high = interval(winners.count(0), battles)
    record = "-".join(str(winners.count(winner)) for winner in (0, 1, None))
    share = f"{winners.count(0) / battles:.0%} ({low:.0%} to {high:.0%})"
    print(f"{title:56}{record:>12}  {share:20}{batch.seconds / battles:.2f} s a battle", flush=True)


def armed(setup, side, **loadout):
    entries = tuple(Entry(entry.design.model_copy(update=loadout)) for entry in setup.forces[side].entries)
    forces = [Force(force.name, entries) if index == side else force for index, force in enumerate(setup.forces)]
    return replace(setup, forces=tuple(forces))


def duels():
    for name, chassis in (("two-zakus", "zaku-ii"), ("dom-and-gundam", "dom")):
        setup = load_scenario(name)
        for primary in setup.ruleset.rules.chassis[chassis].primary:
            tally(f"{name}, {primary}", armed(setup, 0, primary=primary), 400)


def bots():
    for name in ("three-suits", "meeting-engagement"):
        setup = load_scenario(name)
        for forces in (setup.forces, setup.forces[::-1]):
            tally(f"{name}, quick as {forces[0].name}", replace(setup, forces=forces), 100, ("quick", "random"))


def scenarios():
    for name in ("three-suits", "zaku-raid", "orbital-ambush", "meeting-engagement"):
        tally(name, load_scenario(name), 100, swap=False)
    for name in ("odessa", "jaburo", "solomon"):
        tally(name, load_scenario(name), 20, swap=False)


def _timed(title, driver, each, frames=240):
    """The work of a frame, as this thread's processor time, so that other programs do not count.

    It keeps the pace of the real loop, which gives jobs their time, and leaves out the turns that draw nothing.
    """
    import pygame

    times = []
    for frame in range(frames):
        if event := each(frame):
            pygame.event.post(event)
        began = time.thread_time()
        has_drawn = driver.app.step(1 / 60)
        spent = time.thread_time() - began
        if has_drawn:
            times.append(spent * 1000)
        driver.app.jobs.sleep(max(1 / 60 - spent, 0))
    slow = statistics.quantiles(times, n=20)[-1]
    figures = f"median {statistics.median(times):.1f} ms, 95% within {slow:.1f} ms, worst {max(times):.0f} ms"
    print(f"{title:40}{figures}, of {len(times)} frames")


def frames():
    """Jaburo at 1920 × 1080 with the armies in contact, commanding the forty. With no display, no window opens."""
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    import pygame

    from game.bots.players import seat
    from tests.client.driver import Driver
    from tests.client.playing import give
    from tests.ogresuit.hands import scenario, sit

    battle, players = scenario("jaburo"), seat(QUICK, 1)
    while (battle.round, battle.decision.side, battle.decision.topic) != (2, 1, "move"):
        battle.apply(players[battle.decision.side].choose(battle))
    driver = Driver((1920, 1080), animate=True)
    sit(driver, battle, ("quick", "person"))
    driver.step(30)

    def sweep(frame):
        x, y = driver.unit(battle.decision.unit)
        return pygame.Event(
            pygame.MOUSEMOTION, pos=(round(x) - 120 + frame, round(y) + 60), rel=(1, 0), buttons=(0, 0, 0)
        )

    _timed("planning one move", driver, sweep)
    driver.press("Group all unmoved")
    _timed("planning a move of the whole side", driver, sweep)
    driver.press("Break up the group")
    _timed(
        "panning",
        driver,
        lambda frame: pygame.Event(pygame.KEYDOWN, key=(pygame.K_a, pygame.K_d)[frame // 8 % 2], mod=0),
    )
    _timed("turning the table", driver, lambda frame: pygame.Event(pygame.KEYDOWN, key=pygame.K_e, mod=0), 96)
    while battle.decision.side == 1:
        give(driver.scene, PickOrder("end"))
    _timed("watching the bot's turn", driver, lambda frame: None, 600)
    driver.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BLINDSIDE_HOME"] = home
        for part in (duels, bots, scenarios, frames):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part()
