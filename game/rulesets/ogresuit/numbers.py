"""The schema of an Ogresuit rules file."""

import re
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.engine.armory import Armory
from game.rulesets.one_year_war.numbers import Body, Hexes, Scale
from game.rulesets.one_year_war.tables import six_faces
from game.schema import Count, Id, KeyFault, Model, Name, Origin, Slugged, unknown


def _odds(text: str) -> str:
    if not re.fullmatch(r"[1-9][0-9]?-[1-9][0-9]?", text):
        raise ValueError("write odds as two whole numbers from 1 to 99, such as 2-1")
    return text


Small = Annotated[Count, Field(le=200)]
Positive = Annotated[Small, Field(ge=1)]
Result = Annotated[Literal["-", "d", "x"], Slugged]
Ratio = Annotated[str, AfterValidator(_odds)]
Mount = Annotated[tuple[Id, ...], Field(max_length=20)]


class Weapon(Model):
    """With no `infantry` value it cannot be used on infantry, and with no `ammo` it never runs out."""

    name: Name
    origin: Origin = "house"
    infantry: Positive | None = None
    armor: Positive
    range: Hexes
    least_range: Hexes = 0
    ammo: Positive | None = None
    recharge: Small = 0  # turns for each shot regained
    attacks: Annotated[Positive, Field(le=6)] = 1
    defense: Positive = 1  # as a target, on a tracked unit
    style: Annotated[Literal["bullet", "beam", "shell", "missile", "blade"], Slugged] = "shell"
    model: str = ""


class Chassis(Body):
    """`armor` is a suit's Armor or a tracked unit's treads. Infantry's points and defense are for each squad."""

    name: Name
    origin: Origin = "house"
    kind: Annotated[Literal["suit", "tracked", "vehicle", "infantry"], Slugged]
    points: Count
    move: Hexes
    second_move: Hexes = 0
    armor: Positive = 1
    defense: Positive = 1
    primary: Annotated[Mount, Field(min_length=1)]
    secondary: Mount = ()
    melee: Mount = ()
    shield: bool = False
    treads_rammed: Small = 1  # what a collision with it costs a tracked unit

    @property
    def mobile_suit(self) -> bool:
        """Whether it attacks as a suit, as the Guntank does."""
        return self.kind in ("suit", "tracked")

    @property
    def weapons(self) -> tuple[str, ...]:
        return (*self.primary, *self.secondary, *self.melee)


class Suits(Model):
    defense: Positive
    conventional_defense: Positive
    attacked_at: Ratio


class Treads(Model):
    attacked_at: Ratio
    halved_at: Small


class Ramming(Model):
    most: Small
    destroys_on: Annotated[Count, Field(ge=1, le=7)]
    cost: Annotated[Hexes, Field(ge=0.1)]


def ratio(column: str) -> Fraction:
    return Fraction(column.replace("-", "/"))


class Numbers(Scale):
    odds: Annotated[dict[Ratio, Annotated[tuple[Result, ...], AfterValidator(six_faces)]], Field(min_length=1)]
    suits: Suits
    treads: Treads
    ramming: Ramming
    squads: Annotated[Positive, Field(le=9)]
    weapons: Annotated[dict[Id, Weapon], AfterValidator(Armory)]
    chassis: Annotated[dict[Id, Chassis], Field(min_length=1)]

    @model_validator(mode="after")
    def _known_names(self) -> Self:
        for chassis in self.chassis.values():
            self.check_terrain("chassis", chassis)
            for key in chassis.weapons:
                if key not in self.weapons:
                    raise KeyFault("chassis", f"{chassis.name}: {unknown('weapon', key, self.weapons)}")
            if len(set(chassis.weapons)) < len(chassis.weapons):
                raise KeyFault("chassis", f"{chassis.name} lists a weapon twice")
        return self

    @cached_property
    def columns(self) -> list[tuple[Fraction, str]]:
        """From the best odds down."""
        return sorted(((ratio(column), column) for column in self.odds), reverse=True)
