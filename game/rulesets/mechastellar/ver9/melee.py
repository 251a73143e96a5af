"""Each side splits its pool between attack and defense, the attacker first. A defender that survives strikes back."""

from typing import TYPE_CHECKING, NamedTuple

from game.engine.components import Wreck
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Suit
from game.rulesets.mechastellar.pools import pen
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.dice import DIE, Hand, counting
from game.rulesets.mechastellar.pools.exchange import Exchange, announce, shown
from game.rulesets.mechastellar.pools.shields import shelter
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers

if TYPE_CHECKING:
    from game.rulesets.mechastellar.ver9.ruleset import Ver9


def pool(rules: Ver9Numbers, profile: Profile) -> int:
    return min(max(profile.melee + profile.dice, 1), rules.most_dice)


def all_in(world: World, rules: Ver9Numbers, attack: Attack) -> Exchange:
    """One side's whole pool in attack, against the other's whole pool in defense."""
    ours, theirs = (pool(rules, world.get(uid, Profile)) for uid in (attack.attacker, attack.target))
    faces = counting(rules.success)
    blows = Hand(ours, faces, attack.advantages * rules.advantage.hits)
    parries = Hand(theirs, faces, shelter(world, rules, attack))
    return Exchange(attack.attacker, attack.target, blows, parries, pen.harm_of(world, rules, attack))


def _with(whole: Exchange, attacking: int, held: int) -> Exchange:
    """`held` of the other side's dice are in its own attack, and so do not defend."""
    by, target, blows, parries, harm = whole
    return Exchange(by, target, Hand(attacking, *blows[1:]), Hand(parries.dice - held, *parries[1:]), harm)


class Duel(NamedTuple):
    """A melee before its pools are split."""

    attack: Attack
    riposte: Attack
    blow: Exchange
    counter: Exchange

    def choice(self, declared: int | None) -> tuple[str, range]:
        """Who splits next, and how many dice it may put in attack."""
        if declared is None:
            return self.blow.by, range(1, self.blow.attack.dice + 1)
        return self.blow.target, range(self.counter.attack.dice + 1)

    def split(self, ours: int, theirs: int) -> tuple[Exchange, Exchange]:
        """The blow and the counterattack, given each side's attack dice."""
        return _with(self.blow, ours, theirs), _with(self.counter, theirs, ours)


def duel(world: World, edition: "Ver9", attack: Attack) -> Duel:
    """The defender strikes back with whichever melee weapon does most for each hit, and gets no advantages."""
    rules = edition.ver9

    def per_hit(key: str) -> float:
        weapon = rules.weapons[key]
        return weapon.damage + max(weapon.pen - 1, 0) / DIE * rules.saves.damage

    blades = [key for key in world.get(attack.target, Suit).weapons if rules.weapons[key].melee]
    blade = max(blades, key=per_hit, default="fists")
    if attack.given is None:
        riposte = edition.assess(world, attack.target, attack.attacker, blade, reaction=True)
    else:
        riposte = edition.assume(world, attack.target, attack.attacker, blade, ())
    return Duel(attack, riposte, all_in(world, rules, attack), all_in(world, rules, riposte))


def _strike(world: World, attack: Attack, exchange: Exchange, verb: str) -> None:
    by, target, blows, parries, harm = exchange
    announce(world, attack, exchange, ["Counterattack"] * attack.reaction)
    ours, theirs = blows.roll(world), parries.roll(world)
    pools = [shown(world, by, verb, blows, ours, "hits"), shown(world, target, "defends", parries, theirs, "DEF")]
    world.emit("dice", unit=by, pools=pools)
    pen.land(world, by, target, max(blows.total(ours) - parries.total(theirs), 0), harm)


def fight(world: World, melee: Duel, ours: int, theirs: int) -> None:
    blow, counter = melee.split(ours, theirs)
    _strike(world, melee.attack, blow, "attacks")
    if theirs and not world.has(blow.target, Wreck):
        _strike(world, melee.riposte, counter, "strikes back")
