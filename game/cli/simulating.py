"""The work of `blindside simulate`: playing a batch, and printing its tally."""

from contextlib import closing
from pathlib import Path
from typing import Any

from game.bots.players import read_seats
from game.cli.common import print_csv, print_json, print_table, progress, say
from game.files.folders import claimed
from game.files.records import SUFFIX
from game.files.scenarios import load_scenario
from game.lab.batch import Batch, Pairing, battle_seed
from game.lab.tally import Tally
from game.lab.workers import cores

BATTLES_WORTH_A_PROCESS = 4
UNIT_COLUMNS = ("side", "unit", "damage", "kills", "survival")
SIDE_COLUMNS = ("bot", "battles", "wins", "draws", "win_rate", "low", "high", "mean_rounds")


class Simulation:
    """A scenario and its bots, named as on the command line. However `play` ends, `show` has what was finished."""

    def __init__(self, scenario: str, rules: str | None, map: str | None, bots: str) -> None:
        self.setup = load_scenario(scenario, rules, map)
        self.bots = read_seats(bots, sides=len(self.setup.sides))
        self.tally = Tally(self.setup.lineup)
        self.seconds = 0.0

    def play(self, battles: int, seed: int, jobs: int | None, scheduler: str, save: Path | None) -> None:
        jobs = min(jobs or cores(), 1 + battles // BATTLES_WORTH_A_PROCESS)
        batch = Batch([self.setup], jobs, scheduler, keep=save is not None)
        pairings = (Pairing(battle_seed(seed, index), self.bots) for index in range(battles))
        if save:
            save.mkdir(parents=True, exist_ok=True)
        with progress("Playing") as advance, closing(batch.run(pairings)) as outcomes:
            for outcome in outcomes:
                self.tally.add(outcome)
                self.seconds = batch.seconds
                advance(self.tally.battles / battles)
                if save:
                    with claimed(save, f"{self.setup.name[:36]} {self.tally.battles:05}", SUFFIX) as path:
                        path.write_bytes(outcome.record)

    def show(self, battles_asked: int, json: bool, csv: bool) -> None:
        if self.tally.battles < battles_asked:
            say(f"Stopped after {self.tally.battles} of {battles_asked} battles.", error=True)
        data = {
            "scenario": self.setup.name,
            "map": self.setup.table.name,
            "rules": self.setup.ruleset.rules.name,
            "sides": self.setup.lineup.names,
            "teams": [team + 1 for team in self.setup.lineup.teams],
            "bots": self.bots,
            **self.tally.data(),
            "seconds": self.seconds,
        }
        if json:
            print_json(data)
        elif csv:
            _print_rows(data)
        else:
            _print_tables(data)


def _print_tables(data: dict[str, Any]) -> None:
    rate = data["battles"] / data["seconds"] if data["seconds"] else 0
    say(f"{data['scenario']} on {data['map']}, {data['rules']}: {data['battles']} bot battles, {data['draws']} drawn")
    say(f"{data['mean_rounds']:.1f} rounds and {data['mean_activations']:.1f} activations on average")
    say(f"{rate:.1f} battles and {rate * data['mean_activations']:.0f} activations a second\n")

    sides = []
    for side, bot in enumerate(data["bots"]):
        win_rate = data["win_rates"][side]
        low, high = data["intervals"][side]
        share = "-" if win_rate is None else f"{win_rate:.1%}"
        sides.append((data["sides"][side], bot, data["wins"][side], share, f"{low:.1%} to {high:.1%}"))
    print_table(("Side", "Bot", "Wins", "Of decided", "95% interval"), sides)
    say("")

    units = [
        (unit["side"], unit["name"], f"{unit['damage']:.0f}", f"{unit['kills']:.2f}", f"{unit['survival']:.0%}")
        for unit in data["units"]
    ]
    print_table(("Side", "Unit", "Damage", "Kills", "Survives"), units)


def _print_rows(data: dict[str, Any]) -> None:
    rows: list[tuple[object, ...]] = [UNIT_COLUMNS + SIDE_COLUMNS]
    for unit in data["units"]:
        side = data["sides"].index(unit["side"])
        own = (unit["side"], unit["name"], unit["damage"], unit["kills"], unit["survival"])
        counts = (data["bots"][side], data["battles"], data["wins"][side], data["draws"])
        rows.append((*own, *counts, data["win_rates"][side], *data["intervals"][side], data["mean_rounds"]))
    print_csv(rows)
