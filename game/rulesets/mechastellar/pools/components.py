"""The components that VER10 and VER9 share."""

from typing import NamedTuple

from game.engine.components import component


@component("pool-profile")
class Profile(NamedTuple):
    """A unit's combat stats. In VER9 `melee` is its pool."""

    kind: str  # its class
    shooting: int
    melee: int
    evade: int
    melee_def: int
    evade_dice: int
    melee_def_dice: int
    dice: int
    armor: int
    shield: int
    melee_shield: int
    evade_reroll: bool = False


@component("pool-strike")
class Strike(NamedTuple):
    """A combat action in progress. It is being rolled against the first of `victims`."""

    weapon: str
    indirect: bool
    victims: tuple[str, ...]
    picks: tuple[str, ...] = ()

    @property
    def to_come(self) -> int:
        """The rolls that follow the present one."""
        return len(self.victims) - 1
