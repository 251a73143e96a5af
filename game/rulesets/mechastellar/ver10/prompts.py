"""What the players are told before they choose: an attack's preview, the prompts and the dice tray."""

from game.engine.components import BATTLE, Unit
from game.engine.options import Decision, Kind, Option
from game.engine.orders import PickOrder, SeveralOrder
from game.engine.views import Odds, Pool, percent
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.components import Strike
from game.rulesets.mechastellar.pools.exchange import outlook
from game.rulesets.mechastellar.pools.wording import plural
from game.rulesets.mechastellar.ver10 import momentum, pilot_picks, purchases, rolling, standing
from game.rulesets.mechastellar.ver10.best_play import Contest, Play, headline
from game.rulesets.mechastellar.ver10.components import Roll
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers
from game.rulesets.mechastellar.ver10.purchases import Stakes


def preview_lines(rules: Ver10Numbers, attack: Attack, play: Play) -> list[str]:
    """The dice that an attack would roll, and the picks that its odds suppose."""
    defense = "Melee DEF" if attack.contact else "Evade"
    lines = [f"{play.exchange.attack} against {defense} {play.exchange.defense}"]
    if play.pick:
        lines.append(f"With {pilot_picks.words(rules, play.pick)}")
    if play.reply:
        lines.append(f"If its pilot picks {pilot_picks.words(rules, play.reply)}")
    return lines


def bracing_decision(world: World, attack: Attack, contest: Contest) -> Decision:
    """The defending pilot must pick."""
    attacker = world.get(attack.attacker, Unit)
    target = world.get(attack.target, Unit)
    prompt = f"{attacker.name} attacks {target.name}: {attack.weapon_name(world)}. Dodge or Guard?"
    lethal = contest.best().odds.destroy > 0
    to_come = world.get(BATTLE, Strike).to_come
    return Decision(target.side, "pilot-pick", prompt, attack.target, True, standing.DODGE, lethal, to_come)


def _harms(odds: Odds) -> tuple[float, float, float]:
    return odds.destroy, odds.hit, odds.mean_damage


def bracing_options(contest: Contest) -> list[Option]:
    """Dodge and Guard, each with its odds once both sides have spent as well as they can."""
    pick = contest.best().pick
    options = []
    for reply in contest.replies:
        play = contest.play(pick, reply)
        odds = play.odds
        order = PickOrder(reply, contest.plain.target)
        label = pilot_picks.words(contest.rules, reply)
        detail = f"{percent(odds.hit)} to be hit, {outlook(odds)}"
        costs = (*_harms(odds), *_harms(headline(play, contest.stakes).undefended))
        options.append(Option(Kind.PICK, order, label, detail, "yes" if reply == "dodge" else "no", costs=costs))
    return options


def spending_decision(world: World, roll: Roll, stakes: Stakes) -> Decision:
    """The present buyer may spend on the dice as they lie."""
    side = world.side(roll.buyer)
    target = f"{world.get(roll.exchange.target, Unit).name} ({stakes.health} HP)"
    prompt = f"{plural(roll.hits, 'hit')} on {target}. Spend Momentum ({momentum.left(world, side)} left)?"
    kept = purchases.prospect(roll, stakes).destroy
    to_come = world.get(BATTLE, Strike).to_come
    if roll.defending:
        return Decision(side, "momentum", prompt, roll.buyer, True, standing.DEFENDING, kept > 0, to_come)
    lethal = bool(standing.makes_a_kill_likely(kept, purchases.best_prospect(roll, stakes).destroy))
    return Decision(side, "momentum", prompt, roll.buyer, True, standing.ATTACKING, lethal, to_come)


def _consequence(roll: Roll, stakes: Stakes) -> str:
    """The totals as they would lie, and what they come to after the defender's best reply."""
    hits, stopped = roll.totals
    lying = f"{hits} − {stopped}: {plural(roll.hits, 'hit')}"
    final = purchases.answered(roll, stakes)
    result = outlook(purchases.as_it_lies(final, stakes))
    if final.hits == roll.hits:
        return f"{lying}, {result}"
    return f"{lying}; {final.hits} if it defends, {result}"


def spending_options(roll: Roll, stakes: Stakes) -> list[Option]:
    """Each purchase, and spending nothing. A standing order's yes is the purchase that does most."""
    strongest = purchases.strongest(roll, stakes)
    options = []
    for offer in purchases.offers(roll, stakes):
        purchase = offer.purchase
        order = SeveralOrder("spend", roll.buyer, picks=purchase.picks)
        label = f"{purchase.name} ({purchase.cost})"
        detail = _consequence(offer.after, stakes)
        option = Option(Kind.PICK, order, label, detail, refusal=offer.refusal)
        options.append(option._replace(role="yes") if offer == strongest else option)
    keep = Option(Kind.PICK, PickOrder("keep", roll.buyer), "Spend nothing", _consequence(roll, stakes), "no")
    return [*options, keep]


def dice_tray(world: World, roll: Roll, stakes: Stakes) -> tuple[Pool, ...]:
    """Both pools, and the buyer's once more with the dice that Focus would count."""
    pools = tuple(hand.laid_out() for hand in rolling.hands(world, roll))
    if not any("focus" in offer.purchase.picks for offer in purchases.open_offers(roll, stakes)):
        return pools
    focus = next(offer for offer in purchases.offers(roll, stakes) if offer.purchase.picks == ("focus",))
    attacking, defending = rolling.hands(world, focus.after)
    focused = defending if roll.defending else attacking
    return (*pools, focused.laid_out()._replace(label="With Focus"))
