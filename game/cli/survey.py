"""`blindside survey`: its options. The work is in `surveying.py`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import Jobs, Json, Rules, Scheduler, Seed

BATTLES = "The most to play on each map; it stops sooner once the verdict is in. 0 is geometry only."
CASES = "Play only these of wipe-out, objectives, mixed, shooting and melee."
BOTS = "The players. By default two cautious bots play half the battles, and two aggressive ones the rest."
CAUSES = "If a table is unfair, spend some of its battles on finding what makes it so."

Cases = Annotated[str, typer.Option(metavar="WORD,...", help=CASES)]
Scenario = Annotated[str, typer.Option(help="Play only this scenario's forces and mission.")]
Forces = Annotated[str, typer.Option(metavar="A,B", help="Play only these two forces.")]
Bots = Annotated[str, typer.Option(metavar="A,B", help=BOTS)]


def survey(
    maps: Annotated[list[str], typer.Argument(metavar="MAP...", help="Names, paths or a folder.")],
    battles: Annotated[int | None, typer.Option(min=0, max=1_000_000, help=BATTLES)] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write the HTML report, PNGs and JSON here.")] = None,
    cases: Cases = "",
    scenario: Scenario = "",
    forces: Forces = "",
    duel: Annotated[str, typer.Option(metavar="MELEE,SHOOTING", help="The melee force and the shooting one.")] = "",
    bots: Bots = "",
    causes: Annotated[bool, typer.Option("--causes/--no-causes", help=CAUSES)] = True,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = "",
    rules: Rules = None,
    json: Json = False,
) -> None:
    """Measure a layout, and find out from bot battles whether it is fair. Several are ranked."""
    from game.cli import surveying  # late, to keep the engine out of other commands' start-up

    typed = surveying.Typed(maps, cases, scenario, forces, duel, bots, rules)
    surveying.run(typed, surveying.Effort(battles, seed, jobs, scheduler), causes, out, json)
