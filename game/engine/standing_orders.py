"""Standing orders: how a player wants a recurring prompt answered without being asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class Answer(StrEnum):
    """How a recurring prompt is answered. The values are stored in records."""

    ASK = "ask"
    ALWAYS = "always"
    IF_LETHAL = "lethal"
    NEVER = "never"

    def says_yes(self, lethal: bool) -> bool:
        """The answer to a prompt, given its `Decision.lethal`. `ASK` has none, and gives False."""
        return self is Answer.ALWAYS or (self is Answer.IF_LETHAL and lethal)


@dataclass(frozen=True)
class StandingOrders:
    """Every side's standing orders, by side and `Decision.standing`."""

    answers: Mapping[tuple[int, str], Answer] = field(default_factory=dict)

    def answer(self, side: int, name: str) -> Answer:
        return self.answers.get((side, name), Answer.ASK)

    def with_answer(self, side: int, name: str, answer: Answer) -> "StandingOrders":
        return StandingOrders({**self.answers, (side, name): answer})


NO_STANDING_ORDERS = StandingOrders()
