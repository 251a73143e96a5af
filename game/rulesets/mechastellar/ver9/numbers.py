"""The numbers that only VER9 has."""

from typing import Annotated, ClassVar

from pydantic import Field

from game.rulesets.mechastellar.pools.numbers import Face, PoolNumbers
from game.schema import Count, Model


class Dodge(Model):
    """Faces up to `crit-up-to` let in `crit-hits` whatever the number needed, and the face `always` dodges."""

    crit_up_to: Annotated[Count, Field(le=10)]
    crit_hits: Annotated[Count, Field(ge=1, le=5)]
    always: Face


class Ver9Numbers(PoolNumbers):
    """A VER9 rules file."""

    foreign: ClassVar[tuple[str, ...]] = (*PoolNumbers.foreign, "crit", "picks", "momentum", "*.melee-def")

    dodge: Dodge
    dice_per_point: Annotated[Count, Field(ge=1)]
