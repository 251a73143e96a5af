"""What a rule system provides if its units can be kept, paid and improved from battle to battle."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.engine.components import Snapshot
from game.engine.options import Choice
from game.engine.orders import Refusal
from game.engine.schemas import Design, Force
from game.engine.views import FormField, Stat


class Member(NamedTuple):
    """A unit on a campaign's roster. It misses the next `away` battles, and one that is `lost` never fights again.

    `deeds` is its history, a line for each battle and purchase, the earliest first.
    """

    design: Design
    purse: Mapping[str, int]
    battles: int = 0
    away: int = 0
    lost: bool = False
    deeds: tuple[str, ...] = ()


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


class Redesign(NamedTuple):
    """The same, for a design alone."""

    fields: tuple[FormField, ...]
    design: Design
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

    # For a tour of contracts. A rule system that leaves these alone has enemies that never grow, and no salvage.

    def improved(self, member: Member) -> Member:
        """The member after spending what it has, as a bot would."""
        return member

    def seasoned(self, design: Any, wins: float) -> Design:
        """An enemy as it would be after winning so many battles and spending their pay."""
        seasoned: Design = design
        return seasoned

    def summary(self, design: Any) -> str:
        """A few words on how good a unit is, to compare it with others by."""
        return ""

    def terms(self, enemy: Force, bonus: Mapping[str, int]) -> str:
        """All that each member is paid for beating that enemy, under a contract with that bonus."""
        return ", ".join(f"+{amount} {kind}" for kind, amount in bonus.items())

    def with_bonus(self, member: Member, bonus: Mapping[str, int]) -> tuple[Member, str]:
        """The member after a contract's bonus, which is keyed like its purse, and a few words on it."""
        purse = {kind: member.purse.get(kind, 0) + amount for kind, amount in bonus.items()}
        return member._replace(purse={**member.purse, **purse}), self.terms(Force("", ()), bonus)

    def wreckage(self, state: Snapshot, side: int) -> list[str]:
        """The keys of what `side` could salvage from the enemy, after a battle that ended in `state`."""
        return []

    def describe(self, item: str) -> Choice:
        """A piece of salvage's name, and what it is good for."""
        return Choice(item, item)

    def uses(self, member: Member, item: str) -> list[Offer]:
        """What the member could do with a piece of salvage. Each uses it up."""
        return []

    def use(self, member: Member, item: str, key: str) -> Member:
        """The member after taking one of those offers, or a Refusal."""
        raise Refusal("That is not on offer")


def career_of(ruleset: object) -> Campaigning | None:
    """The part of a rule system that runs campaigns, if it has one."""
    return getattr(ruleset, "career", None)
