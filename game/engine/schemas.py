"""Rules, designs, missions and forces: what files describe, and each rule system extends."""

from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field

from game.schema import Count, Format, Id, Model, Name, Slugged, Text, one_of
from game.table.layout import Position, TableRules

MISSIONS = {
    "wipe-out": "Destroy every enemy unit.",
    "objectives": "Score each objective that only your units stand on at a round's end.",
    "assassination": "Destroy the enemy's leader, and keep your own alive.",
    "breakthrough": "Blue must end a round with half its points in Orange's zone; Orange must stop it.",
    "last-stand": "Blue wins if any of its units outlasts the round limit.",
}
PAINTS = ("olive", "white", "navy", "violet", "crimson", "sand", "slate", "teal", "black", "gold")


class Rules(Model):
    """A rules file, with whatever it extends merged in."""

    format: Format = 1
    id: Id
    name: Name
    about: Text = ""
    family: Id
    usual_scenario: Id = "skirmish"  # for Quick battle, and for surveys
    melee_and_shooting: tuple[Id, Id] = ("blade-pack", "gun-line")  # forces that a survey pits together, if they exist
    lineage: tuple[Id, ...] = ()  # the files that it extends, nearest first
    changed: tuple[str, ...] = ()  # the keys that a user's own file changed
    table: TableRules

    @property
    def ancestry(self) -> tuple[str, ...]:
        """Its own id, and then those of the files that it extends."""
        return (self.id, *self.lineage)


class Design(Model):
    """A unit file."""

    format: Format = 1
    rules: Name = ""
    name: Name
    about: Text = ""
    build: Id = "trooper"
    paint: Annotated[Id, AfterValidator(lambda paint: one_of("paint", paint, PAINTS))] = "olive"


class Mission(Model):
    """How a battle is won, and the most rounds that it lasts."""

    victory: Annotated[Literal["wipe-out", "objectives", "assassination", "breakthrough", "last-stand"], Slugged] = (
        "wipe-out"
    )
    rounds: Annotated[Count, Field(ge=1, le=500)] = 6


class Entry(NamedTuple):
    """A unit in a force. With `at` it starts there, and is not deployed."""

    design: Design
    at: Position | None = None
    facing: float | None = None
    leader: bool = False


class Force(NamedTuple):
    """The units of one side."""

    name: str
    entries: tuple[Entry, ...]
