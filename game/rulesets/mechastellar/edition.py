"""TRANSITION: the old shape of an edition, made of the new parts, until VER10 and VER9 are made of them too."""
# mypy: ignore-errors

from game.engine.rule import Aftermath, Rule
from game.engine.ruleset import Ruleset
from game.engine.standing_orders import NO_STANDING_ORDERS
from game.rulesets.mechastellar import assessing
from game.rulesets.mechastellar.attack import Attack, pay_for
from game.rulesets.mechastellar.combat import Combat
from game.rulesets.mechastellar.components import Acted
from game.rulesets.mechastellar.design import suit_of
from game.rulesets.mechastellar.designing import SuitDesigning
from game.rulesets.mechastellar.events import SUIT_EVENTS
from game.rulesets.mechastellar.playing import SuitPlaying
from game.rulesets.mechastellar.showing import SuitShowing


class _Modifying(Rule):
    subject = Attack

    def __init__(self, systems):
        self.systems = systems

    def apply(self, world, attack):
        for system in self.systems:
            system.process(world, attack)


class _Settle(Rule):
    subject = Aftermath

    def apply(self, world, subject):
        world.setup.ruleset.settle(world)


class Edition(Ruleset, SuitShowing, SuitDesigning, Combat):
    events = SUIT_EVENTS

    def __init__(self, rules, advantage, cover):
        Ruleset.__init__(self, rules)
        SuitDesigning.__init__(self, rules)
        self.modifying = []
        self._play = SuitPlaying(self, self.derive, advantage, cover, [_Modifying(self.modifying)], [_Settle()])
        self.processors = self._play.processors

    def suit(self, derived):
        return suit_of(derived)

    def enlist(self, world, uid, design):
        world.set(uid, suit_of(self.derive(design)))
        world.set(uid, Acted(0))

    def assess(self, world, *arguments, **more):
        return assessing.assess(world, self.numbers, *arguments, **more)

    def assume(self, world, *arguments):
        return assessing.assume(world, self.numbers, *arguments)

    def note_attack(self, world, attack, ap):
        pay_for(world, attack, ap)

    def preview(self, world, order, standing=NO_STANDING_ORDERS):
        return self._play.preview(world, order, standing)

    def begin(self, world):
        self._play.begin(world)

    def decision(self, world):
        return self._play.decision(world)

    def options(self, world):
        return self._play.options(world)

    def apply(self, world, order):
        self._play.apply(world, order)

    def area(self, world, order):
        return self._play.area(world, order)

    def settle(self, world):
        pass

    def planner(self, battle, order):
        from game.rulesets.mechastellar.planner import SuitPlanner

        return SuitPlanner(self.numbers, battle, order)
