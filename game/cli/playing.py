"""The commands that play and replay battles."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli import sharing
from game.cli.common import Json, Map, Rules, print_json, progress, say

if TYPE_CHECKING:
    from game.engine.battle import Battle
    from game.lab.review.findings import Review


def menu(context: typer.Context) -> None:
    """Blindside: tabletop mech skirmishes. With no command, open the main menu."""
    if context.invoked_subcommand is None:
        from game.client.launching import launch

        launch()


def play(
    what: Annotated[str, typer.Argument(metavar="[SCENARIO or RECORD]", help="A name or a path.")] = "",
    rules: Rules = None,
    map: Map = None,
    seed: Annotated[int | None, typer.Option(help="The battle's dice. Fresh ones by default.")] = None,
    bots: Annotated[str, typer.Option(metavar="A,B", help="Who plays each side: person, or a bot's name.")] = "",
) -> None:
    """Start a battle, or resume a saved one."""
    from game.bots.players import PERSON, read_seats
    from game.client import destinations
    from game.client.launching import launch
    from game.files import records
    from game.files.scenarios import new_battle

    def seats(sides: range) -> tuple[str, ...] | None:
        return read_seats(bots, PERSON, sides=len(sides)) if bots else None

    if what and records.is_record(Path(what)):
        record = records.read(Path(what))
        launch(destinations.Resume(record, seats(record.setup.sides)))
    else:
        battle = new_battle(what or None, seed, rules, map)
        launch(destinations.Play(battle, seats(battle.setup.sides)))


def _reviewed(battle: "Battle") -> "Review":
    from game.lab.review.reviewing import review

    with progress("Reviewing") as report:
        return review(battle, report)


def replay(
    file: Annotated[Path, typer.Argument(metavar="RECORD")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Run every order again, and name the first that differs.")
    ] = False,
    log: Annotated[bool, typer.Option("--log", help="Print the battle.")] = False,
    review: Annotated[
        bool, typer.Option("--review", help="Estimate each side's chances, and find where the battle turned.")
    ] = False,
    json: Json = False,
    page: sharing.Report = None,
    clip: sharing.ClipFile = None,
    highlights: sharing.Highlights = False,
    rounds: sharing.Rounds = "",
    orders: sharing.Orders = "",
    camera: sharing.Camera = "",
    size: sharing.Size = "",
    speed: sharing.Speed = None,
    silent: sharing.Silent = False,
) -> None:
    """Watch a saved battle. The options need no window."""
    from game.files import records

    record = records.read(file, sparing=verify and not (log or review))
    sharing.share(record, page, clip, sharing.Filming(highlights, rounds, orders, camera, size, speed, silent))
    if not (verify or log or review or json or page or clip):
        from game.client import destinations
        from game.client.launching import launch

        launch(destinations.Watch(record))
        return
    from game.files.verify import verify as run_again
    from game.lab.debrief import log_text, report
    from game.lab.review.telling import review_data, review_text

    if record.notice:
        say(record.notice, error=True)
    verdict = run_again(record) if verify else None
    reviewed = _reviewed(record.battle()) if review else None
    if json:
        result = record.result and record.result.data
        data = {"title": record.title, "orders": record.orders, "result": result}
        if log:
            data["log"] = [line.strip() for line in log_text(record.battle())]
        if reviewed:
            data |= review_data(reviewed)
        print_json(data | (verdict._asdict() if verdict else {}))
    else:
        if log:
            say(report(record.battle(), record.title))
        if reviewed:
            say(review_text(record.battle(), reviewed, record.title))
        if verdict:
            say(verdict.message)
    if verdict and verdict.status != "verified":
        raise typer.Exit(1 if verdict.status == "altered" else 3)
