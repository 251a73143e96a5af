"""The part of a rule system that builds, prices and compares units, away from any battle."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, ClassVar, cast

from game.engine.schemas import Design, Force
from game.engine.views import FormField, Odds, Sheet
from game.engine.world import World


class Designing(ABC):
    """A `design` here is an instance of `design_schema`."""

    design_schema: ClassVar[type[Design]]
    """A unit file. It is validated with the rules as pydantic's context."""
    situations: ClassVar[tuple[str, ...]] = ()
    """The conditions that `odds` can assume, such as `cover`. Each is a flag of the `odds` command."""

    @abstractmethod
    def form(self, draft: Mapping[str, Any]) -> list[FormField]:
        """The hangar's fields for a unit file as it stands."""

    @abstractmethod
    def blank(self) -> dict[str, Any]:
        """A legal unit file to start from."""

    @abstractmethod
    def sheet(self, design: Any) -> Sheet:
        """A design worked out: its card, its numbers, and each rule that it breaks."""

    @abstractmethod
    def odds(self, world: World, attacker: str, target: str, weapon: str, shots: int, given: Collection[str]) -> Odds:
        """Exact odds between two enlisted units under the `given` situations, wherever they stand.

        Raises InputError for a weapon that the rules do not have.
        """

    def lightened(self, design: Any) -> Design:
        """A roster unit without whatever it can spare, for house rules that leave it no room."""
        return cast(Design, design)

    def threat(self, design: Any) -> tuple[float, float]:
        """How far a unit can move in one turn, and then attack, in inches. Surveys use it."""
        return 8, 24

    def points(self, force: Force) -> int:
        return sum(self.sheet(entry.design).points for entry in force.entries)

    def force_faults(self, force: Force, limit: int | None) -> list[str]:
        """Each rule of force building that it breaks, in words."""
        points = self.points(force)
        if limit is not None and points > limit:
            return [f"{points} points is over the limit of {limit}"]
        return []
