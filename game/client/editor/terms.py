"""What the editor's bots play. The meter's process imports this, so it does without pygame."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.engine.setup import Setup
from game.files.catalog import DEFAULT_RULES, load_rules
from game.files.scenarios import load_force, load_scenario
from game.lab.survey.cases import Plan, Request
from game.lab.survey.fairness import TEMPERAMENTS, Players
from game.lab.survey.shares import plan_any
from game.table.layout import Layout
from game.table.table import Table


class Terms(NamedTuple):
    """The choices of the survey dialog. What is empty is left to the survey, and so is a force with no name."""

    rules: str = DEFAULT_RULES
    bot: str = ""
    missions: tuple[str, ...] = ()
    force_kinds: tuple[str, ...] = ()
    forces: tuple[str, ...] = ()

    @property
    def lineups(self) -> Sequence[Players]:
        return [(self.bot, self.bot)] if self.bot else TEMPERAMENTS

    def scenario(self) -> Setup:
        usual = load_scenario(None, load_rules(self.rules))
        forces = list(usual.forces)
        for side, name in enumerate(self.forces):
            if name:
                _, forces[side] = load_force(name, usual.ruleset)
        return replace(usual, forces=tuple(forces))

    def plan(self, layout: Layout, scenario: Setup | None = None) -> Plan:
        """Plans that are given one `scenario` share what its rules have worked out. Raises InputError."""
        scenario = scenario or self.scenario()
        request = Request(self.missions, self.force_kinds, scenario_forces=bool(self.forces))
        return plan_any(scenario, Table(layout, scenario.ruleset.rules.table), request)


def as_played(layout: Layout) -> Layout:
    """Without what no battle depends on, so that two versions are equal if they play alike."""
    return layout.model_copy(update={"name": "This map", "about": "", "theme": "grass", "image": "", "tracing": None})
