"""The numbers that only VER10 has."""

from typing import Annotated

from pydantic import Field

from game.rulesets.mechastellar.pools.numbers import Dice, Face, PoolNumbers
from game.schema import Count, Model


class Crit(Model):
    """A die of `face` or more `counts` that much."""

    face: Face
    counts: Annotated[Count, Field(ge=1, le=5)]


class Picks(Model):
    """The `pilot` level that has picks, and how much each gives."""

    pilot: Count
    bullseye: Dice
    barrage: Dice
    dodge: Dice
    guard: Dice


class Focus(Model):
    """With Focus, a die of `success` or more counts."""

    cost: Count
    success: Face


class Surge(Model):
    """Valor or Flash, which `adds` to a total."""

    cost: Count
    adds: Dice


class MomentumRules(Model):
    """How a side gains Momentum, and what it buys."""

    most: Count
    start: Count
    least_start: Count
    per_veteran: Count
    per_ace: Count
    first_kill: Count
    objective: Count
    focus: Focus
    valor: Surge
    flash: Surge


class Ver10Numbers(PoolNumbers):
    """A VER10 rules file."""

    crit: Crit
    picks: Picks
    momentum: MomentumRules
