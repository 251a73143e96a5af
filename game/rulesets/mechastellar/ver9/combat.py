"""A VER9 roll: shots are dodged, and in base contact both sides split their pools."""

from game.engine.components import BATTLE
from game.engine.options import Decision, Option
from game.engine.orders import Order
from game.engine.standing_orders import StandingOrders
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.announcing import Foresight
from game.rulesets.mechastellar.pools.combat import PoolCombat
from game.rulesets.mechastellar.pools.exchange import Exchange
from game.rulesets.mechastellar.ver9 import dodge, melee, prompts, splitting
from game.rulesets.mechastellar.ver9.components import Split
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers


class Ver9Combat(PoolCombat):
    """Only a melee waits, as `Split`."""

    numbers: Ver9Numbers

    def exchange(self, world: World, attack: Attack) -> Exchange:
        if attack.contact:
            return melee.all_in(world, self.numbers, attack)
        return dodge.exchange(world, self.numbers, attack)

    def foresee(self, world: World, attack: Attack, picks: tuple[str, ...], standing: StandingOrders) -> Foresight:
        if attack.contact:
            duel = melee.duel_of(world, self.numbers, attack)
            declared, replied = splitting.foreseen(world, duel, standing)
            lines = prompts.melee_lines(world, duel, declared, replied)
            return Foresight(duel.strike(declared, replied).odds(world), lines)
        shots = dodge.exchange(world, self.numbers, attack)
        return Foresight(shots.odds(world), prompts.shooting_lines(shots, dodge.compare(world, self.numbers, attack)))

    def duel(self, world: World) -> melee.Duel:
        """The melee in progress."""
        return melee.duel_of(world, self.numbers, self.present(world))

    def open(self, world: World, attack: Attack) -> None:
        if attack.contact:
            world.set(BATTLE, Split())
        else:
            dodge.roll(world, self.numbers, attack)

    def waiting(self, world: World) -> bool:
        return world.has(BATTLE, Split)

    def reaction(self, world: World) -> Decision | None:
        return prompts.decision(world, self.duel(world)) if self.waiting(world) else None

    def reaction_options(self, world: World) -> list[Option]:
        return prompts.options(world, self.duel(world))

    def answer(self, world: World, order: Order) -> None:
        melee.split(world, self.duel(world), order)
