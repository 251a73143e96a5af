"""The attacks on offer, each assessed by the same processors for previews, odds, bots and play."""

from collections.abc import Collection

from game.engine.components import Disabled, Unit, other
from game.engine.orders import Choice, Kind, Option, Order, Refusal
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders
from game.engine.systems import System, assess
from game.engine.views import Odds, Preview, inches, percent
from game.engine.world import World
from game.rulesets.falling_stars import (
    chances,
    damage,
    defense,
    disarm,
    hands,
    helping,
    holds,
    rapid_fire,
    strike,
    suits,
    twin_attack,
)
from game.rulesets.falling_stars.attack import Attack, Limbs, Readiness, Targeting
from game.rulesets.falling_stars.components import Arms, Grappling, Hold, Pace, Strike, Suit
from game.rulesets.falling_stars.cover import Cover
from game.rulesets.falling_stars.grappling import Clinch
from game.rulesets.falling_stars.numbers import Numbers
from game.rulesets.falling_stars.rage import Enraged
from game.schema import InputError, slug, unknown
from game.table.figure import EPSILON, Figure, distance


class Attacks:
    def __init__(self, rules: Numbers) -> None:
        self.rules = rules
        self.modifying: list[System[Numbers, Attack]] = [Cover(rules), Enraged(rules)]
        self.able: list[System[Numbers, Attack]] = [
            *self.modifying,
            twin_attack.TwinAttack(rules),
            rapid_fire.RapidFire(rules),
            disarm.Disarm(rules),
            Clinch(rules),
            Limbs(rules),
            Readiness(rules),
        ]
        self.targeting = Targeting(rules)

    def keys(self, world: World, uid: str) -> list[str]:
        return [*[key for key in hands.owned(world, uid) if key in self.rules.weapons], *self.rules.maneuvers]

    def choices(self, world: World, order: Order, targets: Collection[str]) -> tuple[Choice, ...]:
        twins = twin_attack.choices(world, self.rules, order.unit, order.choice)
        return (*twins, *disarm.choices(world, self.rules, order.choice, targets))

    def assume(self, world: World, order: Order, given: Collection[str] = ()) -> Attack:
        """An attack wherever the two suits stand."""
        return assess(world, Attack(world, self.rules, order, given), self.able)

    def declare(self, world: World, order: Order) -> Attack:
        """An order assessed in full. One that names no real attack is refused outright."""
        if order.choice not in self.keys(world, order.unit):
            raise Refusal("It has no such weapon")
        if not world.has(order.target, Figure) or world.side(order.target) == world.side(order.unit):
            raise Refusal("Pick an enemy on the table")
        if order.picks and not set(order.picks) <= {c.key for c in self.choices(world, order, [order.target])}:
            raise Refusal("That is not open to an attack on this target")
        return assess(world, Attack(world, self.rules, order), (*self.able, self.targeting))

    def assumed_odds(self, world: World, order: Order, given: Collection[str]) -> Odds:
        """Between two fresh suits that stand base to base, each with its base AP."""
        known = self.rules.maneuvers | self.rules.weapons
        if (key := slug(order.choice)) not in known:
            raise InputError(unknown("weapon or maneuver", key, known))
        x = 0.0
        for uid in (order.unit, order.target):
            unit = world.get(uid, Unit)
            x += unit.base
            world.set(uid, Figure(x, unit.base, 0, unit.base, unit.height))
            world.set(uid, Pace(world.get(uid, Suit).ap))
        attack = assess(world, Attack(world, self.rules, order._replace(choice=key), given), self.modifying)
        suits.pay(world, order.unit, attack.ap)
        return chances.at_best_play(world, self.rules, attack.strike(), stop=False)

    def _odds(self, world: World, attack: Attack, standing: StandingOrders = NO_STANDING_ORDERS) -> Odds:
        """With the attack paid for, since a hold lasts only as long as the AP that are left."""
        before = world.state
        suits.pay(world, attack.attacker, attack.ap)
        odds = chances.at_best_play(world, self.rules, attack.strike(), standing)
        world.restore(before)
        return odds

    def _lines(self, world: World, attack: Attack, blow: Strike) -> list[str]:
        rules, target = self.rules, attack.target
        dodge, *paid = defense.answers(world, rules, blow)
        roll = "it cannot dodge" if dodge.bonus is None else f"d6 {blow.accuracy:+d} against d6 {dodge.bonus:+d}"
        swap = f" and {attack.swap_ap} to swap weapons" if attack.swap_ap else ""
        lines = [f"{attack.ap - attack.swap_ap} AP{swap}; {roll}"]
        if attack.gear.damage is not None and not attack.disarm:
            amount = damage.of_strike(world, rules, blow, target)
            blast = ", and it would explode" * damage.explodes(world, rules, target, amount)
            lines.append(f"{blow.damage} damage, {amount} after soak{blast}")
            lines += [f"If it hits, the attacker takes {attack.gear.recoil}"] * bool(attack.gear.recoil)
        if (grip := attack.gear.hold) and not attack.disarm:
            hurt = holds.hurt(world, rules, Hold(attack.attacker, target, attack.key))
            lines.append(f"Then each {grip.verb.lower()} deals {hurt} for {grip.ap} AP")
        lines += ["It is knocked over, unless it catches you"] * (attack.key == "grapple")
        if paid:
            lines += [f"{percent(strike.lands(blow, each))} to hit against “{each.label}”" for each in (dodge, *paid)]
        if helper := helping.next_helper(world, rules, blow._replace(defense=dodge)):
            lines.append(f"{suits.name(world, helper)} is near enough to help")
        return lines

    def preview(self, world: World, order: Order, standing: StandingOrders) -> Preview:
        try:
            attack = self.declare(world, order)
        except Refusal as refusal:
            return Preview(str(refusal))
        odds, lines, blow = None, [], attack.strike()
        if not attack.refusal:
            odds = self._odds(world, attack, standing)
            lines = self._lines(world, attack, blow)
        return Preview(attack.refusal, odds, tuple(attack.modifiers), tuple(lines), attack.distance, attack.sight)

    def _detail(self, world: World, attack: Attack, effect: str) -> str:
        ap = f"{attack.ap - attack.swap_ap}+{attack.swap_ap}" if attack.swap_ap else attack.ap
        carried = [arm for arm in world.get(attack.attacker, Arms).items if arm.key == attack.key]
        return f"{ap} AP · {effect}{hands.ammo_note(world, self.rules, carried)}"

    def _option(self, world: World, order: Order, legal: list[Attack]) -> Option:
        """Its odds are against the nearest target; the preview gives each target's."""
        best = min(legal, key=lambda attack: (world.has(attack.target, Disabled), attack.distance))
        blow, targets = best.strike(), tuple(attack.target for attack in legal)
        amount = damage.of_strike(world, self.rules, blow, best.target)
        effect = "holds" if best.gear.damage is None and best.gear.hold else f"{amount} dmg"
        detail = self._detail(world, best, f"{percent(self._odds(world, best).hit)} · {effect}")
        aimed = order._replace(target=best.target)
        rapid = best.gear.rapid and not self.declare(world, aimed._replace(count=rapid_fire.SHOTS)).refusal
        choices = tuple(
            choice
            for choice in self.choices(world, order, targets)
            if choice.key.startswith(disarm.PICK)
            or not self.declare(world, aimed._replace(picks=(choice.key,))).refusal
        )
        return Option(Kind.AIM, order, best.label, detail, "", targets, choices, 1, rapid_fire.SHOTS if rapid else 1)

    def gaps(self, world: World, uid: str) -> dict[str, float]:
        """How far each enemy on the table is, so that only those in range need be assessed."""
        here, foes = world.get(uid, Figure), world.figures(other(world.side(uid)))
        return {foe: distance(here, suits.body(world, foe)) - EPSILON for foe, _ in foes}

    def options(self, world: World, uid: str) -> list[Option]:
        """Maneuvers appear only when they are legal. A weapon with no target stays, to be aimed from a planned move."""
        gaps, grappling, found = self.gaps(world, uid), world.maybe(uid, Grappling), []
        for key in self.keys(world, uid):
            order, reach = Order("attack", uid, choice=key), self.rules.range_of(key)
            attacks = [self.declare(world, order._replace(target=foe)) for foe, gap in gaps.items() if gap <= reach]
            if legal := [attack for attack in attacks if not attack.refusal]:
                found.append(self._option(world, order, legal))
            elif key in self.rules.weapons and gaps:
                ready = self.assume(world, order._replace(target=grappling.partner if grappling else next(iter(gaps))))
                detail = self._detail(world, ready, f"reaches {inches(reach)}")
                found.append(Option(Kind.AIM, order, ready.label, detail, refusal=ready.refusal))
        return found
