"""What Ogresuit's attacks are worth to a bot."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from game.engine.advice import REMEMBERED, Advice, Temperament
from game.engine.components import BATTLE, Health, Unit
from game.engine.orders import AttackOrder, PickOrder, SeveralOrder
from game.engine.staff import Staff
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.ogresuit import ammo, collisions, combined_fire, firing, guntank, mobility, odds_table
from game.rulesets.ogresuit.attack import Gun, limits, ready_guns_of_side, targets
from game.rulesets.ogresuit.components import Aiming, Ammo, Blow, Disabled, Machine
from game.rulesets.ogresuit.design import chassis_of
from game.rulesets.ogresuit.playing import Skirmish
from game.rulesets.ogresuit.staff import MachineStaff
from game.rulesets.one_year_war import movement
from game.rulesets.one_year_war.advisor import Commander, Prospect, worth_points
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.hexes import enemies_within

# Shares of the target's points.
FINISH = 0.5  # more, for destroying it
DISABLE = 0.45
WEAPON = 0.35  # for each weapon of a tracked unit
ALL_TREADS = 0.5
THRIFT = 0.1  # points that a limited shot must be worth, for each point of its attack value
MOST_COMBINED = 6
BIG_HIT = 4  # damage that is worth a shield


def _shield_or_not(world: World, blow: Blow) -> list[Advice]:
    left = world.get(blow.target, Health).left
    worth_it = blow.damage >= BIG_HIT or left - blow.damage < BIG_HIT
    return [
        Advice(0.05 if worth_it else -0.05, PickOrder("shield", blow.target), "the hit is heavy, or nearly the last"),
        Advice(0, PickOrder("take-hit", blow.target), "the shield is better kept for a heavier hit"),
    ]


class OgresuitAdvisor(Commander):
    finish = FINISH

    def __init__(self, game: Skirmish) -> None:
        super().__init__(game)
        self.rules = game.rules
        self._staff = MachineStaff(game, self.reaches)
        self._gains: dict[Hashable, float] = {}

    def staff(self) -> Staff:
        return self._staff

    def _kind(self, world: World, uid: str) -> str:
        return chassis_of(world, self.rules, uid).kind

    def likeness(self, world: World, uid: str) -> Hashable:
        empty = tuple(weapon for weapon, left in world.get(uid, Ammo).shots if not left)
        return world.get(uid, Machine), world.get(uid, Health), empty, world.has(uid, Disabled)

    def speed(self, world: World, uid: str) -> float:
        return chassis_of(world, self.rules, uid).move * mobility.pace(world, self.rules, uid)

    # What an attack should gain, in points

    def _points(self, world: World, target: str, odds: Odds, part: str = "") -> float:
        health = world.get(target, Health)
        left = guntank.left_of(world, target, part) if part else health.left
        taken = sum(min(amount, left) * chance for amount, chance in odds.damage)
        if part == guntank.TREADS:
            share = taken * ALL_TREADS / health.full
        elif part:
            share = taken * WEAPON
        elif self._kind(world, target) == "vehicle":
            share = taken / health.full + (odds.hit - odds.destroy) * DISABLE
        else:
            urgency = 1.3 - 0.3 * left / health.full  # fire gathers on what is nearest to falling
            share = taken / health.full * urgency
        return (share + odds.destroy * FINISH) * max(world.get(target, Unit).points, 1)

    def _gain(self, world: World, guns: Sequence[Gun], target: str, part: str) -> float:
        """By the roll alone, since a shield that is spent is a gain too."""
        firers = tuple((self.likeness(world, gun.unit), gun.weapon) for gun in guns)
        key = (firers, self.likeness(world, target), part)
        gain = self._gains.get(key)
        if gain is None:
            if len(self._gains) > REMEMBERED:
                self._gains.clear()
            attack = firing.weigh(world, self.rules, guns, target, part)
            odds = odds_table.chances(self.rules, attack, attack.rolls)
            gain = 0.0 if attack.refusal else self._points(world, target, odds, part)
            self._gains[key] = gain
        return gain

    def _net_gain(self, world: World, guns: Sequence[Gun], target: str, part: str) -> float:
        weapons = [self.rules.weapons[gun.weapon] for gun in guns]
        return self._gain(world, guns, target, part) - sum(THRIFT * weapon.armor for weapon in weapons if weapon.ammo)

    def forecast(self, world: World, uid: str, target: str) -> list[Prospect]:
        if world.has(uid, Disabled):
            return []
        machine = world.get(uid, Machine)
        parts = guntank.parts_of(world, self.rules, target)
        found = []
        for key in machine.weapons:
            if key in machine.lost or ammo.shots(world, uid, key) == 0:
                continue
            worth = max(self._gain(world, [Gun(uid, key)], target, part) for part in parts)
            if worth > 0:
                found.append(Prospect(key, *limits(self.rules, self.rules.weapons[key]), worth))
        return found

    # The present decision

    def tramples(self, world: World, uid: str) -> list[Advice]:
        """A suit with another suit to fight leaves infantry alone, and a vehicle rams only to finish a Guntank."""
        near = enemies_within(world, uid, movement.left(self.game, world, uid) + self.rules.hex)
        if not near or any(self._kind(world, enemy) == "suit" for enemy in near):
            return []
        found = []
        for option in self.game.attack_options(world, uid):
            for victim in option.targets:
                order = AttackOrder(option.order.action, uid, victim)
                preview = collisions.preview(world, self.rules, order)
                if preview.odds and (self._kind(world, uid) != "vehicle" or preview.odds.destroy):
                    score = self._points(world, victim, preview.odds) / (1 + preview.distance)
                    found.append(Advice(score / max(world.get(uid, Unit).points, 1), order, preview.lines[0]))
        return found

    def _combined(self, world: World, target: str, bearing: list[Gun], alone: dict[Gun, float]) -> Iterator[Advice]:
        """Guns combine when together they are worth more than each would be at its own best target."""
        joiners = [gun for gun in bearing if self.rules.weapons[gun.weapon].attacks == 1]
        least_use_alone = sorted(joiners, key=alone.__getitem__)[:MOST_COMBINED]
        for part in combined_fire.open_parts(world, self.rules, target):
            for count in range(2, len(least_use_alone) + 1):
                guns = least_use_alone[:count]
                gain = self._net_gain(world, guns, target, part)
                if gain > sum(alone[gun] for gun in guns) + 1e-9:
                    picks = tuple(combined_fire.key_of(world, gun) for gun in guns)
                    yield worth_points(gain / count**0.5, SeveralOrder("combine", guns[0].unit, target, part, picks))

    def attacks(self, world: World, temperament: Temperament) -> list[Advice]:
        if blow := world.maybe(BATTLE, Blow):
            return _shield_or_not(world, blow)
        found = []
        alone: dict[Gun, float] = defaultdict(float)  # each gun's gain at its own best target
        bearing: dict[str, list[Gun]] = defaultdict(list)  # the guns that can reach each target
        for gun in ready_guns_of_side(world, world.get(BATTLE, Phase).side):
            for target in targets(world, self.rules, gun):
                bearing[target].append(gun)
                for part in guntank.parts_of(world, self.rules, target):
                    gain = self._net_gain(world, [gun], target, part)
                    if gain > 0:
                        alone[gun] = max(alone[gun], gain)
                        picks = (part,) if part else ()
                        found.append(worth_points(gain, AttackOrder("fire", gun.unit, target, gun.weapon, picks=picks)))
        for target, guns in bearing.items():
            found += self._combined(world, target, guns, alone)
        if not found and world.has(BATTLE, Aiming):
            return [Advice(0, PickOrder("cancel"), "no attack is worth making")]
        return found
