"""Falling Stars 2.1, assembled from its parts."""

from functools import lru_cache, partial

from game.engine.advice import AdvisedRuleset, Advisor
from game.rulesets.falling_stars.advisor import DuelAdvisor
from game.rulesets.falling_stars.career import Career
from game.rulesets.falling_stars.design import Built
from game.rulesets.falling_stars.designing import SuitDesigning
from game.rulesets.falling_stars.events import EVENTS
from game.rulesets.falling_stars.menacing import DuelMenacing
from game.rulesets.falling_stars.numbers import Numbers
from game.rulesets.falling_stars.playing import Fighting
from game.rulesets.falling_stars.showing import SuitShowing

REMEMBERED = 500  # designs


class FallingStars(AdvisedRuleset):
    revision = 3
    rules_schema = Numbers
    events = EVENTS

    def __init__(self, rules: Numbers) -> None:
        built = lru_cache(REMEMBERED)(partial(Built, rules))
        super().__init__(rules, Fighting(rules, built), SuitShowing(rules), SuitDesigning(rules, built), DuelMenacing)
        self.numbers = rules
        self.career = Career(rules)

    def make_advisor(self) -> Advisor:
        return DuelAdvisor(self.numbers)


RULESET = FallingStars
