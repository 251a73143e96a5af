"""The survey of a layout with three or four zones: its geometry, and the share of bot battles that each zone wins."""

from collections.abc import Sequence

from game.engine.sides import listed
from game.lab.survey.cases import Plan
from game.lab.survey.fairness import TEMPERAMENTS, Death, Players
from game.lab.survey.sequential import Verdict
from game.lab.survey.shares import Row, Shares
from game.lab.survey.survey import Geometry


class ZoneSurvey(Geometry):
    """Making one measures the geometry. `shares.play_with` then plays the battles."""

    def __init__(self, plan: Plan, lineups: Sequence[Players] = TEMPERAMENTS, seed: int = 0) -> None:
        super().__init__(plan)
        self.shares = Shares(plan, lineups, seed)

    @property
    def verdict(self) -> Verdict:
        return self.shares.verdict

    @property
    def deaths(self) -> list[Death]:
        return self.shares.deaths

    @property
    def unevenness(self) -> float:
        rates = [share.win_rate for row in self.shares.rows() for share in row.shares if share.win_rate is not None]
        return max((abs(rate - self.shares.due) for rate in rates), default=0.5)

    def _wins(self, row: Row) -> str:
        return listed([f"{zone.name} {share.words}" for zone, share in zip(self.table.zones, row.shares, strict=True)])

    @property
    def words(self) -> str:
        shares = self.shares
        if not shares.battles:
            return "Geometry only: no battles were played."
        if shares.draws == shares.battles:
            return f"Too close to call: all {shares.battles:,} bot battles were drawn."
        *cases, whole = shares.rows()
        sides = "in teams" if shares.lineup.has_allies else "each for itself"
        sentences = [
            f"{self.verdict.capitalize()}.",
            f"With {shares.zones} sides, {sides}, a zone's share of the wins is {shares.due:.0%}.",
            f"They go to {self._wins(whole)}.",
        ]
        if len(cases) > 1 and (unfair := [row.name for row in cases if row.verdict is Verdict.UNFAIR]):
            sentences.append(f"It is uneven in: {'; '.join(unfair)}.")
        return " ".join([*sentences, *self.plan.notes, f"These are bot results, from {shares.battles:,} battles."])

    @property
    def table_of_cases(self) -> list[list[str]]:
        """Its headings, and then its rows, in words."""
        rows = self.shares.rows()
        heads = ["Case", "Battles", *(zone.name for zone in self.table.zones), "Verdict"]
        cells = [[row.name, str(row.battles), *(share.words for share in row.shares), row.verdict] for row in rows]
        return [heads, *(cells if len(rows) > 2 else cells[-1:])]
