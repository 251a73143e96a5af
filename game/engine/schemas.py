"""Rules, designs, missions and forces: what files describe, and each rule system extends."""

from collections.abc import Collection
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Field, InstanceOf

from game.engine.livery import Livery
from game.engine.story_parts import Story
from game.schema import Count, Format, Id, Model, Name, Slugged, Text
from game.table.layout import Position, TableRules

MISSIONS = {
    "wipe-out": "Destroy every enemy unit.",
    "objectives": "Score each objective that only your units stand on at a round's end.",
    "assassination": "Destroy the enemy's leader, and keep your own alive.",
    "breakthrough": "Blue must end a round with half its points in Orange's zone; Orange must stop it.",
    "last-stand": "Blue wins if any of its units outlasts the round limit.",
    "goals": "Each side has goals of its own.",
}
Victory = Annotated[Literal["wipe-out", "objectives", "assassination", "breakthrough", "last-stand", "goals"], Slugged]
Rounds = Annotated[Count, Field(ge=1, le=500)]
UNEVEN = ("breakthrough", "last-stand")  # the missions in which the sides have different aims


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

    @property
    def weapon_keys(self) -> Collection[str]:
        """The weapons that a design may give names of its own: those under the key `weapons`, if there is one."""
        return getattr(self, "weapons", ())


class _Heading(Model):
    format: Format = 1
    rules: Name = ""
    name: Name
    about: Text = ""


class Design(Livery, _Heading):
    """A unit file."""

    def plain(self, defaults: bool = True) -> dict[str, Any]:
        """With any picture last, out of a reader's way."""
        data = super().plain(defaults)
        picture = {"picture": data.pop("picture")} if "picture" in data else {}
        return data | picture

    def anonymous(self) -> Self:
        """Without anything that cannot change a battle."""
        return self.model_copy(update={"name": "It", "about": "", **dict(Livery())})


class Mission(Model):
    """How a battle is won, and the most rounds that it lasts."""

    victory: Victory = "wipe-out"
    rounds: Rounds = 6
    breakable_terrain: bool | None = None
    story: Annotated[InstanceOf[Story] | None, Field(exclude=True)] = None  # `files/stories.py` reads and writes it

    def without_its_story(self) -> "Mission":
        """One that its goals decided becomes a wipe-out."""
        victory = "wipe-out" if self.victory == "goals" else self.victory
        return self.model_copy(update={"story": None, "victory": victory})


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
