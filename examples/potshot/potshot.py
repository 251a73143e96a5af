"""Potshot: a whole rule system in one file, to be copied. Run this file, and it is Blindside with Potshot added."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from game.cli.main import main
from game.engine import casualties, deployment, turns, victory, views
from game.engine.articles import Article, house
from game.engine.components import BATTLE, Clock, Health, Unit, component
from game.engine.designing import Designing
from game.engine.events import Activated, Attacked
from game.engine.movement import Move
from game.engine.options import Choice, Decision, Kind, Option
from game.engine.orders import AttackOrder, MoveOrder, Order, PickOrder, PlaceOrder, Refusal
from game.engine.playing import Playing
from game.engine.rule import Aftermath, Rule
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design, Rules
from game.engine.showing import Showing
from game.engine.standing_orders import StandingOrders
from game.engine.views import Odds
from game.engine.world import World
from game.files.catalog import install
from game.schema import Count, InputError
from game.table.figure import Figure, Mover, distance

MOVE = 8  # inches
RANGE = 24
HITS_ON = {False: 3, True: 5}  # of a d6, by whether the target has cover


class Robot(Design):
    hp: Annotated[Count, Field(ge=1, le=9)] = 2


@component("potshot-turn")
class Turn(NamedTuple):
    side: int
    unit: str = ""  # the one that is deploying or acting
    moved: bool = False


@component("potshot-acted")
class Acted(NamedTuple):
    round: int


def due(world: World, side: int) -> list[str]:
    """The units that a side has still to deploy, or to act with in this round."""
    now = world.get(BATTLE, Clock).round
    if now == 0:
        return turns.undeployed(world, side)
    return [uid for uid, _ in world.figures(side) if world.get(uid, Acted).round < now]


class NextTurn(Rule[Aftermath]):
    """Once a unit is done or destroyed, the next side's first unit follows. When none is left, so does a new round."""

    subject = Aftermath

    def apply(self, world: World, aftermath: Aftermath) -> None:
        turn = world.get(BATTLE, Turn)
        if victory.is_over(world) or turn.unit in due(world, turn.side):
            return
        side = turns.side_after(world, turn.side, due)
        if side is None and victory.next_round(world):
            side = victory.roll_off(world, "go first")
        if side is not None:
            world.set(BATTLE, Turn(side, due(world, side)[0]))
            if world.get(BATTLE, Clock).round:
                world.emit(Activated(world.get(BATTLE, Turn).unit))


def odds_of(world: World, target: str, cover: bool) -> Odds:
    hit = (7 - HITS_ON[cover]) / 6
    return Odds(hit, hit if world.get(target, Health).left == 1 else 0, ((0, 1 - hit), (1, hit)))


