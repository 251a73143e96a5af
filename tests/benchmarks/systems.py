"""Every installed rule system, at its usual size and at ten times that.

python -m tests.benchmarks.systems [python] [commands] [window] [SYSTEM...]
"""

import os
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

from tests.benchmarks.measure import seconds  # isort: skip

from game.bots.players import PERSON, play_out, seat
from game.bots.tactics import prepare
from game.client import destinations as to
from game.client.battle import export
from game.client.editor.screen import Editor
from game.engine.advice import planner_for
from game.engine.battle import Battle
from game.engine.options import Kind
from game.files import records, saving
from game.files.catalog import find, listing
from game.files.scenarios import MOST_UNITS, force_data, load_scenario, scenario_data, undeployed
from game.files.verify import verify
from game.lab.debrief import report
from game.lab.generator import generate
from game.table.table import Table
from tests.benchmarks import turns
from tests.benchmarks.commands import run
from tests.benchmarks.table import crowded_layout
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


def question(battle):
    """All that a screen asks of one decision: its options, a preview of each target, and the reach."""
    for option in battle.options:
        if option.kind is Kind.AIM:
            for target in option.targets:
                battle.preview(replace(option.order, target=target, shots=option.most))
        elif option.kind is Kind.MOVE and not option.refusal:
            next(filter(None, planner_for(battle, option.order).regions()))


def python(name, setup):
    """Milliseconds. The work for each order should not grow much with the size of the battle."""
    preparing = seconds(prepare, Battle(setup))
    done = []
    playing = seconds(lambda: done.append(played(setup)))
    (battle,) = done
    count = len(battle.steps)
    asked = [seconds(question, battle.at(index)) for index in range(0, count - 1, count // 60 + 1)]
    path = records.Journal.of(battle).save_in()
    each = {"play": playing, "open": seconds(records.read, path), "verify": seconds(verify, records.read(path))}
    each["report"] = seconds(report, battle, "")
    figures = {"units": sum(len(force.entries) for force in setup.forces), "orders": count, "set-up": preparing * 1e3}
    row(name, figures | {f"{k}/order": v / count * 1e3 for k, v in each.items()} | {"worst decision": max(asked) * 1e3})


def commands(name, setup):
    """Seconds, end to end."""
    rules = {"rules": setup.ruleset.rules.id}
    (scenario := HOME / "scenario.yaml").write_text(saving.fresh_text(rules | scenario_data(setup)))
    (force := HOME / "force.yaml").write_text(saving.fresh_text(rules | force_data(setup.forces[0])))
    record = records.Journal.of(played(setup)).save_in()
    unit = next(iter(listing("unit", setup.ruleset).values()))
    lines = {
        "unit": f"unit {unit} --rules {rules['rules']}",
        "check": f"check {scenario}",
        "cards": f"cards {force} --out {HOME}/cards.html",
        "verify": f"replay {record} --verify",
        "simulate 4": f"simulate {scenario} --battles 4",
    }
    row(name, {what: seconds(run, line) for what, line in lines.items()})


def longest_turns(name, destinations):
    for screen, destination in destinations.items():
        print(f"{name:32} {screen:10}", turns.summary(turns.rummage(destination)), flush=True)


def window(name, setup):
    battle = played(setup)
    path = records.Journal.of(battle).save_in()
    destinations = {
        "play": lambda: to.Play(battle.at(len(battle.steps) // 3), (PERSON, "quick")),
        "replay": lambda: to.Watch(records.read(path)),
    }
    if name.endswith("usual"):
        unit, *_ = listing("unit", setup.ruleset).values()
        force, *_ = listing("force", setup.ruleset).values()
        destinations["hangar"] = partial(to.Hangar, unit)
        destinations["forces"] = partial(to.Forces, force)
        destinations["setup"] = partial(to.NewBattle, setup.ruleset.rules.id)
    longest_turns(name, destinations)
    row("  exports, s", {"picture": seconds(export.still, battle, "")})


def shelves():
    """The screens that no rule system changes, and then with 500 saved battles and 250 pieces."""
    Editor.survey_battles = 0
    editor = partial(to.Editor, find("map", "crossroads"))
    longest_turns("usual", {"editor": editor, "campaigns": to.Campaigns, "rules": to.Rules})
    content = records.Journal.of(played(sizes(SYSTEMS[0])["usual"])).save_in().read_bytes()
    for number in range(500):
        (HOME / "battles" / f"shelved-{number}.jsonl").write_bytes(content)
    crowded = HOME / "crowded.yaml"
    crowded.write_text(saving.fresh_text(saving.layout_data(crowded_layout())))
    longest_turns("500 battles, 250 pieces", {"library": to.Library, "editor": partial(to.Editor, crowded)})


if __name__ == "__main__":
    ways = [way for way in (python, commands, window) if way.__name__ in sys.argv] or (python, commands, window)
    for way in ways:
        print(f"\n{way.__name__}")
        for system in [system for system in SYSTEMS if system in sys.argv] or SYSTEMS:
            for size, setup in sizes(system).items():
                way(f"{system}, {size}", setup)
    if window in ways:
        shelves()
