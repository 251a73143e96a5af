"""MechaStellar VER10."""

from typing import TYPE_CHECKING, ClassVar

from game.engine.articles import Article
from game.engine.components import BATTLE
from game.engine.orders import Choice, Decision, Option, Order
from game.engine.setup import Rules
from game.engine.views import Card, Meter, Pool, Stat
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.cards import Labels
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.edition import PoolEdition
from game.rulesets.mechastellar.pools.exchange import Exchange
from game.rulesets.mechastellar.pools.numbers import UnitClass
from game.rulesets.mechastellar.ver10 import momentum, opposed, pilot_picks, prompts, reference, rolling
from game.rulesets.mechastellar.ver10.components import Bracing, Momentum, Roll
from game.rulesets.mechastellar.ver10.log import LOG
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers

if TYPE_CHECKING:
    from game.engine.advice import Advisor


class Ver10(PoolEdition):
    rules_schema = Ver10Numbers
    log = LOG
    shielding = "{:+d} DEF"
    labels: ClassVar[Labels] = {
        "shooting": ("Shooting", "{:+d}"),
        "melee": ("Melee", "{:+d}"),
        "evade": ("Evade", "{:+d}"),
        "evade_dice": ("Evade dice", "{}d10"),
        "melee_def": ("Melee DEF", "{:+d}"),
        "melee_def_dice": ("Melee DEF dice", "{}d10"),
    }

    def __init__(self, rules: Rules) -> None:
        assert isinstance(rules, Ver10Numbers)
        super().__init__(rules, f"{rules.advantage.hits:+d} hit" + "s" * (rules.advantage.hits != 1))
        self.ver10 = rules

    # Momentum

    def begin(self, world: World) -> None:
        world.set(BATTLE, Momentum(tuple(momentum.opening(world, self.ver10, side) for side in (0, 1))))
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

    def attack(self, world: World, order: Order, attack: Attack) -> None:
        pick = pilot_picks.picked(world, self.ver10, attack, order.picks)
        super().attack(world, order._replace(picks=(pick,) if pick else ()), attack)

    def exchange(self, world: World, attack: Attack) -> Exchange:
        return opposed.exchange(world, self.ver10, attack)

    def foresee(self, world: World, attack: Attack, picks: tuple[str, ...]) -> tuple[Exchange, list[str]]:
        return prompts.foresee(world, self.ver10, attack, picks)

    def open(self, world: World, attack: Attack) -> None:
        if pilot_picks.seasoned(world, self.ver10, attack.target):
            world.set(BATTLE, Bracing())
        else:
            rolling.throw(world, self, attack)

    def waiting(self, world: World) -> bool:
        return world.has(BATTLE, Bracing) or world.has(BATTLE, Roll)

    def reaction(self, world: World) -> Decision | None:
        return prompts.decision(world, self)

    def reaction_options(self, world: World) -> list[Option]:
        return prompts.options(world, self)

    def answer(self, world: World, order: Order) -> None:
        rolling.answer(world, self, order)

    def make_advisor(self) -> "Advisor":
        from game.rulesets.mechastellar.ver10.advisor import Ver10Advisor

        return Ver10Advisor(self)

    # Showing

    def tray(self, world: World) -> tuple[Pool, ...]:
        return prompts.tray(world, self.ver10)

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
