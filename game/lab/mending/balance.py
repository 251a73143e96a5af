"""Making a table fair with the fewest and smallest moves, and confirming it on battles that the search never saw."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.lab.crew import Crew
from game.lab.mending.changes import Change, after
from game.lab.mending.room import Combination
from game.lab.mending.search import Search
from game.lab.survey.cases import Plan
from game.lab.survey.fairness import TEMPERAMENTS, Fairness, Players
from game.lab.survey.meter import Estimate, estimate_of
from game.lab.survey.sequential import ROUND, Verdict
from game.table.layout import Layout

SURVEYING = "Surveying the table"
DEFAULT_BATTLES = 9000
ATTEMPTS = 5  # at confirming; each takes a risk of 1%, so an unfair table passes one of them at most 1 time in 20
STRICTNESS = 2.5  # which brings the risk on the whole down to 1%
STREAMS = ATTEMPTS + 2  # of dice: the first survey's, the search's, and one for each attempt
FIRST_LOOK = 48  # battles of each case, before any search
TOO_FAR_OUT = 0.08
LONGEST_SURVEY = 2400
WORTH_CONFIRMING = 0.35  # the believed chance of being fair
TO_SPARE = 0.5  # of the battles
HOPELESS = 0.06
FAIR_HEARING = 192  # battles, before an attempt may be given up
KEPT_FOR_CONFIRMING = 0.25  # of the battles: the search's best is put to the test when only these are left


class Balancing(NamedTuple):
    """How a balancing stands. `moves` are the best so far, `layout` has them made, and `after` is its latest survey.

    It is `mended` only once that survey has found it fair. `share` is how many of the allowed battles are spent.
    """

    stage: str
    share: float
    battles: int
    moves: list[Change]
    layout: Layout
    before: Estimate
    after: Estimate | None = None
    mended: bool = False
    finished: bool = False
    can_move: bool = True

    @property
    def words(self) -> str:
        moves = f"{len(self.moves)} move{'s' * (len(self.moves) != 1)}"
        if self.mended and not self.moves:
            return "The table is fair as it is, so nothing was moved."
        if self.mended and self.after:
            battles = f"{self.after.battles:,} bot battles that the search never saw"
            return f"Mended with {moves}, and found fair in {battles}."
        if not self.finished:
            return f"{self.stage}, after {self.battles:,} bot battles. Nothing is confirmed yet."
        if not self.can_move:
            return "No fix was found: everything that matters is locked, or has no room to move."
        failure = f"No fix was found in {self.battles:,} bot battles."
        if self.moves and self.after:
            return f"{failure} The best try, of {moves}, was surveyed as {self.after.verdict}."
        return failure


def balance(
    plan: Plan,
    crew: Crew,
    seed: int = 0,
    most_battles: int = DEFAULT_BATTLES,
    lineups: Sequence[Players] = TEMPERAMENTS,
) -> Iterator[Balancing]:
    """Survey a table, and if need be search for moves and confirm them. The last that is yielded is `finished`.

    It moves pieces and objectives, and changes nothing else. The result does not depend on the crew.
    """
    return _Balancer(Fairness(plan, lineups, seed * STREAMS), crew, most_battles).run()


class _Balancer:
    def __init__(self, first: Fairness, crew: Crew, most_battles: int) -> None:
        self._first = first
        self._crew = crew
        self._most_battles = most_battles
        self._search: Search | None = None
        self._attempts: list[tuple[Combination, Fairness]] = []

    @property
    def _left(self) -> int:
        searched = self._search.battles if self._search else 0
        return self._most_battles - self._first.battles - searched - sum(each.battles for _, each in self._attempts)

    def _report(self, stage: str, moves: Sequence[Change] = (), survey: Fairness | None = None) -> Balancing:
        spent = self._most_battles - self._left
        layout = after(moves, self._first.plan.table.layout)
        latest = estimate_of(survey) if survey else None
        mended = latest is not None and latest.verdict is Verdict.FAIR
        share = spent / max(self._most_battles, 1)
        return Balancing(stage, share, spent, list(moves), layout, estimate_of(self._first), latest, mended)

    def run(self) -> Iterator[Balancing]:
        yield from self._surveying()
        if self._first.trial.verdict is Verdict.FAIR:
            yield self._report("Finished", survey=self._first)._replace(finished=True)
            return
        search = self._search = Search(self._first, self._first.seed + 1)
        while search.options.moves and self._left > 0 and len(self._attempts) < ATTEMPTS and not self._passed:
            leader = search.best(self._most_battles - self._left)
            if leader is None:
                break
            yield self._report("Trying moves", search.changes(leader))
            if self._is_ready(search, leader):
                for survey in self._confirming(search, leader):
                    yield self._report("Confirming on new battles", search.changes(leader), survey)
            else:
                search.step(self._crew, leader, self._left)
        if self._passed:
            yield from self._trimming(search)
        yield self._outcome(search)._replace(finished=True, can_move=bool(search.options.moves))

    def _surveying(self) -> Iterator[Balancing]:
        """Until the table is fair, or plainly needs work."""
        trial = self._first.trial
        most = min(LONGEST_SURVEY, self._most_battles // 2)
        while cases := trial.next_round(most):
            if trial.verdict is Verdict.UNFAIR or _is_unpromising(self._first):
                cases = [case for case, series in enumerate(trial.series) if series.battles < FIRST_LOOK] * ROUND
                cases = cases[: min(ROUND, most - trial.battles)]
            if not cases:
                return
            for _ in self._first.round(self._crew, cases):
                pass
            yield self._report(SURVEYING)

    def _is_ready(self, search: Search, combination: Combination) -> bool:
        """Hope that falls short will do when battles are running out."""
        chance = search.beliefs.chance_of_fair(combination)
        if self._left > self._most_battles * KEPT_FOR_CONFIRMING:
            return chance >= WORTH_CONFIRMING
        return chance > 2 * HOPELESS or not self._attempts

    def _trimming(self, search: Search) -> Iterator[Balancing]:
        """With battles to spare, see whether a mended table is still fair without one of its moves."""
        while len(self._attempts) < ATTEMPTS and self._left >= self._most_battles * TO_SPARE:
            combination, survey = self._passed[-1]
            fewer = max(search.options.fewer(combination), key=search.beliefs.chance_of_fair, default=None)
            if fewer is None or search.beliefs.chance_of_fair(fewer) < WORTH_CONFIRMING:
                return
            if search.is_sound(fewer):
                for _ in self._confirming(search, fewer):
                    yield self._report("Trying with a move fewer", search.changes(combination), survey)

    @property
    def _passed(self) -> list[tuple[Combination, Fairness]]:
        return [(moves, survey) for moves, survey in self._attempts if survey.trial.verdict is Verdict.FAIR]

    def _confirming(self, search: Search, combination: Combination) -> Iterator[Fairness]:
        """A survey with new dice, after each round. Giving one up early can never make an unfair table pass."""
        seed = self._first.seed + 2 + len(self._attempts)
        survey = self._first.afresh(search.layout(combination), seed, STRICTNESS)
        self._attempts.append((combination, survey))
        trial = survey.trial
        most = min(LONGEST_SURVEY, self._left)
        while trial.verdict is not Verdict.UNFAIR and (cases := trial.next_round(most)):
            known = [series.decided for series in trial.series]
            for _ in survey.round(self._crew, search.shared_out(combination, trial.open_cases(), len(cases))):
                pass
            search.beliefs.learn(combination, [it.scores[old:] for it, old in zip(trial.series, known, strict=True)])
            yield survey
            if trial.battles >= FAIR_HEARING and search.beliefs.chance_of_fair(combination) < HOPELESS:
                break
        search.options.ruled_out.add(combination)

    def _outcome(self, search: Search) -> Balancing:
        """The last attempt that passed, or else the one that came nearest, if that seems better than doing nothing."""
        if not self._attempts:
            return self._report("Finished")
        if self._passed:
            combination, survey = self._passed[-1]
        else:
            nothing, *promises = search.beliefs.promise([(), *(tried for tried, _ in self._attempts)]).tolist()
            if nothing >= max(promises):
                return self._report("Finished")
            combination, survey = self._attempts[promises.index(max(promises))]
        return self._report("Finished", search.changes(combination), survey)


def _is_unpromising(fairness: Fairness) -> bool:
    """Whether some case has been played a good deal, and seems too far out for the table ever to be called fair."""
    rates = [series.win_rate or 0 for series in fairness.trial.series if series.decided >= 3 * FIRST_LOOK]
    return any(abs(rate - 0.5) > TOO_FAR_OUT for rate in rates)
