"""A contract's battle, and how bots fare in it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.contracts import Contract
from game.engine.ruleset import Ruleset
from game.engine.schemas import Force, Mission
from game.engine.setup import Setup
from game.files.catalog import load_map
from game.files.paying import OUR_SIDE
from game.files.scenarios import mission_fault
from game.lab.generator import generate
from game.schema import InputError
from game.table.table import Table

BOT = "quick"
FIRST_SEED = 1_000_000  # above any that a real battle is given, so that a rehearsal shows none of its dice


class Rehearsal(NamedTuple):
    """How many battles bots won with a squad, of those that they played."""

    won: int
    played: int


def setup_of(contract: Contract, ruleset: Ruleset) -> Setup:
    """With nobody yet on Blue's side. Raises InputError if the ground cannot be laid out, or does not suit the job."""
    ground = contract.ground
    rules = ruleset.rules.table
    if ground.style:
        layout = generate(rules, ground.style, contract.seed, size=ground.size)
        table = Table(layout.model_copy(update={"name": ground.name}), rules)
    else:
        table = load_map(ground.map or "", rules)
    mission = Mission(victory=contract.job.victory, rounds=contract.job.rounds)
    if fault := mission_fault(table, mission):
        raise InputError(fault)
    return Setup(ruleset, table, (Force("", ()), contract.enemy), mission, f"{contract.job.name}, {ground.name}")


def rehearse(setup: Setup, battles: int, progress: Callable[[float], object] = lambda _: None) -> Rehearsal:
    """Have the same bot play both sides, so many times."""
    winners: Counter[int | None] = Counter()
    for played in range(battles):
        progress(played / battles)
        seed = FIRST_SEED + played
        result = play_out(Battle(replace(setup, seed=seed)), seat((BOT, BOT), seed)).result
        assert result
        winners[result.winner] += 1
    return Rehearsal(winners[OUR_SIDE], battles)
