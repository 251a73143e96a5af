"""`blindside balance`, `compare` and `pack`: their options. The work is in `mending.py` and `packing.py`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import Jobs, Json, Named, Rules, Scheduler, Seed
from game.cli.survey import Bots, Cases, Forces, Scenario

Battles = Annotated[int | None, typer.Option(min=1, max=400_000, help="The most to play for a table, in all.")]


def balance(
    map: Named,
    out: Annotated[Path, typer.Option(metavar="FILE", help="A new file for the mended map.")],
    battles: Battles = None,
    cases: Cases = "",
    scenario: Scenario = "",
    forces: Forces = "",
    bots: Bots = "",
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = "",
    rules: Rules = None,
    json: Json = False,
) -> None:
    """Make a table fair with the fewest and smallest moves of its pieces and objectives."""
    from game.cli import mending, surveying  # late, to keep the engine out of other commands' start-up

    typed = surveying.Typed([map], cases, scenario, forces, "", bots, rules)
    mending.run_balance(typed, surveying.Effort(battles, seed, jobs, scheduler), out, json)


def compare(
    before: Named,
    after: Named,
    battles: Annotated[int | None, typer.Option(min=2, max=400_000, help="The most to play on both together.")] = None,
    cases: Cases = "",
    scenario: Scenario = "",
    forces: Forces = "",
    bots: Bots = "",
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = "",
    rules: Rules = None,
    json: Json = False,
) -> None:
    """Find how much the first zone's win rate differs between two versions of a map."""
    from game.cli import mending, surveying

    typed = surveying.Typed([before, after], cases, scenario, forces, "", bots, rules)
    mending.run_compare(typed, surveying.Effort(battles, seed, jobs, scheduler), json)


def pack(
    pieces: Annotated[Path, typer.Option(metavar="FILE", help="The list of pieces that the club owns.")],
    tables: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="How many tables to make.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Write the maps and the booklet here.")],
    width: Annotated[int, typer.Option(min=18, max=240)] = 48,
    depth: Annotated[int, typer.Option(min=18, max=240)] = 48,
    battles: Battles = None,
    cases: Cases = "",
    scenario: Scenario = "",
    forces: Forces = "",
    bots: Bots = "",
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = "",
    rules: Rules = None,
    json: Json = False,
) -> None:
    """Make an evening's fair tables from one club's pieces, with a booklet to print."""
    from game.cli import packing, surveying

    typed = surveying.Typed([], cases, scenario, forces, "", bots, rules)
    order = packing.Order(pieces, tables, (width, depth), out)
    packing.run(order, typed, surveying.Effort(battles, seed, jobs, scheduler), json)