class Play(Playing):
    processors = (victory.Victory(), NextTurn())

    def enlist(self, world: World, uid: str, design: Robot) -> None:
        world.set(uid, Health(design.hp, design.hp))
        world.set(uid, Acted(0))

    def begin(self, world: World) -> None:
        world.set(BATTLE, Turn(victory.roll_off(world, "deploy last")))
        world.process(Aftermath())

    def decision(self, world: World) -> Decision:
        turn = world.get(BATTLE, Turn)
        if world.has(turn.unit, Figure):
            return Decision(turn.side, "act", "move, fire or wait", turn.unit)
        return Decision(turn.side, "deploy", "deploy a robot")

    def options(self, world: World) -> list[Option]:
        side, uid, moved = world.get(BATTLE, Turn)
        if not world.has(uid, Figure):
            return [Option(Kind.PLACE, PlaceOrder("deploy", uid), world.get(uid, Unit).name)]
        shots = [AttackOrder("attack", uid, enemy) for enemy, _ in world.enemies(side)]
        targets = tuple(shot.target for shot in shots if self.preview(world, shot).odds)
        return [
            Option(Kind.MOVE, MoveOrder("move", uid), "Move", refusal="It has moved" if moved else ""),
            Option(Kind.AIM, AttackOrder("attack", uid), "Gun", targets=targets),
            Option(Kind.PICK, PickOrder("wait", uid), "Wait", role="end"),
        ]

    def preview(self, world: World, order: Order, standing: StandingOrders | None = None) -> views.Preview:
        enemies = dict(world.enemies(world.side(order.unit)))
        if not isinstance(order, AttackOrder) or order.target not in enemies:
            return views.Preview("Pick an enemy on the table")
        figures = (world.get(order.unit, Figure), enemies[order.target])
        sight = world.table.sight(*figures)
        if not sight.visible or distance(*figures) > RANGE:
            return views.Preview("Out of range" if sight.visible else "Out of sight", sight=sight)
        return views.Preview(odds=odds_of(world, order.target, sight.cover), distance=distance(*figures), sight=sight)

    def apply(self, world: World, order: Order) -> None:
        offered = [(option.order.action, option.order.unit) for option in self.options(world) if not option.refusal]
        if (order.action, order.unit) not in offered:
            raise Refusal("That is not on offer")
        if isinstance(order, MoveOrder):
            self.move(world, order)
            return
        if isinstance(order, PlaceOrder):
            deployment.check_zone(world, order.unit, order.at)
            deployment.place(world, order)
        elif isinstance(order, AttackOrder):
            self.fire(world, order)
        world.set(order.unit, Acted(world.get(BATTLE, Clock).round))
        world.process(Aftermath())

    def move(self, world: World, order: MoveOrder) -> None:
        move = Move(world, order.unit, world.get(order.unit, Figure), Mover(), order.legs, order.facing)
        if move.refusal or move.cost > MOVE:
            raise Refusal(move.refusal or f"It can move {MOVE}″ at most")
        move.make(world)
        world.set(BATTLE, world.get(BATTLE, Turn)._replace(moved=True))

    def fire(self, world: World, order: AttackOrder) -> None:
        preview = self.preview(world, order)
        if not (odds := preview.odds) or not preview.sight:
            raise Refusal(preview.refusal)
        world.emit(Attacked(order.unit, order.target, "Gun", "beam", odds.hit, odds.destroy, odds.mean_damage, (), ()))
        if world.roll(6) >= HITS_ON[preview.sight.cover]:
            casualties.damage(world, order.target, 1, order.unit)


def card_of(name: str, health: Health) -> views.Card:
    meters = (views.Meter("HP", health.left, health.full, "hp"),)
    return views.Card(name, "Robot", f"{health.full} points", meters, (), (Choice("gun", "Gun"),))


class Show(Showing):
    def card(self, world: World, uid: str) -> views.Card:
        return card_of(world.get(uid, Unit).name, world.get(uid, Health))

    def status(self, world: World, uid: str) -> views.Status:
        return views.Status(done=uid not in due(world, world.side(uid)))

    def reference(self) -> list[Article]:
        turn = house(f"Robots take turns to move up to {MOVE}″, and then fire at an enemy within {RANGE}″.")
        roll = house(f"A d6 hits on {HITS_ON[False]}+, or on {HITS_ON[True]}+ against cover, for 1 damage.")
        return [Article("The battle", "A turn", turn, roll)]


class Build(Designing):
    design_schema = Robot
    situations = ("cover",)

    def form(self, draft: Mapping[str, Any]) -> list[views.FormField]:
        return [views.FormField("hp", "HP", "number", least=1, most=9)]

    def blank(self) -> dict[str, Any]:
        return {"hp": 2}

    def sheet(self, design: Robot) -> views.Sheet:
        return views.Sheet(card_of(design.name, Health(design.hp, design.hp)), design.hp, (), design.look())

    def threat(self, design: Robot) -> tuple[float, float]:
        return MOVE, RANGE

    def odds(self, world: World, attacker: str, target: str, weapon: str, shots: int, given: Collection[str]) -> Odds:
        if weapon != "gun" or shots != 1:
            raise InputError("A robot fires one shot, from its gun")
        return odds_of(world, target, "cover" in given)


class Potshot(Ruleset):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, Play(), Show(), Build())


install("potshot", Potshot, Path(__file__).parent)
if __name__ == "__main__":
    main()
