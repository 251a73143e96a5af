"""One bot battle of a batch, and what is kept of it. It follows from its own seed, wherever it is played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.bots.luck import luck_of
from game.bots.players import play_out, seat
from game.engine.battle import Battle
from game.engine.components import Health, Unit
from game.engine.events import Attacked
from game.engine.schemas import Force
from game.engine.setup import Setup
from game.engine.steps import Step
from game.files.records import Journal
from game.lab.debrief import debrief
from game.lab.traces import Trace, opener, trace
from game.table.figure import Figure
from game.table.layout import Point


class Pairing(NamedTuple):
    """One battle to play. `setup` indexes the batch's set-ups, which share one table and one set of rules.

    The outcome of one that is `studied` has its `luck`, `shots` and `opener`. If `traced`, it has a `trace`.
    With `forces`, those fight in place of the set-up's own.
    """

    seed: int
    bots: tuple[str, ...]
    setup: int = 0
    first: int | None = None
    swap_zones: int = False
    studied: bool = False
    traced: bool = False
    forces: tuple[Force, ...] = ()

    def on(self, setups: Sequence[Setup]) -> Setup:
        """The set-up of this one battle."""
        setup = setups[self.setup]
        forces = self.forces or setup.forces
        return replace(setup, forces=forces, seed=self.seed, first=self.first, swap_zones=self.swap_zones)


class UnitOutcome(NamedTuple):
    name: str
    side: int
    damage: int
    kills: int
    fell_at: Point | None


class Shot(NamedTuple):
    """An attack by a `side`. `harm` is the share of its target's full health that it could expect to take."""

    side: int
    start: Point
    end: Point
    harm: float


class Outcome(NamedTuple):
    """How a pairing ended. `winner` is as in `Result`, and `record` is empty unless it was asked for."""

    pairing: Pairing
    winner: int | None
    rounds: int
    activations: int
    units: tuple[UnitOutcome, ...]
    advantages: dict[str, int]
    record: bytes = b""
    luck: float = 0.0  # what the dice added to Blue's chance of winning
    shots: tuple[Shot, ...] = ()
    opener: int | None = None
    trace: Trace | None = None


def battle_seed(seed: int, index: int) -> int:
    """The seed of one battle of a batch. Batches with different seeds share none."""
    return seed * 10_000_000 + index


def play(setups: Sequence[Setup], pairing: Pairing, keep: bool = False) -> Outcome:
    """Play one pairing to its end. With `keep`, the outcome holds its record."""
    battle = play_out(Battle(pairing.on(setups)), seat(pairing.bots, pairing.seed))
    assert battle.result
    units = debrief(battle.steps).values()
    advantages: Counter[str] = Counter()
    for unit in units:
        advantages += unit.advantages
    return Outcome(
        pairing,
        winner=battle.result.winner,
        rounds=battle.round,
        activations=sum(unit.activations for unit in units),
        units=tuple(UnitOutcome(unit.name, unit.side, unit.damage, unit.kills, unit.fell_at) for unit in units),
        advantages=dict(advantages),
        record=b"".join(Journal.of(battle, seats=list(pairing.bots)).lines) if keep else b"",
        luck=luck_of(battle.setup, battle.steps) if pairing.studied else 0.0,
        shots=tuple(_shots(battle.steps)) if pairing.studied else (),
        opener=opener(battle.steps) if pairing.studied else None,
        trace=trace(battle.setup.table, battle.steps) if pairing.traced else None,
    )


def _shots(steps: Sequence[Step]) -> Iterator[Shot]:
    for before, step in pairwise(steps):
        for event in step.events:
            if isinstance(event, Attacked):
                attacker = before.state[event.unit]
                target = before.state[event.target]
                if Figure in attacker and Figure in target:
                    harm = min(event.expected / target[Health].full, 1)
                    yield Shot(attacker[Unit].side, attacker[Figure].at, target[Figure].at, harm)
