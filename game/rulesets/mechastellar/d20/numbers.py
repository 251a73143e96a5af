"""The numbers that only the d20 edition has."""

from game.rulesets.mechastellar.numbers import Numbers
from game.schema import Count, Model, Whole


class AdvantageWorth(Model):
    attack: Whole
    pen: Whole
    skill: Count


class CoverWorth(Model):
    evade: Whole


class SkillCosts(Model):
    defense: Count
    melee: Count
    blast: Count
    auto_hit: Count
    ace_gap: Count


class D20Numbers(Numbers):
    advantage: AdvantageWorth
    cover: CoverWorth
    skill: SkillCosts
    best_save: Count
