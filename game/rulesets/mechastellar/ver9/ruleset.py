"""MechaStellar VER9."""

from typing import TYPE_CHECKING, ClassVar

from game.engine.articles import Article
from game.engine.components import BATTLE
from game.engine.log import Data, Names
from game.engine.orders import Choice, Decision, Option, Order
from game.engine.setup import Rules
from game.engine.standing_orders import StandingOrders
from game.engine.views import LogLine, Odds, Sheet, Stat
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.design import Derived, SuitDesign, working
from game.rulesets.mechastellar.pools import cards
from game.rulesets.mechastellar.pools.announcing import Foresight
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.edition import PoolEdition
from game.rulesets.mechastellar.pools.exchange import Exchange
from game.rulesets.mechastellar.pools.log import POOLS, plural
from game.rulesets.mechastellar.pools.numbers import UnitClass
from game.rulesets.mechastellar.pools.profile import PoolDerived
from game.rulesets.mechastellar.ver9 import classes, dodge, melee, prompts, reference, splitting
from game.rulesets.mechastellar.ver9.components import Split
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers

if TYPE_CHECKING:
    from game.engine.advice import Advisor


def _split(data: Data, names: Names) -> list[LogLine]:
    return [LogLine(f"{names[data['unit']]} splits: {data['attack']} attack, {data['defend']} defend", data["unit"])]


class Ver9(PoolEdition):
    revision = 2
    rules_schema = Ver9Numbers
    log = POOLS | {"split": _split}
    shielding = "cancels {}"
    labels: ClassVar[cards.Labels] = {
        "shooting": cards.Label("Shooting"),
        "evade": cards.Label("Evade", "{:+d}"),
        "melee": cards.Label("Melee", "{}d10"),
    }

    def __init__(self, rules: Rules) -> None:
        assert isinstance(rules, Ver9Numbers)
        super().__init__(rules, f"{rules.advantage.hits:+d} to hit")
        self.ver9 = rules

    def work_out(self, design: SuitDesign) -> PoolDerived:
        derived = super().work_out(design)
        shift = classes.shift(self.ver9, derived.stats["evade_dice"], derived.stats["melee_def_dice"])
        derived.add("evade", shift.evade, "defense profile")
        derived.add("melee", shift.melee, "defense profile")
        derived.add("melee", min(self.ver9.most_dice - derived.stats["melee"], 0), "over the cap")
        return derived

    def exchange(self, world: World, attack: Attack) -> Exchange:
        return (melee.all_in if attack.contact else dodge.exchange)(world, self.ver9, attack)

    def duel(self, world: World, attack: Attack) -> melee.Duel:
        """An attack in base contact, with the counterattack that it invites. That gets no advantages."""
        blade = melee.strongest_blade(world, self.ver9, attack.target)
        if attack.given is None:
            riposte = self.assess(world, attack.target, attack.attacker, blade, reaction=True)
        else:
            riposte = self.assume(world, attack.target, attack.attacker, blade, ())
        return melee.Duel(riposte, melee.all_in(world, self.ver9, attack), melee.all_in(world, self.ver9, riposte))

    def foresee(self, world: World, attack: Attack, picks: tuple[str, ...], standing: StandingOrders) -> Foresight:
        if not attack.contact:
            shots = dodge.exchange(world, self.ver9, attack)
            return Foresight(shots.odds(world), prompts.shooting_lines(shots, dodge.compare(world, self.ver9, attack)))
        duel = self.duel(world, attack)
        declared, replied = splitting.foreseen(world, duel, standing)
        return Foresight(duel.strike(declared, replied).odds(world), prompts.melee_lines(duel, declared, replied))

    def several(self, world: World, attack: Attack, actions: int, bare: Odds) -> Odds:
        """Shots allow no choices, and a melee's bare dice are its best play."""
        return bare

    def open(self, world: World, attack: Attack) -> None:
        if attack.contact:
            world.set(BATTLE, Split())
        else:
            dodge.roll(world, self.ver9, attack)

    def waiting(self, world: World) -> bool:
        return world.has(BATTLE, Split)

    def reaction(self, world: World) -> Decision | None:
        return prompts.decision(world, self.duel(world, self.present(world))) if self.waiting(world) else None

    def reaction_options(self, world: World) -> list[Option]:
        return prompts.options(world, self.duel(world, self.present(world)))

    def answer(self, world: World, order: Order) -> None:
        melee.split(world, self.duel(world, self.present(world)), order)

    def make_advisor(self) -> "Advisor":
        from game.rulesets.mechastellar.ver9.advisor import Ver9Advisor

        return Ver9Advisor(self)

    def weapon_line(self, weapon: str) -> Choice:
        arm = self.ver9.weapons[weapon]
        pooled = arm.melee and "reach" not in arm.traits
        return cards.weapon_line(self.ver9, weapon, "" if pooled else plural(arm.dice, "shot"))

    def make_sheet(self, derived: Derived) -> Sheet:
        """Dice that are added to every attack are shown as part of the melee pool, as on the card."""
        sheet = super().make_sheet(derived)
        pool = next(stat for stat in sheet.card.stats if stat.key == "melee")
        terms = [*derived.terms["melee"], *derived.terms["dice"]]
        capped = f", and {pool.value} at most" * (sum(value for value, _ in terms) > self.ver9.most_dice)
        pool = pool._replace(working=working(terms) + capped)
        return sheet._replace(figures=tuple(pool if stat.key == "melee" else stat for stat in sheet.figures))

    def stat_row(self, profile: Profile) -> list[Stat]:
        values = profile._asdict() | {"melee": melee.pool(self.ver9, profile)}
        return [Stat(key, name, values[key], form.format(values[key])) for key, (name, form) in self.labels.items()]

    def class_line(self, kind: UnitClass) -> str:
        return f"{classes.shift(self.ver9, kind.evade_dice, kind.melee_def_dice)}, HP × {kind.hp:g}"

    def combat(self) -> list[Article]:
        return reference.combat(self.ver9)


RULESET = Ver9
