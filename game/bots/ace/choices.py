"""The terms of attacks, answers and any other orders that an advisor has scored."""

import math
from collections.abc import Callable, Sequence

from game.bots.ace import reasons
from game.bots.ace.candidate import Candidate
from game.bots.ace.field import Field
from game.bots.ace.networks import Facts
from game.bots.ace.overview import portrait
from game.engine.advice import Advice
from game.engine.orders import Order
from game.engine.world import World
from game.table.figure import Figure


def described(
    world: World, field_of: Callable[[str], Field], offered: Sequence[Advice], is_prompt: bool
) -> tuple[list[Candidate], Facts]:
    """Each order, of which the first is the advisor's best, and what there is to know of that one's unit."""
    best = offered[0]
    span = max(abs(advice.score) for advice in offered) + 1e-6
    listed = []
    for score, order, why in offered:
        terms = {
            "answer" if is_prompt else "advice": score,
            "favorite": float(score == best.score),
            "short-of-best": (best.score - score) / span,
            **_habits(order),
        }
        target = getattr(order, "target", "")
        if not is_prompt and world.has(target, Figure) and world.has(order.unit, Figure):
            terms |= _of_the_target(field_of(order.unit), order.unit, target, score)
            why = reasons.for_target(why, terms)
        listed.append(Candidate(0, order, why, terms))
    about = {"prompt": float(is_prompt)}
    if world.has(best.order.unit, Figure):
        field = field_of(best.order.unit)
        own = field.fighter(best.order.unit)
        about |= portrait(field, own, field.foes(own))
    return listed, about


def _habits(order: Order) -> dict[str, float]:
    """What kind of order it is, so that a liking for one can be learned."""
    return {f"habit:{order.action}": 1.0, "habit:with-picks": float(bool(getattr(order, "picks", ())))}


def _of_the_target(field: Field, uid: str, target: str, score: float) -> dict[str, float]:
    own = field.fighter(uid)
    foe = field.fighter(target)
    friends = field.friends(own)
    facts = {
        "ready": foe.ready,
        "menace": min(field.menace(foe, [own, *friends]) / foe.worth, 2),
        "hurt": 1 - foe.health,
        "covered": min(math.fsum(field.cover(friends, foe)), 1),
        "claim": foe.claim,
        "leader": float(foe.is_leader),
        "reserves": foe.reserves,
        "worth": foe.worth,
        "toll": field.toll(own, foe),
        "reply": field.toll(foe, own),
    }
    terms = {f"mark-{name}": fact for name, fact in facts.items()}
    return terms | {f"target-{name}": score * facts[name] for name in ("ready", "menace", "hurt", "covered", "claim")}
