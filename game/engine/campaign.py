"""What a rule system provides if its units can be kept, paid and improved from battle to battle."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.engine.components import Snapshot
from game.engine.schemas import Design
from game.engine.views import FormField, Stat


class Member(NamedTuple):
    """A unit on a campaign's roster. It misses the next `away` battles, and one that is `lost` never fights again."""

    design: Design
    purse: Mapping[str, int]
    battles: int = 0
    away: int = 0
    lost: bool = False


class Offer(NamedTuple):
    """Something to spend on. With a `refusal` it is shown but cannot be bought; a `warning` is confirmed first."""

    key: str
    section: str
    label: str
    price: str
    detail: str = ""
    refusal: str = ""
    warning: str = ""


class Refit(NamedTuple):
    """A redesign as it stands: its fields, what it would make of the member, its sums, and what forbids it."""

    fields: tuple[FormField, ...]
    member: Member
    lines: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()


class Campaigning(ABC):
    """A Ruleset that has one of these as its `career` is offered on the campaign screen.

    Nothing here changes its arguments.
    """

    @abstractmethod
    def recruit(self, design: Any) -> Member:
        """A new member, or a Refusal if that design cannot join."""

    @abstractmethod
    def dossier(self, member: Member) -> list[Stat]:
        """What the member has to spend, and its record."""

    @abstractmethod
    def offers(self, member: Member) -> list[Offer]:
        """Everything that the member could spend on, section by section."""

    @abstractmethod
    def buy(self, member: Member, key: str) -> Member:
        """The member after taking an offer, or a Refusal."""

    @abstractmethod
    def refit(self, member: Member, changes: Mapping[str, Any]) -> Refit:
        """A redesign with those keys of the member's unit file changed."""

    @abstractmethod
    def reward(self, member: Member, state: Snapshot, uid: str) -> tuple[Member, str]:
        """The member that was unit `uid` in a battle that ended in `state`, and a sentence on what it came to."""


def career_of(ruleset: object) -> Campaigning | None:
    """The part of a rule system that runs campaigns, if it has one."""
    return getattr(ruleset, "career", None)
