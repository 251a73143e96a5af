"""What the referee can change on a weapon of either pool edition."""

from game.engine.dials import Span
from game.rulesets.mechastellar.pools.numbers import MOST_DICE

DICE = (Span("dice", "Dice", 1, MOST_DICE), Span("rapid_fire", "Rapid Fire dice", 0, 10))
