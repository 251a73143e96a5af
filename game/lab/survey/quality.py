"""Whether a table is a good one: measures of its battles, each beside those of the shipped maps."""

import hashlib
import json
from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import Any, NamedTuple

from game.engine.setup import Setup
from game.files import codec
from game.files.folders import SHIPPED
from game.lab.survey.cases import supported_missions
from game.lab.survey.fairness import Fairness, Players
from game.lab.survey.habits import TRACED
from game.lab.survey.sequential import Interval
from game.lab.tally import interval
from game.lab.traces import BESIDE, SQUARE
from game.table import shapes
from game.table.layout import Point

BASELINE_FILE = SHIPPED / "assets" / "baseline.json"
MOST_NAMED = 12  # idle pieces, in a sentence


class Meaning(NamedTuple):
    label: str
    definition: str
    pattern: str = "{:.0%}"


MEANINGS = {
    "going_first": Meaning("Going first wins", "The win rate of the side that has the first activation."),
    "first_attack": Meaning("Fighting starts in round", "The round of the first attack, on average.", "{:.1f}"),
    "quiet_activations": Meaning(
        "Activations before that", "How many end before the first attack, on average.", "{:.1f}"
    ),
    "ground_used": Meaning(
        "Ground used", f"The share of the table's {SQUARE}″ squares that any unit enters, in an average battle."
    ),
    "idle_pieces": Meaning(
        "Pieces that never mattered",
        f"No unit came within {BESIDE}″ of them, and they were never in the way of an attack, "
        "nor between a unit that had moved and its nearest enemy.",
    ),
    "melee_against_shooting": Meaning(
        "Melee beats shooting", "The win rate of the melee force against the shooting one, in a wipe-out."
    ),
}


class Measure(NamedTuple):
    """`shipped` is the least and the most among the shipped maps. `empty` is the value with no terrain."""

    key: str
    value: float
    battles: int
    interval: Interval | None = None
    shipped: Interval | None = None
    empty: float | None = None

    @property
    def meaning(self) -> Meaning:
        return MEANINGS[self.key]

    @property
    def cells(self) -> tuple[str, str, str, str]:
        """In words, under `HEADS`."""
        written = self.meaning.pattern.format
        here = written(self.value)
        if self.interval:
            here += f" ({self.interval.low * 100:.0f} to {self.interval.high * 100:.0f})"
        shipped = " to ".join(dict.fromkeys(map(written, self.shipped))) if self.shipped else "–"
        return self.meaning.label, here, shipped, "–" if self.empty is None else written(self.empty)


HEADS = ("Is it a good table?", "Here", "Shipped maps", "Empty table")


class IdlePiece(NamedTuple):
    name: str
    number: int  # as on the set-up sheet, from 1
    at: Point


class Quality(NamedTuple):
    """`notes` name the idle pieces, and say what the comparison rests on."""

    measures: list[Measure]
    idle: list[IdlePiece]
    notes: list[str]

    def data(self) -> dict[str, Any]:
        """For `--json`."""
        found: dict[str, Any] = dict.fromkeys(MEANINGS)
        for measure in self.measures:
            found[measure.key] = {name: value for name, value in measure._asdict().items() if name != "key"}
        if found["idle_pieces"]:
            found["idle_pieces"]["pieces"] = [piece._asdict() for piece in self.idle]
        return found


def measures(fairness: Fairness) -> list[Measure]:
    """Those that the battles so far can give, with nothing beside them."""
    habits = fairness.habits
    traced = len(habits.traces)
    entries = len(fairness.plan.table.layout.terrain)
    duel = fairness.duel
    found = []
    if (first := habits.going_first) and first.win_rate is not None:
        found.append(Measure("going_first", first.win_rate, habits.openers.battles, first.interval))
    if attacks := habits.first_attacks:
        found.append(Measure("first_attack", fmean(attack.round for attack in attacks), len(attacks)))
        found.append(Measure("quiet_activations", fmean(attack.activations_before for attack in attacks), len(attacks)))
    if habits.ground_used is not None:
        found.append(Measure("ground_used", habits.ground_used, traced))
    if traced and entries:
        found.append(Measure("idle_pieces", len(habits.idle(entries)) / entries, traced))
    if duel.win_rate is not None:
        spread = Interval(*interval(duel.wins, duel.decided))
        found.append(Measure("melee_against_shooting", duel.win_rate, duel.battles, spread))
    return found


def scenario_of(fairness: Fairness) -> str:
    """A digest of all that a survey plays but its table: the rules, forces, missions and bots."""
    plan = fairness.plan
    missions = list(dict.fromkeys(case.mission for case in plan.cases))
    if missions != supported_missions(plan.table.layout):
        return ""
    setups = [case.setup for case in plan.cases if case.mission == missions[0]]
    return _digest([*setups, *filter(None, [plan.duel])], fairness.lineups)


def _digest(setups: Sequence[Setup], lineups: Sequence[Players]) -> str:
    played = []
    for setup in setups:
        data = codec.setup_data(setup)
        played.append((data["rules"], data["scenario"]["forces"], setup.mission.plain(defaults=False)))
    return hashlib.sha256(json.dumps([played, lineups], sort_keys=True).encode()).hexdigest()[:16]


@cache
def baseline() -> dict[str, Any]:
    """What `python -m game.lab.baseline` measured."""
    found: dict[str, Any] = json.loads(BASELINE_FILE.read_text(encoding="utf-8"))
    return found


def _beside_baseline(measure: Measure) -> Measure:
    known = baseline()
    values = [each[measure.key] for each in known["maps"].values() if measure.key in each]
    shipped = Interval(min(values), max(values)) if values else None
    return measure._replace(shipped=shipped, empty=known["empty"].get(measure.key))


def quality(fairness: Fairness) -> Quality:
    found = measures(fairness)
    if not fairness.habits.traces:
        return Quality([], [], [])
    terrain = fairness.plan.table.layout.terrain
    traced = len(fairness.habits.traces)
    numbers = fairness.habits.idle(len(terrain))
    idle = [IdlePiece(terrain[n].title, n + 1, shapes.tidy(shapes.middle([terrain[n]]))) for n in numbers]
    notes = [_idle_words(idle, traced)] if terrain else []
    known = baseline()
    if scenario_of(fairness) == known["scenario"]:
        found = list(map(_beside_baseline, found))
        notes.append(
            f"Each of the {len(known['maps'])} shipped maps had {known['battles']} bot battles and a duel of "
            f"{known['duels']}, so chance alone moves their win rates by up to about 10 points."
        )
        if idle and traced < TRACED:
            notes.append("With fewer battles than they had, more pieces seem not to matter.")
    else:
        notes.append(f"The shipped maps were measured only with the usual cases and bots of {known['rules']}.")
    return Quality(found, idle, notes)


def _idle_words(idle: Sequence[IdlePiece], battles: int) -> str:
    sample = f"the first {battles} battles" if battles > 1 else "the first battle"
    if not idle:
        return f"Every piece mattered in {sample}."
    named = [f"{piece.name} ({piece.at[0]:.0f}, {piece.at[1]:.0f})" for piece in idle[:MOST_NAMED]]
    rest = f", and {len(idle) - MOST_NAMED} more" if len(idle) > MOST_NAMED else ""
    return f"Never mattered in {sample}: {', '.join(named)}{rest}."
