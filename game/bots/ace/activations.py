"""Which unit acts next: what each could do now, and what it risks by waiting."""

import math

from game.bots.ace import reasons
from game.bots.ace.candidate import Candidate
from game.bots.ace.field import Field, Fighter
from game.bots.ace.overview import nearness, portrait
from game.engine.orders import Order


def described(field: Field, order: Order) -> Candidate:
    """The order that picks a unit, with its terms."""
    own = field.fighter(order.unit)
    foes = field.foes(own)
    terms = {"worth": own.worth, "claim": own.claim, **portrait(field, own, foes)}
    if not foes:
        return Candidate(0, order, "no enemy is on the table", terms)
    mark = max(foes, key=lambda foe: field.toll(own, foe) * foe.worth)
    terms |= _of_its_attack(field, own, mark, foes) | _of_waiting(field, own, foes)
    terms["strike-or-lose"] = terms["strike"] * terms["waiting-risk"]
    return Candidate(0, order, reasons.for_activation(terms, reasons.enemy(field.world, mark.uid)), terms)


def _of_its_attack(field: Field, own: Fighter, mark: Fighter, foes: list[Fighter]) -> dict[str, float]:
    friends = field.friends(own)
    hit = field.toll(own, mark)
    strike = hit * mark.worth
    denials = [field.toll(own, foe) ** 2 * foe.ready * field.menace(foe, [own, *friends]) for foe in foes]
    return {
        "attacking": float(hit > reasons.SLIGHT),
        "hit": hit,
        "strike": strike,
        "strike-first": strike * mark.ready,
        "strike-to-kill": strike * hit,
        "strike-to-deny": max(denials),
        "strike-at-reserves": strike * (mark.reserves > 0),
        "strike-followed-up": strike * min(math.fsum(field.cover(friends, mark)), 1),
        "strike-at-claim": max(field.toll(own, foe) * foe.claim for foe in foes),
        "strike-at-leader": max(field.toll(own, foe) * foe.is_leader for foe in foes),
        "mark-replies": field.toll(mark, own) * mark.ready * (1 - hit),
    }


def _of_waiting(field: Field, own: Fighter, foes: list[Fighter]) -> dict[str, float]:
    risk = 1 - math.prod(1 - field.toll(foe, own) * foe.ready for foe in foes)
    gaps = [math.dist(own.figure.at, foe.figure.at) for foe in foes]
    return {
        "waiting-risk": risk,
        "waiting-peril": risk * own.worth,
        "risk": 1 - math.prod(1 - field.toll(foe, own) for foe in foes),
        "nearest-foe": nearness(min(gaps)),
        "nearest-ready-foe": max(nearness(gap) * foe.ready for gap, foe in zip(gaps, foes, strict=True)),
    }
