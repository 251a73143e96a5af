"""The fire phase: declaring an attack, showing its odds, and rolling it."""

from collections.abc import Sequence

from game.engine.components import BATTLE
from game.engine.orders import Order, Refusal
from game.engine.standing_orders import NO_STANDING_ORDERS, StandingOrders
from game.engine.systems import System, assess
from game.engine.views import Odds, Preview
from game.engine.world import World
from game.rulesets.ogresuit import ammo, best_play, combined_fire, disabling, guntank, odds_table, shield
from game.rulesets.ogresuit.attack import Attack, Gun, Range, Readiness
from game.rulesets.ogresuit.components import Blow, Spent
from game.rulesets.ogresuit.harm import harm
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.ogresuit.strength import Defense, Strength
from game.rulesets.one_year_war.hexes import act, check_enemy
from game.rulesets.one_year_war.log import faces
from game.table.figure import Figure


class Firing:
    def __init__(self, rules: Numbers) -> None:
        self.rules = rules
        self.weighing: list[System[Numbers, Attack]] = [Strength(rules), Defense(rules)]
        self.aiming: list[System[Numbers, Attack]] = [Readiness(rules), combined_fire.CombinedFire(rules), Range(rules)]

    def weigh(self, world: World, guns: Sequence[Gun], target: str, part: str = "") -> Attack:
        """An attack's odds, wherever the units stand."""
        return assess(world, Attack(world, self.rules, guns, target, part), self.weighing)

    def declare(self, world: World, order: Order) -> list[Attack]:
        """A `fire` or `combine` order assessed in full: one attack, or one for each part that it might yet aim at."""
        check_enemy(world, order.target)
        if order.action == "fire":
            guns, named = [combined_fire.gun_of(world, order.unit, order.choice)], list(order.picks)
        else:
            guns = [combined_fire.gun_of(world, *key.partition("/")[::2]) for key in order.picks]
            named = [order.choice]
        parts = guntank.parts_of(world, self.rules, order.target)
        if not guns:
            raise Refusal("Pick the attacks to combine")
        if len(named) > 1 or not set(named) <= set(parts):
            raise Refusal("Pick one part that it still has" if any(parts) else "It has no parts to aim at")
        return [assess(world, self.weigh(world, guns, order.target, part), self.aiming) for part in named or parts]

    def column(self, attack: Attack) -> tuple[str, tuple[str, ...]]:
        return odds_table.column(self.rules, attack.ratio(attack.left))

    def sum_of(self, attack: Attack) -> str:
        """The odds column, with the sum that gives it."""
        by_defense: dict[int, list[str]] = {}
        for strength, defense, each in zip(attack.strengths, attack.defenses, attack.per_squad, strict=True):
            by_defense.setdefault(defense * (attack.left if each else 1), []).append(str(strength))
        working = ", ".join(f"{'+'.join(values)} against {defense}" for defense, values in by_defense.items())
        return f"Odds {self.column(attack)[0]} ({f'attack {attack.strength}' if attack.fixed else working})"

    def results(self, attack: Attack) -> str:
        words = [odds_table.outcome(attack, result, attack.left, attack.disabled) for result in self.column(attack)[1]]
        return f"On {faces(words)}" if len(set(words)) > 1 else f"No roll: {words[0]}"

    def odds(self, world: World, attack: Attack, standing: StandingOrders = NO_STANDING_ORDERS) -> Odds:
        """An attack's odds at best play, or with its target's side following its `standing` orders."""
        if not shield.covers(world, attack.target, attack.part):
            return odds_table.chances(self.rules, attack, attack.rolls)
        answer = standing.answer(world.side(attack.target), shield.STANDING)
        return best_play.against_shield(self.rules, attack, attack.rolls, answer)

    def preview(self, world: World, order: Order, standing: StandingOrders) -> Preview:
        attack, *others = attacks = self.declare(world, order)
        if attack.refusal:
            return Preview(attack.refusal, distance=attack.distance)
        if others:
            parts = [f"{guntank.part_name(self.rules, at.part)}: {self.sum_of(at)}" for at in attacks]
            each = (self.odds(world, option) for option in attacks)
            best = max(each, key=lambda odds: (odds.destroy, odds.mean_damage))
            return Preview("", best, (), ("At its weakest part. You pick one next:", *parts), attack.distance)
        lines = [self.sum_of(attack), self.results(attack), *[f"Rolled {attack.rolls} times"] * (attack.rolls > 1)]
        chances = self.odds(world, attack, standing)
        return Preview("", chances, tuple(attack.modifiers), tuple(lines), attack.distance)

    def fire(self, world: World, attack: Attack) -> None:
        chances = self.odds(world, attack)
        # Luck is measured against the roll alone, and a shield takes off what it saves when it is used.
        expected = chances.undefended.mean_damage
        if attack.part:  # damage to a part stops at what is left of it
            expected = sum(min(amount, attack.left) * chance for amount, chance in chances.damage)
        for index, (uid, key) in enumerate(attack.guns):
            weapon, spent = self.rules.weapons[key], world.get(uid, Spent)
            act(world, uid, attack.target)
            world.set(uid, spent._replace(fired=(*spent.fired, key)))
            ammo.use(world, uid, key)
            world.emit(
                "attack",
                unit=uid,
                target=attack.target,
                weapon=weapon.name,
                style=weapon.style,
                hit=round(chances.hit, 6),
                destroy=round(chances.destroy, 6),
                caveat=chances.caveat,
                expected=0 if index else round(expected, 6),
                modifiers=[self.sum_of(attack)],
                advantages=["Combined fire"] * (index == 1),
                part=guntank.part_name(self.rules, attack.part),
                last=index == len(attack.guns) - 1,
            )
        self.roll(world, attack.guns, attack.target, attack.part, attack.rolls)

    def spared(self, world: World, blow: Blow) -> float:
        """The damage that a shield saves on average. A target that survives by it must face the remaining rolls."""
        if not blow.rolls:
            return blow.damage
        attack = self.weigh(world, [Gun(blow.unit, blow.weapon)], blow.target)
        shielded = odds_table.chances(self.rules, attack, blow.rolls).mean_damage
        attack.left = max(attack.left - blow.damage, 0)
        unshielded = blow.damage + odds_table.chances(self.rules, attack, blow.rolls).mean_damage
        return round(unshielded - shielded, 6)

    def roll(self, world: World, guns: Sequence[Gun], target: str, part: str, rolls: int) -> None:
        """Roll until the target falls, or until a hit has to wait for a shield."""
        uid = guns[0].unit
        for still in reversed(range(rolls)):
            if not world.has(target, Figure) or not (attack := self.weigh(world, guns, target, part)).left:
                return
            column, results = self.column(attack)
            die = world.roll(odds_table.DIE) if len(set(results)) > 1 else None
            result = results[(die or 1) - 1]
            damage, disabled = odds_table.effect(attack, result, attack.left, attack.disabled)
            words = odds_table.outcome(attack, result, attack.left, attack.disabled)
            side = world.side(uid)
            world.emit("odds-roll", side=side, target=target, column=column, die=die, result=result, outcome=words)
            if damage and shield.covers(world, target, part):
                world.set(BATTLE, Blow(uid, guns[0].weapon, target, damage, still))
                return
            if damage:
                harm(world, self.rules, target, damage, uid, part)
            elif disabled != attack.disabled:
                disabling.disable(world, target)
