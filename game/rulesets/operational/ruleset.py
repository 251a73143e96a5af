"""The operational game, assembled from its parts."""

from game.engine.advice import AdvisedRuleset, Advisor
from game.rulesets.one_year_war.playing import REVISION
from game.rulesets.operational.advisor import OperationalAdvisor
from game.rulesets.operational.designing import CounterDesigning
from game.rulesets.operational.events import EVENTS
from game.rulesets.operational.menacing import CounterMenacing
from game.rulesets.operational.numbers import Numbers
from game.rulesets.operational.playing import OperationalPlaying, Operations
from game.rulesets.operational.showing import CounterShowing


class Operational(AdvisedRuleset):
    revision = REVISION
    rules_schema = Numbers
    events = EVENTS

    def __init__(self, rules: Numbers) -> None:
        self.game = Operations(rules)
        playing = OperationalPlaying(self.game)
        super().__init__(rules, playing, CounterShowing(self.game, rules), CounterDesigning(rules), CounterMenacing)

    def make_advisor(self) -> Advisor:
        return OperationalAdvisor(self.game)


RULESET = Operational
