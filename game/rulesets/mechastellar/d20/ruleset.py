"""MechaStellar d20."""

from game.engine.advice import AdvisedRuleset, Advisor
from game.engine.sides import MOST_SIDES
from game.rulesets.mechastellar.d20.advisor import D20Advisor
from game.rulesets.mechastellar.d20.combat import D20Combat
from game.rulesets.mechastellar.d20.designing import D20Designing
from game.rulesets.mechastellar.d20.events import D20_EVENTS
from game.rulesets.mechastellar.d20.menacing import D20Menacing
from game.rulesets.mechastellar.d20.numbers import D20Numbers
from game.rulesets.mechastellar.d20.outfitting import D20Outfitting
from game.rulesets.mechastellar.d20.playing import D20Playing
from game.rulesets.mechastellar.d20.showing import D20Showing
from game.rulesets.mechastellar.events import SUIT_EVENTS


class D20(AdvisedRuleset):
    revision = 2
    plays_stories = True
    most_sides = MOST_SIDES
    rules_schema = D20Numbers
    breaks_terrain = True
    events = (*SUIT_EVENTS, *D20_EVENTS)

    def __init__(self, rules: D20Numbers) -> None:
        self.combat = D20Combat(rules)
        designing = D20Designing(rules)
        self.outfitting = D20Outfitting(designing)
        super().__init__(rules, D20Playing(self.combat, designing.derive), D20Showing(rules), designing, D20Menacing)

    def make_advisor(self) -> Advisor:
        return D20Advisor(self.combat)


RULESET = D20
