"""A battle's steps in the groups that a watcher would see as one thing happening. No rule is run."""

from typing import NamedTuple

from game.engine import telling
from game.engine.battle import Battle
from game.engine.bouts import Bout
from game.engine.components import BATTLE, Clock
from game.engine.events import Event
from game.engine.orders import AttackOrder
from game.engine.steps import standing_steps


class Passage(NamedTuple):
    """The steps from `first` to `last`: one order, or an attack with all the answers to it, which has a `bout`."""

    first: int
    last: int
    round: int
    events: tuple[Event, ...]
    bout: Bout | None = None

    def has(self, *kinds: type[Event]) -> bool:
        return any(isinstance(event, kinds) for event in self.events)


def round_of(battle: Battle, step: int) -> int:
    """The round in which an order was given. Deployment is 0."""
    return int(battle.steps[max(step - 1, 0)].state[BATTLE][Clock].round)


def passages_of(battle: Battle) -> list[Passage]:
    """In order, without the opening and whatever the referee took back."""
    steps = battle.steps
    found: list[Passage] = []
    bout = telling.no_bout(battle.ruleset.rules, battle.state)
    standing = set(standing_steps(steps))
    attack = 0  # which passage the bout began in
    declared = False  # an attack has been ordered, and a prompt comes before anything is rolled
    for index, step in enumerate(steps[1:], 1):
        carried = telling.carried_into(bout, step)
        bout = telling.after(bout, step)
        if index not in standing:
            continue
        if telling.starts_afresh(step) or not (carried.first or declared):
            attack = len(found)
            declared = isinstance(step.order, AttackOrder)
        declared = declared and not bout.first
        found.append(Passage(index, index, round_of(battle, index), step.events))
        if bout.first and bout != carried:
            parts = found[attack:]
            events = tuple(event for part in parts for event in part.events)
            found[attack:] = [parts[0]._replace(last=index, events=events, bout=bout)]
    return found
