"""What a rule system provides if its units can be kept from battle to battle in a war."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from game.engine.schemas import Design


class Outfitting(ABC):
    """A Ruleset that has one of these as its `outfitting`, and a `theater.yaml`, is offered for a war."""

    refit_keys: ClassVar[tuple[str, ...]]
    """The keys of a unit file that a refit may change."""

    @abstractmethod
    def refusal(self, design: Any) -> str:
        """Why a design cannot be recruited, or nothing."""

    @abstractmethod
    def health(self, design: Any) -> int:
        """The damage that wrecks it."""

    @abstractmethod
    def fielded(self, design: Any, levels: int, damage: int) -> Design:
        """The design as it enters a battle, with the levels that its pilot has earned and the damage that it has."""

    @abstractmethod
    def reseated(self, suit: Any, old: Any) -> Design:
        """`suit`, flown by the pilot of `old`."""

    @abstractmethod
    def gear(self, design: Any) -> list[str]:
        """The keys of what it carries, which a refit pays for by the piece."""


def outfitting_of(ruleset: object) -> Outfitting | None:
    """The part of a rule system that keeps units through a war, if it has one."""
    return getattr(ruleset, "outfitting", None)
