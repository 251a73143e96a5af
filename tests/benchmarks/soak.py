"""The random tests, at length: python -m tests.benchmarks.soak input|battles|floors|files COUNT [SYSTEM...]"""

import os
import sys
import traceback
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

from tests.benchmarks import measure  # noqa: F401  # isort: skip

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.events import Moved
from game.files import records
from game.files.catalog import listing, load_map
from game.files.checking import check
from game.files.folders import SHIPPED
from game.files.scenarios import load_scenario
from game.files.verify import verify
from game.lab.generator import STYLES, generate
from game.lab.survey.cases import on_table
from game.schema import InputError
from game.table.figure import Figure
from game.table.table import Table
from tests.bots.grounds import twelve_ruins
from tests.fuzzing import mangle
from tests.staging import SYSTEMS, rules_named


def attempt(label, action, *arguments):
    try:
        action(*arguments)
    except Exception:
        print(f"FAULT in {label}\n{traceback.format_exc(-5)}", flush=True)
        return 1
    return 0


def random_input(count, systems):
    from tests.client.driver import Driver
    from tests.client.monkey import BY_SYSTEM, OTHERS, rampage

    cases = [(scene, system) for scene in (*BY_SYSTEM, "play", "play") for system in systems] + [
        (s, systems[0]) for s in (*OTHERS, "editor", "editor")
    ]
    for seed, (scene, system) in enumerate(cases, count):
        driver = Driver((1000, 600), animate=seed % 3 == 0)
        yield attempt(f"{scene}, {system}, seed {seed}", rampage, driver, scene, system, seed, count // len(cases) + 1)
        driver.close()


def random_battles(count, systems):
    for system in systems:
        usual = load_scenario(None, rules_named(system))
        for seed in range(count):
            if seed % 20 == 0:
                layout = generate(usual.table.rules, list(STYLES)[seed // 20 % 4], seed, 1.2, seed % 40 == 0)
                setup = on_table(usual, Table(layout, usual.table.rules))
            yield attempt(
                f"{system}, seed {seed}", play_out, Battle(replace(setup, seed=seed)), seat(["random"] * 2, seed)
            )


def battle_on_floors(setup, seed):
    """A bot's order that is refused raises, and no figure may ever stand in the terrain."""
    battle = Battle(replace(setup, seed=seed))
    play_out(battle, seat([["quick", "random", "cautious"][seed // step % 3] for step in (1, 3)], seed))
    for step in battle.steps:
        for event in step.events:
            if isinstance(event, Moved) and (figure := step.state[event.unit].get(Figure)):
                assert figure.feet in setup.table.surfaces(figure.at), figure
    verdict = verify(records.read(records.Journal.of(battle).save_in()))
    assert verdict.status == "verified", verdict.message


def battles_on_floors(count, systems):
    for system in systems:
        usual = load_scenario(None, rules_named(system))
        rules = usual.table.rules
        tables = [Table(twelve_ruins(), rules), *(load_map(name, rules) for name in listing("map"))]
        for table, seed in product([table for table in tables if table.storeyed], range(count)):
            yield attempt(f"{table.name}, {system}, seed {seed}", battle_on_floors, on_table(usual, table), seed)


def mangled_files(count, systems):
    samples = [
        *SHIPPED.glob("maps/*"),
        *SHIPPED.glob("tests/data/records/*"),
        *(p for s in systems for p in SHIPPED.glob(f"rules/{s}/**/*.yaml")),
    ]
    samples += [*SHIPPED.glob("rules/*/rules.yaml"), *SHIPPED.glob("tests/data/*.yaml")] * 3
    samples += [*SHIPPED.glob("tests/*/*.campaign"), *SHIPPED.glob("tests/data/*.dd2vtt")] * 6

    def opens(path):
        try:
            check(path)
        except InputError as error:
            assert "\n" not in str(error), error

    for seed in range(count):
        rng = Random(seed)
        sample = rng.choice(sorted(samples))
        (path := Path(os.environ["BLINDSIDE_HOME"]) / f"mangled{sample.suffix}").write_bytes(
            mangle(sample.read_bytes(), rng)
        )
        yield attempt(f"{sample}, seed {seed}", opens, path)


if __name__ == "__main__":
    runs = {"input": random_input, "battles": random_battles, "floors": battles_on_floors, "files": mangled_files}
    run = runs[sys.argv[1]]
    faults = sum(run(int(sys.argv[2]), sys.argv[3:] or SYSTEMS))
    print(f"{faults} faults")
    sys.exit(bool(faults))
