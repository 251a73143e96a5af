"""The chance that a unit is destroyed before it acts again, and the dangers that no attack stands for."""

from typing import NamedTuple

from game.engine.views import percent


class Hazard(NamedTuple):
    """A danger besides the attacks that are listed: its `name` in a few words, and a sentence `about` it.

    It destroys the unit with a chance from `least` to `most`. If it is not `counted`, there is no telling.
    """

    name: str
    about: str
    least: float = 0.0
    most: float = 0.0
    counted: bool = True


class Peril(NamedTuple):
    """The chance of being destroyed, and what that `assumes`. It is a range where it hangs on more than the dice.

    `attackers` has an enemy once for each of its turns that is counted.
    """

    least: float
    most: float
    assumes: str = ""
    hazards: tuple[Hazard, ...] = ()
    attackers: tuple[str, ...] = ()

    @property
    def complete(self) -> bool:
        """Whether `most` counts every hazard."""
        return self.most == 1 or all(hazard.counted for hazard in self.hazards)

    @property
    def words(self) -> str:
        least = percent(self.least)
        most = percent(self.most)
        figure = most if least == most else f"{least.removesuffix('%')}–{most}"
        return figure if self.complete else f"{figure} or more"

    def with_hazard(self, hazard: Hazard) -> "Peril":
        return self._replace(
            least=self.least + (1 - self.least) * hazard.least,
            most=self.most + (1 - self.most) * hazard.most,
            hazards=(*self.hazards, hazard),
        )
