"""A suit's design, the numbers that follow from it, and the building rules that it breaks."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from game.engine.schemas import Design
from game.rulesets.falling_stars.components import Suit
from game.rulesets.falling_stars.numbers import STATS, TOP_LEVEL, Gear, Numbers, Rating
from game.schema import Count, Id, KeyFault, Size, Slugged, Whole, one_of

MOST_ITEMS = 20
LIMB_FOR = {"hand": "arms", "arm": "arms", "head": "head"}


def _among(table: str) -> AfterValidator:
    def check(word: str, info: ValidationInfo) -> Any:
        what = {"weapons": "weapon", "equipment": "item", "stock": "stock suit"}[table]
        return word if info.context is None else one_of(what, word, getattr(info.context, table))

    return AfterValidator(check)


Weapons = Annotated[tuple[Annotated[Id, _among("weapons")], ...], Field(max_length=MOST_ITEMS)]


class SuitDesign(Design):
    stock: Annotated[Id, _among("stock")] | None = None
    armor: Rating | None = None
    output: Rating | None = None
    precision: Rating | None = None
    maneuverability: Rating | None = None
    pilot: Annotated[Whole, Field(ge=1, le=TOP_LEVEL)] = 1
    newtype: bool = False
    gundam: bool = False
    height: Size = 18  # meters
    lacks: Annotated[tuple[Annotated[Literal["arms", "legs", "head"], Slugged], ...], Field(max_length=3)] = ()
    weapons: Weapons = ()
    equipment: Annotated[tuple[Annotated[Id, _among("equipment")], ...], Field(max_length=MOST_ITEMS)] = ()
    billing: Annotated[Literal["regular", "boss", "fodder"], Slugged] = "regular"
    veteran: bool = False  # grown in a campaign, so no longer bound by the starting cp
    kills: Count = 0
    empty: Weapons = ()  # run dry in a boss fight

    @model_validator(mode="after")
    def _has_stats(self) -> Self:
        for stat in STATS:
            if not self.stock and getattr(self, stat) is None:
                raise KeyFault(stat, f"'{stat}' is missing; give all four stats, or name a stock suit")
        return self


def adrift(items: Iterable[Gear]) -> bool:
    """Whether a suit with those loses Maneuverability in space."""
    return not any(item.flight or item.verniers for item in items)


class Expense(NamedTuple):
    cp: int
    what: str


class Built:
    """A design worked out. `bare` is the four stats as bought, and `stats` has the equipment's bonuses too."""

    def __init__(self, rules: Numbers, design: SuitDesign) -> None:
        building = rules.building
        self.rules = rules
        self.design = design
        self.stock = rules.stock[design.stock] if design.stock else None
        self.keys = (*design.weapons, *design.equipment)
        self.items = [rules.gear[key] for key in self.keys]

        self.bare: dict[str, int] = {stat: getattr(design, stat) or getattr(self.stock, stat) for stat in STATS}
        engines = sum(item.maneuverability for item in self.items)
        stats = {**self.bare, "maneuverability": self.bare["maneuverability"] + engines}
        self.stats = stats
        self.ap = min(building.ap + design.pilot, building.most_ap)
        self.tolerance = stats["armor"] + stats["output"] + building.tolerance
        self.power = stats["output"] + building.power
        self.soak = stats["armor"] // 2
        self.heavy = stats["armor"] >= (rules.gundam if design.gundam else building).heavy_armor

        self.difficulty = self._difficulty()
        practical_skill = design.pilot + 1 if design.newtype else design.pilot
        self.skilled = practical_skill >= self.difficulty
        self.attack_bonus = design.pilot // 2 if self.skilled else 0
        self.evade_bonus = design.pilot // 4 if self.skilled else 0

        clumsy = stats["maneuverability"] == min(stats.values()) < stats["precision"]
        self.budget_stat = "precision" if clumsy else "maneuverability"
        custom_budget = (stats["output"] + stats[self.budget_stat]) // 2 + building.budget
        self.budget = building.stock_budget if self.stock else custom_budget
        self.bill = [expense for expense in self._expenses() if expense.cp]
        self.spent = sum(expense.cp for expense in self.bill)
        self.stat_cp = sum(self.bare.values())
        spare_stat_cp = 0 if self.stock else building.stat_cp - self.stat_cp
        self.spare = self.budget - self.spent + spare_stat_cp

        # What a force is measured in: every cp in the suit, with earned levels priced like trained ones.
        earned_levels = max(design.pilot - building.trained_to, 0)
        self.points = self.stat_cp + self.spent + earned_levels * building.training_cp

    def _difficulty(self) -> int:
        if self.stock:
            return self.stock.difficulty
        return self.rules.gundam.difficulty if self.design.gundam else 1

    def _expenses(self) -> Iterator[Expense]:
        building = self.rules.building
        for item in self.items:
            yield Expense(item.cp, item.name)
        trained_levels = min(self.design.pilot, building.trained_to) - 1
        yield Expense(trained_levels * building.training_cp, "training")
        if self.design.newtype:
            yield Expense(building.newtype_cp, "Newtype")
        if self.design.gundam:
            yield Expense(self.rules.gundam.cp, "the Gundam name")

    def _titles(self) -> Iterator[str]:
        design = self.design
        if self.stock:
            yield self.stock.name
        else:
            yield "Gundam" if design.gundam else "Custom"
        if design.newtype:
            yield "Newtype"
        if design.kills >= self.rules.experience.ace:
            yield "Ace"
        if design.billing != "regular":
            yield design.billing.capitalize()
        if not self.skilled:
            yield "too hard to pilot"

    def suit(self, space: bool = False, boss_fight: bool = False) -> Suit:
        """The component that it fights with, in that kind of battle."""
        rules = self.rules
        design = self.design
        stats = dict(self.stats)
        if space and adrift(self.items):
            stats["maneuverability"] = max(stats["maneuverability"] + rules.movement.space, 1)
        flight = any(item.flight for item in self.items)
        return Suit(
            **stats,
            pilot=design.pilot,
            attack_bonus=self.attack_bonus,
            evade_bonus=self.evade_bonus,
            power=self.power,
            soak=self.soak,
            ap=self.ap * (rules.boss_fight.ap if boss_fight else 1),
            move=stats["maneuverability"] + (rules.movement.flight if flight else 0.0),
            flight=flight,
            heavy=self.heavy,
            gundam=design.gundam,
            lacks=design.lacks,
            fittings=tuple(key for key in self.keys if rules.gear[key].mount == "none"),
            titles=tuple(self._titles()),
        )

    def faults(self) -> Iterator[str]:
        """Each building rule that the design breaks, in words."""
        fresh = not self.design.veteran
        building = self.rules.building
        if fresh and not self.stock and self.stat_cp > building.stat_cp:
            yield f"Stat points: the four stats cost {self.stat_cp} cp, and a suit has {building.stat_cp}"
        yield from self._balance()
        if fresh and self.spent > self.budget:
            yield f"Equipment budget: it spends {self.spent} cp of {self.budget}"
        yield from self._gundam()
        yield from self._stock()
        yield from self._fittings()

    def _balance(self) -> Iterator[str]:
        stats = self.stats
        spread = self.rules.building.spread
        if self.heavy and stats["maneuverability"] > (most := stats["armor"] + stats["output"] // 2):
            yield f"Armor limit: with Armor {stats['armor']}, Maneuverability is {most} at most (Armor + half Output)"
        low, *_, high = sorted(STATS, key=stats.__getitem__)
        if stats[high] - stats[low] > spread:
            gap = f"{high.capitalize()} {stats[high]} is more than {spread} above {low.capitalize()} {stats[low]}"
            yield f"Stat spread: {gap}"

    def _gundam(self) -> Iterator[str]:
        needs = self.rules.gundam
        if self.design.gundam:
            if min(self.stats["armor"], self.stats["output"]) < needs.least_stat:
                yield f"Gundam requirements: Armor and Output must be {needs.least_stat} or more"
            if not any(item.mount == "head" for item in self.items):
                yield "Gundam requirements: it needs head guns, such as vulcans"
            if self.design.height < needs.least_height:
                yield f"Gundam requirements: it must be at least {needs.least_height} meters tall"

    def _stock(self) -> Iterator[str]:
        if stock := self.stock:
            if self.design.gundam:
                yield "Stock suits: only a custom suit can be a Gundam"
            if not self.design.veteran:
                if any(self.bare[stat] != getattr(stock, stat) for stat in STATS):
                    yield f"Stock suits: a {stock.name}'s stats are fixed, so leave them out"
                if barred := [key for key in self.keys if key not in stock.takes]:
                    yield f"Stock suits: a {stock.name} cannot take the {self.rules.gear[barred[0]].name}"

    def _fittings(self) -> Iterator[str]:
        design = self.design
        for item in dict.fromkeys(self.items):
            if item.output > self.stats["output"]:
                yield f"Output: the {item.name} needs Output {item.output}"
            if (limb := LIMB_FOR.get(item.mount)) in design.lacks:
                yield f"Limbs: a suit with no {limb} cannot mount the {item.name}"
            if item.rage and not design.newtype:
                yield f"Newtypes: only a Newtype can use the {item.name}"
            if item.mount == "none" and self.items.count(item) > 1:
                yield f"Equipment: the {item.name} can be fitted only once"
