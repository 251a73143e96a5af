"""MechaStellar VER10."""

from game.engine.advice import AdvisedRuleset, Advisor
from game.engine.schemas import Rules
from game.engine.sides import MOST_SIDES
from game.rulesets.mechastellar.events import SUIT_EVENTS
from game.rulesets.mechastellar.menacing import SuitMenacing
from game.rulesets.mechastellar.pools.events import POOL_EVENTS
from game.rulesets.mechastellar.pools.rapid_fire import RapidFire
from game.rulesets.mechastellar.ver10.advisor import Ver10Advisor
from game.rulesets.mechastellar.ver10.cards import Ver10Cards
from game.rulesets.mechastellar.ver10.combat import Ver10Combat
from game.rulesets.mechastellar.ver10.designing import Ver10Designing
from game.rulesets.mechastellar.ver10.events import VER10_EVENTS
from game.rulesets.mechastellar.ver10.momentum import ObjectivesPay
from game.rulesets.mechastellar.ver10.numbers import Ver10Numbers
from game.rulesets.mechastellar.ver10.playing import Ver10Playing
from game.rulesets.mechastellar.ver10.showing import Ver10Showing


class Ver10(AdvisedRuleset):
    """Opposed d10 pools, with Momentum spent after seeing the dice."""

    revision = 2
    plays_stories = True
    most_sides = MOST_SIDES
    rules_schema = Ver10Numbers
    breaks_terrain = True
    events = (*SUIT_EVENTS, *POOL_EVENTS, *VER10_EVENTS)

    def __init__(self, rules: Rules) -> None:
        assert isinstance(rules, Ver10Numbers)
        cards = Ver10Cards(rules)
        self.combat = Ver10Combat(cards)
        designing = Ver10Designing(self.combat)
        hits = rules.advantage.hits
        playing = Ver10Playing(
            self.combat,
            designing.derive,
            advantage="+1 hit" if hits == 1 else f"{hits:+d} hits",
            cover=cards.shielding.format(rules.cover.defense),
            modifying=(RapidFire(rules),),
            aftermath=(ObjectivesPay(rules),),
        )
        super().__init__(rules, playing, Ver10Showing(cards), designing, SuitMenacing)

    def make_advisor(self) -> Advisor:
        return Ver10Advisor(self.combat)


RULESET = Ver10
