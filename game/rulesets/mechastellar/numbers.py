"""The schema of a MechaStellar rules file."""

import math
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.engine.armory import Armory
from game.engine.schemas import Rules
from game.schema import Count, Id, KeyFault, Length, Model, Name, Number, Origin, Slugged, Text, Whole

ByFrame = tuple[Number, Number, Number, Number, Number]


class Formula(Model):
    """base + each coefficient × its level, rounded down."""

    base: Number = 0
    frame: Number = 0
    performance: Number = 0
    pilot: Number = 0
    weight: Number = 0
    least: Whole | None = None

    def terms(self, levels: dict[str, int]) -> list[tuple[float, str]]:
        """The parts of its sum at those levels, each with its name."""
        scaled = [(getattr(self, key) * level, key.capitalize()) for key, level in levels.items()]
        return [(value, name) for value, name in ((self.base, "base"), *scaled) if value]

    def total(self, terms: list[tuple[float, str]]) -> int:
        total = math.floor(sum(value for value, _ in terms) + 1e-9)
        return total if self.least is None else max(total, self.least)

    def text(self, floor: bool = True) -> str:
        """The formula in words, with its `least` unless `floor` is off."""
        parts = [f"{self.base:g}"] if self.base else []
        for key in ("frame", "performance", "pilot", "weight"):
            if coefficient := getattr(self, key):
                parts.append(f"{coefficient:g} × {key.capitalize()}")
        text = " + ".join(parts).replace("+ -", "− ").replace(" 1 × ", " ").removeprefix("1 × ") or "0"
        return f"{text}, at least {self.least}" if floor and self.least is not None else text


class Formulas(Model):
    hp: Formula
    ap: Formula
    save: Formula
    sensors: Formula
    slots: Formula
    ranged: Formula
    melee: Formula
    evade: Formula
    move: Formula
    skill: Formula


class Bonus(Model):
    """What a role, frame type or item adds to each stat. A lower save is better."""

    name: Name
    origin: Origin = "house"
    hp: Whole = 0
    ap: Whole = 0
    save: Whole = 0
    sensors: Whole = 0
    slots: Whole = 0
    ranged: Whole = 0
    melee: Whole = 0
    evade: Whole = 0
    move: Whole = 0
    skill: Whole = 0
    weight: Whole = 0


class Item(Bonus):
    size: Count = 1
    shield: Count = 0
    melee_shield: Count = 0
    most: Count = 10
    traits: tuple[Annotated[Literal["jump", "scout", "ambush", "low-production-cost"], Slugged], ...] = ()
    model: Id | None = None
    about: Text = ""


class Weapon(Model):
    name: Name
    slots: Count
    ap: Annotated[Count, Field(ge=1)]
    range: Length
    damage: Count
    pen: Count = 0
    blast: Length = 0
    traits: tuple[Annotated[Literal["melee", "reach", "defensive", "indirect"], Slugged], ...] = ()
    model: Id | None = None
    style: Annotated[Literal["bullet", "beam", "shell", "missile", "blade"], Slugged] = "bullet"
    # Which parts of the profile are in the game's rules, and which its author published elsewhere. The rest is ours.
    in_source: Text = ""
    not_house: Text = ""

    @property
    def melee(self) -> bool:
        return "melee" in self.traits


class Points(Model):
    frame_squared: Number
    per_level: ByFrame
    ace: Number
    low_production_cost: ByFrame
    per_unit: Annotated[Count, Field(ge=1)]


class ExtraItem(Model):
    weight: Count
    slots: Count


class Movement(Model):
    penalty: Length
    sharp_turn: Annotated[Number, Field(ge=1, le=180)]
    within: Length
    inches_per_ap: Length


class Range(Model):
    range: Length


class Indirect(Model):
    attack: Annotated[Whole, Field(ge=-100, le=100)]
    beyond: Length


class Ambush(Model):
    first_round: Count
    last_round: Count


class Breaking(Model):
    """The numbers for terrain that breaks. A kind with no `toughness` never does. `fall` is damage for each inch."""

    toughness: Mapping[Id, Count] = {"building": 100, "wall": 100, "floor": 100, "rock": 200}
    fall: Count = 75
    debris: Count = 100


class Numbers(Rules):
    stats: Formulas
    roles: Annotated[Mapping[Id, Bonus], Field(min_length=1)]
    types: Annotated[Mapping[Id, Bonus], Field(min_length=1)]
    weapons: Annotated[Mapping[Id, Weapon], AfterValidator(Armory)]
    equipment: Mapping[Id, Item]
    extra_item: ExtraItem
    points: Points
    ace: Count
    movement: Movement
    point_blank: Range
    engagement: Range
    stray_on: Annotated[Count, Field(le=6)]
    indirect: Indirect
    ambush: Ambush
    breaking: Breaking = Breaking()

    @model_validator(mode="after")
    def _has_fists(self) -> Self:
        if "fists" not in self.weapons:
            raise KeyFault("weapons", "every suit has fists, so the rules need a weapon of that id")
        return self
