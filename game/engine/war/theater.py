"""A theater: the map that a war is fought over, and all of its numbers. It is data."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.engine.schemas import MISSIONS, Mission
from game.engine.sides import LONGEST_NAME, MOST_SIDES
from game.schema import Count, Format, Id, KeyFault, Model, Name, Number, Slugged, Text, unknown

WIDTH = 100
DEPTH = 70
LONGEST_WAR = 30  # rounds
Share = Annotated[Number, Field(ge=0, le=1)]
Positive = Annotated[Count, Field(ge=1)]
Few = Annotated[Count, Field(ge=1, le=12)]
Ids = Annotated[tuple[Id, ...], Field(min_length=1, max_length=40)]
SideName = Annotated[Name, Field(min_length=1, max_length=LONGEST_NAME)]
Land = Annotated[Literal["fields", "forest", "hills", "desert", "snow", "ash", "city"], Slugged]
Boon = Annotated[Literal["workshop", "academy", "factory"], Slugged]
AIMS = MISSIONS | {
    "breakthrough": "The attacker must end a round with half its points in the defender's zone.",
    "last-stand": "The defender wins if any of its units outlasts the round limit.",
}


class Place(Mission):
    """A territory, and the battle that is fought for it: on that `map`, with up to so many `points` a side."""

    name: Name
    at: tuple[Annotated[Number, Field(ge=0, le=WIDTH)], Annotated[Number, Field(ge=0, le=DEPTH)]]
    land: Land = "fields"
    map: Id
    points: Positive
    stars: Annotated[Count, Field(le=5)] = 1
    supply: Count = 0
    boon: Boon | None = None
    roads: tuple[Id, ...] = ()

    @model_validator(mode="after")
    def _needs_no_story(self) -> Self:
        if self.victory == "goals":
            raise KeyFault("victory", "a place has no story, and so no goals")
        return self

    @property
    def mission(self) -> Mission:
        return Mission(**{name: getattr(self, name) for name in Mission.model_fields})


class Supply(Model):
    """What a player begins with, and is given each round besides the supply of their places."""

    first: Count
    each_round: Count


class Prices(Model):
    """Shares are of a suit's points."""

    least: Count
    repair: Share
    scrap: Share
    item: Count
    rest: Share


class Boons(Model):
    workshop: Share
    factory: Share
    academy: Count


class Experience(Model):
    battle: Count
    win: Count
    kill: Count
    level: Positive
    most_levels: Count


class CatchUp(Model):
    """What each star that a player is behind is worth, up to `most_stars`."""

    supply: Count
    points: Count
    most_stars: Count


class Militia(Model):
    """Shares are of a place's points: what a neutral place fields, and what a player's thin squad is made up to."""

    name: SideName
    units: Ids
    garrison: Share
    levy: Share


class Theater(Model):
    """`players` are the names that are offered. `starts` has each one's first places, home first, for each count."""

    format: Format = 1
    name: Name
    about: Text = ""
    rounds: Annotated[Positive, Field(le=LONGEST_WAR)]
    squad: Few
    roster: Few
    captures: Count
    supply: Supply
    prices: Prices
    boons: Boons
    experience: Experience
    catch_up: CatchUp
    militia: Militia
    players: Annotated[tuple[SideName, ...], Field(min_length=MOST_SIDES)]
    company: Ids
    reserve: Id
    recruits: Ids
    call_signs: Annotated[tuple[Annotated[Name, Field(min_length=1, max_length=20)], ...], Field(min_length=1)]
    places: Annotated[dict[Id, Place], Field(min_length=2, max_length=40)]
    starts: Annotated[
        tuple[Annotated[tuple[Ids, ...], Field(min_length=2, max_length=MOST_SIDES)], ...], Field(min_length=1)
    ]

    def _check_known(self, key: str, places: Iterable[str]) -> None:
        for place in places:
            if place not in self.places:
                raise KeyFault(key, unknown("place", place, self.places))

    @model_validator(mode="after")
    def _places_are_known(self) -> Self:
        self._check_known("places", (end for place in self.places.values() for end in place.roads))
        for start in self.starts:
            dealt = [place for hand in start for place in hand]
            self._check_known("starts", dealt)
            if len(set(dealt)) < len(dealt):
                raise KeyFault("starts", f"the start for {len(start)} players gives a place out twice")
        return self

    def neighbors(self, key: str) -> list[str]:
        """A road runs both ways, whichever end lists it."""
        return [other for other, place in self.places.items() if key in place.roads or other in self.places[key].roads]

    def start(self, players: int) -> tuple[tuple[str, ...], ...] | None:
        return next((start for start in self.starts if len(start) == players), None)

    @property
    def units(self) -> list[str]:
        """Every unit that it names."""
        return list(dict.fromkeys((*self.company, self.reserve, *self.militia.units, *self.recruits)))

    def boon_words(self, boon: Boon) -> str:
        return {
            "workshop": f"Workshop: repairs cost {self.boons.workshop:.0%} less",
            "factory": f"Factory: recruits cost {self.boons.factory:.0%} less",
            "academy": f"Academy: +{self.boons.academy} experience a battle",
        }[boon]
