"""Everything that is settled before a battle begins."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import esper

from game.engine.ruleset import Ruleset
from game.engine.schemas import UNEVEN, Force, Mission
from game.engine.sides import Lineup, lineup_of
from game.engine.story import faults
from game.engine.story_parts import Story
from game.table.table import Table, Zone


@dataclass(frozen=True)
class Setup:
    """There is a side for each of the `forces`. `first` wins the opening ties; with None they are rolled off.

    `names` and `teams` are in side order, and may be left out: see `lineup`. With `swap_zones`, each side deploys in
    the zone of the next, or of the one that many places on.
    """

    ruleset: Ruleset
    table: Table
    forces: tuple[Force, ...]
    mission: Mission
    name: str = "Skirmish"
    seed: int = 0
    first: int | None = None
    swap_zones: int = False
    names: tuple[str, ...] = ()
    teams: tuple[int, ...] = ()
    bots: tuple[int, ...] = ()  # the sides that the scenario means for bots, unless the players choose otherwise

    @property
    def sides(self) -> range:
        return range(len(self.forces))

    @cached_property
    def lineup(self) -> Lineup:
        """What each side is called, and who its friends are."""
        return lineup_of(len(self.forces), self.names, self.teams)

    @property
    def processors(self) -> Sequence[esper.Processor]:
        return self.ruleset.playing.processors

    def zone(self, side: int) -> Zone:
        """Where a side deploys. On a map with too few zones for all, allies share one."""
        zones = self.table.zones
        if len(zones) >= len(self.forces):
            return zones[(side + self.swap_zones) % len(self.forces)]
        return zones[(self.lineup.teams[side] + self.swap_zones) % len(self.lineup.members)]

    @property
    def fault(self) -> str:
        """Why these sides cannot fight this mission under these rules on this table, or nothing."""
        count = len(self.forces)
        most = self.ruleset.most_sides
        if count > most:
            return f"{self.ruleset.rules.name} is played by {most} sides at most, and this battle has {count}"
        if self.mission.breakable_terrain and not self.ruleset.breaks_terrain:
            return f"terrain does not break under {self.ruleset.rules.name}"
        teams = len(self.lineup.members)
        if teams > 2 and self.mission.victory in UNEVEN:
            mission = self.mission.victory.replace("-", " ")
            return f"a {mission} is between two sides or two teams, and this battle has {teams}"
        if teams > len(self.table.zones):
            return f"{self.table.name} has {len(self.table.zones)} zones, and this battle needs {teams}"
        return self.lineup.fault or self.story_fault

    @property
    def story_fault(self) -> str:
        """The part of `fault` that is about the mission's story."""
        story = self.mission.story or Story()
        if story.needs_the_turn_order and not self.ruleset.plays_stories:
            return f"{self.ruleset.rules.name} cannot play a story that has groups, items or a goal to escape"
        if self.mission.victory == "goals" and not story.goals:
            return "this mission is won by goals, and its story gives none"
        if self.mission.victory != "goals" and story.goals:
            return "a story that gives goals is won by them, so it can have no other victory"
        found = faults.of(story, self.lineup, self.table) if self.mission.story else []
        return found[0].words if found else ""
