"""What the rules that assess a suit's moves and attacks have in common."""

from typing import TypeVar

from game.engine.rule import RuleWithNumbers
from game.rulesets.mechastellar.numbers import Numbers

S = TypeVar("S")
SuitRule = RuleWithNumbers[S, Numbers]
