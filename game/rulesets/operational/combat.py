"""Declaring an attack, showing its odds, and rolling it."""

from typing import TYPE_CHECKING

from game.engine.casualties import damage
from game.engine.components import BATTLE
from game.engine.orders import Order, Refusal
from game.engine.systems import System, assess
from game.engine.views import Modifier, Preview
from game.engine.world import World
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.hexes import act, check_enemy, check_own, enemies_within
from game.rulesets.one_year_war.log import faces
from game.rulesets.operational import morale, retreat, success
from game.rulesets.operational.attack import Attack, AttackLimits, Range, reach
from game.rulesets.operational.components import Fought, Rating
from game.rulesets.operational.numbers import Numbers

if TYPE_CHECKING:
    from game.rulesets.operational.ruleset import Operational


class Combat:
    def __init__(self, game: "Operational") -> None:
        self.game, self.rules = game, game.numbers
        weighing = (success.SuccessTable, success.SuitsOutclass, success.HalfStrength)
        self.weighing: list[System[Numbers, Attack]] = [rule(self.rules) for rule in weighing]
        self.aiming: list[System[Numbers, Attack]] = [AttackLimits(self.rules), Range(self.rules)]

    def weigh(self, world: World, uid: str, target: str, mode: str) -> Attack:
        """An attack's odds, wherever the counters stand."""
        return assess(world, Attack(world, uid, target, mode), self.weighing)

    def targets(self, world: World, uid: str) -> list[str]:
        """What a counter may attack in the present phase."""
        mode = world.get(BATTLE, Phase).name
        if mode not in world.get(uid, Rating).modes or mode in world.get(uid, Fought).modes:
            return []
        near = enemies_within(world, uid, reach(self.rules, mode))
        return [key for key in near if world.get(key, Fought).attacked < self.rules.most_attacks]

    def declare(self, world: World, order: Order) -> Attack:
        if order.action not in ("attack", "artillery"):
            raise Refusal("Move, attack or end the phase")
        if order.action != world.get(BATTLE, Phase).name:
            raise Refusal(f"That is done in the {order.action} phase")
        check_own(world, order.unit)
        check_enemy(world, order.target)
        if order.action not in world.get(order.unit, Rating).modes:
            raise Refusal("It has no artillery")
        attack = assess(world, self.weigh(world, order.unit, order.target, order.action), self.aiming)
        if not attack.refusal and not retreat.way_back(self.game, world, order.target):
            attack.cornered = True
            attack.modifiers.append(Modifier("Cornered", True, "it has no way to retreat", "a retreat halves it"))
        return attack

    def preview(self, world: World, order: Order) -> Preview:
        attack = self.declare(world, order)
        if attack.refusal:
            return Preview(attack.refusal, distance=attack.distance)
        rating = attack.theirs
        outcomes = [morale.words(outcome, attack.left, attack.cornered) for outcome in self.rules.morale[rating.morale]]
        table = f"{attack.letter.upper()} against armor {rating.armor} needs {attack.needs}"
        lines = (
            f"Succeeds on 2d6 of {attack.needs - attack.bonus}+ ({table})",
            f"Morale {rating.morale.upper()}, on {faces(outcomes)}",
        )
        return Preview("", morale.chances(self.rules, attack), tuple(attack.modifiers), lines, attack.distance)

    def resolve(self, world: World, attack: Attack) -> None:
        uid, target, odds = attack.unit, attack.target, morale.chances(self.rules, attack)
        ours, theirs = world.get(uid, Fought), world.get(target, Fought)
        act(world, uid, target)
        world.set(uid, ours._replace(modes=(*ours.modes, attack.mode)))
        world.set(target, theirs._replace(attacked=theirs.attacked + 1))
        world.emit(
            "attack",
            unit=uid,
            target=target,
            weapon=f"{attack.mode} {attack.letter.upper()}",
            style="shell" if attack.mode == "artillery" else "bullet",
            hit=round(odds.hit, 6),
            destroy=round(odds.destroy, 6),
            expected=round(odds.mean_damage, 6),
            modifiers=[f"{modifier.name}: {modifier.effect}" for modifier in attack.modifiers],
            advantages=["Cornered"] * attack.cornered,
        )
        dice = [world.roll(success.DIE), world.roll(success.DIE)]
        won = sum(dice) + attack.bonus >= attack.needs
        roll = {"dice": dice, "bonus": attack.bonus, "needs": attack.needs, "won": won}
        world.emit("success-roll", side=world.side(uid), target=target, **roll)
        if won:
            self._test_morale(world, attack)

    def _test_morale(self, world: World, attack: Attack) -> None:
        die, target = world.roll(success.DIE), attack.target
        outcome = self.rules.morale[attack.theirs.morale][die - 1]
        roll = {"die": die, "morale": attack.theirs.morale, "outcome": outcome}
        comes_to = morale.words(outcome, attack.left, attack.cornered)
        world.emit("morale-roll", side=world.side(target), target=target, result=comes_to, **roll)
        if lost := morale.loss(outcome, attack.left, attack.cornered):
            damage(world, target, lost, attack.unit)
        elif outcome == "retreats" and (move := retreat.way_back(self.game, world, target)):
            retreat.fall_back(world, move)
