"""Rating a unit or a force: the points of the field against which it wins half its battles."""

import math
from collections import deque
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.engine.ruleset import Ruleset
from game.engine.schemas import Design, Force
from game.files.catalog import Reference, find, listing, load_rules, load_unit
from game.files.checking import kind_of
from game.files.document import load
from game.files.scenarios import load_force, load_scenario, undeployed
from game.lab.crew import Crew, Fixtures, hired
from game.lab.pairings import Outcome, Pairing
from game.lab.rating.belief import Belief
from game.lab.rating.bouts import bout, score
from game.lab.rating.field import Field
from game.lab.rating.results import Matchup, Rating
from game.lab.survey.sequential import Interval
from game.schema import InputError, slug, unknown

Subject = Design | Force
DEFAULT_BATTLES = 400
FIRST_FIGURE = 4  # battles before a figure is shown, which are the first round
LONGEST_ROUND = 1000
FIELD_FIRST = 16  # battles before any is spent on a rival
RIVAL_EVERY = 4


def round_length(played: int, battles: int) -> int:
    """How many battles to plan together. Rounds grow, to keep many workers busy once each teaches less."""
    return min(max(played // 3, FIRST_FIGURE), LONGEST_ROUND, battles - played)


class _Planned(NamedTuple):
    """A battle in which the subject has `side`. It is against the field, or the rival with that index."""

    pairing: Pairing
    side: int
    rival: int | None


class Rater:
    """One subject's battles. They follow from the seed alone, whoever plays them."""

    def __init__(self, field: Field, subject: Subject, seed: int = 0) -> None:
        self.field = field
        self.name = subject.name
        self.seed = seed
        if isinstance(subject, Force):
            self.force = undeployed(subject)
            self.copies = 1
            self.rivals = field.rival_forces(self.force)
        else:
            self.force = field.squad(subject)
            self.copies = len(self.force.entries)
            self.rivals = field.rival_squads(self.force)
        if not self.force.entries:
            raise InputError("a force needs a unit before it can be rated")
        points = field.setup.ruleset.designing.points
        self.points = points(self.force) // self.copies
        self.battles = 0
        self._belief = Belief(max(field.size(self.force), field.cheapest))
        self._matchups = [Matchup(rival.name, points(rival)) for rival in self.rivals]

    def playing(self, crew: Crew, battles: int = DEFAULT_BATTLES) -> Iterator[int]:
        """Play until there have been so many battles, giving the count after each."""
        fixtures = Fixtures([self.field.setup])
        while self.battles < battles:
            plans = [self._plan(self.battles + index) for index in range(round_length(self.battles, battles))]
            for planned, outcome in zip(plans, crew.play(fixtures, [each.pairing for each in plans]), strict=True):
                self._learn(planned, outcome)
                yield self.battles

    def _plan(self, index: int) -> _Planned:
        rng = Random(f"rating {self.seed} {index}")
        if self.rivals and index >= FIELD_FIRST and index % RIVAL_EVERY == 0:
            rival = index // RIVAL_EVERY % len(self.rivals)
            enemy = self.rivals[rival]
        else:
            rival = None
            enemy = self.field.draw(self._belief.probe(rng), rng)
        side = int(rng.random() < 0.5)
        forces = (enemy, self.force) if side else (self.force, enemy)
        return _Planned(bout(self.seed, index, forces, swap_zones=rng.random() < 0.5), side, rival)

    def _learn(self, planned: _Planned, outcome: Outcome) -> None:
        pairing, side, rival = planned
        if rival is None:
            self._belief.add(self.field.size(pairing.forces[1 - side]), score(outcome, side))
        else:
            self._matchups[rival] = self._matchups[rival].after(outcome.winner, side)
        self.battles += 1

    @property
    def rating(self) -> Rating:
        """From the battles so far. No field is smaller or larger than the roster allows, so beyond those it is open."""
        low, high = self._belief.interval
        low = 0 if low < self.field.cheapest else min(low, self.field.largest)
        high = math.inf if high > self.field.largest else max(high, self.field.cheapest)
        return Rating(
            name=self.name,
            points=self.points,
            rating=min(self._belief.even, self.field.largest) / self.copies,
            interval=Interval(low / self.copies, high / self.copies),
            battles=self.battles,
            copies=self.copies,
            slope=self._belief.slope,
            matchups=tuple(self._matchups),
        )


def load_subject(reference: Reference, ruleset: Ruleset | None = None) -> tuple[Ruleset, Subject]:
    """A unit or a force by path or name, with the rules that it is read under."""
    name = slug(str(reference))
    units = listing("unit", ruleset)
    forces = listing("force", ruleset)
    try:
        path = find("force" if name in forces and name not in units else "unit", reference, ruleset)
    except InputError:
        if any(mark in str(reference) for mark in "./\\"):
            raise
        raise InputError(unknown("unit or force", name, units | forces)) from None
    kind = kind_of(load(path))
    if kind not in ("unit", "force"):
        raise InputError(f"{path}: only a unit or a force can be rated, and this is a {kind} file")
    return load_unit(path, ruleset) if kind == "unit" else load_force(path, ruleset)


def rater_for(
    subject: Reference | Subject, rules: Reference | Ruleset | None, map: Reference | None, seed: int
) -> Rater:
    """On the table and mission of the rules' usual scenario, or on another `map`."""
    ruleset = rules if isinstance(rules, Ruleset | None) else load_rules(rules)
    if isinstance(subject, Reference):
        ruleset, subject = load_subject(subject, ruleset)
    elif ruleset is None:
        raise InputError("say which rules this is to be rated under")
    return Rater(Field(load_scenario(None, ruleset, map)), subject, seed)


def rate(
    subject: Reference | Subject,
    rules: Reference | Ruleset | None = None,
    battles: int = DEFAULT_BATTLES,
    seed: int = 0,
    map: Reference | None = None,
    jobs: int | None = 1,
    scheduler: str = "",
) -> Rating:
    """What a unit or a force is worth. It is a path or a name, or else a design or force with its `rules`."""
    if battles < 1:
        raise InputError("a rating needs at least one battle")
    rater = rater_for(subject, rules, map, seed)
    with hired(jobs, scheduler) as crew:
        deque(rater.playing(crew, battles), maxlen=0)
    return rater.rating
