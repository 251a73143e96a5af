"""Focus, Valor and Flash are bought after seeing the dice. They combine, and each is bought once a roll at most."""

from typing import NamedTuple

from game.engine.components import Health
from game.engine.world import World
from game.rulesets.mechastellar.pools.dice import Hand, counting
from game.rulesets.mechastellar.ver10 import momentum
from game.rulesets.mechastellar.ver10.components import Roll
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers


class Offer(NamedTuple):
    picks: tuple[str, ...]
    cost: int
    after: Roll
    refusal: str


def improved(rules: Ver10Numbers, hand: Hand, picks: tuple[str, ...]) -> Hand:
    for pick in picks:
        if pick == "focus":
            hand = hand._replace(worth=tuple(map(max, hand.worth, counting(rules.momentum.focus.success))))
        else:
            hand = hand._replace(bonus=hand.bonus + getattr(rules.momentum, pick).adds)
    return hand


def bought(rules: Ver10Numbers, roll: Roll, picks: tuple[str, ...]) -> Roll:
    was = roll.exchange
    if roll.defending:
        return roll._replace(exchange=was._replace(defense=improved(rules, was.defense, picks)))
    return roll._replace(exchange=was._replace(attack=improved(rules, was.attack, picks)))


def _fatal(world: World, roll: Roll) -> bool:
    """Whether the target falls whatever its saves."""
    return roll.hits * roll.exchange.harm.damage >= world.get(roll.exchange.target, Health).left


def offers(world: World, rules: Ver10Numbers, roll: Roll) -> list[Offer]:
    """Focus, Valor or Flash, and both. One that would be wasted is refused, so that nobody is asked in vain."""
    surge, side = "flash" if roll.defending else "valor", world.side(roll.buyer)
    left, found = momentum.left(world, side), list[Offer]()
    doomed = not roll.defending and _fatal(world, roll) and not open_offers(world, rules, roll._replace(defending=True))
    for picks in (("focus",), (surge,), ("focus", surge)):
        cost, after = sum(getattr(rules.momentum, pick).cost for pick in picks), bought(rules, roll, picks)
        refusal = ""
        if not roll.defending and side == world.side(roll.exchange.target):
            refusal = "Not against a friend"
        elif after.hits == roll.hits:
            refusal = "It would change nothing"
        elif doomed or (roll.defending and _fatal(world, after)):
            refusal = "It is destroyed either way"
        elif len(picks) > 1 and any(single.after.hits == after.hits for single in found):
            refusal = "One of them does as much"
        elif cost > left:
            refusal = f"It costs {cost} Momentum, and there is {left}"
        found.append(Offer(picks, cost, after, refusal))
    return found


def open_offers(world: World, rules: Ver10Numbers, roll: Roll) -> list[Offer]:
    return [offer for offer in offers(world, rules, roll) if not offer.refusal]
