"""One opposed roll from start to finish, pausing wherever a side has a real choice."""

from typing import TYPE_CHECKING, Any

from game.engine.components import BATTLE, Wreck
from game.engine.orders import Order, Refusal
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools import pen
from game.rulesets.mechastellar.pools.components import Strike
from game.rulesets.mechastellar.pools.exchange import Exchange, announce, odds_of, shown
from game.rulesets.mechastellar.ver10 import momentum, opposed, pilot_picks, purchases
from game.rulesets.mechastellar.ver10.components import Bracing, Roll

if TYPE_CHECKING:
    from game.rulesets.mechastellar.ver10.ruleset import Ver10


def pools(world: World, roll: Roll) -> list[dict[str, Any]]:
    by, target, attack, defense, _ = roll.exchange
    return [
        shown(world, by, "attacks", attack, roll.attack, "hits"),
        shown(world, target, "defends", defense, roll.defense, "DEF"),
    ]


def outcome(world: World, roll: Roll) -> Odds:
    """What the dice come to as they lie. Only the saves are still to be rolled."""
    return odds_of(world, roll.exchange.target, ((roll.hits, 1.0),), roll.exchange.harm)


def braced(world: World, edition: "Ver10", attack: Attack, reply: str) -> Exchange:
    return opposed.exchange(world, edition.ver10, attack, "".join(world.get(BATTLE, Strike).picks), reply)


def throw(world: World, edition: "Ver10", attack: Attack, reply: str = "") -> None:
    exchange, picks = braced(world, edition, attack, reply), (*world.get(BATTLE, Strike).picks, reply)
    announce(world, attack, exchange, [pilot_picks.words(edition.ver10, pick) for pick in picks if pick])
    roll = Roll(exchange, exchange.attack.roll(world), exchange.defense.roll(world))
    world.emit("dice", unit=attack.attacker, pools=pools(world, roll))
    _offer(world, edition, roll)


def _offer(world: World, edition: "Ver10", roll: Roll) -> None:
    if purchases.open_offers(world, edition.ver10, roll):
        world.set(BATTLE, roll)
    else:
        _move_on(world, edition, roll)


def _move_on(world: World, edition: "Ver10", roll: Roll) -> None:
    if not roll.defending:
        _offer(world, edition, roll._replace(defending=True))
        return
    by, target, *_, harm = roll.exchange
    world.remove(BATTLE, Roll)
    pen.land(world, by, target, roll.hits, harm)
    if world.has(target, Wreck) and world.side(target) != world.side(by):
        momentum.killed(world, edition.ver10, world.side(by))
    edition.close(world)


def _spend(world: World, edition: "Ver10", roll: Roll, order: Order) -> Roll:
    offers = purchases.offers(world, edition.ver10, roll)
    offer = next((offer for offer in offers if order == Order("spend", roll.buyer, picks=offer.picks)), None)
    if offer is None or offer.refusal:
        raise Refusal(offer.refusal if offer else "Answer the prompt first")
    side, (by, target, *_) = world.side(roll.buyer), roll.exchange
    momentum.put(world, side, momentum.left(world, side) - offer.cost)
    # What Momentum changes is not luck, so it goes into what was expected.
    shift = round(outcome(world, offer.after).mean_damage - outcome(world, roll).mean_damage, 3)
    facts = {"picks": list(offer.picks), "cost": offer.cost, "left": momentum.left(world, side), "side": side}
    world.emit("spend", unit=roll.buyer, by=by, target=target, expected=shift, pools=pools(world, offer.after), **facts)
    return offer.after


def answer(world: World, edition: "Ver10", order: Order) -> None:
    if roll := world.maybe(BATTLE, Roll):
        _move_on(world, edition, roll if order == Order("keep", roll.buyer) else _spend(world, edition, roll, order))
        return
    attack = edition.present(world)
    if order not in [Order(reply, attack.target) for reply in pilot_picks.DEFENDING]:
        raise Refusal("Answer the prompt first")
    world.remove(BATTLE, Bracing)
    throw(world, edition, attack, order.action)
