"""Ogresuit, assembled from its parts."""

from game.engine.advice import AdvisedRuleset, Advisor
from game.rulesets.ogresuit.advisor import OgresuitAdvisor
from game.rulesets.ogresuit.designing import MachineDesigning
from game.rulesets.ogresuit.events import EVENTS
from game.rulesets.ogresuit.menacing import MachineMenacing
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.ogresuit.playing import OgresuitPlaying, Skirmish
from game.rulesets.ogresuit.showing import MachineShowing
from game.rulesets.one_year_war.playing import REVISION


class Ogresuit(AdvisedRuleset):
    revision = REVISION
    rules_schema = Numbers
    events = EVENTS

    def __init__(self, rules: Numbers) -> None:
        self.game = Skirmish(rules)
        playing = OgresuitPlaying(self.game)
        super().__init__(rules, playing, MachineShowing(self.game, rules), MachineDesigning(rules), MachineMenacing)

    def make_advisor(self) -> Advisor:
        return OgresuitAdvisor(self.game)


RULESET = Ogresuit
