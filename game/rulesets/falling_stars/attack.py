"""An attack under assessment, and the rules on who can make it and whom it can reach."""

from collections.abc import Collection

from game.engine.components import Disabled
from game.engine.orders import Order
from game.engine.systems import Assessment, System
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.falling_stars import hands, suits
from game.rulesets.falling_stars.components import Carrying, Prone, Strike, Suit
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import EPSILON, distance

LIMBS = {"punch": "arms", "kick": "legs", "head-squeeze": "arms"}
LEAPS = ("body-slam", "grapple")


class Attack(Assessment):
    """With `given`, the named situations are assumed and nothing is measured."""

    def __init__(self, world: World, rules: Numbers, order: Order, given: Collection[str] | None = None) -> None:
        super().__init__()
        self.attacker, self.target, self.key = order.unit, order.target, order.choice
        self.shots, self.picks, self.given = order.count, order.picks, given
        self.gear = gear = rules.gear[self.key]
        self.label, self.ap = gear.name, gear.ap
        suit = world.get(self.attacker, Suit)
        aim = suit.maneuverability if self.key == "grapple" else suit.precision
        self.accuracy = aim + suit.attack_bonus + gear.accuracy
        self.damage = 0 if gear.damage is None else suit.power + gear.damage
        self.weapons = int(self.key in rules.weapons)  # how many are used together
        self.arms: list[int] = []
        self.swap_ap = 0  # the part of `ap` that is paid to free a hand
        self.disarm, self.sure, self.cover = "", False, 0
        if given is None:
            origin, mark = suits.body(world, self.attacker), suits.body(world, self.target)
            self.distance, self.sight = distance(origin, mark), world.table.sight(origin, mark)

    def strike(self) -> Strike:
        notes = tuple(f"{modifier.name} {modifier.effect}" for modifier in self.modifiers if modifier.applies)
        what = (self.key, self.label, self.accuracy, self.damage, self.shots, self.disarm, self.sure, self.cover)
        return Strike(self.attacker, self.target, *what, notes)


class Limbs(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        uid, key = attack.attacker, attack.key
        limb = "head" if attack.sure and key == "punch" else LIMBS.get(key)  # a head-butt
        if limb in world.get(uid, Suit).lacks:
            attack.refuse(f"It has no {limb}")
        elif (limb == "arms" or key == "grapple") and world.has(uid, Carrying):
            attack.refuse("Its arms are full")
        elif key in LEAPS and world.has(uid, Prone):
            attack.refuse("It must rise first")
        elif key == "head-squeeze" and "head" in world.get(attack.target, Suit).lacks:
            attack.refuse("The target has no head")
        elif key in ("grapple", "head-squeeze") and world.has(attack.target, Disabled):
            attack.refuse("The target is already out of the fight")


class Readiness(System[Numbers, Attack]):
    """The weapons must be usable, loaded and in hand, and the suit must have the AP."""

    def process(self, world: World, attack: Attack) -> None:
        uid = attack.attacker
        if attack.weapons:
            attack.refuse(hands.hampered(world, self.rules, uid, attack.key))
            attack.arms = hands.loaded(world, self.rules, uid, attack.key, attack.shots)[: attack.weapons]
            if len(attack.arms) < attack.weapons:
                attack.refuse("There is not enough ammo")
            attack.swap_ap = hands.swaps(world, self.rules, uid, attack.arms) * self.rules.hands.swap_ap
            attack.ap += attack.swap_ap
        attack.refuse(suits.short_of(world, uid, attack.ap))


class Targeting(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        reach = self.rules.range_of(attack.key)
        if not attack.sight.visible:
            attack.refuse(f"Out of sight, behind the {attack.sight.blockers[0].name}")
        elif attack.distance > reach + EPSILON:
            attack.refuse(f"Too far: {inches(max(attack.distance, reach + 0.1))}, and it reaches {inches(reach)}")
