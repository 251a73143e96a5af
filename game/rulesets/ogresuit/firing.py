"""The fire phase: declaring an attack, showing its odds, and rolling it."""

from collections.abc import Sequence

from game.engine.components import BATTLE
from game.engine.orders import Order, Refusal
from game.engine.systems import System, assess
from game.engine.views import Preview
from game.engine.world import World
from game.rulesets.ogresuit import ammo, combined_fire, disabling, guntank, odds_table
from game.rulesets.ogresuit.attack import Attack, Gun, Range, Readiness
from game.rulesets.ogresuit.components import Blow, Shield, Spent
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

    def preview(self, world: World, order: Order) -> Preview:
        attack, *others = attacks = self.declare(world, order)
        if attack.refusal:
            return Preview(attack.refusal, distance=attack.distance)
        if others:
            parts = [f"{guntank.part_name(self.rules, at.part)}: {self.sum_of(at)}" for at in attacks]
            each = (odds_table.chances(self.rules, option, option.rolls) for option in attacks)
            best = max(each, key=lambda odds: odds.hit)
            return Preview("", best, (), ("At the easiest part. You pick one next:", *parts), attack.distance)
        lines = [self.sum_of(attack), self.results(attack), *[f"Rolled {attack.rolls} times"] * (attack.rolls > 1)]
        lines += ["Its shield can negate a hit (not in the odds)"] * world.has(attack.target, Shield)
        chances = odds_table.chances(self.rules, attack, attack.rolls)
        return Preview("", chances, tuple(attack.modifiers), tuple(lines), attack.distance)

    def fire(self, world: World, attack: Attack) -> None:
        chances = odds_table.chances(self.rules, attack, attack.rolls)
        # Damage to a part stops at what is left of it.
        expected = sum(min(n, attack.left) * p for n, p in chances.damage) if attack.part else chances.mean_damage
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
                expected=0 if index else round(expected, 6),
                modifiers=[self.sum_of(attack)],
                advantages=["Combined fire"] * (index == 1),
                part=guntank.part_name(self.rules, attack.part),
                last=index == len(attack.guns) - 1,
            )
        self.roll(world, attack.guns, attack.target, attack.part, attack.rolls)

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
            if damage and not part and world.has(target, Shield):
                world.set(BATTLE, Blow(uid, guns[0].weapon, target, damage, still))
                return
            if damage:
                harm(world, self.rules, target, damage, uid, part)
            elif disabled != attack.disabled:
                disabling.disable(world, target)
