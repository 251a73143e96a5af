"""From a battle's steps to what the result card shows after each event. No rule is run."""

from collections.abc import Iterator, Sequence
from functools import reduce

from game.engine.bouts import Bout, Fate
from game.engine.components import Snapshot, Unit, lineup_in, unit_names
from game.engine.events import Attacked, Damaged, Event, RolledOff
from game.engine.orders import MoveOrder, PlaceOrder, TakeBack
from game.engine.schemas import Rules
from game.engine.sides import Cast
from game.engine.steps import Step
from game.engine.views import Die, Pool


def no_bout(rules: Rules, state: Snapshot) -> Bout:
    units = {uid: parts[Unit] for uid, parts in state.items() if Unit in parts}
    return Bout(Cast(units, lineup_in(state)), rules)


def starts_afresh(step: Step) -> bool:
    """Whether a step is a new action, and so no answer to the one before."""
    return bool(getattr(step.order, "target", "")) or isinstance(step.order, MoveOrder | PlaceOrder | TakeBack)


def _is_another_action(bout: Bout, step: Step) -> bool:
    """Whether a step opens with a unit doing something that has no place in the bout, such as moving."""
    names = unit_names(step.state)
    for event in step.events:
        if lines := event.lines(names):
            return bool(lines[0].unit) and event.tell(bout) == bout
    return False


def carried_into(bout: Bout, step: Step) -> Bout:
    """A bout as a step begins: an answer to a prompt carries it on, and the next action clears it."""
    if bout.first and (starts_afresh(step) or _is_another_action(bout, step)):
        return bout.cleared()
    return bout


def _plainly_rolled(bout: Bout, attack: Attacked, step: Step) -> Bout:
    """A rule system with no events of its own has its dice shown as they fell, and misses if it does no damage."""
    rolled_off = sum(len(event.dice) for event in step.events if isinstance(event, RolledOff))
    rolls = step.dice[: len(step.dice) - rolled_off]
    hit = any(isinstance(event, Damaged) for event in step.events)
    for sides in sorted({roll.sides for roll in rolls}):
        dice = tuple(Die(roll.face, 1) for roll in rolls if roll.sides == sides)
        bout = bout.rolled(Pool(f"{len(dice)}d{sides}", bout.side(attack.unit), dice, "Roll", sides))
    return bout if hit else bout.settled(Fate.MISSED, "No damage")


def told(bout: Bout, step: Step) -> Iterator[tuple[Event, Bout]]:
    """Each of a step's events, with the bout as it leaves it. `bout` is as `carried_into` gives it."""
    attacks = [event for event in step.events if isinstance(event, Attacked)]
    for event in step.events:
        bout = event.tell(bout)
        if type(event) is Attacked and len(attacks) == 1 and step.dice and not _tells_its_dice(bout, step):
            bout = _plainly_rolled(bout, event, step)
        yield event, bout


def _tells_its_dice(bout: Bout, step: Step) -> bool:
    return any(shot.pools for event in step.events for shot in event.tell(bout).shots)


def after(bout: Bout, step: Step) -> Bout:
    """The card once another step has been played."""
    bout = carried_into(bout, step)
    return [bout, *(later for _, later in told(bout, step))][-1]


def bout_after(rules: Rules, steps: Sequence[Step]) -> Bout:
    """What the card shows once these steps have been played."""
    start = next((index for index in reversed(range(len(steps))) if starts_afresh(steps[index])), 0)
    return reduce(after, steps[start:], no_bout(rules, steps[-1].state))
