"""What a rule system tells the bots: what its attacks, answers and positions are worth. The bots do the choosing."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar, NamedTuple, cast

from shapely.geometry.base import BaseGeometry

from game.engine.battle import Battle
from game.engine.components import BATTLE, Disabled, Health, Score, Unit, strength
from game.engine.designing import Designing
from game.engine.options import Kind, Option
from game.engine.orders import AttackOrder, MoveOrder, NumberOrder, Order, PlaceOrder, SeveralOrder
from game.engine.outlook import Foe, Outlook, PlannedOutlook, Trap
from game.engine.planning import Planner
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design
from game.engine.setup import Setup
from game.engine.staff import Staff
from game.engine.threats import Shot, Threat
from game.engine.views import Odds
from game.engine.world import World
from game.table.figure import Figure, Mover, distance
from game.table.layout import Position

REMEMBERED = 8000  # threats
WATCHED = 8  # the nearest enemies, which are all that a moving unit thinks about
FINISH = 0.35  # the part of a unit's worth that only its destruction takes
OBJECTIVE = 0.15  # what a point scored is worth, where a whole force is worth 1
TRIALS = 4  # the futures in which an order with no preview is tried


class Temperament(NamedTuple):
    """How much harm to oneself weighs against harm done, and how hard a unit presses forward."""

    caution: float
    drive: float


class Advice(NamedTuple):
    """An order, how good it is, and a reason that a hint can give."""

    score: float
    order: Order
    why: str = ""


class Placing(NamedTuple):
    """A unit that waits to be set on the table, by an `order` that lacks only its place and facing."""

    order: PlaceOrder
    area: BaseGeometry | None = None  # where it may go, if that is not simply its side's zone
    outlook: Outlook | None = None  # for a unit that arrives among the enemy
    ranks: Sequence[Position] = ()  # the places of a formation, the best first
    form_up: Order | None = None  # puts every waiting unit on the first of the `ranks`


def loss(health: Health, damage: int) -> float:
    """The share of a unit's worth that some damage takes."""
    share = (1 - FINISH) * min(damage, health.left) / health.full
    return share + FINISH if damage >= health.left else share


def mean_loss(health: Health, odds: Odds) -> float:
    """The share of a unit's worth that an attack should take."""
    return sum(chance * loss(health, damage) for damage, chance in odds.damage)


