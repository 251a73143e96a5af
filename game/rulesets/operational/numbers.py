"""The schemas of the operational game's rules file and of a counter."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from game.engine.schemas import Design
from game.rulesets.one_year_war.numbers import Body, Hexes, Scale
from game.rulesets.one_year_war.tables import six_faces
from game.schema import Count, Id, KeyFault, Model, Name, Number, Slugged, Whole, one_of

NONE = "none"
Shift = Annotated[Whole, Field(ge=-12, le=12)]
Price = Annotated[Number, Field(ge=0, le=1000)]
Outcome = Annotated[Literal["holds", "retreats", "halved", "eliminated"], Slugged]


class Arm(Body):
    """A kind of counter."""

    name: Name
    suit: bool = False
    points: Price = 0
    fixed: bool = False  # it neither moves nor retreats
    artillery_range: Hexes | None = None  # in place of the usual


class Success(Model):
    base: Shift
    letters: Annotated[dict[Id, Shift], Field(min_length=1)]
    suit_on_conventional: Shift
    conventional_on_suit: Shift
    halved: Shift


class Points(Model):
    """For each step that a rating is better than the worst."""

    attack: Price
    artillery: Price
    armor: Price
    morale: Price
    move: Price


class Numbers(Scale):
    attack_range: Hexes
    artillery_range: Hexes
    most_attacks: Annotated[Count, Field(ge=1)]
    retreat: Annotated[Hexes, Field(ge=0.1)]
    retreat_swerve: Annotated[Count, Field(le=85)]
    best_armor: Annotated[Count, Field(ge=1, le=12)]
    success: Success
    morale: Annotated[dict[Id, Annotated[tuple[Outcome, ...], AfterValidator(six_faces)]], Field(min_length=1)]
    points: Points
    arms: Annotated[dict[Id, Arm], Field(min_length=1)]

    @model_validator(mode="after")
    def _known_names(self) -> Self:
        for arm in self.arms.values():
            self.check_terrain("arms", arm)
        if NONE in self.success.letters:
            raise KeyFault("success", f"'{NONE}' cannot be a letter")
        return self


class CounterDesign(Design):
    arm: Id
    attack: Id
    artillery: Id = NONE
    armor: Annotated[Count, Field(ge=1)]
    morale: Id
    move: Hexes
    gear: Annotated[tuple[Id, ...], Field(max_length=8)] = ()  # only for the miniature

    @field_validator("arm", "attack", "artillery", "morale")
    @classmethod
    def _listed(cls, word: str, info: ValidationInfo) -> str:
        rules = info.context
        if not rules:
            return word
        letters = list(rules.success.letters)
        valid = {"arm": rules.arms, "attack": letters, "artillery": [NONE, *letters], "morale": rules.morale}
        what = str(info.field_name)
        return one_of(what if what == "arm" else f"{what} rating", word, valid[what])

    @field_validator("armor")
    @classmethod
    def _within(cls, armor: int, info: ValidationInfo) -> int:
        if info.context and armor > info.context.best_armor:
            raise ValueError(f"armor is from 1 to {info.context.best_armor}")
        return armor
