"""What a suit costs."""

import math

from game.rulesets.mechastellar.design import Derived


def terms(derived: Derived) -> list[tuple[float, str]]:
    """The parts of a suit's cost, each with its name."""
    prices = derived.rules.points
    design = derived.design
    levels = (design.performance + design.pilot) * prices.per_level[design.frame - 1]
    saved = derived.levels("low-production-cost") * prices.low_production_cost[design.frame - 1]
    found = [
        (prices.frame_squared * design.frame**2, "Frame"),
        (math.floor(levels), "Performance and Pilot"),
        (prices.ace if design.pilot >= derived.rules.ace else 0, "Ace"),
        (-saved, "low production cost"),
    ]
    return [(value, name) for value, name in found if value]


def points(derived: Derived) -> int:
    return max(math.floor(sum(value for value, _ in terms(derived))), 0)
