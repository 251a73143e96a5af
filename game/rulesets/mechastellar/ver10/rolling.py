"""One opposed roll from start to finish, pausing wherever a side has a real choice."""

from game.engine.components import BATTLE, Wreck
from game.engine.orders import Order, PickOrder, Refusal, SeveralOrder
from game.engine.world import World
from game.rulesets.mechastellar.pools import pen, tray
from game.rulesets.mechastellar.pools.announcing import not_luck
from game.rulesets.mechastellar.pools.events import PoolsRolled, Thrown
from game.rulesets.mechastellar.pools.exchange import Exchange
from game.rulesets.mechastellar.ver10 import momentum, pilot_picks, purchases
from game.rulesets.mechastellar.ver10.best_play import Contest
from game.rulesets.mechastellar.ver10.components import Bracing, Roll
from game.rulesets.mechastellar.ver10.events import Braced, MomentumKept, MomentumSpent
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers
from game.rulesets.mechastellar.ver10.purchases import Stakes

UNANSWERED = "Answer the prompt first"


def hands(world: World, roll: Roll) -> tuple[Thrown, Thrown]:
    """The attacker's dice and the defender's, as they lie."""
    exchange = roll.exchange
    return (
        tray.thrown(world, exchange.by, "attacks", exchange.attack, roll.attack, "hits"),
        tray.thrown(world, exchange.target, "defends", exchange.defense, roll.defense, "DEF"),
    )


def stakes_of(world: World, rules: Ver10Numbers, roll: Roll) -> Stakes:
    """What each side holds as a roll lies on the table."""
    return purchases.stakes_of(world, rules, roll.exchange.by, roll.exchange.target)


def begin(world: World, contest: Contest) -> None:
    """Ask the defending pilot for its pick if it has one, and otherwise roll."""
    if contest.replies == pilot_picks.DEFENDING:
        world.set(BATTLE, Bracing())
    else:
        _throw(world, contest.rules, contest.best().exchange)


def brace(world: World, contest: Contest, order: Order) -> None:
    """Take the defending pilot's pick, and roll."""
    plain = contest.plain
    if order not in [PickOrder(reply, plain.target) for reply in contest.replies]:
        raise Refusal(UNANSWERED)
    best = contest.best()
    chosen = contest.play(best.pick, order.action)
    words = pilot_picks.words(contest.rules, chosen.reply)
    world.emit(Braced(plain.target, plain.by, plain.target, words, *not_luck(best.odds, chosen.odds)))
    world.remove(BATTLE, Bracing)
    _throw(world, contest.rules, chosen.exchange)


def _throw(world: World, rules: Ver10Numbers, exchange: Exchange) -> None:
    attack = tray.roll(world, exchange.by, exchange.attack, "to hit", "hit")
    defense = tray.roll(world, exchange.target, exchange.defense, "to defend", "cancel")
    roll = Roll(exchange, attack, defense)
    world.emit(PoolsRolled(exchange.by, hands(world, roll)))
    _offer(world, rules, roll)


def _offer(world: World, rules: Ver10Numbers, roll: Roll) -> None:
    if purchases.open_offers(roll, stakes_of(world, rules, roll)):
        world.set(BATTLE, roll)
    else:
        _move_on(world, rules, roll)


def _move_on(world: World, rules: Ver10Numbers, roll: Roll) -> None:
    if not roll.defending:
        _offer(world, rules, roll.passed_on())
        return
    exchange = roll.exchange
    world.remove(BATTLE, Roll)
    pen.land(world, exchange.by, exchange.target, roll.hits, exchange.harm)
    if world.has(exchange.target, Wreck) and world.hostile(exchange.by, exchange.target):
        momentum.killed(world, rules, world.side(exchange.by))


def spend(world: World, rules: Ver10Numbers, order: Order) -> None:
    """Take the present buyer's answer, which may be to spend nothing, and go on with the roll."""
    roll = world.get(BATTLE, Roll)
    stakes = stakes_of(world, rules, roll)
    best = purchases.best_prospect(roll, stakes)
    side = world.side(roll.buyer)
    exchange = roll.exchange
    if order == PickOrder("keep", roll.buyer):
        added = not_luck(best, purchases.prospect(roll, stakes))
        world.emit(MomentumKept(roll.buyer, exchange.by, exchange.target, side, *added))
        _move_on(world, rules, roll)
        return
    purchase, after, _ = _ordered(roll, stakes, order)
    left = momentum.left(world, side) - purchase.cost
    momentum.put(world, side, left)
    expected, destroy = not_luck(best, purchases.prospect(after, stakes))
    spent = MomentumSpent(
        unit=roll.buyer,
        by=exchange.by,
        target=exchange.target,
        side=side,
        picks=purchase.picks,
        cost=purchase.cost,
        left=left,
        pools=hands(world, after),
        expected=expected,
        destroy=destroy,
    )
    world.emit(spent)
    _move_on(world, rules, after)


def _ordered(roll: Roll, stakes: Stakes, order: Order) -> purchases.Offer:
    for offer in purchases.offers(roll, stakes):
        if order == SeveralOrder("spend", roll.buyer, picks=offer.purchase.picks):
            if offer.refusal:
                raise Refusal(offer.refusal)
            return offer
    raise Refusal(UNANSWERED)
