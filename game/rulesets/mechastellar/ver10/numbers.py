"""The numbers that only VER10 has."""

from typing import Annotated

from pydantic import Field

from game.rulesets.mechastellar.pools.numbers import Dice, Face, PoolNumbers
from game.schema import Count, Model


class Crit(Model):
    face: Face
    counts: Annotated[Count, Field(ge=1, le=5)]


class Picks(Model):
    pilot: Count
    bullseye: Dice
    barrage: Dice
    dodge: Dice
    guard: Dice


class Focus(Model):
    cost: Count
    success: Face


class Surge(Model):
    cost: Count
    adds: Dice


class MomentumRules(Model):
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
    crit: Crit
    picks: Picks
    momentum: MomentumRules
