"""What a suit costs."""

import math

from game.rulesets.mechastellar.design import Derived


def terms(derived: Derived) -> list[tuple[float, str]]:
    prices, design = derived.rules.points, derived.design
    levels = (design.performance + design.pilot) * prices.per_level[design.frame - 1]
    saved = derived.levels("low-production-cost") * prices.low_production_cost[design.frame - 1]
    found = [
        (prices.frame_squared * design.frame**2, "Frame"),
        (math.floor(levels), "Performance and Pilot"),
        (prices.ace * (design.pilot >= derived.rules.ace), "Ace"),
        (-saved, "low production cost"),
    ]
    return [term for term in found if term[0]]


def points(derived: Derived) -> int:
    return max(math.floor(sum(value for value, _ in terms(derived))), 0)
