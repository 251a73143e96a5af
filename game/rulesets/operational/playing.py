"""Playing the operational game: its phases and attacks, within the turn that both games share."""

from collections.abc import Mapping
from typing import Any, ClassVar

from game.engine.components import BATTLE, Health
from game.engine.dials import Dial, Fields
from game.engine.options import Kind, Option
from game.engine.orders import AttackOrder, Order, Refusal
from game.engine.standing_orders import StandingOrders
from game.engine.views import Preview
from game.engine.world import World
from game.rulesets.one_year_war import turn
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.hexes import enemies_within
from game.rulesets.one_year_war.playing import WargamePlaying
from game.rulesets.one_year_war.wargame import Stage, Wargame
from game.rulesets.operational import cards, combat
from game.rulesets.operational.attack import MODES, AttackLimits, Range, reach
from game.rulesets.operational.components import WHOLE, Fought, Rating
from game.rulesets.operational.mobility import CounterMobility
from game.rulesets.operational.numbers import NONE
from game.rulesets.operational.retreat import Cornered
from game.rulesets.operational.success import HalfStrength, SuccessTable, SuitsOutclass


class Operations(CounterMobility, Wargame):
    stages: ClassVar[Mapping[str, Stage]] = {
        "move": Stage("move your counters", "End movement", moving=True),
        "artillery": Stage("click an enemy to fire artillery", "End artillery fire"),
        "attack": Stage("click an enemy to attack", "End the turn"),
    }

    def open_turn(self, world: World, side: int) -> None:
        for uid, fought in world.each(Fought):
            if fought != Fought():
                world.set(uid, Fought())

    def can_attack(self, world: World, uid: str) -> bool:
        return bool(combat.targets(world, self.rules, uid))

    def attack_options(self, world: World, uid: str) -> list[Option]:
        targets = combat.targets(world, self.rules, uid)
        if not targets:
            return []
        mode = world.get(BATTLE, Phase).name
        line = cards.mode_line(self.rules, world.get(uid, Rating), mode)
        return [Option(Kind.AIM, AttackOrder(mode, uid), line.label, line.detail, targets=tuple(targets))]

    def attack(self, world: World, order: Order) -> None:
        attack = combat.declare(world, order)
        if attack.refusal:
            raise Refusal(attack.refusal)
        turn.take_in_hand(self, world, order.unit)
        combat.resolve(world, self.rules, attack)

    def preview(self, world: World, order: Order, standing: StandingOrders) -> Preview:
        return combat.preview(self.rules, combat.declare(world, order))

    def in_range(self, world: World, uid: str) -> list[str]:
        rating = world.get(uid, Rating)
        return [mode for mode in rating.modes if enemies_within(world, uid, reach(self.rules, rating, mode))]


class OperationalPlaying(WargamePlaying):
    actions: ClassVar[Mapping[str, type[Order]]] = {**WargamePlaying.actions, **dict.fromkeys(MODES, AttackOrder)}

    def __init__(self, game: Operations) -> None:
        rules = game.rules
        weighing = (SuccessTable(rules), SuitsOutclass(rules), HalfStrength(rules))
        declaring = (AttackLimits(rules), Range(rules), Cornered(rules))
        super().__init__(game, (*weighing, *declaring))
        self.rules = rules

    def enlist(self, world: World, uid: str, design: Any) -> None:
        world.set(uid, Health(WHOLE, WHOLE))
        world.set(uid, cards.rating_of(design))
        world.set(uid, Fought())

    def dials(self, world: World, uid: str) -> list[Dial]:
        rating = Fields(world, uid, Rating)
        letters = list(self.rules.success.letters)
        return [
            rating.letter("artillery", "Artillery", [NONE, *letters]),
            rating.letter("attack", "Attack", letters),
            rating.number("armor", "Armor", 1, self.rules.best_armor),
            rating.letter("morale", "Morale", list(self.rules.morale)),
            rating.number("move", "Move in hexes"),
        ]
