"""Everything that is settled before a battle begins."""

from collections.abc import Sequence
from dataclasses import dataclass

import esper

from game.engine.ruleset import Ruleset
from game.engine.schemas import Force, Mission
from game.table.table import Table, Zone


@dataclass(frozen=True)
class Setup:
    """There is a side for each of the `forces`. `first` wins the opening ties; with None they are rolled off."""

    ruleset: Ruleset
    table: Table
    forces: tuple[Force, ...]
    mission: Mission
    name: str = "Skirmish"
    seed: int = 0
    first: int | None = None
    swap_zones: bool = False

    @property
    def sides(self) -> range:
        return range(len(self.forces))

    @property
    def processors(self) -> Sequence[esper.Processor]:
        return self.ruleset.playing.processors

    def zone(self, side: int) -> Zone:
        """Where a side deploys."""
        zones = self.table.zones
        return zones[(side + 1) % len(zones)] if self.swap_zones else zones[side]
