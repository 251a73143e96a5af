"""MechaStellar VER10."""

from typing import TYPE_CHECKING, ClassVar

from game.engine.articles import Article
from game.engine.components import BATTLE
from game.engine.orders import Choice, Decision, Option, Order
from game.engine.setup import Rules
from game.engine.standing_orders import StandingOrders
from game.engine.views import Card, Meter, Odds, Pool, Stat
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.announcing import Foresight
from game.rulesets.mechastellar.pools.cards import Label, Labels
from game.rulesets.mechastellar.pools.components import Profile, Strike
from game.rulesets.mechastellar.pools.edition import PoolEdition
from game.rulesets.mechastellar.pools.exchange import Exchange
from game.rulesets.mechastellar.pools.numbers import UnitClass
from game.rulesets.mechastellar.ver10 import (
    best_play,
    momentum,
    opposed,
    pilot_picks,
    prompts,
    reference,
    rolling,
    several_actions,
)
from game.rulesets.mechastellar.ver10.components import Bracing, Momentum, Roll
from game.rulesets.mechastellar.ver10.log import LOG
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers
from game.rulesets.mechastellar.ver10.standing import habits_of

if TYPE_CHECKING:
    from game.engine.advice import Advisor


class Ver10(PoolEdition):
    revision = 2
    rules_schema = Ver10Numbers
    log = LOG
    shielding = "{:+d} DEF"
    labels: ClassVar[Labels] = {
        "shooting": Label("Shooting", "{:+d}"),
        "melee": Label("Melee", "{:+d}"),
        "evade": Label("Evade", "{:+d}"),
        "evade_dice": Label("Evade dice", "{}d10"),
        "melee_def": Label("Melee DEF", "{:+d}"),
        "melee_def_dice": Label("Melee DEF dice", "{}d10"),
    }

    def __init__(self, rules: Rules) -> None:
        assert isinstance(rules, Ver10Numbers)
        super().__init__(rules, f"{rules.advantage.hits:+d} hit" + "s" * (rules.advantage.hits != 1))
        self.ver10 = rules

    # Momentum

    def begin(self, world: World) -> None:
        momentum.begin(world, self.ver10)
        super().begin(world)

    def apply(self, world: World, order: Order) -> None:
        super().apply(world, order)
        momentum.collect(world, self.ver10)

    def settle(self, world: World) -> None:
        super().settle(world)
        momentum.collect(world, self.ver10)

    def gauges(self, world: World, side: int) -> list[Meter]:
        return [Meter("Momentum", momentum.left(world, side), self.ver10.momentum.most, "momentum")]

    def card(self, world: World, uid: str) -> Card:
        card = super().card(world, uid)
        return card._replace(meters=(*card.meters, *self.gauges(world, world.side(uid))))

    def adjust(self, world: World, uid: str, key: str, value: int) -> None:
        if key == "momentum":
            momentum.put(world, world.side(uid), value)
        else:
            super().adjust(world, uid, key, value)

    # Attacking

    def attack_choices(self, world: World, uid: str, weapon: str) -> tuple[Choice, ...]:
        keys = pilot_picks.ATTACKING if pilot_picks.seasoned(world, self.ver10, uid) else ()
        return tuple(pilot_picks.choice(self.ver10, key) for key in keys)

    def declare(self, world: World, order: Order) -> Attack:
        attack = super().declare(world, order)
        if len(order.picks) > 1:
            attack.refuse("A pilot picks Bullseye or Barrage, not both")
        return attack

    def exchange(self, world: World, attack: Attack) -> Exchange:
        return opposed.exchange(world, self.ver10, attack)

    def foresee(self, world: World, attack: Attack, picks: tuple[str, ...], standing: StandingOrders) -> Foresight:
        contest = best_play.contest_of(world, self.ver10, attack, picks)
        play = contest.under(habits_of(standing, world.side(attack.attacker), world.side(attack.target)))
        made = (play.pick,) if play.pick else ()
        notes = [pilot_picks.words(self.ver10, pick) for pick in made]
        lines = prompts.preview_lines(self.ver10, attack, play)
        return Foresight(best_play.headline(play, contest.stakes), lines, made, notes)

    def several(self, world: World, attack: Attack, actions: int, bare: Odds) -> Odds:
        if not world.has(BATTLE, Momentum):
            momentum.begin(world, self.ver10)
        return several_actions.odds(best_play.contest_of(world, self.ver10, attack), actions, bare)

    def contest(self, world: World, attack: Attack) -> best_play.Contest:
        """The combat action in progress, before the dice are rolled against its present victim."""
        return best_play.contest_of(world, self.ver10, attack, world.get(BATTLE, Strike).picks)

    def open(self, world: World, attack: Attack) -> None:
        rolling.begin(world, self.contest(world, attack))

    def waiting(self, world: World) -> bool:
        return world.has(BATTLE, Bracing) or world.has(BATTLE, Roll)

    def reaction(self, world: World) -> Decision | None:
        if roll := world.maybe(BATTLE, Roll):
            return prompts.spending_decision(world, roll, rolling.stakes_of(world, self.ver10, roll))
        if world.has(BATTLE, Bracing):
            attack = self.present(world)
            return prompts.bracing_decision(world, attack, self.contest(world, attack))
        return None

    def reaction_options(self, world: World) -> list[Option]:
        if roll := world.maybe(BATTLE, Roll):
            return prompts.spending_options(roll, rolling.stakes_of(world, self.ver10, roll))
        return prompts.bracing_options(self.contest(world, self.present(world)))

    def answer(self, world: World, order: Order) -> None:
        if world.has(BATTLE, Roll):
            rolling.spend(world, self.ver10, order)
        else:
            rolling.brace(world, self.contest(world, self.present(world)), order)

    def make_advisor(self) -> "Advisor":
        from game.rulesets.mechastellar.ver10.advisor import Ver10Advisor

        return Ver10Advisor(self)

    # Showing

    def tray(self, world: World) -> tuple[Pool, ...]:
        roll = world.maybe(BATTLE, Roll)
        return prompts.dice_tray(world, roll, rolling.stakes_of(world, self.ver10, roll)) if roll else ()

    def stat_row(self, profile: Profile) -> list[Stat]:
        return [
            Stat("shooting", "Shoot", profile.shooting, f"{profile.shooting:+d}"),
            Stat("melee", "Melee", profile.melee, f"{profile.melee:+d}"),
            Stat("evade", "Evade", profile.evade, f"{profile.evade_dice}d{profile.evade:+d}"),
            Stat("melee_def", "M.DEF", profile.melee_def, f"{profile.melee_def_dice}d{profile.melee_def:+d}"),
        ]

    def class_line(self, kind: UnitClass) -> str:
        return f"Evade {kind.evade_dice}d10, Melee DEF {kind.melee_def_dice}d10, HP × {kind.hp:g}"

    def combat(self) -> list[Article]:
        return reference.combat(self.ver10)


RULESET = Ver10
