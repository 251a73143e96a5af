"""Turning points: the attacks, moves and scores that changed the chances most."""

from collections.abc import Iterator, Sequence

from game.engine.components import unit_names
from game.engine.events import (
    Activated,
    Attacked,
    BattleEnded,
    Damaged,
    Destroyed,
    Moved,
    Placed,
    PutOutOfAction,
    RoundBegan,
    Scored,
)
from game.engine.orders import Concede
from game.engine.steps import Step, standing_steps
from game.lab.review.findings import BySide, Moment

MOST = 5
LEAST_SWING = 0.1
MOST_CLAUSES = 3
BEGINNINGS = (Activated, Attacked, Moved, Placed)
OUTCOMES = (Destroyed, PutOutOfAction, Scored, BattleEnded)


def _begins_an_episode(step: Step) -> bool:
    if step.side is None or isinstance(step.order, Concede):
        return True
    if any(isinstance(event, BEGINNINGS) for event in step.events[:1]):
        return True
    is_an_answer = any(isinstance(event, Damaged) for event in step.events)
    return not is_an_answer and any(isinstance(event, (*BEGINNINGS, RoundBegan, BattleEnded)) for event in step.events)


def _episodes(steps: Sequence[Step]) -> Iterator[range]:
    """Runs of steps that belong together, such as an attack and the answers to it. None has been taken back."""
    run = range(0)
    for index in standing_steps(steps)[1:]:
        if run and index == run.stop and not _begins_an_episode(steps[index]):
            run = range(run.start, index + 1)
            continue
        if run:
            yield run
        run = range(index, index + 1)
    if run:
        yield run


def _words(steps: Sequence[Step]) -> str:
    """What was done, and what came of it, in the log's words."""
    names = unit_names(steps[-1].state)
    events = [event for step in steps for event in step.events]
    attacks = [event for event in events if isinstance(event, Attacked)]
    outcomes = [event for event in events if isinstance(event, OUTCOMES)]
    telling = [*attacks[:1], *outcomes] or events
    clauses = [line.text for event in telling for line in event.lines(names) if not line.detail][:MOST_CLAUSES]
    if attacks and not outcomes:
        damage = sum(event.amount for event in events if isinstance(event, Damaged) and event.by == attacks[0].unit)
        clauses.append(f"It does {damage or 'no'} damage")
    return ". ".join(clauses or ["The turn passes"]) + "."


def turning_points(steps: Sequence[Step], chances: Sequence[BySide]) -> list[Moment]:
    """The few largest swings, in the battle's order."""
    swings = []
    for run in _episodes(steps):
        before, after = chances[run.start - 1], chances[run[-1]]
        gains = [now - then for then, now in zip(before, after, strict=True)]
        swings.append(Moment("turning-point", run.start, run[-1], gains.index(max(gains)), "", before, after))
    largest = sorted(swings, key=lambda moment: -moment.size)[:MOST]
    kept = sorted((moment for moment in largest if moment.size >= LEAST_SWING), key=lambda moment: moment.first)
    return [moment._replace(words=_words(steps[moment.first : moment.last + 1])) for moment in kept]
