"""What the rules that assess a suit's moves and attacks have in common."""

from typing import TypeVar

from game.engine.rule import Rule
from game.rulesets.mechastellar.numbers import Numbers

S = TypeVar("S")


class SuitRule(Rule[S]):
    """A rule that is handed the numbers of the rules file."""

    def __init__(self, rules: Numbers) -> None:
        self.rules = rules
