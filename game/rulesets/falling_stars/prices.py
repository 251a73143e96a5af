"""What things are worth to a bot, in points of damage."""

from collections.abc import Hashable

from game.engine.components import Disabled, Health
from game.engine.orders import AttackOrder
from game.engine.threats import Shot
from game.engine.world import World
from game.rulesets.falling_stars import contest, damage, defense, hands, head_on, holds, landing, rage, suits
from game.rulesets.falling_stars.attack import Attack
from game.rulesets.falling_stars.components import Hold, Pace, Strike, Suit
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Figure, distance

KILL = 6.0  # what putting a suit out is worth, beyond the damage
TOPPLE = 1.5
SQUEEZES = 1.3  # that a hold lasts for, as a rule
MOST_FOR_A_DISARM = 5.0
SPARE_AP = 4  # with fewer than this, a suit's AP will hardly buy an attack
REMEMBERED = 4000


class Prices:
    def __init__(self, rules: Numbers) -> None:
        self.rules = rules
        self._shots: dict[Hashable, dict[str, Shot]] = {}

    def shot(self, world: World, uid: str, foe: str, key: str) -> Shot:
        """A weapon's or a maneuver's damage for each AP, wherever the two suits stand."""
        rules = self.rules
        attack = Attack(world, rules, AttackOrder("attack", uid, foe, key), given=())
        gear = attack.gear
        amount: float = damage.soaked(world, foe, attack.damage, gear.unsoakable)
        cost: float = attack.ap
        if gear.hold:
            amount += SQUEEZES * holds.hurt(world, rules, Hold(uid, foe, key))
            cost += gear.hold.ap
        if gear.rapid:
            amount *= 2
            cost *= 1.5
        else:
            amount = max(amount - gear.recoil, 0)
        dodge = defense.evasion(world, rules, foe)
        cover = 0 if gear.melee else rules.cover
        in_the_open = amount * contest.beats(attack.accuracy, dodge) / cost
        in_cover = amount * contest.beats(attack.accuracy, dodge + cover) / cost
        return Shot(rules.range_of(key), in_the_open, in_cover)

    def matchup(self, world: World, uid: str, foe: str) -> Hashable:
        """Everything that `shots` depends on."""
        is_enraged = rage.enraged(world, self.rules, uid) is not None
        dodge = defense.evasion(world, self.rules, foe)
        return world.get(uid, Suit), hands.armed(world, self.rules, uid), is_enraged, world.get(foe, Suit), dodge

    def shots(self, world: World, uid: str, foe: str) -> dict[str, Shot]:
        """Each attack that the suit has the limbs and ammo for."""
        matchup = self.matchup(world, uid, foe)
        found = self._shots.get(matchup)
        if found is None:
            if len(self._shots) > REMEMBERED:
                self._shots.clear()
            lacks = world.get(uid, Suit).lacks
            keys = [*hands.armed(world, self.rules, uid), "body-slam"]
            keys += [key for key, limb in (("punch", "arms"), ("kick", "legs")) if limb not in lacks]
            found = {key: self.shot(world, uid, foe, key) for key in keys}
            self._shots[matchup] = found
        return found

    def rate(self, world: World, uid: str, foe: str, gap: float = 0) -> float:
        """The most damage for each AP that one suit can deal to another, across a `gap`."""
        shots = self.shots(world, uid, foe).values()
        return max((shot.in_the_open for shot in shots if shot.reach >= gap), default=0.0)

    def ap_worth(self, world: World, uid: str) -> float:
        """The damage given up for each AP that is spent on something other than an attack."""
        pace = world.get(uid, Pace)
        if pace.passed:
            return 0.0
        here = world.get(uid, Figure)
        best = 0.0
        for foe in suits.foes(world, uid):
            gap = distance(here, world.get(foe, Figure)) - pace.move
            best = max(best, self.rate(world, uid, foe, gap=gap))
        return best * 0.3 if pace.ap < SPARE_AP else best

    def harm(self, world: World, uid: str, amount: int) -> float:
        """How bad it is for a suit to take that much."""
        fatal = damage.fatal(world, self.rules, uid, amount)
        if world.has(uid, Disabled):
            return 0.05 * amount + (1.5 if fatal else 0)
        health = world.get(uid, Health)
        urgency = 1 + 0.4 * (1 - health.left / health.full)
        if suits.leads(world, uid):
            urgency += 1
        return min(amount, health.left) * urgency + (KILL if fatal else 0)

    def disarming(self, world: World, uid: str, foe: str, key: str) -> float:
        """What it is worth to knock that item out of the foe's hand."""
        if key not in self.rules.weapons:
            return 1.0
        rates = {weapon: shot.in_the_open for weapon, shot in self.shots(world, foe, uid).items()}
        with_it = max(rates.values())
        rates.pop(key, None)
        return min((with_it - max(rates.values())) * 12, MOST_FOR_A_DISARM)

    def stake(self, world: World, strike: Strike) -> float:
        """What the blow costs its target if it lands."""
        uid = strike.attacker
        foe = strike.target
        if strike.disarm:
            return self.disarming(world, uid, foe, strike.disarm)
        if strike.key == "grapple" and world.get(foe, Pace).ap >= self.rules.grappling.catch_ap:
            return self.clinch(world, uid, foe)
        harm = self.harm(world, foe, damage.of_strike(world, self.rules, strike, foe))
        return harm + TOPPLE if strike.key == "grapple" else harm

    def _gain_in_a_clinch(self, world: World, uid: str, foe: str) -> float:
        kick = self.rules.maneuvers["kick"]
        sure = damage.soaked(world, foe, world.get(uid, Suit).power + (kick.damage or 0)) / kick.ap
        return sure - self.rate(world, uid, foe)

    def clinch(self, world: World, uid: str, foe: str) -> float:
        """What a grapple is worth to the first suit, in which both give up their weapons for sure kicks."""
        return (self._gain_in_a_clinch(world, uid, foe) - self._gain_in_a_clinch(world, foe, uid)) * 8

    def per_ap(self, world: World, attack: Attack) -> float:
        """What an attack should gain for each AP, if its target dodges."""
        strike = attack.strike()
        uid = attack.attacker
        gear = attack.gear
        hit = landing.lands(strike, defense.usual(world, self.rules, strike))
        stake = self.stake(world, strike)
        if gear.hold and not strike.disarm and suits.active(world, strike.target):
            hold = Hold(uid, strike.target, strike.key)
            affordable = (world.get(uid, Pace).ap - attack.ap) // gear.hold.ap
            lasts = holds.struggle(world, hold).fails
            squeezes = sum(lasts**earlier for earlier in range(affordable))
            stake += squeezes * holds.hurt(world, self.rules, hold)
            return hit * stake / (attack.ap + hit * squeezes * gear.hold.ap)
        if gear.recoil and not strike.disarm:
            stake -= self.harm(world, uid, gear.recoil)
        thrift = 0.95 if gear.ammo else 1
        return hit * stake * attack.shots / attack.ap * thrift

    def prize_worth(self, world: World, uid: str, key: str, foe: str) -> float:
        """What picking up that item would add against the foe."""
        gear = self.rules.gear[key]
        if key in hands.owned(world, uid) or gear.output > world.get(uid, Suit).output:
            return 0.0
        if key not in self.rules.weapons:
            return 0.8
        new = self.shot(world, uid, foe, key)
        return (new.in_the_open - self.rate(world, uid, foe, gap=new.reach / 2)) * 20

    def _progress(self, world: World, uid: str, foe: str) -> float:
        """The share of the foe's tolerance that a suit should take off soon."""
        return self.rate(world, uid, foe) * (world.get(uid, Pace).ap + 4) / world.get(foe, Health).left + 1e-6

    def charge_edge(self, world: World, uid: str, foe: str, to_destroy: bool = False) -> float:
        """How much better a suit's chances are in a head-on than in fighting on."""
        charge = head_on.chances(world, self.rules, uid, foe, to_destroy)
        ours = self._progress(world, uid, foe)
        theirs = self._progress(world, foe, uid)
        return (charge.wins - charge.loses + 1) / 2 - ours / (ours + theirs)
