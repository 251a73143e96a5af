"""Advice for bots under any edition. An edition adds what its dice make of an attack, and its reactions."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple, cast

from shapely.geometry.base import BaseGeometry

from game.engine.advice import Advice, Advisor, Placing, Temperament
from game.engine.battle import Battle
from game.engine.components import BATTLE, Clock, Facing, Unit
from game.engine.deployment import zone_room
from game.engine.orders import AttackOrder, MoveOrder, NumberOrder, Order, PickOrder, PlaceOrder
from game.engine.outlook import Foe, Outlook
from game.engine.story import arrivals, stakes
from game.engine.story.components import Member
from game.engine.threats import Situation, sight_grade
from game.engine.world import World
from game.rulesets.mechastellar import (
    blast,
    deployment,
    engagement,
    hop,
    indirect_fire,
    infiltration,
    movement,
    turn_order,
)
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.blindside import unwatched
from game.rulesets.mechastellar.breaking import advice as breaking
from game.rulesets.mechastellar.breaking.foreseeing import of_blast
from game.rulesets.mechastellar.combat import Combat
from game.rulesets.mechastellar.components import Acted, Activation, Suit, Turn
from game.rulesets.mechastellar.forecast import SPOTTED, Forecast, Forecaster, Pick
from game.rulesets.mechastellar.outlook import WORTH_MOVING, ArrivalOutlook, SuitOutlook
from game.rulesets.mechastellar.planner import SuitPlanner
from game.table.figure import Figure, Mover, above, ahead, distance, in_front

ACTED = 0.6  # the part of its menace that an enemy keeps once it has acted, since it strikes no sooner than next round
LEADER = 2.5  # how many times its points a leader is worth
DEAR = 0.6  # friends that are worth more than this share of a target are not put at risk for it
HASTE = 0.6  # how strongly an attack that leaves AP for another is preferred
HIGHEST_HOP = 6  # inches


class Opening(NamedTuple):
    """An enemy that seems open to attack, and the weapons for it, the best first."""

    score: float
    target: str
    picks: list[Pick]


class SuitAdvisor(Advisor, ABC):
    """A suit moves, attacks while there is anything to attack, and then moves again with what is left."""

    def __init__(self, combat: Combat) -> None:
        super().__init__()
        self.combat = combat
        self.numbers = combat.numbers
        self._forecaster = Forecaster(combat, self.prospects)

    # What an edition supplies

    @abstractmethod
    def matchup(self, world: World, attacker: str, target: str) -> Hashable:
        """Everything that `prospects` reads."""

    @abstractmethod
    def prospects(self, world: World, attack: Attack, most: int) -> Sequence[tuple[float, float]]:
        """For 1 to `most` attacks: the share of the target's worth that they take, and how many would be made."""

    @abstractmethod
    def reactions(self, world: World, temperament: Temperament) -> list[Advice]:
        """The answers to the present prompt, in any order."""

    def refine(self, world: World, order: AttackOrder, attack: Attack) -> AttackOrder:
        """A chance to add the edition's picks to an attack order."""
        return order

    # Units

    def planner(self, battle: Battle, order: MoveOrder) -> SuitPlanner:
        return SuitPlanner(self.numbers, battle, order)

    def worth(self, world: World, uid: str) -> float:
        unit = world.get(uid, Unit)
        return (unit.points + 15) / 60 * (LEADER if unit.leader else 1) + stakes.stake(world, uid)

    def pace(self, world: World, uid: str) -> float:
        return world.get(uid, Suit).move

    def turn_left(self, world: World, uid: str) -> float:
        activation = world.maybe(BATTLE, Activation)
        now = world.get(BATTLE, Clock).round
        is_acting = activation is not None and activation.unit == uid
        return float(is_acting or not now or world.get(uid, Acted).round < now)

    def blind_fire(self, world: World, attacker: str, target: str) -> float:
        spotters = indirect_fire.spotters(world, world.side(attacker), world.get(target, Figure))
        return 1 / SPOTTED if any(uid != attacker for uid in spotters) else 0.0

    def stride(self, world: World, uid: str) -> float:
        suit = world.get(uid, Suit)
        return suit.move + suit.ap * self.numbers.movement.inches_per_ap

    def make_threat(self, world: World, attacker: str, target: str) -> Forecast:
        return self._forecaster.forecast(world, attacker, target)

    def foes(self, world: World, uid: str) -> list[Foe]:
        activation = world.maybe(BATTLE, Activation)
        now = world.get(BATTLE, Clock).round
        friends = [(key, figure) for key, figure in world.friends(world.side(uid)) if key != uid]
        found = []
        for key, figure in self.enemies(world, uid):
            ours = self.threat(world, uid, key)
            theirs = self.threat(world, key, uid)
            menace = ACTED if world.get(key, Acted).round == now else 1.0
            foe = Foe(key, figure, ours, theirs, self.pace(world, key), self.worth(world, key), menace)
            if activation is None or activation.ap:
                if activation and self._could_blindside(world, activation, foe):
                    foe = foe._replace(facing=world.get(key, Facing).degrees)
                if self._among_friends(world, foe, friends):
                    foe = foe._replace(only_within=self.numbers.engagement.range)  # where no blow strays
            found.append(foe)
        return found

    def _could_blindside(self, world: World, activation: Activation, foe: Foe) -> bool:
        """Whether the acting suit could get behind an enemy, and would surprise it there."""
        facing = world.get(foe.uid, Facing).degrees
        here = world.get(activation.unit, Figure)
        x, y = ahead(here.at, facing, -movement.budget(self.numbers, activation))
        if activation.ambush or in_front(foe.figure, facing, Figure(x, y)):
            return False
        return unwatched(world, activation, foe.uid)

    def _among_friends(self, world: World, foe: Foe, friends: list[tuple[str, Figure]]) -> bool:
        """Whether a shot at an enemy would be held for the sake of those that it is fighting."""
        rules = self.numbers
        fighting = [uid for uid, friend in friends if engagement.in_contact(world, rules, friend, foe.figure)]
        return bool(fighting) and self._too_dear(world, fighting, foe.uid)

    def _too_dear(self, world: World, friends: Sequence[str], target: str) -> bool:
        """Whether a target is not worth putting those friends at risk."""
        return sum(self.worth(world, uid) for uid in friends) > self.worth(world, target) * DEAR

    # The present decision

    def placings(self, battle: Battle, world: World) -> list[Placing]:
        if world.has(BATTLE, Activation):
            return []
        side = world.get(BATTLE, Turn).side
        if world.get(BATTLE, Clock).round:
            if turn_order.ready(world, side):
                return []
            if called := arrivals.arriving(world, side):
                return [self._among_the_enemy(world, PlaceOrder("reinforce", called[0]), zone_room(world, called[0]))]
            arriving = turn_order.may_arrive(world, self.numbers, side)
            return [self._infiltrating(world, PlaceOrder("arrive", uid)) for uid in arriving[:1]]
        orders = [PlaceOrder("deploy", uid) for uid in deployment.due(world, side)]
        if any(not infiltration.cannot_wait(world, order.unit) for order in orders):
            return []  # it goes into ambush first
        if "scout" in world.get(orders[0].unit, Suit).traits:
            return [self._infiltrating(world, orders[0])]
        if groups := [order for order in orders if world.has(order.unit, Member)]:
            return [Placing(groups[0], zone_room(world, groups[0].unit))]
        return [Placing(order) for order in orders]

    def _ambushes(self, world: World, side: int) -> list[Advice]:
        able = [uid for uid in deployment.due(world, side) if not infiltration.cannot_wait(world, uid)]
        return [Advice(0, PickOrder("ambush", uid), "it can arrive where it is needed") for uid in able]

    def _infiltrating(self, world: World, order: PlaceOrder) -> Placing:
        return self._among_the_enemy(world, order, infiltration.room(world, order.unit))

    def _among_the_enemy(self, world: World, order: PlaceOrder, room: BaseGeometry) -> Placing:
        unit = world.get(order.unit, Unit)
        figure = Figure(0, 0, 0, unit.base, unit.height)
        foes = self.foes(world, order.unit)
        outlook = ArrivalOutlook(world, order.unit, figure, Mover(unit.base, unit.height), 0, foes)
        outlook.stake = self.worth(world, order.unit)
        return Placing(order, room, outlook)

    def activations(self, battle: Battle, world: World) -> list[Order]:
        if world.has(BATTLE, Activation) or not world.get(BATTLE, Clock).round:
            return []
        return [PickOrder("activate", uid) for uid in turn_order.ready(world, world.get(BATTLE, Turn).side)]

    def urgent(self, battle: Battle, world: World, temperament: Temperament, breadth: int) -> list[Advice]:
        activation = world.maybe(BATTLE, Activation)
        if activation is None:
            return self._ambushes(world, world.get(BATTLE, Turn).side)
        if battle.decision and battle.decision.reaction:
            return self.reactions(world, temperament)
        if not activation.last:
            return []
        attacks = self._attacks(world, activation, breadth)
        if activation.last == "move":
            return attacks or self._hop(world, activation) or [_end(activation)]
        return attacks

    def movers(self, battle: Battle, world: World) -> Iterator[Outlook]:
        activation = world.get(BATTLE, Activation)
        if activation.ap or activation.move >= WORTH_MOVING or not activation.last:
            outlook = SuitOutlook(self.numbers, world, activation, self.foes(world, activation.unit))
            outlook.stake = self.worth(world, activation.unit)
            yield outlook

    def choices(self, battle: Battle, world: World, temperament: Temperament, breadth: int) -> list[Advice]:
        activation = world.get(BATTLE, Activation)
        attacks = [] if activation.last else self._attacks(world, activation, breadth)  # otherwise they were urgent
        return attacks or self._hop(world, activation) or [_end(activation)]

    # Attacking

    def _openings(self, world: World, activation: Activation) -> Iterator[Opening]:
        uid = activation.unit
        figure = world.get(uid, Figure)
        facing = world.get(uid, Facing).degrees
        for target, mark in world.enemies(world.side(uid)):
            if not in_front(figure, facing, mark):
                continue
            forecast = cast(Forecast, self.threat(world, uid, target))
            band = forecast.band(activation.ap, distance(figure, mark))
            if band is None:
                continue
            in_rear_arc = not in_front(mark, world.get(target, Facing).degrees, figure)
            situation = Situation(
                band,
                from_behind=int(in_rear_arc and unwatched(world, activation, target)),
                from_above=int(above(figure.feet, mark.head)),
                sight=sight_grade(world.table.sight(figure, mark)),
            )
            if picks := forecast.picks(activation.ap, situation):
                yield Opening(picks[0].gain * self.worth(world, target) / picks[0].effort ** HASTE, target, picks)

    def _attacks(self, world: World, activation: Activation, breadth: int) -> list[Advice]:
        """The best attack on each of the best targets."""
        if not activation.ap:
            return []
        openings = sorted(self._openings(world, activation), reverse=True)
        found: list[Advice] = []
        while openings and len(found) < breadth:
            score, target, (pick, *others) = openings.pop(0)
            count = self.combat.shots(activation, pick.weapon)
            order = AttackOrder("lob" if pick.indirect else "attack", activation.unit, target, pick.weapon, count)
            attack = world.rehearse(self.combat.declare, order)
            if not attack.refusal and not self._endangers_friends(world, attack):
                found.append(Advice(score, self.refine(world, order, attack), _why(attack)))
            elif others:
                openings.append(Opening(score * others[0].gain / pick.gain, target, others))
                openings.sort(reverse=True)
        if world.setup.mission.breakable_terrain:
            found += breaking.demolitions(world, self.combat, activation, self.worth, HASTE)
        return found

    def _endangers_friends(self, world: World, attack: Attack) -> bool:
        if world.setup.mission.breakable_terrain:
            shots = self.combat.shots(attack.activation, attack.key)
            if breaking.toll(world, self.worth, attack.attacker, of_blast(world, self.combat, attack, shots)) < 0:
                return True
        near = [*blast.caught(world, attack), *engagement.bystanders(world, self.numbers, attack)]
        friends = [uid for uid in near if not world.hostile(uid, attack.attacker)]
        return self._too_dear(world, friends, attack.target)

    def _hop(self, world: World, activation: Activation) -> list[Advice]:
        """The lowest hop that gives a shot."""
        if not activation.ap or "jump" not in world.get(activation.unit, Suit).traits:
            return []
        offer = hop.option(world, self.numbers)
        if offer.refusal:
            return []
        for height in range(1, min(offer.most, HIGHEST_HOP) + 1):
            with world.what_if() as aloft:
                hop.rise(aloft, self.numbers, height)
                if self._attacks(aloft, aloft.get(BATTLE, Activation), 1):
                    return [Advice(0, NumberOrder("hop", activation.unit, height), "it has a shot from up there")]
        return []


def _end(activation: Activation) -> Advice:
    return Advice(0, PickOrder("end", activation.unit), "nothing more is worth doing")


def _why(attack: Attack) -> str:
    advantages = " and ".join(name for name in attack.applied() if name != "Cover")
    return f"it is the best target with {advantages}" if advantages else "it is the best target"