class Advisor:
    """A rule system's advice. As it stands it plays any system, from that system's options, previews and planner.

    A bot asks in turn for `placings`, `activations`, `urgent`, `movers` and `choices`, and acts on the first that
    offers something. Override `shots` to sharpen where it stands, and others for speed or what previews do not show.
    Every `world` is the battle's own, open. No answer may depend on the dice to come, or on earlier questions.
    """

    whole_sides_act: ClassVar[bool] = False
    """Whether a side's turn is that of all its units, so that a bot can look fewer turns ahead."""

    def __init__(self) -> None:
        self._threats: dict[Hashable, Threat] = {}

    def staff(self) -> Staff | None:
        """What carries out commands to groups, if these rules take any."""
        return None

    # The present decision

    def placings(self, battle: Battle, world: World) -> list[Placing]:
        """The units that may be set on the table now."""
        orders = [cast(PlaceOrder, option.order) for option in _open(battle, Kind.PLACE)]
        return [Placing(order, battle.ruleset.playing.area(world, order)) for order in orders[:1]]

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
            order = cast(MoveOrder, option.order)
            planner = self.planner(battle, order)
            can_attack = any(aim.targets for aim in _open(battle, Kind.AIM))
            if not can_attack or planner.trial(order).continued:
                yield PlannedOutlook(world, planner, self.foes(world, order.unit))

    def choices(self, battle: Battle, world: World, temperament: Temperament, breadth: int) -> list[Advice]:
        """Every other legal order that is worth a thought, and at least one. The bot keeps the best `breadth`."""
        found = []
        for option in _open(battle, Kind.AIM):
            for target in option.targets:
                order = replace(cast(AttackOrder, option.order), target=target, shots=option.most)
                if odds := battle.preview(order).odds:
                    taken = mean_loss(world.get(target, Health), odds)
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

    def planner(self, battle: Battle, order: MoveOrder) -> Planner:
        """The planner for a MOVE option, which a person's pointer uses too. This one allows a move of `pace`."""
        with battle.world() as world:
            figure = world.get(order.unit, Figure)
            return Planner(battle, order, figure, self.walker(world, order.unit), self.pace(world, order.unit))

    def worth(self, world: World, uid: str) -> float:
        """What a unit is worth to either side. An ordinary one is worth about 1."""
        points = [max(unit.points, 1) for _, unit in world.each(Unit)]
        unit = world.get(uid, Unit)
        return max(unit.points, 1) * len(points) / sum(points) * (2.5 if unit.leader else 1)

    def pace(self, world: World, uid: str) -> float:
        """The inches that a unit could move and still attack."""
        designing, design = _design(world, uid)
        move, _ = designing.threat(design)
        return move

    def turn_left(self, world: World, uid: str) -> float:
        """The share of a turn's attacks that a unit can still make this round."""
        return 1.0

    def pace_left(self, world: World, uid: str) -> float:
        """`pace`, for whichever comes first of the rest of its turn and its next."""
        return self.pace(world, uid)

    def lethal(self, world: World, attacker: str, target: str) -> float:
        """What a `threat` is worth if it is sure to destroy the target."""
        health = world.get(target, Health)
        return loss(health, health.left)

    def blind_fire(self, world: World, attacker: str, target: str) -> float:
        """What multiplies a `threat` from out of sight, as everyone stands now. It is 0 if the rules forbid it."""
        return 1.0

    def traps(self, outlook: Outlook) -> list[Trap]:
        """Where a moving unit could help its whole side's attacks. Only `ace` plans that far."""
        return []

    def stride(self, world: World, uid: str) -> float:
        """The most inches that a unit can cover in one turn, which limits what it can climb."""
        return self.pace(world, uid)

    def walker(self, world: World, uid: str) -> Mover:
        """How a unit gets about, for planning beyond this turn. Each different answer costs a study of the map."""
        unit = world.get(uid, Unit)
        return Mover(unit.base, unit.height)

    def shots(self, world: World, attacker: str, target: str) -> Sequence[Shot]:
        """The ways in which one unit could attack another, wherever they stand.

        These are one shot of each weapon on its card, at the odds that its design gives and its longest range.
        """
        designing, design = _design(world, attacker)
        _, reach = designing.threat(design)
        cover = {"cover"}.intersection(designing.situations)
        health = world.get(target, Health)
        found = []
        for weapon in designing.sheet(design).card.weapons:
            in_the_open = designing.odds(world, attacker, target, weapon.key, 1, ())
            in_cover = designing.odds(world, attacker, target, weapon.key, 1, cover)
            found.append(Shot(reach, mean_loss(health, in_the_open), mean_loss(health, in_cover)))
        return found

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
        found = [(key, figure) for key, figure in world.enemies(world.side(uid)) if not world.has(key, Disabled)]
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

    # Battles

    def value(self, battle: Battle, side: int) -> float:
        """How well a side's team stands: about -1 to 1, and beyond that once the battle is decided."""
        state = battle.state
        scores = state[BATTLE][Score].sides
        points = sum(max(unit.points, 1) for parts in state.values() if (unit := parts.get(Unit)))
        lineup = battle.setup.lineup
        force = points / len(lineup.members)
        standings = [strength(state, each) / force + OBJECTIVE * score for each, score in enumerate(scores)]
        teams = list(lineup.by_team(standings))
        lead = float(teams.pop(lineup.teams[side]) - max(teams))
        if battle.result and battle.result.winner is not None:
            return lead + (1 if side in battle.result.winners else -1)
        return lead


class AdvisedRuleset(Ruleset):
    """A rule system with an advisor of its own."""

    def make_advisor(self) -> Advisor:
        """Called once, when a bot or a planner first needs it."""
        return Advisor()

    @cached_property
    def advisor(self) -> Advisor:
        return self.make_advisor()


_PLAIN = Advisor()


def advisor_of(ruleset: Ruleset) -> Advisor:
    """A rule system's own advisor, or the plain one that plays any."""
    if isinstance(ruleset, AdvisedRuleset):
        return ruleset.advisor
    return _PLAIN


def planner_for(battle: Battle, order: Order) -> Planner:
    """The planner for the order of a MOVE option."""
    return advisor_of(battle.ruleset).planner(battle, cast(MoveOrder, order))


def _open(battle: Battle, *kinds: Kind) -> list[Option]:
    return [option for option in battle.options if option.kind in kinds and not option.refusal]


def _completions(option: Option) -> list[Order]:
    """Some whole orders for an option that is not aimed, placed or moved."""
    order = option.order
    counts = range(option.least, option.most + 1)
    if option.kind is Kind.NUMBER:
        return [replace(cast(NumberOrder, order), value=count) for count in counts]
    if option.kind is Kind.SEVERAL:
        keys = tuple(choice.key for choice in option.choices)
        return [replace(cast(SeveralOrder, order), picks=keys[:count]) for count in counts]
    return [order]


def _design(world: World, uid: str) -> tuple[Designing, Design]:
    """A unit's design, and the rules that read it. Units are enlisted in their force's order."""
    setup = cast(Setup, world.setup)  # rules see less of it, but advice is only asked about a battle's own world
    side = world.side(uid)
    force = [key for key, unit in world.each(Unit) if unit.side == side]
    return setup.ruleset.designing, setup.forces[side].entries[force.index(uid)].design
