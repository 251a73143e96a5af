"""What things are worth to a bot, in points of damage."""

from collections.abc import Hashable

from game.engine.components import Disabled, Health, Unit, other
from game.engine.orders import Order
from game.engine.threats import Shot
from game.engine.world import World
from game.rulesets.falling_stars import contest, damage, defense, hands, head_on, holds, rage, strike, suits
from game.rulesets.falling_stars.attack import Attack
from game.rulesets.falling_stars.components import Challenge, Hold, Pace, Strike, Suit
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure, distance

KILL = 6.0  # what putting a suit out is worth, beyond the damage
TOPPLE = 1.5
REMEMBERED = 4000


class Prices:
    def __init__(self, rules: Numbers) -> None:
        self.rules = rules
        self._lines: dict[Hashable, dict[str, Shot]] = {}

    def line(self, world: World, uid: str, foe: str, key: str) -> Shot:
        attack = Attack(world, self.rules, Order("attack", uid, foe, key), ())
        each, cost = float(damage.soaked(world, foe, attack.damage, attack.gear.unsoakable)), float(attack.ap)
        if grip := attack.gear.hold:
            each, cost = each + 1.3 * holds.hurt(world, self.rules, Hold(uid, foe, key)), cost + grip.ap
        if attack.gear.rapid:
            each, cost = each * 2, cost * 1.5
        else:
            each -= attack.gear.recoil
        dodge, cover = defense.evasion(world, self.rules, foe), self.rules.cover * (not attack.gear.melee)
        hidden, exposed = (max(each, 0) * contest.beats(attack.accuracy, dodge + n) / cost for n in (cover, 0))
        return Shot(self.rules.range_of(key), exposed, hidden)

    def lines(self, world: World, uid: str, foe: str) -> dict[str, Shot]:
        """Each attack that the suit has the limbs and ammo for."""
        rules, suit = self.rules, world.get(uid, Suit)
        armed, fury = hands.armed(world, rules, uid), bool(rage.enraged(world, rules, uid))
        matchup = (suit, world.get(foe, Suit), armed, fury, defense.evasion(world, rules, foe))
        if matchup not in self._lines:
            if len(self._lines) > REMEMBERED:
                self._lines.clear()
            bare = ["body-slam", *["punch"] * ("arms" not in suit.lacks), *["kick"] * ("legs" not in suit.lacks)]
            self._lines[matchup] = {key: self.line(world, uid, foe, key) for key in (*armed, *bare)}
        return self._lines[matchup]

    def rate(self, world: World, uid: str, foe: str, without: str = "", gap: float = 0) -> float:
        """The most damage per AP that one suit can deal to another."""
        lines = self.lines(world, uid, foe).items()
        return max((line.in_the_open for key, line in lines if key != without and line.reach >= gap), default=0.0)

    def ap_worth(self, world: World, uid: str, spent: int) -> float:
        """The damage given up by spending AP on something other than an attack."""
        pace, here = world.get(uid, Pace), world.get(uid, Figure)
        if pace.passed or not spent:
            return 0.0
        foes = suits.fighters(world, other(world.side(uid)))
        rates = (self.rate(world, uid, f, gap=distance(here, world.get(f, Figure)) - pace.move) for f in foes)
        return max(rates, default=0.0) * spent * (0.3 if pace.ap < 4 else 1)

    def harm(self, world: World, uid: str, amount: float) -> float:
        """How bad it is for a suit to take that much."""
        left, full = world.get(uid, Health)
        fatal = damage.fatal(world, self.rules, uid, int(amount))
        if world.has(uid, Disabled):
            return 0.05 * amount + 1.5 * fatal
        urgency = 1 + 0.4 * (1 - left / full) + world.get(uid, Unit).leader
        return min(amount, left) * urgency + KILL * fatal

    def stake(self, world: World, blow: Strike) -> float:
        """What the blow costs its target if it lands."""
        uid, foe = blow.attacker, blow.target
        if blow.disarm:
            if blow.disarm not in self.rules.weapons:
                return 1.0
            return min((self.rate(world, foe, uid) - self.rate(world, foe, uid, blow.disarm)) * 12, 5.0)
        amount = float(damage.of_strike(world, self.rules, blow, foe))
        if blow.key == "grapple":
            caught = world.get(foe, Pace).ap >= self.rules.grappling.catch_ap
            return self.clinch(world, uid, foe) if caught else self.harm(world, foe, amount) + TOPPLE
        return self.harm(world, foe, amount)

    def clinch(self, world: World, uid: str, foe: str) -> float:
        """What a grapple is worth to the first suit, in which both give up their weapons for sure kicks."""

        def gain(a: str, b: str) -> float:
            kick = self.rules.maneuvers["kick"]
            sure = damage.soaked(world, b, world.get(a, Suit).power + (kick.damage or 0)) / kick.ap
            return sure - self.rate(world, a, b)

        return (gain(uid, foe) - gain(foe, uid)) * 8

    def per_ap(self, world: World, attack: Attack) -> float:
        blow, uid, gear = attack.strike(), attack.attacker, attack.gear
        hit = strike.lands(blow, defense.usual(world, self.rules, blow))
        stake, cost = self.stake(world, blow), attack.ap
        if gear.hold and not blow.disarm and suits.active(world, blow.target):
            hold, goes = Hold(uid, blow.target, blow.key), (world.get(uid, Pace).ap - cost) // gear.hold.ap
            times = sum(holds.keeps(world, hold) ** n for n in range(goes))
            stake += times * holds.hurt(world, self.rules, hold)
            return hit * stake / (cost + hit * times * gear.hold.ap)
        if gear.recoil and not blow.disarm:
            stake -= self.harm(world, uid, gear.recoil)
        return hit * stake * attack.shots / cost * (0.95 if gear.ammo else 1)

    def prize_worth(self, world: World, uid: str, key: str, foes: list[str]) -> float:
        gear = self.rules.gear[key]
        if key in hands.owned(world, uid) or gear.output > world.get(uid, Suit).output:
            return 0.0
        if key not in self.rules.weapons:
            return 0.8
        new = self.line(world, uid, foes[0], key)
        return (new.in_the_open - self.rate(world, uid, foes[0], gap=new.reach / 2)) * 20

    def charge_edge(self, world: World, challenge: Challenge) -> float:
        """How much better the challenger's chances are in a charge than in fighting on."""
        uid, foe, _ = challenge
        wins, loses = head_on.chances(world, self.rules, challenge, False)
        ours, theirs = (
            self.rate(world, a, b) * (world.get(a, Pace).ap + 4) / world.get(b, Health).left + 1e-6
            for a, b in ((uid, foe), (foe, uid))
        )
        return (wins - loses + 1) / 2 - ours / (ours + theirs)
