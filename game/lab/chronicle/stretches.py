"""The parts of a battle that a clip shows: some orders, some rounds, or its highlights."""

from typing import NamedTuple

from game.engine.events import BattleEnded, Destroyed, Moved, PutOutOfAction, Scored
from game.engine.passages import Passage
from game.engine.story.events import STORY_EVENTS
from game.lab.chronicle.story import Story
from game.schema import InputError

MOST_HIGHLIGHTS = 6
LONGEST_APPROACH = 3  # passages before an attack, in which the attacker's move is shown with it
# What makes a passage worth showing, as if it were that much swing in the chances
FOR_A_KILL = 0.08
FOR_AN_UPSET = 0.06
FOR_A_SCORE = 0.02
FOR_HARM = 0.01
FOR_ANY_ATTACK = 0.001


class Stretch(NamedTuple):
    """The orders from `first` to `last`, with a few words on why they are shown."""

    first: int
    last: int
    label: str = ""


def _check(what: str, first: int, last: int, most: int) -> None:
    if most < 1:
        raise InputError(f"This battle has no {what}s yet")
    if first > last:
        raise InputError(f"The first {what}, {first}, comes after the last, {last}")
    if first < 1 or last > most:
        raise InputError(f"This battle has {what}s 1 to {most}, and no {what} {first if first < 1 else last}")


def of_orders(story: Story, first: int = 1, last: int | None = None) -> Stretch:
    """With no `last`, to the end. Raises InputError if the battle has no such orders."""
    last = max(story.last, first) if last is None else last
    _check("order", first, last, story.last)
    return Stretch(first, last)


def of_rounds(story: Story, first: int, last: int | None = None) -> Stretch:
    """With no `last`, to the end. Raises InputError if the battle has no such rounds."""
    most = max(story.rounds, default=0)
    last = max(most, first) if last is None else last
    _check("round", first, last, most)
    steps = [step for number, orders in story.rounds.items() if first <= number <= last for step in orders]
    if not steps:
        raise InputError(f"No order was given in round {first}")
    return Stretch(steps[0], steps[-1])


def _worth(story: Story, passage: Passage) -> float:
    """Nothing, unless there is something to see."""
    bout = passage.bout
    if not bout and not passage.has(Scored, Destroyed, PutOutOfAction, *STORY_EVENTS):
        return 0.0
    before, after = story.review.chances[passage.first - 1], story.review.chances[passage.last]
    worth = max(now - then for then, now in zip(before, after, strict=True)) + FOR_ANY_ATTACK
    if passage.has(Destroyed, PutOutOfAction):
        worth += FOR_A_KILL
        worth += FOR_AN_UPSET * (1 - bout.chance.destroy) if bout and bout.chance else 0
    worth += FOR_HARM * bool(bout and bout.losses)
    return worth + FOR_A_SCORE * passage.has(Scored)


def _with_its_approach(passages: list[Passage], number: int) -> int:
    """The first step of an attack, or of the move that the attacker has just made."""
    attack = passages[number]
    attacker = attack.bout.first.unit if attack.bout and attack.bout.first else ""
    for earlier in reversed(passages[max(number - LONGEST_APPROACH, 0) : number]):
        movers = {event.unit for event in earlier.events if isinstance(event, Moved)}
        if earlier.bout or movers - {attacker}:
            break
        if movers:
            return earlier.first
    return attack.first


def _label(story: Story, passage: Passage) -> str:
    if passage.has(BattleEnded):
        return "The finish"
    turns = any(moment.first <= passage.last and passage.first <= moment.last for moment in story.review.moments)
    return "A turning point" if turns else ""


def highlights(story: Story) -> list[Stretch]:
    """The passages that swung the chances most or felled a unit, and the finish. A quiet battle is shown whole."""
    passages = story.passages
    worths = [1 + _worth(story, each) if each.has(BattleEnded) else _worth(story, each) for each in passages]
    best = sorted(range(len(passages)), key=lambda number: -worths[number])[:MOST_HIGHLIGHTS]
    chosen = sorted(number for number in best if worths[number] > 0)
    stretches = []
    for nth, number in enumerate(chosen, 1):
        passage = passages[number]
        label = " · ".join(filter(None, (f"Highlight {nth} of {len(chosen)}", _label(story, passage))))
        stretches.append(Stretch(_with_its_approach(passages, number), passage.last, label))
    return stretches or [of_orders(story)]
