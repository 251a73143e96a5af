"""One layout's whole survey, and its verdict in plain words."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import shapely

from game.engine.setup import Mission, Setup
from game.files.scenarios import load_force, mission_fault, undeployed
from game.lab.survey import ways
from game.lab.survey.fairness import Fairness, play_for_fairness, verdict_of
from game.lab.survey.faults import Needs, faults
from game.lab.survey.sightmaps import SightMaps
from game.lab.tally import interval
from game.schema import InputError
from game.table.table import Table

DEFAULT_BATTLES = 2000


def needs_of(setup: Setup) -> Needs:
    designs = [entry.design for force in setup.forces for entry in force.entries]
    move, reach = max(map(setup.ruleset.threat, designs), key=sum)
    base = max(setup.ruleset.sheet(design).base for design in designs)
    return Needs(max(len(force.entries) for force in setup.forces), base, move, reach)


def trials(scenario: Setup, table: Table, duel: Sequence[str] = ()) -> list[Setup]:
    """A scenario's forces on this table, and then a melee force against a shooting one if the rules have them."""
    mission = Mission(rounds=scenario.mission.rounds) if mission_fault(table, scenario.mission) else scenario.mission
    setup = replace(
        scenario, table=table, mission=mission, forces=(undeployed(scenario.forces[0]), undeployed(scenario.forces[1]))
    )
    with contextlib.suppress(*([] if duel else [InputError])):
        melee, shooting = (
            undeployed(load_force(name, setup.ruleset)[1]) for name in duel or setup.ruleset.rules.melee_and_shooting
        )
        return [setup, replace(setup, forces=(melee, shooting), mission=Mission(rounds=mission.rounds))]
    return [setup]


def _rate(wins: Sequence[int], index: int) -> dict[str, Any]:
    decided = sum(wins)
    if not decided:
        return {"wins": 0, "win_rate": None, "interval": None}
    return {"wins": wins[index], "win_rate": wins[index] / decided, "interval": list(interval(wins[index], decided))}


