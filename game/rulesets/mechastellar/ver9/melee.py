"""Each side splits its pool between attack and defense, the attacker first. A defender that survives strikes back."""

from typing import NamedTuple

from game.engine.components import BATTLE, Wreck
from game.engine.orders import NumberOrder, Order, Refusal
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.mechastellar import assessing
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.pools import pen, tray
from game.rulesets.mechastellar.pools.announcing import announce, not_luck
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.dice import DIE, Hand, counting
from game.rulesets.mechastellar.pools.events import PoolsRolled
from game.rulesets.mechastellar.pools.exchange import Exchange, only_if
from game.rulesets.mechastellar.pools.shields import shelter
from game.rulesets.mechastellar.ver9.components import Split
from game.rulesets.mechastellar.ver9.events import PoolSplit
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers


def pool(rules: Ver9Numbers, profile: Profile) -> int:
    """How many dice a unit has to split."""
    return min(max(profile.melee + profile.dice, 1), rules.most_dice)


def all_in(world: World, rules: Ver9Numbers, attack: Attack) -> Exchange:
    """One side's whole pool in attack, against the other's whole pool in defense."""
    faces = counting(rules.success)
    blows = Hand(pool(rules, world.get(attack.attacker, Profile)), faces, attack.advantages * rules.advantage.hits)
    parries = Hand(pool(rules, world.get(attack.target, Profile)), faces, shelter(world, rules, attack))
    return Exchange(attack.attacker, attack.target, blows, parries, pen.harm_of(world, rules, attack))


def _split(whole: Exchange, attacking: int, not_parrying: int) -> Exchange:
    by, target, blows, parries, harm = whole
    blows = Hand(attacking, blows.worth, blows.bonus)
    parries = Hand(parries.dice - not_parrying, parries.worth, parries.bonus)
    return Exchange(by, target, blows, parries, harm)


class Duel(NamedTuple):
    """A melee before its pools are split. `declared` is the attacker's attack dice, and `replied` the defender's."""

    riposte: Attack
    blow: Exchange
    counter: Exchange

    @property
    def attacker_pool(self) -> int:
        return self.blow.attack.dice

    @property
    def defender_pool(self) -> int:
        return self.counter.attack.dice

    @property
    def declarations(self) -> range:
        """How many dice the attacker may attack with."""
        return range(1, self.attacker_pool + 1)

    @property
    def replies(self) -> range:
        """How many dice the defender may strike back with."""
        return range(self.defender_pool + 1)

    def strike(self, declared: int, replied: int) -> Exchange:
        """The attacker's roll."""
        return _split(self.blow, declared, replied)

    def counterattack(self, declared: int, replied: int) -> Exchange:
        """The defender's roll, if it is made."""
        return _split(self.counter, replied, declared)

    def risk(self, world: World, declared: int, replied: int) -> Odds:
        """The counterattack's odds before any dice: it needs attack dice, and a defender that survives."""
        survives = 1 - self.strike(declared, replied).odds(world).destroy
        return only_if(self.counterattack(declared, replied).odds(world), survives if replied else 0)


def _strongest_blade(world: World, rules: Ver9Numbers, uid: str) -> str:
    """The melee weapon that a unit strikes back with: whichever does most for each hit."""

    def per_hit(key: str) -> float:
        weapon = rules.weapons[key]
        return weapon.damage + max(weapon.pen - 1, 0) / DIE * rules.saves.damage

    blades = [key for key in world.get(uid, Suit).weapons if rules.weapons[key].melee]
    return max(blades, key=per_hit, default="fists")


def duel_of(world: World, rules: Ver9Numbers, attack: Attack) -> Duel:
    """An attack in base contact, with the counterattack that it invites."""
    riposte = assessing.reply(world, rules, attack, _strongest_blade(world, rules, attack.target))
    return Duel(riposte, blow=all_in(world, rules, attack), counter=all_in(world, rules, riposte))


def split(world: World, duel: Duel, order: Order) -> None:
    """Take one side's split. Once the defender has answered, the melee is fought."""
    declared = world.get(BATTLE, Split).declared
    uid = duel.blow.by if declared is None else duel.blow.target
    allowed = duel.declarations if declared is None else duel.replies
    if not isinstance(order, NumberOrder) or order.action != "split" or order.unit != uid or order.value not in allowed:
        raise Refusal(f"Answer the prompt first: from {min(allowed)} to {max(allowed)} dice may attack")
    dice = order.value
    best = duel.strike(declared or duel.attacker_pool, 0)
    chosen = duel.strike(dice, 0) if declared is None else duel.strike(declared, dice)
    added = not_luck(best.odds(world), chosen.odds(world))
    world.emit(PoolSplit(uid, dice, max(allowed) - dice, duel.blow.by, duel.blow.target, *added))
    if declared is None:
        world.set(BATTLE, Split(dice))
    else:
        world.remove(BATTLE, Split)
        _fight(world, duel, declared, dice)


def _fight(world: World, duel: Duel, declared: int, replied: int) -> None:
    _roll(world, duel.strike(declared, replied), "attacks")
    if replied and not world.has(duel.blow.target, Wreck):
        counter = duel.counterattack(declared, replied)
        announce(world, duel.riposte, counter.odds(world), ["Counterattack"])
        _roll(world, counter, "strikes back")


def _roll(world: World, exchange: Exchange, verb: str) -> None:
    by, target, blows, parries, harm = exchange
    struck = tray.roll(world, by, blows, "to strike", "hit")
    parried = tray.roll(world, target, parries, "to parry", "block")
    attacking = tray.thrown(world, by, verb, blows, struck, "hits")
    defending = tray.thrown(world, target, "defends", parries, parried, "DEF")
    world.emit(PoolsRolled(by, (attacking, defending)))
    pen.land(world, by, target, max(blows.total(struck) - parries.total(parried), 0), harm)
