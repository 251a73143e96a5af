"""Advice for bots under any edition. An edition adds what its dice make of an attack, and its reactions."""

import math
from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Hashable, Sequence
from itertools import islice
from random import Random

import numpy as np

from game.engine.advice import Advice, Advisor, Temperament, anywhere, deployment_spot
from game.engine.battle import Battle
from game.engine.components import BATTLE, Facing, Health, Unit, other
from game.engine.orders import Order
from game.engine.world import World
from game.rulesets.mechastellar import blast, deployment, engagement, hop, infiltration, movement, turn_order
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.blindside import unwatched
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.edition import Edition
from game.rulesets.mechastellar.forecast import Forecast, bands_of
from game.rulesets.mechastellar.positioning import Positioning
from game.table.figure import EPSILON, Figure, Mover, above, distance, in_front, intersect

REMEMBERED = 4000
KILL = 0.35  # the part of a unit's worth that only its destruction takes


def loss(health: Health, damage: int) -> float:
    """The share of a unit's worth that some damage takes."""
    return (1 - KILL) * min(damage, health.left) / health.full + KILL * (damage >= health.left)


class SuitAdvisor(Advisor):
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.bands = tuple(bands_of(edition))
        self._forecasts: dict[Hashable, Forecast] = {}

    @abstractmethod
    def matchup(self, world: World, attacker: str, target: str) -> Hashable:
        """Everything that `prospects` reads."""

    @abstractmethod
    def prospects(self, world: World, attack: Attack, most: int) -> Sequence[tuple[float, float]]: ...

    @abstractmethod
    def reactions(self, world: World, temperament: Temperament) -> list[Advice]: ...

    def refine(self, world: World, order: Order, attack: Attack) -> Order:
        """A chance to add the edition's picks to an attack order."""
        return order

    def worth(self, world: World, uid: str) -> float:
        unit = world.get(uid, Unit)
        return (unit.points + 15) / 60 * (2.5 if unit.leader else 1)

    def forecast(self, world: World, attacker: str, target: str) -> Forecast:
        key = self.matchup(world, attacker, target)
        found = self._forecasts.get(key)
        if found is None:
            if len(self._forecasts) > REMEMBERED:
                self._forecasts.clear()
            found = Forecast(self.edition, list(self.bands), self.prospects, world, attacker, target)
            self._forecasts[key] = found
        return found

    def advise(self, battle: Battle, temperament: Temperament, rng: Random, breadth: int = 1) -> list[Advice]:
        decision = battle.decision
        assert decision
        with battle.world() as world:
            if decision.reaction:
                found = self.reactions(world, temperament)
            elif decision.topic == "act":
                return self._act(world, temperament, rng, breadth)
            elif decision.topic == "deploy":
                found = [self._deploy(world, decision.side, temperament, rng)]
            else:
                found = self._activate(world, decision.side, temperament, rng)
        return sorted(found, key=lambda advice: -advice.score)[:breadth]

    def _deploy(self, world: World, side: int, temperament: Temperament, rng: Random) -> Advice:
        uid = min(deployment.due(world, side), key=lambda uid: world.get(uid, Unit).points + rng.random())
        traits, order = world.get(uid, Suit).traits, Order("deploy", uid)
        if "ambush" in traits and not infiltration.cannot_wait(world, uid):
            return Advice(0, Order("ambush", uid), "it can arrive where it is needed")
        if "scout" in traits and world.figures(other(side)):
            return self._infiltrate(world, order, temperament, rng)
        if "scout" in traits:
            return Advice(0, order._replace(at=anywhere(self.edition.area(world, order), rng)))
        return Advice(0, order._replace(at=deployment_spot(world, order, temperament, rng)), "a sheltered way forward")

    def _infiltrate(self, world: World, order: Order, temperament: Temperament, rng: Random) -> Advice:
        unit = world.get(order.unit, Unit)
        judge = Positioning(self, world, order.unit, Mover(unit.base, unit.height), temperament)
        ground, others = judge.ground, [figure for _, figure in world.figures()]
        scores, _ = judge.rate(np.arange(len(ground.points)), world.get(order.unit, Suit).ap, None, rng)
        for place in np.argsort(-scores, kind="stable").tolist():
            figure = ground.figure(place)
            clear = not world.table.obstruction(figure) and not any(intersect(figure, f) for f in others)
            if clear and not infiltration.too_near(world, order.unit, figure.at):
                return Advice(
                    0, order._replace(at=figure.at, facing=judge.guard(figure.at)), "the best ground on offer"
                )
        return Advice(0, order._replace(at=anywhere(self.edition.area(world, order), rng)))

    def _activate(self, world: World, side: int, temperament: Temperament, rng: Random) -> list[Advice]:
        """Whoever is in the thick of it goes first, before it can be shot; the rest wait to see."""
        enemies, found = [figure.at for _, figure in world.figures(other(side))], []
        for uid in turn_order.ready(world, side):
            at = world.get(uid, Figure).at
            gap, worth = min([math.dist(at, enemy) for enemy in enemies]), self.worth(world, uid)
            urgency = worth * (1 - gap / 30) + rng.random() * 0.1
            found.append(Advice(urgency * 0.1, Order("activate", uid), "it has most to gain by acting now"))
        if not found:
            arrival = Order("arrive", turn_order.arriving(world, side)[0])
            found.append(self._infiltrate(world, arrival, temperament, rng))
        return found

    def _act(self, world: World, temperament: Temperament, rng: Random, breadth: int) -> list[Advice]:
        """Move, attack while there is anything to attack, then move again with what is left."""
        activation = world.get(BATTLE, Activation)
        uid, end = activation.unit, Advice(0, Order("end", activation.unit), "nothing more is worth doing")
        attacks = self._attacks(world, activation, breadth) if activation.last else []
        if attacks:
            return attacks
        if activation.last == "move":
            return self._hop(world, activation) or [end]
        if activation.last and movement.budget(self.edition.numbers, activation) < 2 and not activation.ap:
            return [end]
        mover = movement.mover_of(world.get(uid, Figure), world.get(uid, Suit))
        found: dict[Order, Advice] = {}
        for advice in islice(Positioning(self, world, uid, mover, temperament).moves(activation, rng), breadth):
            if not advice.order.legs and advice.order.facing is None:
                advice = (self._attacks(world, activation, 1) or [end])[0]._replace(score=advice.score)
            else:
                aim = f"to attack the enemy {world.get(advice.why, Unit).name} from there" if advice.why else ""
                advice = advice._replace(why=aim or "it is the best mix of shelter and progress")
            found.setdefault(advice.order, advice)
        return list(found.values())

    def _attacks(self, world: World, activation: Activation, breadth: int) -> list[Advice]:
        if not activation.ap:
            return []
        uid, edition, sight_of = activation.unit, self.edition, world.table.sight
        figure, facing = world.get(uid, Figure), world.get(uid, Facing).degrees
        rated = []
        for key, mark in world.figures(other(world.side(uid))):
            if not in_front(figure, facing, mark):
                continue
            forecast = self.forecast(world, uid, key)
            picks, code = forecast.picks[activation.ap], bisect_left(self.bands, distance(figure, mark) - EPSILON) * 6
            if code + 2 not in picks and code not in picks:
                continue
            sight = sight_of(figure, mark)
            code += sight.visible * (2 - sight.cover) + 3 * above(figure.feet, mark.head)
            if not in_front(mark, world.get(key, Facing).degrees, figure) and unwatched(world, activation, key):
                code += forecast.codes
            if (pick := picks.get(code)) and pick.gain > 0:
                rated.append((pick.gain * self.worth(world, key) / pick.effort**0.6, key, pick))
        found = []
        for score, key, pick in sorted(rated, reverse=True):
            count = edition.shots(activation, pick.weapon)
            order = Order("lob" if pick.indirect else "attack", uid, key, pick.weapon, count)
            attack = edition.declare(world, order)
            if not attack.refusal and not self._endangers_friends(world, attack):
                edge = " with " + " and ".join(a) if (a := [n for n in attack.applied() if n != "Cover"]) else ""
                found.append(Advice(score, self.refine(world, order, attack), f"it is the best target{edge}"))
                if len(found) == breadth:
                    break
        return found

    def _endangers_friends(self, world: World, attack: Attack) -> bool:
        near = [*blast.caught(world, attack), *engagement.bystanders(world, self.edition.numbers, attack)]
        friends = [uid for uid in near if world.side(uid) == world.side(attack.attacker)]
        return self.too_dear(world, friends, self.worth(world, attack.target))

    def too_dear(self, world: World, friends: Sequence[str], prize: float) -> bool:
        """Whether a target is not worth putting those friends at risk."""
        return sum(self.worth(world, uid) for uid in friends) > prize * 0.6

    def _hop(self, world: World, activation: Activation) -> list[Advice]:
        if not activation.ap or "jump" not in world.get(activation.unit, Suit).traits:
            return []
        offer = hop.option(world, self.edition.numbers)
        for height in () if offer.refusal else range(1, min(offer.most, 6) + 1):
            with World(world.setup, world.state) as aloft:
                hop.rise(aloft, self.edition.numbers, height)
                if self._attacks(aloft, aloft.get(BATTLE, Activation), 1):
                    return [Advice(0, offer.order._replace(count=height), "it has a shot from up there")]
        return []