class Survey:
    def __init__(
        self,
        setups: Sequence[Setup],
        battles: int = DEFAULT_BATTLES,
        seed: int = 0,
        jobs: int | None = None,
        progress: Callable[[float], None] = lambda share: None,
    ) -> None:
        self.setups, self.setup = setups, setups[0]
        self.table = table = self.setup.table
        self.maps = SightMaps(table)
        self.faults = faults(table, needs_of(self.setup))
        self.lanes, self.zone_lanes = ways.longest_lanes(table), ways.zone_lanes(table)
        self.approaches = [ways.hidden_approach(table, zone) for zone in (0, 1)]
        self.walks = [[ways.walk_to(table, zone, objective) for objective in table.objectives] for zone in (0, 1)]
        self.fairness = play_for_fairness(setups, battles, seed, jobs, progress) if battles else Fairness()

    def zone_seen(self, zone: int) -> float:
        """How much of a zone the other zone sees, on average."""
        values = self.maps.seen_from(1 - zone).values.ravel()[self.maps.open][
            self.maps.within(self.table.zones[zone].polygon)
        ]
        return float(values.mean()) if len(values) else 0.0

    def _reason(self, zone: int) -> str:
        """The likeliest cause that the geometry shows for a zone's edge."""
        ours, theirs = self.table.zones[zone], self.table.zones[1 - zone]

        def best_perch(side: int) -> Any:
            near, far = self.table.zones[side].polygon, self.table.zones[1 - side].polygon
            own = [
                p for p in self.maps.perches if near.distance(shapely.Point(p.at)) < far.distance(shapely.Point(p.at))
            ]
            return max(own, key=lambda perch: perch.sees[1 - side], default=None)

        def cover(side: int) -> float:
            values = self.maps.cover_from(1 - side).values.ravel()[self.maps.open]
            half = self.maps.within(self.table.zones[side].polygon.buffer(ours.polygon.distance(theirs.polygon) / 2))
            return float(values[half].mean()) if half.any() else 0.0

        perch, rival = best_perch(zone), best_perch(1 - zone)
        if perch and perch.sees[1 - zone] > (rival.sees[zone] if rival else 0) + 0.1:
            return f"Its {perch.piece.name} sees {perch.sees[1 - zone]:.0%} of {theirs.name}'s zone."
        if cover(zone) > cover(1 - zone) + 0.05:
            return f"Its half is {cover(zone):.0%} sheltered from the far zone, and the other {cover(1 - zone):.0%}."
        if (seen := self.zone_seen(zone)) < (rival_seen := self.zone_seen(1 - zone)) - 0.05:
            return f"Its zone is {seen:.0%} exposed to the far zone, and the other {rival_seen:.0%}."
        return "No one measure explains it: see where units died."

    @property
    def verdict(self) -> str:
        return verdict_of(self.fairness.wins) if self.fairness.battles else "not played"

    @property
    def words(self) -> str:
        fairness, wins, zones = self.fairness, self.fairness.wins, self.table.zones
        if not fairness.battles:
            return "Geometry only: no battles were played."
        if not sum(wins):
            return f"Too close to call: all {fairness.battles:,} bot battles were drawn."
        zone = int(wins[1] > wins[0])
        low, high = interval(wins[zone], sum(wins))
        parts = [
            f"{self.verdict.capitalize()}. {zones[zone].name} wins {wins[zone] / sum(wins):.0%}, "
            f"between {low * 100:.0f} and {high * 100:.0f}."
        ]
        parts += [self._reason(zone)] * (self.verdict == "unfair")
        if fairness.temperaments_disagree:
            shares = [f"{w[zone] / max(sum(w), 1):.0%} with {name} bots" for name, w in fairness.by_temperament.items()]
            parts.append(f"The two temperaments disagree: {' and '.join(shares)}.")
        return " ".join(filter(None, [*parts, f"These are bot results, from {fairness.battles:,} battles."]))

    @property
    def imbalance(self) -> float:
        """For ranking: how far from even the wins are, or with no battles how unequally the zones are seen."""
        wins = self.fairness.wins
        return abs(wins[0] / sum(wins) - 0.5) if sum(wins) else abs(self.zone_seen(0) - self.zone_seen(1))

    def data(self) -> dict[str, Any]:
        table, fairness, exposure = self.table, self.fairness, self.maps.exposure.values
        zones = [
            {
                "name": zone.name,
                **_rate(fairness.wins, index),
                "by_temperament": {name: _rate(wins, index) for name, wins in fairness.by_temperament.items()},
                "seen_from_other_zone": round(self.zone_seen(index), 3),
                "approach": approach._asdict() if (approach := self.approaches[index]) else None,
                "objectives": [
                    {"name": o.name, "walk": walk} for o, walk in zip(table.objectives, self.walks[index], strict=True)
                ],
            }
            for index, zone in enumerate(table.zones)
        ]
        duel = {
            "forces": [force.name for force in self.setups[-1].forces],
            "battles": fairness.melee_battles,
            **_rate(fairness.melee, 0),
        }
        return {
            "map": table.name,
            "rules": self.setup.ruleset.rules.name,
            "forces": [force.name for force in self.setup.forces],
            "battles": fairness.battles,
            "draws": fairness.battles - sum(fairness.wins),
            "verdict": self.verdict,
            "summary": self.words,
            "zones": zones,
            "temperaments_disagree": fairness.temperaments_disagree,
            "melee_against_shooting": duel if fairness.melee_battles else None,
            "advantages": {name: count / fairness.battles for name, count in sorted(fairness.advantages.items())},
            "mean_exposure": round(float(np.nanmean(exposure)), 3) if self.maps.open.any() else 0.0,
            "perches": [
                {
                    "name": p.piece.name,
                    "at": p.at,
                    "height": p.piece.height,
                    "commands": round(p.commands, 3),
                    "sees": p.sees,
                }
                for p in self.maps.perches
            ],
            "lanes": [lane._asdict() for lane in self.lanes],
            "zone_lanes": [lane._asdict() for lane in self.zone_lanes],
            "density": ways.density(table),
            "faults": [fault._asdict() for fault in self.faults],
        }
