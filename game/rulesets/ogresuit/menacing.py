"""A unit threatens with each weapon that is ready, and by stepping or ramming."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.engine.menacing import Arm, Blow, Menace
from game.engine.orders import AttackOrder
from game.engine.peril import Hazard, Peril
from game.engine.standing_orders import Answer, StandingOrders
from game.engine.world import Conditions, World
from game.rulesets.ogresuit import collisions, combined_fire, disabling, firing, guntank, rolls, shield
from game.rulesets.ogresuit.attack import Gun, limits, ready_guns
from game.rulesets.ogresuit.components import Amended
from game.rulesets.ogresuit.design import chassis_of
from game.rulesets.ogresuit.harm import harm
from game.rulesets.ogresuit.massed_fire import MassedFire
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.ogresuit.playing import Skirmish
from game.rulesets.ogresuit.rolls import DESTROYED, Condition
from game.rulesets.one_year_war import movement
from game.rulesets.one_year_war.hexes import range_between
from game.rulesets.one_year_war.menacing import WargameMenacing
from game.rulesets.one_year_war.units import name
from game.table.pausing import Pause

COMBINING = ("vehicle", "infantry")  # the kinds of unit on which the best combined fire is worked out


def _gun(blow: Blow) -> Gun:
    return Gun(blow.order.unit, blow.order.weapon)


class MachineMenacing(WargameMenacing):
    assumes = "if every enemy listed attacks it in their next turn, combining fire where that helps"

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
                order = AttackOrder("fire", uid, target, gun.weapon)
                found.append(("fire", Arm(order, gun.name(world, rules), reach, least)))
        return found

    def strikers(self, world: World, uid: str, menaces: Sequence[Menace]) -> list[Blow]:
        """Collisions come first, as they do in the turn."""
        return sorted(super().strikers(world, uid, menaces), key=lambda blow: blow.order.action == "fire")

    def hazards(self, world: World, uid: str, menaces: Sequence[Menace]) -> list[Hazard]:
        found = []
        shots = sum(blow.order.action == "fire" for menace in menaces for blow in menace.blows)
        has_parts = chassis_of(world, self.rules, uid).kind not in COMBINING
        if has_parts and shots > 1 and combined_fire.open_parts(world, self.rules, uid):
            about = "Each gun is taken to fire alone, at the weakest part. Together on its weapons they may do better."
            found.append(Hazard("combined fire", about, counted=False))
        if names := ", ".join(name(world, menace.unit) for menace in menaces if self._collides(world, menace, uid)):
            about = f"{names} may be able to step or ram more than once, and then fire."
            found.append(Hazard("more steps or rams", about, counted=False))
        return found

    def _collides(self, world: World, menace: Menace, uid: str) -> bool:
        stats = world.maybe(menace.unit, Amended) or chassis_of(world, self.rules, menace.unit)
        near = range_between(world, menace.unit, uid) <= (stats.move + 1) * self.rules.hex
        return near and any(not rule.fault(world, self.rules, menace.unit, uid) for rule in collisions.RULES.values())

    def toll(self, setup: Conditions, uid: str, blows: Sequence[Blow], standing: StandingOrders, pause: Pause) -> Peril:
        """Each roll meets the unit as the last left it: disabled, with fewer squads or parts, or with no shield."""
        if len(blows) == 1:
            return super().toll(setup, uid, blows, standing, pause)
        with World(setup, blows[0].state) as world:
            conditions = {rolls.condition_of(world, uid): 1.0}
            combining = chassis_of(world, self.rules, uid).kind in COMBINING
            answer = standing.answer(world.side(uid), shield.STANDING)
        massed = [blow for blow in blows if combining and blow.order.action == "fire"]
        destroy = 0.0
        for blow in blows[: len(blows) - len(massed)]:
            fired = blow.order.action == "fire"
            for _ in range(self.rules.weapons[blow.order.weapon].attacks if fired else 1):
                following: dict[Condition, float] = defaultdict(float)
                for before, chance in conditions.items():
                    pause()
                    with World(setup, blow.state | {uid: dict(before)}) as there:
                        for after, also in self._shot(there, blow, answer) if fired else self._collision(there, blow):
                            following[after] += chance * also
                destroy += following.pop(DESTROYED, 0.0)
                conditions = following
        for before, chance in conditions.items() if massed else ():
            with World(setup, massed[0].state | {uid: dict(before)}) as there:
                attack = firing.weigh(there, self.rules, [_gun(blow) for blow in massed], uid)
            destroy += chance * MassedFire(self.rules, attack, pause).destroy
        return Peril(round(destroy, 12), round(destroy, 12))

    def _shot(self, world: World, blow: Blow, answer: Answer) -> Iterator[tuple[Condition, float]]:
        """What each result of a roll would leave, with its chance. A shield takes the first hit."""
        target = blow.order.target
        part = rolls.weakest_part(world, self.rules, _gun(blow), target)
        for fate in rolls.fates(world, self.rules, _gun(blow), target, part):
            wanted = answer is Answer.ASK or answer.says_yes(lethal=fate.taken == DESTROYED)
            yield fate.shielded if wanted else fate.taken, fate.chance

    def _collision(self, world: World, blow: Blow) -> Iterator[tuple[Condition, float]]:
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
            yield rolls.condition_of(world, order.target), chance
