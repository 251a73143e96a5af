"""`blindside survey`: its options. The work is in `surveying.py`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import Jobs, Json, Rules, Seed

BATTLES = "The most to play on each map; it stops sooner once the verdict is in. 0 is geometry only."
CASES = "Play only these of wipe-out, objectives, mixed, shooting and melee."
BOTS = "The players. By default two cautious bots play half the battles, and two aggressive ones the rest."


def survey(
    maps: Annotated[list[str], typer.Argument(metavar="MAP...", help="Names, paths or a folder.")],
    battles: Annotated[int | None, typer.Option(min=0, max=1_000_000, help=BATTLES)] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write the HTML report, PNGs and JSON here.")] = None,
    cases: Annotated[str, typer.Option(metavar="WORD,...", help=CASES)] = "",
    scenario: Annotated[str, typer.Option(help="Play only this scenario's forces and mission.")] = "",
    forces: Annotated[str, typer.Option(metavar="A,B", help="Play only these two forces.")] = "",
    duel: Annotated[str, typer.Option(metavar="MELEE,SHOOTING", help="The melee force and the shooting one.")] = "",
    bots: Annotated[str, typer.Option(metavar="A,B", help=BOTS)] = "",
    seed: Seed = 0,
    jobs: Jobs = None,
    rules: Rules = None,
    json: Json = False,
) -> None:
    """Measure a layout, and find out from bot battles whether it is fair. Several are ranked."""
    from game.cli import surveying  # late, to keep the engine out of other commands' start-up

    typed = surveying.Typed(maps, cases, scenario, forces, duel, bots, rules)
    surveying.run(typed, battles, seed, jobs, out, json)
