"""What a rule system tells the bots: what its attacks, answers and positions are worth. The bots do the choosing."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from game.engine.battle import Battle
from game.engine.components import BATTLE, Health, Score, Unit, strength
from game.engine.orders import Kind, Option, Order
from game.engine.outlook import Destination, Foe, Outlook
from game.engine.planning import Planner
from game.engine.setup import Design
from game.engine.threats import Shot, Threat
from game.engine.victory import fighting
from game.engine.world import World
from game.table.figure import Figure, Mover, distance
from game.table.layout import Point

REMEMBERED = 20_000  # threats
WATCHED = 8  # the nearest enemies, which are all that a moving unit thinks about
FINISH = 0.35  # the part of a unit's worth that only its destruction takes
OBJECTIVE = 0.15  # what a point scored is worth, where a whole force is worth 1
TRIALS = 4  # the futures in which an order with no preview is tried


class Temperament(NamedTuple):
    """How much harm to oneself weighs against harm done, and how hard a unit presses forward."""

    caution: float
    drive: float


TEMPERAMENTS = {"steady": Temperament(0.4, 1.0)}  # old name of game.bots.temperaments.STEADY


class Advice(NamedTuple):
    """An order, how good it is, and a reason that a hint can give."""

    score: float
    order: Order
    why: str = ""


class Placing(NamedTuple):
    """A unit that waits to be set on the table, by an `order` that lacks only its place and facing."""

    order: Order
    area: BaseGeometry | None = None  # where it may go, if that is not simply its side's zone
    outlook: Outlook | None = None  # for a unit that arrives among the enemy
    ranks: Sequence[Point] = ()  # the places of a formation, the best first
    form_up: Order | None = None  # puts every waiting unit on the first of the `ranks`


def loss(health: Health, damage: int) -> float:
    """The share of a unit's worth that some damage takes."""
    share = (1 - FINISH) * min(damage, health.left) / health.full
    return share + FINISH if damage >= health.left else share


