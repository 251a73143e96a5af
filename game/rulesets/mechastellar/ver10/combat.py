"""A VER10 roll: the pilots pick, both sides roll, and both may spend Momentum."""

from game.engine.components import BATTLE
from game.engine.options import Choice, Decision, Option
from game.engine.orders import AttackOrder, Order
from game.engine.standing_orders import StandingOrders
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.announcing import Foresight
from game.rulesets.mechastellar.pools.combat import PoolCombat
from game.rulesets.mechastellar.pools.components import Strike
from game.rulesets.mechastellar.pools.exchange import Exchange
from game.rulesets.mechastellar.ver10 import best_play, opposed, pilot_picks, prompts, rolling
from game.rulesets.mechastellar.ver10.components import Bracing, Roll
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers
from game.rulesets.mechastellar.ver10.standing import habits_of


class Ver10Combat(PoolCombat):
    """A roll waits as `Bracing` for the defending pilot's pick, and as `Roll` for Momentum."""

    numbers: Ver10Numbers

    def attack_choices(self, world: World, uid: str, weapon: str) -> tuple[Choice, ...]:
        if not pilot_picks.seasoned(world, self.numbers, uid):
            return ()
        return tuple(pilot_picks.choice(self.numbers, pick) for pick in pilot_picks.ATTACKING)

    def declare(self, world: World, order: AttackOrder) -> Attack:
        attack = super().declare(world, order)
        if len(order.picks) > 1:
            attack.refuse("A pilot picks Bullseye or Barrage, not both")
        return attack

    def exchange(self, world: World, attack: Attack) -> Exchange:
        return opposed.exchange(world, self.numbers, attack)

    def foresee(self, world: World, attack: Attack, picks: tuple[str, ...], standing: StandingOrders) -> Foresight:
        contest = best_play.contest_of(world, self.numbers, attack, picks)
        play = contest.under(habits_of(standing, world.side(attack.attacker), world.side(attack.target)))
        made = (play.pick,) if play.pick else ()
        return Foresight(
            odds=best_play.headline(play, contest.stakes),
            lines=prompts.preview_lines(self.numbers, attack, play),
            picks=made,
            notes=[pilot_picks.words(self.numbers, pick) for pick in made],
        )

    def contest(self, world: World, attack: Attack) -> best_play.Contest:
        """The combat action in progress, before the dice are rolled against its present victim."""
        return best_play.contest_of(world, self.numbers, attack, world.get(BATTLE, Strike).picks)

    def open(self, world: World, attack: Attack) -> None:
        rolling.begin(world, self.contest(world, attack))

    def waiting(self, world: World) -> bool:
        return world.has(BATTLE, Bracing) or world.has(BATTLE, Roll)

    def reaction(self, world: World) -> Decision | None:
        if roll := world.maybe(BATTLE, Roll):
            return prompts.spending_decision(world, roll, rolling.stakes_of(world, self.numbers, roll))
        if world.has(BATTLE, Bracing):
            attack = self.present(world)
            return prompts.bracing_decision(world, attack, self.contest(world, attack))
        return None

    def reaction_options(self, world: World) -> list[Option]:
        if roll := world.maybe(BATTLE, Roll):
            return prompts.spending_options(roll, rolling.stakes_of(world, self.numbers, roll))
        return prompts.bracing_options(self.contest(world, self.present(world)))

    def answer(self, world: World, order: Order) -> None:
        if world.has(BATTLE, Roll):
            rolling.spend(world, self.numbers, order)
        else:
            rolling.brace(world, self.contest(world, self.present(world)), order)
