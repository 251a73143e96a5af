"""VER9 has no defense dice. A class pays for its HP in Evade instead, by how far its dice fall short of a suit's."""

from game.rulesets.mechastellar.design import CLASSES
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers


def shifts(rules: Ver9Numbers, evade_dice: int, melee_def_dice: int) -> tuple[int, int]:
    """What a defense profile adds to Evade, and to the melee pool."""
    suit, per = rules.classes[CLASSES[0]], rules.dice_per_point
    return int((evade_dice - suit.evade_dice) / per), int((melee_def_dice - suit.melee_def_dice) / per)
