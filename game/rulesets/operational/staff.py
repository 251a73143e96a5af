"""The exact odds of several counters' attacks on one, which may retreat out of their range between them."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.engine.components import BATTLE, Health
from game.engine.staff import Combined, Command
from game.engine.world import World
from game.rulesets.one_year_war.components import Phase
from game.rulesets.one_year_war.staff import Reaches, WargameStaff
from game.rulesets.one_year_war.tables import DIE
from game.rulesets.operational import combat, morale, retreat, success
from game.rulesets.operational.components import Fought
from game.rulesets.operational.events import VERB
from game.rulesets.operational.playing import Operations
from game.table.figure import Figure


class Quarry(NamedTuple):
    """The target, between two attacks."""

    figure: Figure
    health: Health
    fought: Fought


class CounterStaff(WargameStaff):
    def __init__(self, game: Operations, reaches: Reaches) -> None:
        super().__init__(game, reaches)
        self.rules = game.rules

    def weigh(self, world: World, command: Command, phases: Sequence[str]) -> Combined:
        target = command.target
        rules = self.rules

        @cache
        def chances(quarry: Quarry, phase: int, units: tuple[str, ...]) -> Combined:
            """From here on, with those `units` yet to attack in the phase of that number."""
            if phase == len(phases):
                return Combined(0, 0, 0, VERB)
            for part in quarry:
                world.set(target, part)
            world.set(BATTLE, world.get(BATTLE, Phase)._replace(name=phases[phase]))
            order = self.best_attack(world, command._replace(units=units))
            if order is None:
                return chances(quarry, phase + 1, command.units)
            attack = combat.declare(world, order)
            succeeds = success.chance(attack)
            way_back = retreat.way_back(world, rules, target)
            missed = quarry._replace(fought=quarry.fought._replace(attacked=quarry.fought.attacked + 1))
            others = tuple(uid for uid in units if uid != order.unit)
            after_a_miss = chances(missed, phase, others)
            destroy = (1 - succeeds) * (after_a_miss.destroy or 0)
            for outcome, faces in Counter(rules.morale[attack.theirs.morale]).items():
                left = attack.left - morale.loss(outcome, attack.left, attack.cornered)
                figure = way_back.end if way_back and outcome == "retreats" else quarry.figure
                struck = missed._replace(figure=figure, health=quarry.health._replace(left=left))
                falls = (chances(struck, phase, others).destroy or 0) if left else 1
                destroy += succeeds * faces / DIE * falls
            return Combined(after_a_miss.attacks + 1, succeeds + (1 - succeeds) * after_a_miss.hit, destroy, VERB)

        start = Quarry(world.get(target, Figure), world.get(target, Health), world.get(target, Fought))
        return chances(start, 0, command.units)