class Advisor:
    """A rule system's advice. As it stands it plays any system, from that system's options, previews and planner.

    A bot asks in turn for `placings`, `activations`, `urgent`, `movers` and `choices`, and acts on the first that
    offers something. Override `shots` to sharpen where it stands, and others for speed or what previews do not show.
    Every `world` is the battle's own, open. No answer may depend on the dice to come, or on earlier questions.
    """

    def __init__(self) -> None:
        self._threats: dict[Hashable, Threat] = {}

    # The present decision

    def placings(self, battle: Battle, world: World) -> list[Placing]:
        """The units that may be set on the table now."""
        orders = [option.order for option in _open(battle, Kind.PLACE)]
        return [Placing(order, battle.ruleset.area(world, order)) for order in orders[:1]]

    def activations(self, battle: Battle, world: World) -> list[Order]:
        """If the decision is which unit acts next, the order that picks each."""
        if battle.decision and battle.decision.unit:
            return []
        options = _open(battle, Kind.PICK)
        return [option.order for option in options if option.role == "select" and world.has(option.order.unit, Figure)]

    def urgent(self, battle: Battle, world: World, temperament: Temperament, breadth: int) -> list[Advice]:
        """Orders that come before any thought of moving."""
        return []

    def movers(self, battle: Battle, world: World) -> Iterator[Outlook]:
        """The units that should think of moving now. A bot asks for the next only if one is best left where it is."""
        for option in _open(battle, Kind.MOVE):
            planner = battle.planner(option.order)
            can_attack = any(aim.targets for aim in _open(battle, Kind.AIM))
            if not can_attack or planner.trial(option.order).continued:
                yield PlannedOutlook(world, planner, self.foes(world, option.order.unit))

    def choices(self, battle: Battle, world: World, temperament: Temperament, breadth: int) -> list[Advice]:
        """Every other legal order that is worth a thought, and at least one. The bot keeps the best `breadth`."""
        found = []
        for option in _open(battle, Kind.AIM):
            for target in option.targets:
                order = option.order._replace(target=target, count=option.most)
                if odds := battle.preview(order).odds:
                    health = world.get(target, Health)
                    taken = sum(chance * loss(health, damage) for damage, chance in odds.damage)
                    found.append(Advice(taken * self.worth(world, target), order, "it is the best target"))
        for option in _open(battle, Kind.PICK, Kind.NUMBER, Kind.SEVERAL):
            found += [self._tried(battle, option, order) for order in _completions(option)]
        return found or [Advice(0, option.order, "it is best where it is") for option in _open(battle, Kind.MOVE)]

    def _tried(self, battle: Battle, option: Option, order: Order) -> Advice:
        """What comes of an order at once. Where nothing does, ending is preferred, so that a turn always ends."""
        if option.role == "end":
            return Advice(1e-6, order, "nothing more is worth doing")
        assert battle.decision
        side = battle.decision.side
        total = 0.0
        for seed in range(TRIALS):
            future = battle.fork(seed)
            future.apply(order)
            total += self.value(future, side)
        return Advice(total / TRIALS - self.value(battle, side), order, "it comes out best")

    # Units

    def worth(self, world: World, uid: str) -> float:
        """What a unit is worth to either side. An ordinary one is worth about 1."""
        points = [max(unit.points, 1) for _, unit in world.each(Unit)]
        unit = world.get(uid, Unit)
        return max(unit.points, 1) * len(points) / sum(points) * (2.5 if unit.leader else 1)

    def pace(self, world: World, uid: str) -> float:
        """The inches that a unit could move and still attack."""
        move, _ = world.setup.ruleset.threat(_design(world, uid))
        return move

    def stride(self, world: World, uid: str) -> float:
        """The most inches that a unit can cover in one turn, which limits what it can climb."""
        return self.pace(world, uid)

    def walker(self, world: World, uid: str) -> Mover:
        """How a unit gets about, for planning beyond this turn. Each different answer costs a study of the map."""
        unit = world.get(uid, Unit)
        return Mover(unit.base, unit.height)

    def shots(self, world: World, attacker: str, target: str) -> Sequence[Shot]:
        """The ways in which one unit could attack another, wherever they stand."""
        ruleset = world.setup.ruleset
        _, reach = ruleset.threat(_design(world, attacker))
        return [Shot(reach, 0.3, 0.2) if ruleset.sight_lines else Shot(reach, 0.3, 0.3, 0.3)]

    def matchup(self, world: World, attacker: str, target: str) -> Hashable:
        """Everything that `make_threat` depends on."""
        return tuple(self.shots(world, attacker, target))

    def make_threat(self, world: World, attacker: str, target: str) -> Threat:
        """What `threat` remembers."""
        return Threat.of(self.shots(world, attacker, target))

    def threat(self, world: World, attacker: str, target: str) -> Threat:
        """What one unit could do to another, in every situation."""
        key = self.matchup(world, attacker, target)
        found = self._threats.get(key)
        if found is None:
            if len(self._threats) > REMEMBERED:
                self._threats.clear()
            found = self._threats[key] = self.make_threat(world, attacker, target)
        return found

    def enemies(self, world: World, uid: str) -> list[tuple[str, Figure]]:
        """The enemies that a unit keeps in mind."""
        found = []
        for side in range(len(world.setup.forces)):
            if side != world.side(uid):
                found += fighting(world, side)
        if len(found) > WATCHED and (here := world.maybe(uid, Figure)):
            gaps = {key: distance(here, figure) for key, figure in found}
            return [(key, world.get(key, Figure)) for key in sorted(gaps, key=gaps.__getitem__)[:WATCHED]]
        return found

    def foes(self, world: World, uid: str) -> list[Foe]:
        """Those enemies, each with what the unit could do to it and suffer from it."""
        found = []
        for key, figure in self.enemies(world, uid):
            ours = self.threat(world, uid, key)
            theirs = self.threat(world, key, uid)
            found.append(Foe(key, figure, ours, theirs, self.pace(world, key), self.worth(world, key)))
        return found

    # Old names, for callers that have yet to move to game.bots.tactics

    def prepare(self, battle: Battle) -> None:
        """Use `game.bots.tactics.prepare`."""

    def advise(self, battle: Battle, temperament: Temperament, rng: object, breadth: int = 1) -> list[Advice]:
        """Use `game.bots.tactics.best_of`."""
        with battle.world() as world:
            found = self.urgent(battle, world, temperament, breadth)
            found = found or self.choices(battle, world, temperament, breadth)
        return sorted(found, key=lambda advice: -advice.score)[:breadth]

    # Battles

    def value(self, battle: Battle, side: int) -> float:
        """How well a side stands: about -1 to 1, and beyond that once the battle is decided."""
        state = battle.state
        scores = state[BATTLE][Score].sides
        points = sum(max(unit.points, 1) for parts in state.values() if (unit := parts.get(Unit)))
        force = points / len(scores)
        standings = [strength(state, each) / force + OBJECTIVE * score for each, score in enumerate(scores)]
        lead = float(standings.pop(side) - max(standings))
        if battle.result and battle.result.winner is not None:
            return lead + (1 if battle.result.winner == side else -1)
        return lead


class PlannedOutlook(Outlook):
    """The outlook under any rules, taken from their planner."""

    def __init__(self, world: World, planner: Planner, foes: list[Foe]) -> None:
        super().__init__(world, planner.order.unit, planner.figure, planner.mover, planner.budget, foes)
        self.planner = planner

    def order(self, destination: Destination) -> Order | None:
        if not destination.legs:
            return None
        plan = self.planner.trial(self.planner.order._replace(legs=destination.legs, facing=destination.facing))
        return None if plan.refusal else plan.order


def _open(battle: Battle, *kinds: Kind) -> list[Option]:
    return [option for option in battle.options if option.kind in kinds and not option.refusal]


def _completions(option: Option) -> list[Order]:
    """Some whole orders for an option that is not aimed, placed or moved."""
    counts = range(option.least, option.most + 1)
    if option.kind is Kind.NUMBER:
        return [option.order._replace(count=count) for count in counts]
    if option.kind is Kind.SEVERAL:
        keys = tuple(choice.key for choice in option.choices)
        return [option.order._replace(picks=keys[:count]) for count in counts]
    return [option.order]


def _design(world: World, uid: str) -> Design:
    """Units are enlisted in their force's order."""
    side = world.side(uid)
    force = [key for key, unit in world.each(Unit) if unit.side == side]
    return world.setup.forces[side].entries[force.index(uid)].design
