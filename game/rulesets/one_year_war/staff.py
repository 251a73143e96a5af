"""Advance, engage and hold in either game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from game.engine.battle import Battle
from game.engine.components import BATTLE, Clock
from game.engine.options import Kind
from game.engine.orders import AttackOrder, MoveOrder, Order, PickOrder, SeveralOrder
from game.engine.staff import Combined, Command, Footing, Staff
from game.engine.standing_orders import NO_STANDING_ORDERS
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.one_year_war import approach, turn
from game.rulesets.one_year_war.components import DEPLOYING, Moved, Phase
from game.rulesets.one_year_war.hexes import range_between
from game.rulesets.one_year_war.wargame import Wargame
from game.table.figure import Figure

Reaches = Callable[[World, str, str], Sequence[float]]
"""The ranges at which a unit would attack a target, the best first."""


class WargameStaff(Staff):
    def __init__(self, game: Wargame, reaches: Reaches) -> None:
        self.game = game
        self.reaches = reaches

    def _attack_phases(self, world: World) -> list[str]:
        """The present phase if units attack in it, or else those of this turn that are still to come."""
        now = world.get(BATTLE, Phase).name
        if not turn.moving(self.game, world):
            return [now]
        names = list(self.game.stages)
        return [name for name in names[names.index(now) :] if not self.game.stages[name].moving]

    def footing(self, battle: Battle) -> Footing | None:
        game = self.game
        with battle.world() as world:
            phase = world.get(BATTLE, Phase)
            if battle.result or phase.name == DEPLOYING or phase.picking or game.interrupted(world):
                return None
            stage = (world.get(BATTLE, Clock).round, phase.side, phase.name)
            ready = tuple(sorted(turn.ready_units(game, world), key=lambda uid: world.has(uid, Moved)))
            return Footing(stage, ready, turn.moving(game, world), bool(self._attack_phases(world)), phase.group)

    # Moving

    def gather(self, units: Sequence[str]) -> Order:
        return SeveralOrder("group", picks=tuple(units)) if len(units) > 1 else PickOrder("select", units[0])

    def _quarry(self, world: World, uid: str, command: Command) -> str:
        enemies = (key for key, _ in world.enemies(world.side(uid)))
        return command.target or min(enemies, key=lambda key: range_between(world, uid, key))

    def _step(self, world: World, uid: str, command: Command) -> Order | None:
        if command.verb == "hold":
            return None if world.has(uid, Moved) else MoveOrder("move", uid)
        enemy = self._quarry(world, uid, command)
        return approach.next_step(self.game, world, uid, enemy, self.reaches(world, uid, enemy))

    def moves(self, fork: Battle, command: Command) -> Iterator[Order]:
        """The foremost go first, to make room for those behind."""
        with fork.world() as world:
            began = world.get(BATTLE, Phase)
            gaps = {uid: range_between(world, uid, self._quarry(world, uid, command)) for uid in command.units}
        for uid in sorted(gaps, key=gaps.__getitem__):
            order: Order | None = None
            while not isinstance(order, MoveOrder):
                with fork.world() as world:
                    now = world.get(BATTLE, Phase)
                    if fork.result or (now.side, now.name) != (began.side, began.name):
                        return
                    order = self._step(world, uid, command) if turn.ready(self.game, world, uid) else None
                if order is None:
                    break
                fork.apply(order)
                yield order

    # Attacking

    def attacks(self, world: World, command: Command) -> dict[AttackOrder, Odds]:
        """Each attack of the present phase that would serve a command and might hit."""
        found = {}
        for uid in command.units:
            options = self.game.attack_options(world, uid) if world.has(uid, Figure) else []
            for option in options:
                if option.kind is not Kind.AIM or option.refusal or not isinstance(option.order, AttackOrder):
                    continue
                for target in option.targets:
                    if command.target in ("", target):
                        order = replace(option.order, target=target)
                        odds = self.game.preview(world, order, NO_STANDING_ORDERS).odds
                        if odds and odds.hit:
                            found[order] = odds
        return found

    def best_attack(self, world: World, command: Command) -> AttackOrder | None:
        """The most telling goes first, before a retreat can take its target away."""
        attacks = self.attacks(world, command)

        def merit(order: AttackOrder) -> tuple[float, float]:
            return attacks[order].destroy, attacks[order].undefended.mean_damage

        return max(attacks, key=merit, default=None)

    def next_order(self, battle: Battle, command: Command) -> Order | None:
        with battle.world() as world:
            return None if command.verb == "hold" else self.best_attack(world, command)

    def combined(self, battle: Battle, command: Command) -> Combined:
        with battle.world() as world:
            if world.side(command.target) == world.get(BATTLE, Phase).side:
                return Combined(0, 0)  # the moves ended the turn, since nothing was in range
            return self.weigh(world, command, self._attack_phases(world))

    def weigh(self, world: World, command: Command, phases: Sequence[str]) -> Combined:
        """The attacks of those phases together. It may change the world."""
        odds: list[Odds] = []
        for name in phases:
            world.set(BATTLE, world.get(BATTLE, Phase)._replace(name=name))
            odds += self.attacks(world, command).values()
        return Combined.of(odds)
