"""VER9 has no defense dice. A class pays for its HP in Evade instead, by how far its dice fall short of a suit's."""

from typing import NamedTuple

from game.rulesets.mechastellar.design import CLASSES
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers


class Shift(NamedTuple):
    """What a defense profile adds to Evade, and to the melee pool."""

    evade: int
    melee: int


def shift(rules: Ver9Numbers, evade_dice: int, melee_def_dice: int) -> Shift:
    """What those VER10 defense dice are worth here. Each part is rounded toward 0."""
    suit = rules.classes[CLASSES[0]]
    return Shift(
        evade=int((evade_dice - suit.evade_dice) / rules.dice_per_point),
        melee=int((melee_def_dice - suit.melee_def_dice) / rules.dice_per_point),
    )
