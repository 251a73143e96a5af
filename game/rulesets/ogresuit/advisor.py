"""What Ogresuit's attacks are worth to a bot."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from game.engine.advice import Advice, Temperament
from game.engine.components import BATTLE, Health, Unit, other
from game.engine.orders import Order
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.ogresuit import ammo, combined_fire, guntank, odds_table
from game.rulesets.ogresuit.attack import Gun, limits, ready_guns, targets
from game.rulesets.ogresuit.components import Aiming, Ammo, Blow, Disabled, Machine
from game.rulesets.one_year_war import movement
from game.rulesets.one_year_war.advisor import REMEMBERED, Commander, Prospect
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.hexes import enemies_within

if TYPE_CHECKING:
    from game.rulesets.ogresuit.ruleset import Ogresuit

# Shares of the target's points.
FINISH = 0.5  # more, for destroying it
DISABLE = 0.45
WEAPON = 0.35  # for each weapon of a tracked unit
THRIFT = 0.1  # points that a limited shot must be worth, for each point of its attack value
MOST_COMBINED = 6
BIG_HIT = 4  # damage that is worth a shield


class OgresuitAdvisor(Commander):
    def __init__(self, game: "Ogresuit") -> None:
        super().__init__(game)
        self.ogresuit, self.rules = game, game.numbers
        self._worth: dict[Hashable, float] = {}

    def likeness(self, world: World, uid: str) -> Hashable:
        parts = world.state[uid]
        return parts[Machine], parts[Health], tuple(left > 0 for _, left in parts[Ammo].shots), Disabled in parts

    def speed(self, world: World, uid: str) -> float:
        return self.ogresuit.body(world, uid).move * self.ogresuit.pace(world, uid)

    def _points(self, world: World, target: str, odds: Odds, part: str = "") -> float:
        left, full = world.get(target, Health)
        left = guntank.left_of(world, target, part) if part else left
        taken = sum(min(amount, left) * chance for amount, chance in odds.damage)
        share = taken * (WEAPON if part not in ("", guntank.TREADS) else 0.5 / full if part else 1 / full)
        if self.ogresuit.body(world, target).kind == "vehicle":
            share += (odds.hit - odds.destroy) * DISABLE
        elif not part:
            share *= 1.3 - 0.3 * left / full  # fire gathers on what is nearest to falling
        return (share + odds.destroy * FINISH) * max(world.get(target, Unit).points, 1)

    def worth(self, world: World, guns: Sequence[Gun], target: str, part: str) -> float:
        key = (*[(self.likeness(world, uid), weapon) for uid, weapon in guns], self.likeness(world, target), part)
        if key not in self._worth:
            if len(self._worth) > REMEMBERED:
                self._worth.clear()
            attack = self.ogresuit.firing.weigh(world, guns, target, part)
            odds = odds_table.chances(self.rules, attack, attack.rolls)
            self._worth[key] = 0.0 if attack.refusal else self._points(world, target, odds, part)
        return self._worth[key]

    def forecast(self, world: World, uid: str, target: str) -> list[Prospect]:
        machine, parts, found = world.get(uid, Machine), guntank.parts_of(world, self.rules, target), []
        for key in () if world.has(uid, Disabled) else machine.weapons:
            if key not in machine.lost and ammo.shots(world, uid, key) != 0:
                worth = max(self.worth(world, [Gun(uid, key)], target, part) for part in parts)
                found += [Prospect(key, *limits(self.rules, self.rules.weapons[key]), worth)] * (worth > 0)
        return found

    def tramples(self, world: World, uid: str) -> list[Advice]:
        """A suit with another suit to fight leaves infantry alone, and a vehicle rams only to finish a Guntank."""
        game, found = self.ogresuit, []
        options = game.attack_options(world, uid)
        near = enemies_within(world, uid, movement.left(game, world, uid) + self.rules.hex) if options else []
        if any(game.body(world, key).kind == "suit" for key in near):
            return []
        for order in [option.order._replace(target=key) for option in options for key in option.targets]:
            preview = game.preview(world, order)
            if preview.odds and (game.body(world, uid).kind != "vehicle" or preview.odds.destroy):
                score = self._points(world, order.target, preview.odds) / (1 + preview.distance)
                found.append(Advice(score / max(world.get(uid, Unit).points, 1), order, preview.lines[0]))
        return found

    def _cost(self, gun: Gun) -> float:
        weapon = self.rules.weapons[gun.weapon]
        return THRIFT * weapon.armor if weapon.ammo else 0.0

    def _combined(
        self, world: World, target: str, bearing: list[Gun], alone: dict[Gun, float]
    ) -> list[tuple[float, Order]]:
        """Guns combine when together they are worth more than each would be at its own best target."""
        joiners = [gun for gun in bearing if self.rules.weapons[gun.weapon].attacks == 1]
        guns = sorted(joiners, key=lambda gun: alone.get(gun, 0))[:MOST_COMBINED]
        found = []
        for part in combined_fire.open_parts(world, self.rules, target):
            for count in range(2, len(guns) + 1):
                some = guns[:count]
                worth = self.worth(world, some, target, part) - sum(map(self._cost, some))
                if worth > sum(alone.get(gun, 0) for gun in some) + 1e-9:
                    picks = tuple(combined_fire.key_of(world, gun) for gun in some)
                    found.append((worth / count**0.5, Order("combine", some[0].unit, target, part, picks=picks)))
        return found

    def attacks(self, world: World, temperament: Temperament) -> list[Advice]:
        if blow := world.maybe(BATTLE, Blow):
            left = world.get(blow.target, Health).left
            worth = 0.05 if blow.damage >= BIG_HIT or left - blow.damage < BIG_HIT else -0.05
            return [
                Advice(worth, Order("shield", blow.target), "the hit is heavy, or nearly the last"),
                Advice(0, Order("take-hit", blow.target), "the shield is better kept for a heavier hit"),
            ]
        side, alone, found = world.get(BATTLE, Phase).side, dict[Gun, float](), []
        bearing: dict[str, list[Gun]] = {target: [] for target, _ in world.figures(other(side))}
        for gun in [gun for uid, _ in world.figures(side) for gun in ready_guns(world, uid)]:
            for target in targets(world, self.rules, gun):
                bearing[target].append(gun)
                for part in guntank.parts_of(world, self.rules, target):
                    if (worth := self.worth(world, [gun], target, part) - self._cost(gun)) > 0:
                        alone[gun] = max(alone.get(gun, 0), worth)
                        found.append((worth, Order("fire", gun.unit, target, gun.weapon, picks=(part,) * bool(part))))
        for target, guns in bearing.items():
            found += self._combined(world, target, guns, alone)
        if not found and world.has(BATTLE, Aiming):
            return [Advice(0, Order("cancel"), "no attack is worth making")]
        return [Advice(worth / 30, order, f"it should be worth {worth:.1f} points") for worth, order in found]
