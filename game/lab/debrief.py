"""What a battle came to: damage, kills, advantages, trails and luck, and the battle in words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.engine.battle import Battle
from game.engine.components import Disabled, Unit, Withdrawn, Wreck, lineup_in, unit_names
from game.engine.events import (
    Activated,
    Attacked,
    BattleEnded,
    Damaged,
    Destroyed,
    Event,
    Moved,
    PutOutOfAction,
    RoundBegan,
)
from game.engine.orders import TakeBack
from game.engine.sides import Lineup
from game.engine.standings import aim_of
from game.engine.steps import Step, standing_steps
from game.engine.story.wording import goals_as_they_stand
from game.table.figure import Figure
from game.table.layout import Point


@dataclass
class UnitSummary:
    """What one unit did in a battle. `damage`, `expected` and `kills` count only what fell on an enemy."""

    name: str
    side: int
    damage: int = 0
    expected: float = 0.0
    taken: int = 0
    kills: int = 0
    activations: int = 0
    advantages: Counter[str] = field(default_factory=Counter)
    trails: list[list[Point]] = field(default_factory=list)
    fell_at: Point | None = None
    withdrawn: bool = False


class Luck(NamedTuple):
    """A side's damage dealt, and what its attacks should have dealt on average, given both sides' choices."""

    dealt: int
    expected: float


class _Tally:
    """Adds events up, unit by unit."""

    def __init__(self, units: dict[str, UnitSummary], lineup: Lineup) -> None:
        self.units = units
        self._lineup = lineup
        self._fallen: set[str] = set()

    def _hostile(self, by: str, victim: str) -> bool:
        """Harm that is nobody's doing, or that falls on a friend, is to nobody's credit."""
        units = self.units
        return by in units and victim in units and self._lineup.hostile(units[by].side, units[victim].side)

    def count(self, event: Event) -> None:
        units = self.units
        if (expectation := event.expectation) and self._hostile(expectation.by, expectation.target):
            units[expectation.by].expected += expectation.damage
        match event:
            case Activated():
                units[event.unit].activations += 1
            case Moved():
                units[event.unit].trails.append([(leg.x, leg.y) for leg in event.path])
            case Attacked():
                units[event.unit].advantages.update(event.advantages)
            case Damaged():
                units[event.unit].taken += event.amount
                if self._hostile(event.by, event.unit):
                    units[event.by].damage += event.amount
            case Destroyed() | PutOutOfAction() if event.unit not in self._fallen:
                self._fallen.add(event.unit)
                if self._hostile(event.by, event.unit):
                    units[event.by].kills += 1


def _fell_at(parts: Mapping[type, Any]) -> Point | None:
    figure: Figure | None = None
    if Wreck in parts:
        figure = parts[Wreck].figure
    elif Disabled in parts:
        figure = parts.get(Figure)
    return figure.at if figure else None


def debrief(steps: Sequence[Step]) -> dict[str, UnitSummary]:
    """Each unit's summary, by id. Steps that the referee took back do not count."""
    units = {}
    for uid, parts in steps[-1].state.items():
        if unit := parts.get(Unit):
            units[uid] = UnitSummary(unit.name, unit.side, fell_at=_fell_at(parts), withdrawn=Withdrawn in parts)
    tally = _Tally(units, lineup_in(steps[-1].state))
    for index in standing_steps(steps):
        for event in steps[index].events:
            tally.count(event)
    return units


def luck(units: dict[str, UnitSummary], side: int) -> Luck:
    ours = [unit for unit in units.values() if unit.side == side]
    return Luck(sum(unit.damage for unit in ours), sum(unit.expected for unit in ours))


def advantage_words(unit: UnitSummary) -> str:
    """How often it had each advantage: `Blindside ×2, High Ground ×1`."""
    return ", ".join(f"{name} ×{count}" for name, count in sorted(unit.advantages.items()))


def log_text(battle: Battle) -> list[str]:
    """The whole log, a line to an item. Rounds and the result stand out, and details are indented."""
    names = unit_names(battle.state)
    standing = set(standing_steps(battle.steps))
    found = []
    for index, step in enumerate(battle.steps):
        cancelled = index not in standing and not isinstance(step.order, TakeBack)
        for event in step.events:
            for line in event.lines(names):
                indent = "    " if line.detail else "  "
                start = "\n" if isinstance(event, RoundBegan | BattleEnded) else indent
                found.append(f"{start}{line.text} (taken back)" if cancelled else start + line.text)
    return found


def _unit_line(unit: UnitSummary) -> str:
    facts = [f"{unit.damage} damage", f"kills {unit.kills}"]
    if unit.advantages:
        facts.append(advantage_words(unit))
    if unit.fell_at or unit.withdrawn:
        facts.append("out of the fight")
    return f"  {unit.name}: {'; '.join(facts)}"


def report(battle: Battle, title: str) -> str:
    """The whole battle as readable text."""
    setup = battle.setup
    units = debrief(battle.steps)
    result = battle.result.verdict if battle.result else f"Unfinished, in round {battle.round}"
    lines = [title, f"{setup.ruleset.rules.name} on {setup.table.name}. {aim_of(setup.mission, setup.lineup)}", result]
    lines += goals_as_they_stand(setup, battle.state)
    for side, force in enumerate(setup.forces):
        dealt, expected = luck(units, side)
        lines += ["", f"{setup.lineup.names[side]}: {force.name}, {dealt} damage dealt against {expected:.0f} expected"]
        lines += [_unit_line(unit) for unit in units.values() if unit.side == side]
    return "\n".join([*lines, "", *log_text(battle)]) + "\n"
