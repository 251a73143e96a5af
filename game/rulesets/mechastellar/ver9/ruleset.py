"""MechaStellar VER9."""

from typing import TYPE_CHECKING, ClassVar

from game.engine.articles import Article
from game.engine.components import BATTLE
from game.engine.log import Data, Names
from game.engine.orders import Choice, Decision, Option, Order, Refusal
from game.engine.setup import Rules
from game.engine.views import LogLine, Sheet, Stat
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.design import Derived, SuitDesign, working
from game.rulesets.mechastellar.pools import cards
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.edition import PoolEdition
from game.rulesets.mechastellar.pools.exchange import Exchange
from game.rulesets.mechastellar.pools.log import POOLS, plural
from game.rulesets.mechastellar.pools.numbers import UnitClass
from game.rulesets.mechastellar.pools.profile import PoolDerived
from game.rulesets.mechastellar.ver9 import classes, dodge, melee, prompts, reference
from game.rulesets.mechastellar.ver9.components import Split
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers

if TYPE_CHECKING:
    from game.engine.advice import Advisor


def _split(data: Data, names: Names) -> list[LogLine]:
    return [LogLine(f"{names[data['unit']]} splits: {data['attack']} attack, {data['defend']} defend", data["unit"])]


class Ver9(PoolEdition):
    rules_schema = Ver9Numbers
    log = POOLS | {"split": _split}
    shielding = "cancels {}"
    labels: ClassVar[cards.Labels] = {
        "shooting": ("Shooting", "{}"),
        "evade": ("Evade", "{:+d}"),
        "melee": ("Melee", "{}d10"),
    }

    def __init__(self, rules: Rules) -> None:
        assert isinstance(rules, Ver9Numbers)
        super().__init__(rules, f"{rules.advantage.hits:+d} to hit")
        self.ver9 = rules

    def work_out(self, design: SuitDesign) -> PoolDerived:
        derived = super().work_out(design)
        shifts = classes.shifts(self.ver9, derived.stats["evade_dice"], derived.stats["melee_def_dice"])
        for stat, shift in zip(("evade", "melee"), shifts, strict=True):
            derived.add(stat, shift, "defense profile")
        derived.add("melee", min(self.ver9.most_dice - derived.stats["melee"], 0), "over the cap")
        return derived

    def exchange(self, world: World, attack: Attack) -> Exchange:
        return (melee.all_in if attack.contact else dodge.exchange)(world, self.ver9, attack)

    def foresee(self, world: World, attack: Attack, picks: tuple[str, ...]) -> tuple[Exchange, list[str]]:
        exchange = self.exchange(world, attack)
        return exchange, prompts.preview_lines(world, self, attack, exchange)

    def open(self, world: World, attack: Attack) -> None:
        if attack.contact:
            world.set(BATTLE, Split())
        else:
            dodge.roll(world, self.ver9, attack)
            self.close(world)

    def waiting(self, world: World) -> bool:
        return world.has(BATTLE, Split)

    def reaction(self, world: World) -> Decision | None:
        return prompts.decision(world, self)

    def reaction_options(self, world: World) -> list[Option]:
        return prompts.options(world, self)

    def answer(self, world: World, order: Order) -> None:
        declared, duel = world.get(BATTLE, Split).declared, melee.duel(world, self, self.present(world))
        uid, splits = duel.choice(declared)
        if order != Order("split", uid, count=order.count) or order.count not in splits:
            raise Refusal(f"Answer the prompt first: from {splits[0]} to {splits[-1]} dice may attack")
        world.emit("split", unit=uid, attack=order.count, defend=splits[-1] - order.count)
        if declared is None:
            world.set(BATTLE, Split(order.count))
        else:
            world.remove(BATTLE, Split)
            melee.fight(world, duel, declared, order.count)
            self.close(world)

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
        evade, pool = classes.shifts(self.ver9, kind.evade_dice, kind.melee_def_dice)
        return f"Evade {evade:+d}, Melee {pool:+d}d10, HP × {kind.hp:g}"

    def combat(self) -> list[Article]:
        return reference.combat(self.ver9)


RULESET = Ver9
