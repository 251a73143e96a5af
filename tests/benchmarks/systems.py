"""Every installed rule system, at its usual size and at ten times that.

python -m tests.benchmarks.systems [python] [commands] [window] [SYSTEM...]
"""

import os
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from game.client.widgets.work import Work

from tests.benchmarks.measure import seconds  # isort: skip

from game.bots.players import play_out, seat
from game.client import destinations as to
from game.client.battle import export, opening
from game.client.editor.draft import Draft
from game.client.editor.screen import Editor
from game.client.scenes.library import Library
from game.engine.battle import Battle
from game.engine.orders import Kind
from game.files import records, saving
from game.files.catalog import listing
from game.files.scenarios import MOST_UNITS, force_data, load_scenario, scenario_data, undeployed
from game.files.verify import verify
from game.lab.debrief import report
from game.lab.generator import generate
from game.table.table import Table
from tests.benchmarks.commands import run
from tests.benchmarks.table import crowded_layout
from tests.client.driver import Driver
from tests.client.monkey import BY_SYSTEM, disarm, poke
from tests.staging import SYSTEMS, rules_named

HOME = Path(os.environ["BLINDSIDE_HOME"])


def sizes(system):
    """The usual scenario, and ten times its units on a dense 96 by 72 inch city."""
    usual = replace(load_scenario(None, rules_named(system)), seed=11)
    table = Table(generate(usual.table.rules, "city", 2027, 1.5, False, (96, 72)), usual.table.rules)
    forces = tuple(undeployed(force._replace(entries=(force.entries * 10)[:MOST_UNITS])) for force in usual.forces)
    return {"usual": usual, "large": replace(usual, table=table, forces=forces)}


def row(name, figures):
    print(f"{name:32}", " · ".join(f"{what} {value:.3g}" for what, value in figures.items()), flush=True)


def played(setup):
    return play_out(Battle(setup), seat(["quick", "quick"], 1))
    # X
    battle, bots = Battle(setup), seat(["quick", "quick"], 1)
    while decision := battle.decision:
        battle.apply(bots[decision.side].choose(battle))
    return battle


def question(battle):
    """All that a screen asks of one decision: its options, a preview of each target, and the reach."""
    for option in battle.options:
        if option.kind is Kind.AIM:
            for target in option.targets:
                battle.preview(option.order._replace(target=target, count=option.most))
        elif option.kind is Kind.MOVE and not option.refusal:
            next(filter(None, battle.planner(option.order).regions()))


def python(name, setup):
    """Milliseconds. The work for each order should not grow much with the size of the battle."""
    prepare, done = seconds(setup.ruleset.advisor.prepare, Battle(setup)), []
    playing = seconds(lambda: done.append(played(setup)))
    battle, count = done[0], len(done[0].steps)
    asked = [seconds(question, battle.at(index)) for index in range(0, count - 1, count // 60 + 1)]
    path = records.Journal.of(battle).save_in()
    each = {"play": playing, "open": seconds(records.read, path), "verify": seconds(verify, records.read(path))}
    each["report"] = seconds(report, battle, "")
    figures = {"units": sum(len(force.entries) for force in setup.forces), "orders": count, "set-up": prepare * 1e3}
    row(name, figures | {f"{k}/order": v / count * 1e3 for k, v in each.items()} | {"worst decision": max(asked) * 1e3})


def commands(name, setup):
    """Seconds, end to end."""
    rules = {"rules": setup.ruleset.rules.id}
    (scenario := HOME / "scenario.yaml").write_text(saving.fresh_text(rules | scenario_data(setup)))
    (force := HOME / "force.yaml").write_text(saving.fresh_text(rules | force_data(setup.forces[0])))
    record, unit = records.Journal.of(played(setup)).save_in(), next(iter(listing("unit", setup.ruleset).values()))
    lines = {
        "unit": f"unit {unit} --rules {rules['rules']}",
        "check": f"check {scenario}",
        "cards": f"cards {force} --out {HOME}/cards.html",
        "verify": f"replay {record} --verify",
        "simulate 4": f"simulate {scenario} --battles 4",
    }
    row(name, {what: seconds(run, line) for what, line in lines.items()})


class Watched:
    """Stands in for the window, to see how long it goes with neither a new picture nor a progress dialog."""

    def __init__(self, app):
        self.app, self.window, self.last, self.longest, self.working = app, app.window, 0, 0, False

    def __getattr__(self, name):
        return getattr(self.window, name)

    def flip(self):
        self.window.flip()
        self.longest = self.longest if self.working else max(self.longest, time.perf_counter() - self.last)
        self.last, self.working = time.perf_counter(), isinstance(self.app.scene, Work)


def rummage(start, events=500):
    """Under random input, in milliseconds: the longest turn of the loop, and the longest with no new picture."""
    driver, rng, turns, home = Driver((1920, 1080), animate=True), Random(7), [], None
    app, step = driver.app, driver.app.step
    app.window = app.stalls.window = watched = Watched(app)

    def timed(action, *arguments):
        watched.last = time.perf_counter()
        turns.append(seconds(action, *arguments))

    app.step = lambda elapsed: timed(step, elapsed)
    disarm(driver)
    with app.stalls.shown():
        while driver.posted < events:
            if home not in app.scenes:
                del app.scenes[1:]
                app.stalls.turn()
                timed(start, app)
                home = app.scene
                driver.step()
            poke(driver, rng)
    driver.close()
    return max(turns) * 1e3, watched.longest * 1e3


def longest(name, starts):
    found = {scene: rummage(start) for scene, start in starts.items()}
    still = max(still for _, still in found.values())
    row(name, {scene: turn for scene, (turn, _) in found.items()} | {f"no picture{' MISSED' * (still > 100)}": still})


def window(name, setup):
    battle, system = played(setup), setup.ruleset.rules.id
    record = records.read(records.Journal.of(battle).save_in())
    starts = {
        "play": lambda app: opening.begin(app, battle.at(len(battle.steps) // 3), ("person", "quick")),
        "replay": lambda app: app.go(to.Watch(record)),
    }
    for scene in ("hangar", "forces", "setup") if name.endswith("usual") else ():
        starts[scene] = lambda app, scene=scene: BY_SYSTEM[scene](app, system, 0)
    longest(name, starts)
    row(
        "  exports, s",
        {"picture": seconds(export.still, battle, ""), "GIF": seconds(export.write_gif, battle, "", HOME / "a.gif")},
    )


def shelves():
    """The screens that no rule system changes, with 500 saved battles and 250 pieces."""
    usual = sizes(SYSTEMS[0])["usual"]
    content = b"".join(records.Journal.of(played(usual)).lines)
    for number in range(500):
        (HOME / "battles" / f"shelved-{number}.jsonl").write_bytes(content)
    Editor.survey_battles = 0
    longest(
        "500 battles, 250 pieces",
        {
            "library": lambda app: app.open(Library(app)),
            "editor": lambda app: app.open(Editor(app, Draft(crowded_layout(), usual.table.rules))),
        },
    )


if __name__ == "__main__":
    ways = [way for way in (python, commands, window) if way.__name__ in sys.argv] or (python, commands, window)
    for way in ways:
        print(f"\n{way.__name__}")
        for system in [system for system in SYSTEMS if system in sys.argv] or SYSTEMS:
            for size, setup in sizes(system).items():
                way(f"{system}, {size}", setup)
    if window in ways:
        shelves()
