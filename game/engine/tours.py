"""A tour: the run of contracts that a campaign plays through. It is data, and belongs to no one rule system."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.engine.livery import Paint
from game.engine.schemas import Mission
from game.schema import Count, Format, Id, KeyFault, Model, Name, Number, Text, Whole

Few = Annotated[Count, Field(ge=1, le=12)]
Names = Annotated[tuple[Id, ...], Field(min_length=1, max_length=100)]
Inches = Annotated[Count, Field(ge=24, le=96)]


class Risk(Model):
    """How hard a contract is, and what winning it adds to the usual pay.

    Each enemy has the experience of `head_start` won battles, and of `growth` more for each that the company has had.
    """

    name: Name
    units: Names
    head_start: Annotated[Number, Field(ge=-100, le=100)] = 0
    growth: Annotated[Number, Field(ge=0, le=10)] = 1
    bonus: dict[Id, Count] = Field(default_factory=dict)
    salvage: Annotated[Count, Field(le=12)] = 0


class Job(Mission):
    """What a contract asks for. The company sends one of the `squads` sizes, against as many and `outnumbered` more."""

    name: Name
    about: Text = ""
    squads: Annotated[tuple[Few, ...], Field(min_length=1, max_length=12)] = (2,)
    outnumbered: Annotated[Whole, Field(ge=-12, le=12)] = 0


class Ground(Model):
    """A map by its name, or one that is generated afresh in some `style`."""

    name: Name
    map: Id | None = None
    style: Id | None = None
    size: tuple[Inches, Inches] = (40, 36)

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if bool(self.map) == bool(self.style):
            raise KeyFault("name", "a ground needs either a 'map' or a 'style'")
        return self


class Outfit(Model):
    """An enemy's name and colors."""

    name: Name
    paint: Paint


class Finale(Model):
    """The last contract, which stays on offer until it is won."""

    job: Job
    risk: Risk
    ground: Ground
    outfit: Outfit


class Endings(Model):
    won: Text
    lost: Text


class Tour(Model):
    """So many `contracts`, each chosen from one of every risk, and then the finale. So many `defeats` end it early."""

    format: Format = 1
    name: Name
    about: Text = ""
    contracts: Annotated[Count, Field(le=30)]
    defeats: Few
    risks: Annotated[tuple[Risk, ...], Field(min_length=1, max_length=4)]
    jobs: Annotated[tuple[Job, ...], Field(min_length=1, max_length=100)]
    grounds: Annotated[tuple[Ground, ...], Field(min_length=1, max_length=100)]
    outfits: Annotated[tuple[Outfit, ...], Field(min_length=1, max_length=100)]
    finale: Finale
    endings: Endings


Outcome = Literal["won", "lost", "drawn"]
