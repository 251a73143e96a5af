"""What the other sides have done since a side last acted, as a few moments that can be shown again."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine import telling
from game.engine.battle import Battle
from game.engine.bouts import Bout
from game.engine.components import BATTLE, Clock, Unit, unit_names
from game.engine.events import Activated, Moved

MOST_STEPS = 600  # that are looked through
MOST_MOVERS_NAMED = 2


class Moment(NamedTuple):
    """The steps from `first` to `last`: a run of `moves`, one attack's `bout`, or something that is only `said`."""

    side: int
    first: int
    last: int
    moves: tuple[Moved, ...] = ()
    bout: Bout | None = None
    said: str = ""


class Recap(NamedTuple):
    """`captions` are those of the `moments`."""

    side: int
    moments: tuple[Moment, ...]
    captions: tuple[str, ...]
    summary: str


def _moment_of(battle: Battle, index: int) -> Moment | None:
    """A step that shows no attack. The referee's are no moments, and nor are answers to prompts."""
    step = battle.steps[index]
    if step.side is None:
        return None
    if moves := tuple(event for event in step.events if isinstance(event, Moved)):
        return Moment(step.side, index, index, moves)
    asked = battle.at(index - 1).decision
    if asked and asked.reaction:
        return None
    names = unit_names(step.state)
    lines = [line for event in step.events if not isinstance(event, Activated) for line in event.lines(names)]
    return Moment(step.side, index, index, said=lines[0].text if lines and lines[0].unit else "")


def _moments(battle: Battle, start: int) -> Iterator[Moment]:
    """An attack is given again, longer, for each answer that carries it on."""
    bout = telling.no_bout(battle.ruleset.rules, battle.state)
    began = start
    for index in range(start, len(battle.steps)):
        step = battle.steps[index]
        carried = telling.carried_into(bout, step)
        bout = telling.after(bout, step)
        if not carried.first:
            began = index
        if bout.first and bout != carried:
            yield Moment(bout.side(bout.first.unit), began, index, bout=bout)
        elif moment := _moment_of(battle, index):
            yield moment


def _joined(moments: Sequence[Moment]) -> list[Moment]:
    joined: list[Moment] = []
    for moment in moments:
        previous = joined[-1] if joined else None
        if previous and previous.first == moment.first:
            joined[-1] = moment
        elif previous and previous.moves and moment.moves and previous.side == moment.side:
            joined[-1] = previous._replace(last=moment.last, moves=previous.moves + moment.moves)
        elif moment.moves or moment.bout or moment.said:
            joined.append(moment)
    return joined


def _start(battle: Battle, side: int) -> int:
    """The side's last move or attack, or else the first step after deployment."""
    steps = battle.steps
    earliest = max(len(steps) - MOST_STEPS, 1)
    for index in reversed(range(earliest, len(steps))):
        if not steps[index - 1].state[BATTLE][Clock].round:
            return index + 1
        if steps[index].side == side and telling.starts_afresh(steps[index]):
            return index
    return earliest


def _attack_caption(bout: Bout) -> str:
    assert bout.first
    target = bout.first.target
    loss = bout.loss(target)
    harm = f"{loss.damage} damage" if loss.damage else "no damage"
    only_shots_fate = bout.shots[0].word if len(bout.shots) == 1 else ""
    outcome = loss.fall or only_shots_fate or harm
    return f"{bout.name(bout.first.unit)} attacked {bout.name(target)}: {outcome.lower()}"


def _caption(moment: Moment, names: dict[str, str]) -> str:
    if moment.bout:
        return _attack_caption(moment.bout)
    movers = list(dict.fromkeys(move.unit for move in moment.moves))
    if len(movers) > MOST_MOVERS_NAMED:
        return f"{len(movers)} units moved"
    return moment.said or f"{' and '.join(names[uid] for uid in movers)} moved"


def _summary(moments: Sequence[Moment], side: int) -> str:
    """`side` is the one that is being told."""
    movers = {move.unit for moment in moments for move in moment.moves}
    bouts = [moment.bout for moment in moments if moment.bout]
    losses = [loss for bout in bouts for loss in bout.losses if bout.side(loss.unit) == side]
    damage = sum(loss.damage for loss in losses)
    fallen = len({loss.unit for loss in losses if loss.fall})
    counts = {
        f"{len(movers)} moved": len(movers),
        f"{len(bouts)} attack{'s' * (len(bouts) != 1)}": len(bouts),
        f"{damage} damage": damage,
        f"{fallen} of yours down": fallen,
    }
    return " · ".join(words for words, count in counts.items() if count) or moments[-1].said


def recap(battle: Battle, side: int) -> Recap | None:
    """None if the other side has done nothing, or once this side has done more than pick a unit."""
    theirs: list[Moment] = []
    answered = False
    for moment in _moments(battle, _start(battle, side)):
        if moment.side != side:
            theirs = [moment] if answered else [*theirs, moment]
        elif moment.moves or moment.bout:
            theirs = []
        answered = moment.side == side
    if not (moments := _joined(theirs)):
        return None
    names = {uid: parts[Unit].name for uid, parts in battle.state.items() if Unit in parts}
    captions = tuple(_caption(moment, names) for moment in moments)
    return Recap(moments[0].side, tuple(moments), captions, _summary(moments, side))
