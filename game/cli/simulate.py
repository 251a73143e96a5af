"""`blindside simulate`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.common import Jobs, Json, Map, Rules, Seed, print_csv, print_json, print_table, progress, say


def _as_table(data: dict[str, Any]) -> None:
    from game.engine.components import SIDES

    rate = data["battles"] / data["seconds"] if data["seconds"] else 0
    say(f"{data['scenario']} on {data['map']}, {data['rules']}: {data['battles']} bot battles, {data['draws']} drawn")
    say(f"{data['mean_rounds']:.1f} rounds and {data['mean_activations']:.1f} activations on average")
    say(f"{rate:.1f} battles and {rate * data['mean_activations']:.0f} activations a second\n")
    sides = zip(SIDES, data["bots"], data["wins"], data["win_rates"], data["intervals"], strict=True)
    rows = [
        (s, bot, wins, "-" if share is None else f"{share:.1%}", f"{low:.1%} to {high:.1%}")
        for s, bot, wins, share, (low, high) in sides
    ]
    print_table(("Side", "Bot", "Wins", "Of decided", "95% interval"), rows)
    say("")
    units = [
        (u["side"], u["name"], f"{u['damage']:.0f}", f"{u['kills']:.2f}", f"{u['survival']:.0%}") for u in data["units"]
    ]
    print_table(("Side", "Unit", "Damage", "Kills", "Survives"), units)


def _as_csv(data: dict[str, Any]) -> None:
    from game.engine.components import SIDES

    rows: list[list[object]] = [
        [
            "side",
            "unit",
            "damage",
            "kills",
            "survival",
            "bot",
            "battles",
            "wins",
            "draws",
            "win_rate",
            "low",
            "high",
            "mean_rounds",
        ]
    ]
    for unit in data["units"]:
        side = SIDES.index(unit["side"])
        ours = [data["bots"][side], data["battles"], data["wins"][side], data["draws"], data["win_rates"][side]]
        rows.append([*unit.values(), *ours, *data["intervals"][side], data["mean_rounds"]])
    print_csv(rows)


def simulate(
    scenario: Annotated[str, typer.Argument(help="A name or a path.")],
    battles: Annotated[int, typer.Option(min=1, max=10_000_000)] = 200,
    seed: Seed = 0,
    jobs: Jobs = None,
    map: Map = None,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="random, quick, cautious, aggressive or veteran.")
    ] = "quick,quick",
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep each battle's record here.")] = None,
    scheduler: Annotated[str, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = "",
    rules: Rules = None,
    json: Json = False,
    csv: Annotated[bool, typer.Option("--csv", help="Write CSV, a row for each unit.")] = False,
) -> None:
    """Play seeded bot battles, and report who wins."""
    from game.bots.players import read_seats
    from game.files.folders import claim
    from game.files.records import SUFFIX
    from game.files.scenarios import load_scenario
    from game.lab.batch import CHUNK, Batch, Match, battle_seed, cores
    from game.lab.tally import Tally

    seats, setup, tally = read_seats(bots), load_scenario(scenario, rules, map), Tally()
    batch = Batch([setup], min(jobs or cores(), -(-battles // CHUNK)), scheduler, keep=save is not None)
    if save:
        save.mkdir(parents=True, exist_ok=True)
    try:
        with progress("Playing") as advance:
            for outcome in batch.run(Match(battle_seed(seed, index), seats) for index in range(battles)):
                tally.add(outcome)
                advance(tally.battles / battles)
                if save:
                    claim(save, f"{setup.name[:36]} {tally.battles:05}", SUFFIX).write_bytes(outcome.record)
    except KeyboardInterrupt:
        say(f"Stopped after {tally.battles} of {battles} battles.", error=True)
    names = {"scenario": setup.name, "map": setup.table.name, "rules": setup.ruleset.rules.name, "bots": seats}
    (print_json if json else _as_csv if csv else _as_table)(names | tally.data() | {"seconds": batch.seconds})
    if tally.battles < battles:
        raise typer.Exit(130)
