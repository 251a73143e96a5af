"""What a generation's lessons do to the networks. Picks are fitted by proximal policy optimization."""

from collections.abc import Mapping, Sequence

import autograd.numpy as anp
import numpy as np

from game.bots.ace.judge import CHANCE
from game.bots.ace.networks import Facts, Layers, Scale
from game.bots.ace.overview import SPARRING
from game.lab.training.learner import ALWAYS, DECIDING, Learner
from game.lab.training.lessons import PUPIL, Lesson, gains
from game.lab.training.pupil import KEPT, Note
from game.table.arrays import Floats, Ints

CREDIT = 0.85  # how much less each later decision's outcome counts toward a pick
HINDSIGHT = 0.95  # the same, toward what should have been expected
TRUST = 0.35  # the share by which a pick's chance may usefully change in one generation
CURIOSITY = 0.01  # what keeping an open mind is worth, where gains have a spread of 1
PASSES = 3
BATCHES = 8  # in a pass
LEAST_BATCH = 128
ENOUGH = 2500  # notes; with fewer, a generation moves less
DRIFT = 0.05  # how far a generation should move the chances of picks, as a Kullback-Leibler divergence


def _names(facts: Sequence[Facts]) -> list[str]:
    return list(dict.fromkeys(name for each in facts for name in each))


def _table(facts: Sequence[Facts], names: Sequence[str]) -> Floats:
    return np.array([[each.get(name, 0.0) for name in names] for each in facts], np.float32)


def _read(scale: Scale, names: Sequence[str], values: Floats) -> Floats:
    """As a network takes them. The last axis of the `values` is by those `names`."""
    absent = len(names)
    columns = [names.index(name) if name in names else absent for name in scale.names]
    padded = np.concatenate([values, np.zeros_like(values[..., :1])], axis=-1)
    return scale.standardized(padded.take(columns, axis=-1)).astype(np.float32)


def _inputs(learner: Learner, names: Sequence[str], terms: Floats, facts: Sequence[Facts]) -> tuple[Floats, Floats]:
    context_names = _names(facts)
    context = _table(facts, context_names)
    learner.meet(names, terms, context_names, context)
    return _read(learner.network.terms, names, terms), _read(learner.network.context, context_names, context)


def _teach_chances(learner: Learner, lessons: Sequence[Lesson]) -> Floats:
    """Returns what it expected at each moment, before it had learned from these lessons."""
    overviews = [
        {**moment.overview, SPARRING: float(lesson.opponent != PUPIL)}
        for lesson in lessons
        for moment in lesson.moments
    ]
    names = _names(overviews)
    deciding = [{name: facts[name] for name in facts if name in DECIDING} for facts in overviews]
    terms, context = _inputs(learner, names, _table(overviews, names)[:, None], deciding)

    def expecting() -> Floats:
        return np.asarray(1 / (1 + np.exp(-learner.network.layers.scores(terms, context)[:, 0])))

    def fit(targets: Floats, passes: int) -> None:
        def loss(layers: Layers, rows: Ints) -> float:
            log_odds = layers.scores(terms[rows], context[rows])[:, 0]
            mean: float = anp.mean(anp.logaddexp(0, log_odds) - targets[rows] * log_odds)
            return mean

        learner.descend(loss, len(targets), max(len(targets) // BATCHES, LEAST_BATCH), passes)

    if not learner.network.layers.out.any():  # with no idea at all, it would credit picks at random
        fit(np.repeat([lesson.result for lesson in lessons], [len(lesson.moments) for lesson in lessons]), PASSES)
    expected = expecting()
    fit((expected + gains(lessons, expected, HINDSIGHT)).astype(np.float32), 2)
    return expected


def _stacked(notes: Sequence[Note]) -> tuple[list[str], Floats]:
    """The names of all their terms, and the terms by note, candidate and name."""
    lists = dict.fromkeys(note.names for note in notes)
    names = list(dict.fromkeys(name for listed in lists for name in listed))
    columns = {listed: np.array([names.index(name) for name in listed]) for listed in lists}
    terms = np.zeros((len(notes), KEPT, len(names)), np.float32)
    for row, note in enumerate(notes):
        terms[row, :, columns[note.names]] = note.terms
    return names, terms


def teach_picks(learner: Learner, notes: Sequence[Note], overviews: Sequence[Facts], gained: Floats) -> None:
    """Make each pick the likelier, the more was `gained` after it."""
    facts = [{ALWAYS: 1.0, **overview, **note.about} for note, overview in zip(notes, overviews, strict=True)]
    terms, context = _inputs(learner, *_stacked(notes), facts)
    before = learner.network.layers.scores(terms, context).astype(np.float32)
    shares = np.array([note.shares for note in notes], np.float32)
    log_chances = np.array([note.log_chances for note in notes], np.float32)

    def change_in_log_chances(layers: Layers, rows: Ints) -> Floats:
        rise = layers.scores(terms[rows], context[rows]) - before[rows]
        change: Floats = rise - anp.log(anp.sum(shares[rows] * anp.exp(rise), axis=1, keepdims=True))
        return change

    def loss(layers: Layers, rows: Ints) -> float:
        change = change_in_log_chances(layers, rows)
        ratios = anp.exp(change)
        likelier = ratios[:, 0]
        worth = anp.minimum(likelier * gained[rows], anp.clip(likelier, 1 - TRUST, 1 + TRUST) * gained[rows])
        entropy = -anp.sum(shares[rows] * ratios * (log_chances[rows] + change), axis=1)
        mean: float = -anp.mean(worth + CURIOSITY * entropy)
        return mean

    learner.descend(loss, len(notes), max(len(notes) // BATCHES, LEAST_BATCH), PASSES)
    drift = -(shares * change_in_log_chances(learner.network.layers, np.arange(len(notes)))).sum(axis=1).mean()
    wanted = DRIFT * min(len(notes) / ENOUGH, 1)
    learner.rate *= np.clip(wanted / max(drift, 1e-6), 1 / 4, 4) ** 0.3


def teach(learners: Mapping[str, Learner], lessons: Sequence[Lesson]) -> None:
    """`learners` are by question."""
    gained = gains(lessons, _teach_chances(learners[CHANCE], lessons), CREDIT)
    gained = ((gained - gained.mean()) / (gained.std() + 1e-9)).astype(np.float32)
    moments = [moment for lesson in lessons for moment in lesson.moments]
    for question, learner in learners.items():
        rows = [(row, note) for row, each in enumerate(moments) for note in each.notes if note.question == question]
        if len(rows) >= LEAST_BATCH:
            overviews = [moments[row].overview for row, _ in rows]
            teach_picks(learner, [note for _, note in rows], overviews, gained[[row for row, _ in rows]])
