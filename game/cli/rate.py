"""`blindside rate`: its options. The work is in `rating.py`."""

from typing import Annotated

import typer

from game.cli.common import Jobs, Json, Map, Rules, Scheduler, Seed


def rate(
    subject: Annotated[str, typer.Argument(metavar="UNIT", help="A unit or a force, by name or path.")],
    battles: Annotated[int | None, typer.Option(min=1, max=100_000, help="400 by default.")] = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    map: Map = None,
    scheduler: Scheduler = "",
    rules: Rules = None,
    json: Json = False,
) -> None:
    """Measure what a unit or a force is worth in points, by bot battles."""
    from game.cli import rating  # late, to keep the engine out of other commands' start-up
    from game.lab.rating.rater import DEFAULT_BATTLES, rater_for

    battles = battles or DEFAULT_BATTLES
    rater = rater_for(subject, rules, map, seed)
    try:
        rating.play(rater, battles, jobs, scheduler)
    except KeyboardInterrupt:
        raise typer.Exit(130) from None
    finally:
        rating.show(rater, battles, json)
