"""`blindside simulate`: its options. The work is in `simulating.py`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import Jobs, Json, Map, Rules, Scheduler, Seed


def simulate(
    scenario: Annotated[str, typer.Argument(help="A name or a path.")],
    battles: Annotated[int, typer.Option(min=1, max=10_000_000)] = 200,
    seed: Seed = 0,
    jobs: Jobs = None,
    map: Map = None,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="For each side, or for all: easy, normal, hard, veteran and so on.")
    ] = "quick",
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep each battle's record here.")] = None,
    scheduler: Scheduler = "",
    rules: Rules = None,
    json: Json = False,
    csv: Annotated[bool, typer.Option("--csv", help="Write CSV, a row for each unit.")] = False,
) -> None:
    """Play seeded bot battles, and report who wins."""
    from game.cli.simulating import Simulation  # late, to keep the engine out of other commands' start-up

    simulation = Simulation(scenario, rules, map, bots)
    try:
        simulation.play(battles, seed, jobs, scheduler, save)
    except KeyboardInterrupt:
        simulation.show(battles, json, csv)
        raise typer.Exit(130) from None
    except Exception:
        if simulation.tally.battles:
            simulation.show(battles, json, csv)
        raise
    simulation.show(battles, json, csv)
