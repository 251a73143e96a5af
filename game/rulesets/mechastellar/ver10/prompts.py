"""What the players are told before they choose: an attack's preview, the prompts and the dice tray."""

from typing import TYPE_CHECKING

from game.engine.components import BATTLE, Health, Unit
from game.engine.orders import Decision, Kind, Option, Order
from game.engine.views import Pool, percent
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.exchange import Exchange, outlook, pool
from game.rulesets.mechastellar.pools.log import plural
from game.rulesets.mechastellar.ver10 import momentum, opposed, pilot_picks, purchases, rolling
from game.rulesets.mechastellar.ver10.components import Bracing, Roll
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers

if TYPE_CHECKING:
    from game.rulesets.mechastellar.ver10.ruleset import Ver10


def foresee(world: World, rules: Ver10Numbers, attack: Attack, picks: tuple[str, ...]) -> tuple[Exchange, list[str]]:
    pick = pilot_picks.picked(world, rules, attack, picks)
    reply = pilot_picks.best_reply(world, rules, attack, pick)
    exchange = opposed.exchange(world, rules, attack, pick, reply)
    lines = [
        f"{exchange.attack} against {'Melee DEF' if attack.contact else 'Evade'} {exchange.defense}, before Momentum"
    ]
    lines += [f"With {pilot_picks.words(rules, pick)}"] if pick else []
    lines += [f"If its pilot picks {pilot_picks.words(rules, reply)}"] if reply else []
    return exchange, lines


def decision(world: World, edition: "Ver10") -> Decision | None:
    if world.has(BATTLE, Bracing):
        attack = edition.present(world)
        uid, attacker = attack.target, world.get(attack.attacker, Unit).name
        prompt = f"{attacker} attacks {world.get(uid, Unit).name}: {attack.weapon.name}. Dodge or Guard?"
        lethal = rolling.braced(world, edition, attack, "").odds(world).destroy > 0
        return Decision(world.side(uid), "pilot-pick", prompt, uid, True, "Dodge", lethal)
    roll = world.maybe(BATTLE, Roll)
    if roll is None:
        return None
    side, target = world.side(roll.buyer), roll.exchange.target
    facing = f"{world.get(target, Unit).name} ({world.get(target, Health).left} HP)"
    prompt = f"{plural(roll.hits, 'hit')} on {facing}. Spend Momentum ({momentum.left(world, side)} left)?"
    if roll.defending:
        standing, lethal = "Focus/Flash", rolling.outcome(world, roll).destroy > 0
    else:
        # Almost any roll could kill with Valor and bad saves, so here lethal means more likely than not.
        offers = purchases.open_offers(world, edition.ver10, roll)
        best = max(rolling.outcome(world, offer.after).destroy for offer in offers)
        standing, lethal = "Focus/Valor", best >= 0.5 and best > rolling.outcome(world, roll).destroy + 1e-9
    return Decision(side, "momentum", prompt, roll.buyer, True, standing, lethal)


def _as_it_lies(world: World, roll: Roll) -> str:
    hits, stopped = roll.totals
    return f"{hits} − {stopped}: {plural(roll.hits, 'hit')}, {outlook(rolling.outcome(world, roll))}"


def options(world: World, edition: "Ver10") -> list[Option]:
    found, rules = [], edition.ver10
    if world.has(BATTLE, Bracing):
        attack = edition.present(world)
        for reply in pilot_picks.DEFENDING:
            odds = rolling.braced(world, edition, attack, reply).odds(world)
            detail = f"{percent(odds.hit)} to be hit, {outlook(odds)}"
            order, label = Order(reply, attack.target), pilot_picks.words(rules, reply)
            found.append(Option(Kind.PICK, order, label, detail, "yes" if reply == "dodge" else "no"))
        return found
    roll = world.get(BATTLE, Roll)
    for picks, cost, after, refusal in purchases.offers(world, rules, roll):
        order, label = Order("spend", roll.buyer, picks=picks), f"{' + '.join(map(str.capitalize, picks))} ({cost})"
        found.append(Option(Kind.PICK, order, label, _as_it_lies(world, after), "yes", refusal=refusal))
    return [*found, Option(Kind.PICK, Order("keep", roll.buyer), "Spend nothing", _as_it_lies(world, roll), "no")]


def tray(world: World, rules: Ver10Numbers) -> tuple[Pool, ...]:
    """Both pools, and the buyer's once more with the dice that Focus would count."""
    roll = world.maybe(BATTLE, Roll)
    if roll is None:
        return ()
    pools = [pool(data) for data in rolling.pools(world, roll)]
    for offer in purchases.open_offers(world, rules, roll):
        if "focus" in offer.picks:
            focused = rolling.pools(world, purchases.bought(rules, roll, ("focus",)))[roll.defending]
            return (*pools, pool(focused)._replace(label="With Focus"))
    return tuple(pools)
