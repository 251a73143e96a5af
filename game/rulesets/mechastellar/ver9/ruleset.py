"""MechaStellar VER9."""

from game.engine.advice import AdvisedRuleset, Advisor
from game.engine.schemas import Rules
from game.engine.sides import MOST_SIDES
from game.rulesets.mechastellar.events import SUIT_EVENTS
from game.rulesets.mechastellar.menacing import SuitMenacing
from game.rulesets.mechastellar.pools.events import POOL_EVENTS
from game.rulesets.mechastellar.pools.rapid_fire import RapidFire
from game.rulesets.mechastellar.ver9.advisor import Ver9Advisor
from game.rulesets.mechastellar.ver9.cards import Ver9Cards
from game.rulesets.mechastellar.ver9.combat import Ver9Combat
from game.rulesets.mechastellar.ver9.designing import Ver9Designing
from game.rulesets.mechastellar.ver9.events import PoolSplit
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers
from game.rulesets.mechastellar.ver9.playing import Ver9Playing
from game.rulesets.mechastellar.ver9.showing import Ver9Showing


class Ver9(AdvisedRuleset):
    """Shots are dodged on Shooting minus Evade, and each side splits its pool in melee."""

    revision = 2
    plays_stories = True
    most_sides = MOST_SIDES
    rules_schema = Ver9Numbers
    breaks_terrain = True
    events = (*SUIT_EVENTS, *POOL_EVENTS, PoolSplit)

    def __init__(self, rules: Rules) -> None:
        assert isinstance(rules, Ver9Numbers)
        cards = Ver9Cards(rules)
        self.combat = Ver9Combat(cards)
        designing = Ver9Designing(self.combat)
        playing = Ver9Playing(
            self.combat,
            designing.derive,
            advantage=f"{rules.advantage.hits:+d} to hit",
            cover=cards.shielding.format(rules.cover.defense),
            modifying=(RapidFire(rules),),
        )
        super().__init__(rules, playing, Ver9Showing(self.combat), designing, SuitMenacing)

    def make_advisor(self) -> Advisor:
        return Ver9Advisor(self.combat)


RULESET = Ver9
