"""VER10's standing orders: their names, and when each of their prompts is lethal."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.engine.standing_orders import Answer, StandingOrders

DODGE = "Dodge"
ATTACKING = "Focus/Valor"
DEFENDING = "Focus/Flash"


class Habits(NamedTuple):
    """The standing orders that bear on one roll. A side that is asked is taken to play its best."""

    attacking: Answer = Answer.ASK
    defending: Answer = Answer.ASK
    dodging: Answer = Answer.ASK


BEST_PLAY = Habits()


def habits_of(standing: StandingOrders, attacker: int, defender: int) -> Habits:
    """The standing orders that apply when one side attacks another."""
    return Habits(
        attacking=standing.answer(attacker, ATTACKING),
        defending=standing.answer(defender, DEFENDING),
        dodging=standing.answer(defender, DODGE),
    )


def makes_a_kill_likely(kept: ArrayLike, spent: ArrayLike) -> NDArray[np.bool_]:
    """The attacker's `lethal`, from its chances to destroy. Almost any roll could kill with Valor and bad saves."""
    return np.asarray(np.greater(spent, 0.5 - 1e-9) & (np.subtract(spent, kept) > 1e-9))
