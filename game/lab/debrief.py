"""What a battle came to: damage, kills, advantages, trails and luck, and the battle in words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.engine.battle import Battle, Step
from game.engine.components import SIDES, Disabled, Unit, Wreck, unit_names
from game.engine.log import verdict
from game.engine.referee import standing_steps
from game.engine.setup import MISSIONS
from game.table.figure import Figure
from game.table.layout import Point


@dataclass
class Deeds:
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


def debrief(steps: Sequence[Step]) -> dict[str, Deeds]:
    """Damage, kills and expectation count only what was aimed at an enemy or fell on one."""
    last = steps[-1].state
    units = {uid: Deeds(unit.name, unit.side) for uid, parts in last.items() if (unit := parts.get(Unit))}

    down: set[str] = set()

    def hostile(by: str, victim: str) -> bool:
        return by in units and (victim not in units or units[by].side != units[victim].side)

    for index in standing_steps(steps):
        for kind, data in steps[index].events:
            uid = data.get("unit", "")
            if uid not in units:
                continue
            deeds, by = units[uid], data.get("by", uid)
            victim = data.get("target", uid if "by" in data else "")
            if "expected" in data and hostile(by, victim):
                units[by].expected += data["expected"]
            if kind == "attack":
                deeds.advantages.update(data.get("advantages", ()))
            elif kind == "damage":
                deeds.taken += data["amount"]
                if hostile(by, uid):
                    units[by].damage += data["amount"]
            elif kind in ("destroyed", "disabled") and uid not in down:
                down.add(uid)
                if hostile(by, uid):
                    units[by].kills += 1
            elif kind == "activate":
                deeds.activations += 1
            elif kind == "move":
                deeds.trails.append([(point[0], point[1]) for point in data["path"]])
    for uid, deeds in units.items():
        if Wreck in last[uid] or Disabled in last[uid]:
            figure = last[uid][Wreck].figure if Wreck in last[uid] else last[uid].get(Figure)
            deeds.fell_at = figure and figure.at
    return units


def luck(units: dict[str, Deeds], side: int) -> tuple[int, float]:
    """A side's damage dealt, and the damage that its attacks should have dealt on average."""
    ours = [deeds for deeds in units.values() if deeds.side == side]
    return sum(deeds.damage for deeds in ours), sum(deeds.expected for deeds in ours)


def advantage_words(deeds: Deeds) -> str:
    return ", ".join(f"{name} ×{count}" for name, count in sorted(deeds.advantages.items()))


def log_text(battle: Battle) -> list[str]:
    names = unit_names(battle.state)
    return [
        ("\n" if event.kind in ("round", "result") else "    " if line.detail else "  ") + line.text
        for step in battle.steps
        for event in step.events
        for line in battle.ruleset.describe(event, names)
    ]


def report(battle: Battle, title: str) -> str:
    """The whole battle as readable text."""
    setup, units = battle.setup, debrief(battle.steps)
    result = verdict(*battle.result) if battle.result else f"Unfinished, in round {battle.round}"
    lines = [title, f"{setup.ruleset.rules.name} on {setup.table.name}. {MISSIONS[setup.mission.victory]}", result]
    for side, force in enumerate(setup.forces):
        dealt, expected = luck(units, side)
        lines += ["", f"{SIDES[side]}: {force.name}, {dealt} damage dealt against {expected:.0f} expected"]
        for deeds in (deeds for deeds in units.values() if deeds.side == side):
            facts = [
                f"{deeds.damage} damage",
                f"kills {deeds.kills}",
                advantage_words(deeds),
                "out of the fight" * bool(deeds.fell_at),
            ]
            lines.append(f"  {deeds.name}: {'; '.join(filter(None, facts))}")
    return "\n".join([*lines, "", *log_text(battle)]) + "\n"
