"""An attack under assessment, and the rules on who can make it and whom it can reach."""

from collections.abc import Collection

from game.engine.components import Disabled
from game.engine.floors import blow_fault
from game.engine.names import weapon_name
from game.engine.orders import AttackOrder
from game.engine.rule import Assessment, RuleWithNumbers
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.falling_stars import hands, suits
from game.rulesets.falling_stars.components import Carrying, Prone, Strike, Suit
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import EPSILON, distance

LIMBS = {"punch": "arms", "kick": "legs", "head-squeeze": "arms"}
LEAPS = ("body-slam", "grapple")


class Attack(Assessment):
    """An order's numbers, for the rules to change. With `given`, those situations hold and nothing is measured."""

    def __init__(self, world: World, rules: Numbers, order: AttackOrder, given: Collection[str] | None = None) -> None:
        super().__init__()
        self.attacker = order.unit
        self.target = order.target
        self.key = order.weapon
        self.shots = order.shots
        self.picks = order.picks
        self.given = given

        gear = rules.gear[self.key]
        suit = world.get(self.attacker, Suit)
        aim = suit.maneuverability if self.key == "grapple" else suit.precision
        self.gear = gear
        self.label = weapon_name(world, self.attacker, self.key, gear.name)
        self.ap = gear.ap
        self.accuracy = aim + suit.attack_bonus + gear.accuracy
        self.damage = 0 if gear.damage is None else suit.power + gear.damage

        self.weapons = 1 if self.key in rules.weapons else 0  # how many are used together
        self.arms: list[int] = []  # which of the suit's arms they are
        self.swap_ap = 0  # the part of `ap` that is paid to free a hand
        self.disarm = ""  # the weapon that it is aimed at
        self.sure = False  # it cannot be evaded
        self.cover = 0

        if given is None:
            origin = suits.body(world, self.attacker)
            mark = suits.body(world, self.target)
            self.distance = distance(origin, mark)
            self.sight = world.table.sight(origin, mark)

    def strike(self) -> Strike:
        """What the battle keeps of it while it waits to be answered."""
        return Strike(
            attacker=self.attacker,
            target=self.target,
            key=self.key,
            label=self.label,
            accuracy=self.accuracy,
            damage=self.damage,
            shots=self.shots,
            disarm=self.disarm,
            sure=self.sure,
            cover=self.cover,
            notes=tuple(f"{modifier.name} {modifier.effect}" for modifier in self.modifiers if modifier.applies),
        )


class AttackRule(RuleWithNumbers[Attack, Numbers]):
    """A rule that meets every attack."""

    subject = Attack


class Limbs(AttackRule):
    """A maneuver needs the limbs for it, and a suit that is free to use them."""

    def apply(self, world: World, attack: Attack) -> None:
        if attack.weapons:
            return
        uid = attack.attacker
        key = attack.key
        head_butt = attack.sure and key == "punch"
        limb = "head" if head_butt else LIMBS.get(key)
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


class Readiness(AttackRule):
    """The weapons must be usable, loaded and in hand, and the suit must have the AP."""

    def apply(self, world: World, attack: Attack) -> None:
        uid = attack.attacker
        if attack.weapons:
            attack.refuse(hands.hampered(world, self.rules, uid, attack.key))
            attack.arms = hands.loaded(world, self.rules, uid, attack.key, attack.shots)[: attack.weapons]
            if len(attack.arms) < attack.weapons:
                attack.refuse("There is not enough ammo")
            attack.swap_ap = hands.swaps(world, self.rules, uid, attack.arms) * self.rules.hands.swap_ap
            attack.ap += attack.swap_ap
        attack.refuse(suits.short_of(world, uid, attack.ap))


class Targeting(AttackRule):
    """The target must be in sight and in range, and no blow passes through a floor."""

    def apply(self, world: World, attack: Attack) -> None:
        if attack.given is not None:
            return
        reach = self.rules.range_of(attack.key)
        if not attack.sight.visible:
            attack.refuse(f"Out of sight, behind the {attack.sight.blockers[0].name}")
        elif attack.distance > reach + EPSILON:
            attack.refuse(f"Too far: {inches(max(attack.distance, reach + 0.1))}, and it reaches {inches(reach)}")
        elif attack.gear.melee:
            attacker = suits.body(world, attack.attacker)
            attack.refuse(blow_fault(world.table, attacker, suits.body(world, attack.target)))
