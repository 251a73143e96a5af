"""One layout's whole survey: what its geometry says, and what bot battles on it say."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np

from game.engine.setup import Setup
from game.lab.survey import ways
from game.lab.survey.cases import Plan
from game.lab.survey.cause import Cause
from game.lab.survey.fairness import TEMPERAMENTS, Death, Fairness, Players
from game.lab.survey.faults import Needs, faults
from game.lab.survey.sequential import Verdict
from game.lab.survey.sightmaps import SightMaps
from game.lab.survey.verdict import summary


def needs_of(setup: Setup) -> Needs:
    """What a set-up's forces ask of a table."""
    designing = setup.ruleset.designing
    designs = [entry.design for entry in chain.from_iterable(force.entries for force in setup.forces)]
    move, reach = max(map(designing.threat, designs), key=sum)
    base = max(designing.sheet(design).base for design in designs)
    return Needs(max(len(force.entries) for force in setup.forces), base, move, reach)


class Geometry(ABC):
    """What every survey measures, for the first case's forces, and what it can say once battles are played."""

    def __init__(self, plan: Plan) -> None:
        table = plan.table
        zones = range(len(table.zones))
        self.plan = plan
        self.table = table
        self.maps = SightMaps(table)
        self.faults = faults(table, needs_of(plan.cases[0].setup))
        self.lanes = ways.longest_lanes(table)
        self.zone_lanes = ways.zone_lanes(table)
        self.approaches = [ways.hidden_approach(table, zone) for zone in zones]
        self.walks = [ways.walks_from(table, zone) for zone in zones]

    @property
    @abstractmethod
    def verdict(self) -> Verdict: ...

    @property
    @abstractmethod
    def words(self) -> str: ...

    @property
    @abstractmethod
    def deaths(self) -> list[Death]: ...

    @property
    @abstractmethod
    def unevenness(self) -> float:
        """How far the most uneven case is from even."""

    @property
    def played(self) -> bool:
        return self.verdict is not Verdict.NOT_PLAYED

    @property
    def mean_exposure(self) -> float:
        return float(self.maps.exposure.shares.mean()) if len(self.maps.places) else 0.0

    def zone_seen(self, zone: int) -> float:
        """How much of a zone another zone sees, on average."""
        inside = self.maps.within(self.table.zones[zone].polygon)
        shares = [self.maps.seen_from(other).shares[inside] for other in ways.other_zones(self.table, zone)]
        return float(np.mean(shares)) if len(shares[0]) else 0.0


class Survey(Geometry):
    """Of a table with two zones. Making one measures the geometry, and `fairness.play` then plays the battles."""

    def __init__(self, plan: Plan, lineups: Sequence[Players] = TEMPERAMENTS, seed: int = 0) -> None:
        self.fairness = Fairness(plan, lineups, seed)
        super().__init__(plan)
        self.causes: list[Cause] | None = None
        """None unless they have been sought."""

    @property
    def verdict(self) -> Verdict:
        return self.fairness.trial.verdict

    @property
    def words(self) -> str:
        return summary(self.fairness)

    @property
    def deaths(self) -> list[Death]:
        return self.fairness.deaths

    @property
    def unevenness(self) -> float:
        rates = [case.win_rate for case in self.fairness.trial.cases if case.win_rate is not None]
        return max((abs(rate - 0.5) for rate in rates), default=0.5)


def ranked(surveys: Iterable[Geometry]) -> list[Geometry]:
    """By verdict, and then by the most uneven case. Geometry says too little to rank the unplayed: they keep order."""
    return sorted(surveys, key=lambda survey: (list(Verdict).index(survey.verdict), survey.unevenness))
