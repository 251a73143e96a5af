"""Turning points: the attacks, moves and scores that changed the chances most."""

from collections.abc import Sequence

from game.engine.battle import Battle
from game.engine.components import unit_names
from game.engine.events import (
    Activated,
    Attacked,
    BattleEnded,
    Damaged,
    Destroyed,
    Event,
    Moved,
    Placed,
    PutOutOfAction,
    RoundBegan,
    Scored,
)
from game.engine.orders import AttackOrder, Concede
from game.engine.passages import passages_of
from game.engine.steps import Step
from game.lab.review.findings import BySide, Moment

MOST = 5
LEAST_SWING = 0.1
MOST_CLAUSES = 3
BEGINNINGS = (Activated, Attacked, Moved, Placed, RoundBegan, BattleEnded)
OUTCOMES = (Destroyed, PutOutOfAction, Scored, BattleEnded)


def _begins_an_episode(step: Step) -> bool:
    if step.side is None or isinstance(step.order, AttackOrder | Concede):
        return True
    return any(isinstance(event, BEGINNINGS) for event in step.events)


def _episodes(battle: Battle) -> list[range]:
    """Each passage, such as a volley with the answers to it, together with the quiet orders that follow it."""
    runs: list[range] = []
    for passage in passages_of(battle):
        start = passage.first
        if runs and runs[-1].stop == start and not _begins_an_episode(battle.steps[start]):
            start = runs.pop().start
        runs.append(range(start, passage.last + 1))
    return runs


def _words(steps: Sequence[Step]) -> str:
    """What was done, and what came of it, in the log's words."""
    names = unit_names(steps[-1].state)
    events = [event for step in steps for event in step.events]
    attacks = [event for event in events if isinstance(event, Attacked)]
    outcomes = [event for event in events if isinstance(event, OUTCOMES)]
    others = [event for event in events if not isinstance(event, RoundBegan)]
    telling: Sequence[Event] = [*attacks[:1], *outcomes]
    lines = [line for event in telling or others for line in event.lines(names)]
    clauses = [line.text for line in lines if not line.detail][:MOST_CLAUSES]
    if attacks and not outcomes:
        damage = sum(event.amount for event in events if isinstance(event, Damaged) and event.by == attacks[0].unit)
        clauses.append(f"It does {damage or 'no'} damage")
    if len(others) < len(events):
        clauses.append("The next round begins")
    return ". ".join(clauses or ["The turn passes"]) + "."


def turning_points(battle: Battle, chances: Sequence[BySide]) -> list[Moment]:
    """The few largest swings, in the battle's order."""
    swings = []
    for run in _episodes(battle):
        before, after = chances[run.start - 1], chances[run[-1]]
        gains = [now - then for then, now in zip(before, after, strict=True)]
        swings.append(Moment("turning-point", run.start, run[-1], gains.index(max(gains)), "", before, after))
    largest = sorted(swings, key=lambda moment: -moment.size)[:MOST]
    kept = sorted((moment for moment in largest if moment.size >= LEAST_SWING), key=lambda moment: moment.first)
    return [moment._replace(words=_words(battle.steps[moment.first : moment.last + 1])) for moment in kept]
