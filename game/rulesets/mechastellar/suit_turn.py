"""What a suit could do with its next activation: move or hop, and then spend the AP that is left on one weapon."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from game.engine.components import BATTLE, Facing
from game.engine.floors import settled
from game.engine.menacing import Arm, Blow, EnemyTurn, blow_of
from game.engine.names import weapon_name
from game.engine.orders import AttackOrder, Leg, MoveOrder, NumberOrder, Order, Refusal
from game.engine.standing_orders import StandingOrders
from game.engine.views import Preview
from game.engine.world import World
from game.rulesets.mechastellar import hop, movement
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.engagement import engaged
from game.rulesets.mechastellar.indirect_fire import spotted
from game.rulesets.mechastellar.movement_penalty import SPARE
from game.rulesets.mechastellar.playing import SuitPlaying
from game.table.arrays import Floats
from game.table.figure import Figure, ahead, bearing, snap, turn

IN_FRONT = 89.9  # degrees from a facing
HIGHEST_USEFUL_HOP = 8  # inches


class SuitTurn(EnemyTurn):
    rewards_position = True
    playing: SuitPlaying

    def __init__(self, playing: SuitPlaying, world: World, uid: str, target: str, later: bool) -> None:
        super().__init__(playing, world, uid, target, later)
        self.rules = playing.rules
        self.activation = world.get(BATTLE, Activation)
        self.suit = world.get(uid, Suit)
        self.facing = world.get(uid, Facing).degrees
        self.mover = movement.mover_of(self.figure, self.suit)
        self.engaged = engaged(world, self.rules, uid)
        self.budget = movement.budget(self.rules, self.activation._replace(ap=max(self.activation.ap - 1, 0)))
        self.arms = [arm for key in dict.fromkeys(self.suit.weapons) for arm in self._arms(world, key)]

    def _arms(self, world: World, key: str) -> Iterator[Arm]:
        rules = self.rules
        weapon = rules.weapons[key]
        if not self.playing.combat.shots(self.activation, key):
            return
        order = AttackOrder("attack", self.uid, self.target, key)
        name = weapon_name(world, self.uid, key, weapon.name)
        if weapon.melee:
            yield Arm(order, name, weapon.range, near=(min(rules.engagement.range, weapon.range),))
            return
        near = tuple(inches for inches in self.playing.combat.near(key).values() if inches < weapon.range)
        least = -1.0 if "defensive" in weapon.traits else rules.engagement.range
        rooted = bool(self.engaged)  # one that leaves a melee cannot shoot
        yield Arm(order, name, weapon.range, least, near, rooted=rooted)
        if "indirect" in weapon.traits and spotted(world, world.side(self.uid), world.get(self.target, Figure)):
            lob = replace(order, action="lob")
            yield Arm(lob, f"{name} (indirect)", weapon.range, rules.indirect.beyond, (), False, rooted)

    def _swings(self) -> list[tuple[float, float]]:
        """Where the hardest turn each way that is not sharp leads, once it is forgotten."""
        rule = self.rules.movement
        hardest = rule.sharp_turn - SPARE
        return [snap(ahead(self.figure.at, self.facing + aside, rule.within + 0.01)) for aside in (hardest, -hardest)]

    def _with_turning(self, places: Floats, costs: Floats) -> Floats:
        """About what places cost, with the penalty or the swing that those behind the suit take."""
        rule = self.rules.movement
        if self.activation.paid:
            return costs
        east, north = (places[:, :2] - self.figure.at).T
        off_course = np.abs((np.degrees(np.arctan2(north, east)) - self.facing + 180) % 360 - 180) > rule.sharp_turn
        after_a_swing = np.minimum(*(np.linalg.norm(places[:, :2] - swing, axis=1) for swing in self._swings()))
        detour = np.minimum(rule.within + after_a_swing - np.hypot(east, north), rule.penalty)
        return np.asarray(costs + (costs > 0) * (rule.penalty if self.engaged else off_course * detour))

    def spare(self, arm: Arm, places: Floats, costs: Floats, rises: Floats) -> Floats:
        rule = self.rules.movement
        activation = self.activation
        hopping = costs + rises + (0 if activation.paid else rule.penalty)
        beyond = np.where(rises > 0, hopping, self._with_turning(places, costs)) - activation.move - movement.ROUNDING
        bought = np.ceil(beyond.clip(0) / (rule.inches_per_ap or 1e-9))
        left = (activation.ap - bought).clip(0).astype(int)
        shots = [
            self.playing.combat.shots(activation._replace(ap=ap), arm.order.weapon) for ap in range(left.max() + 1)
        ]
        return np.asarray(np.array(shots)[left] / self.playing.combat.shots(activation, arm.order.weapon))

    def hops(self, places: Floats, costs: Floats) -> list[Floats]:
        if "jump" not in self.suit.traits:
            return []
        spent = costs + (0 if self.activation.paid else self.rules.movement.penalty)
        free = np.floor(self.activation.move - spent).clip(0, HIGHEST_USEFUL_HOP)
        most = np.floor(self.budget - spent).clip(0)
        return [free, most * (most > free)]

    def _order(self, world: World, legs: Sequence[Leg]) -> MoveOrder:
        """A route, and then the least turn that puts the target in front."""
        points = [self.figure.at, *(leg[:2] for leg in legs)]
        heading = bearing(*points[-2:]) if legs else self.facing
        aside = turn(heading, bearing(points[-1], world.get(self.target, Figure).at))
        beyond = aside - min(max(aside, -IN_FRONT), IN_FRONT)
        return MoveOrder("move", self.uid, tuple(legs), round(heading + beyond, 2) if beyond else None)

    def _cheapest(self, world: World, legs: Sequence[Leg]) -> MoveOrder:
        """The move by that route, or with a swing before it if that spares it a sharp turn."""
        order = self._order(world, legs)
        move = world.rehearse(movement.assess, order)
        if not (move.penalty and legs and (move.ap or move.refusal)):
            return order
        for swing in self._swings():
            swung = self._order(world, [Leg.to(settled(self.table, swing, self.figure.feet)), *legs])
            other = movement.assess(world, swung)
            if not other.refusal and (move.refusal or other.cost < move.cost):
                order, move = swung, other
        return order

    def go(self, world: World, legs: Sequence[Leg], rise: float) -> tuple[Order, ...]:
        orders: list[Order] = []
        move = self._cheapest(world, legs)
        if move.legs or move.facing is not None:
            hop.land(world)
            movement.make(world, self.rules, move)
            orders.append(move)
        if rise:
            offer = hop.option(world, self.rules)
            if offer.refusal:
                raise Refusal(offer.refusal)
            height = min(int(rise), offer.most)
            hop.rise(world, self.rules, height)
            orders.append(NumberOrder("hop", self.uid, height))
        return tuple(orders)

    def switches(self, world: World, arm: Arm) -> list[str]:
        """Those that the pilot has for an attack."""
        return [choice.key for choice in self.playing.combat.attack_choices(world, self.uid, arm.order.weapon)]

    def preview(self, world: World, order: AttackOrder, standing: StandingOrders) -> Preview:
        """What an order would do to the victim."""
        return self.playing.preview(world, order, standing)

    def strike(self, world: World, arm: Arm, standing: StandingOrders) -> list[Blow]:
        """The whole volley, with each switch that the pilot has and with none."""
        shots = self.playing.combat.shots(world.get(BATTLE, Activation), arm.order.weapon)
        name = f"{shots} × {arm.name}" if shots > 1 else arm.name
        found = []
        for picks in [(), *((switch,) for switch in self.switches(world, arm))]:
            order = replace(arm.order, shots=shots, picks=picks)
            found += blow_of(world, order, name, self.preview(world, order, standing))
            if not found:
                return []
        return [max(found, key=lambda blow: (blow.odds.destroy, blow.odds.mean_damage))]
