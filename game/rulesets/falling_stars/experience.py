"""What a battle pays, and what levels, stats and equipment cost."""

import math
from collections.abc import Sequence

from game.engine.schemas import Force
from game.rulesets.falling_stars.components import Occasion
from game.rulesets.falling_stars.numbers import Numbers, Pay


def level_cost(rules: Numbers, level: int) -> int:
    """The pilot experience that it takes to go from that level to the next."""
    cost = rules.experience.second_level
    for _ in range(level - 1):
        cost += math.ceil(cost / 2)
    return cost


def stat_cost(rules: Numbers, value: int) -> int:
    """The upgrade experience that it takes to raise a stat from that value."""
    costs = rules.experience.stat_costs
    if value <= len(costs):
        return costs[value - 1]
    return costs[-1] + (value - len(costs)) * rules.experience.stat_step


def scrap_cp(rules: Numbers, key: str) -> int:
    """The cp that scrapping a weapon or an item gives back."""
    return math.ceil(rules.gear[key].cp / 2)


def occasion_of(forces: Sequence[Force]) -> Occasion:
    billings = [{getattr(entry.design, "billing", "") for entry in force.entries} for force in forces]
    return Occasion(boss_fight=any("boss" in side for side in billings), lawn_mowing={"fodder"} in billings)


def wages(rules: Numbers, occasion: Occasion, outcome: str) -> Pay:
    """What each pilot earns. `outcome` is win, draw or loss."""
    usual: Pay = getattr(rules.experience, outcome)
    if occasion.lawn_mowing:
        return Pay(pilot=0, upgrade=0)
    if not occasion.boss_fight:
        return usual
    times = rules.boss_fight.experience
    upgrade = rules.experience.draw.upgrade if outcome == "loss" else usual.upgrade * times
    return Pay(pilot=usual.pilot * times, upgrade=upgrade)
