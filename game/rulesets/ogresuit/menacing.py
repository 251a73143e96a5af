"""A unit threatens with each weapon that is ready, and by stepping or ramming."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from game.engine.components import Health, Unit
from game.engine.footholds import Pause
from game.engine.menacing import Arm, Blow, Menace, Peril
from game.engine.orders import AttackOrder
from game.engine.standing_orders import Answer, StandingOrders
from game.engine.world import Conditions, World
from game.rulesets.ogresuit import collisions, disabling, firing, guntank, odds_table, shield
from game.rulesets.ogresuit.attack import Gun, limits, ready_guns
from game.rulesets.ogresuit.components import Shield
from game.rulesets.ogresuit.design import chassis_of
from game.rulesets.ogresuit.harm import harm
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.ogresuit.playing import Skirmish
from game.rulesets.one_year_war import movement
from game.rulesets.one_year_war.menacing import WargameMenacing
from game.rulesets.one_year_war.tables import DIE

Condition = frozenset[tuple[type, Any]]
"""All of a unit's components."""


class MachineMenacing(WargameMenacing):
    assumes = "if every enemy listed attacks it in their next turn, without combining fire"

    @property
    def rules(self) -> Numbers:
        assert isinstance(self.game, Skirmish)
        return self.game.rules

    def arms(self, world: World, uid: str, target: str) -> list[tuple[str, Arm]]:
        rules = self.rules
        found = []
        for action, rule in collisions.RULES.items():
            if rule.able(world, rules, uid) and not rule.fault(world, rules, uid, target):
                reach = movement.left(self.game, world, uid) + 2 * rules.hex
                found.append(("move", Arm(AttackOrder(action, uid, target), rule.LABEL, reach, rooted=True)))
        for gun in ready_guns(world, uid):
            weapon = rules.weapons[gun.weapon]
            if weapon.infantry is not None or chassis_of(world, rules, target).kind != "infantry":
                least, reach = limits(rules, weapon)
                found.append(("fire", Arm(AttackOrder("fire", uid, target, gun.weapon), weapon.name, reach, least)))
        return found

    def strikers(self, world: World, uid: str, menaces: Sequence[Menace]) -> list[Blow]:
        """Collisions come first, as they do in the turn."""
        return sorted(super().strikers(world, uid, menaces), key=lambda blow: blow.order.action == "fire")

    def toll(self, setup: Conditions, uid: str, blows: Sequence[Blow], standing: StandingOrders, pause: Pause) -> Peril:
        """Each roll meets the unit as the last left it: disabled, with fewer squads or parts, or with no shield."""
        if len(blows) == 1:
            return super().toll(setup, uid, blows, standing, pause)
        parts = blows[0].state[uid]
        survivors: dict[Condition, float] = {frozenset(parts.items()): 1.0}
        answer = standing.answer(parts[Unit].side, shield.STANDING)
        for blow in blows:
            fired = blow.order.action == "fire"
            for _ in range(self.rules.weapons[blow.order.weapon].attacks if fired else 1):
                following: dict[Condition, float] = defaultdict(float)
                for before, chance in survivors.items():
                    pause()
                    with World(setup, blow.state | {uid: dict(before)}) as there:
                        for also in self._shot(there, blow, answer) if fired else self._collision(there, blow):
                            if there.get(uid, Health).left:
                                following[frozenset(there.parts(uid).items())] += chance * also
                survivors = following
        destroy = max(round(1 - sum(survivors.values()), 12), 0.0)
        return Peril(destroy, destroy)

    def _shot(self, world: World, blow: Blow, answer: Answer) -> Iterator[float]:
        """Leaves the world as each result of a roll would, with its chance. A shield takes the first hit."""
        rules = self.rules
        order = blow.order
        target = order.target
        parts = guntank.parts_of(world, rules, target)
        attacks = [firing.weigh(world, rules, [Gun(order.unit, order.weapon)], target, part) for part in parts]
        attack = max(attacks, key=lambda each: odds_table.chances(rules, each, 1).mean_damage)
        results = odds_table.column_for(rules, attack).results
        before = world.snapshot()
        for result in dict.fromkeys(results):
            world.restore(before)
            effect = odds_table.effect(attack, result, attack.left, attack.disabled)
            wanted = answer is Answer.ASK or answer.says_yes(lethal=effect.damage >= attack.left)
            if effect.damage and wanted and shield.covers(world, target, attack.part):
                world.remove(target, Shield)
            elif effect.damage:
                harm(world, rules, target, effect.damage, order.unit, attack.part)
            elif effect.disabled != attack.disabled:
                disabling.disable(world, target)
            yield results.count(result) / DIE

    def _collision(self, world: World, blow: Blow) -> Iterator[float]:
        """The same for a step or a ram, which disables a vehicle that it does not destroy."""
        rules = self.rules
        order = blow.order
        odds, _ = collisions.RULES[order.action].forecast(world, rules, order.unit, order.target)
        kind = chassis_of(world, rules, order.target).kind
        before = world.snapshot()
        for damage, chance in odds.damage:
            world.restore(before)
            if damage:
                harm(world, rules, order.target, damage, order.unit, guntank.TREADS if kind == "tracked" else "")
            elif kind == "vehicle":
                disabling.disable(world, order.target)
            yield chance
