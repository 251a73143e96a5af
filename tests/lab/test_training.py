from itertools import islice
from random import Random

import numpy as np
import pytest
import typer

from game.bots.ace import networks
from game.bots.ace.judge import CHANCE, SPOT
from game.files.catalog import load_rules
from game.lab.training import __main__ as command
from game.lab.training import schooling
from game.lab.training.grounds import MISSIONS, grounds
from game.lab.training.learner import ALWAYS, Learner, blank
from game.lab.training.lessons import Lesson, gains
from game.lab.training.pupil import Explorer, Moment, Pupil
from game.lab.training.teaching import teach_picks


def explored(terms, values, context, pupil):
    """The candidate that a pupil picks."""
    judge = Explorer(pupil, len(pupil.moments), Random(0), {}, lambda: context)
    return int(judge.likings(SPOT, terms, {}, values).argmax())


@pytest.mark.parametrize("count", [3, 30])
def test_a_pupil_picks_by_the_softmax_and_notes_its_pick_first(count):
    pupil = Pupil(0, {})
    values = np.array([np.log(count), -np.inf, *[0] * (count - 2)])
    picks = [explored({"index": np.arange(count)}, values, {}, pupil) for _ in range(1000)]
    assert picks.count(0) / len(picks) == pytest.approx(count / (2 * count - 2), abs=0.04)
    notes = [moment.notes[0] for moment in pupil.moments]
    assert [note.terms[0, 0] for note in notes] == picks
    assert not any(1 in note.terms[0] for note in notes)
    assert all(note.shares.sum() == pytest.approx(1) for note in notes)


def test_teaching_finds_what_pays_in_each_context_through_noise():
    """Height pays a runner and costs anyone else, and the other term is worth nothing."""
    dice = np.random.default_rng(0)
    learner = Learner(blank(), dice)
    for generation in range(5):
        pupil = Pupil(generation, {})
        gained = []
        for runner in dice.integers(2, size=600).tolist():
            terms = {"height": dice.random(4), "other": dice.random(4)}
            context = {ALWAYS: 1, "runner": runner}
            values = learner.network.scores(terms, context, 4) if generation else np.zeros(4)
            height = terms["height"][explored(terms, values, context, pupil)]
            gained.append((height - 0.5) * (3 if runner else -3) + dice.normal())
        notes, overviews = zip(*[(moment.notes[0], moment.overview) for moment in pupil.moments], strict=True)
        teach_picks(learner, notes, overviews, np.array(gained))
    spots = {"height": np.array([0.5, 1, 0.5]), "other": np.array([0.5, 0.5, 1])}
    for runner, sign in [(1, 1), (0, -1)]:
        plain, high, other = learner.network.scores(spots, {ALWAYS: 1, "runner": runner}, 3)
        assert (high - plain) * sign > 2 * abs(other - plain)


def test_a_new_fact_changes_no_score_until_it_is_fitted():
    learner = Learner(networks.fitted("ogresuit")[SPOT], np.random.default_rng(0))
    terms = {"harm": np.array([0, 0.5]), "new": np.array([3.0, -1.0])}
    before = learner.network.scores(terms, {ALWAYS: 1, "novel": 1}, 2)
    learner.meet(["new"], terms["new"], ["novel"], np.array([0.0, 1.0]))
    assert "new" in learner.network.terms.names
    assert learner.network.scores(terms, {ALWAYS: 1, "novel": 1}, 2).tolist() == before.tolist()


def test_a_gain_counts_later_rises_for_less_and_luck_for_nothing():
    def lesson(luck, result):
        return Lesson([Moment(0, {}, []), Moment(1, {}, [])], np.array([[0], [luck]]), result, False, "quick")

    lessons = [lesson(0.3, 0.8), lesson(-0.3, 0.2), lesson(0, 0.9)]
    assert gains(lessons, np.full(6, 0.5), fade=0.5) == pytest.approx([0, 0, 0, 0, 0.2, 0.4])


def test_grounds_follow_from_their_seed_and_cover_every_mission():
    def drawn(seed):
        setups = islice(grounds(load_rules(), seed, on_a_table=5), 5)
        return [(setup.mission.victory, setup.table.name, setup.forces, setup.seed) for setup in setups]

    first = drawn(1)
    assert tuple(victory for victory, *_ in first) == MISSIONS
    assert first == drawn(1) != drawn(2)


def test_the_command_stores_one_family_afresh(monkeypatch, tmp_path):
    monkeypatch.setattr(command, "file_of", lambda family: tmp_path / f"{family}.npz")
    monkeypatch.setattr(schooling, "IN_A_GENERATION", 1)
    command.main("falling-stars", count=1, start="guesses")
    (stored,) = tmp_path.iterdir()
    assert stored.name == "falling-stars.npz"
    assert networks.unpacked(stored.read_bytes())[CHANCE].layers.out.any()
    with pytest.raises(typer.BadParameter, match="guesses"):
        command.main("falling-stars", start="gueses")
