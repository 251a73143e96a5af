"""The method of a survey's verdict, tried on coin flips."""

from statistics import fmean

import pytest

from game.lab.survey.fairness import DEFAULT_BATTLES, duels_within
from game.lab.survey.sequential import Trial
from tests.lab.coins import surveys, verdict_shares

CAP = DEFAULT_BATTLES - duels_within(DEFAULT_BATTLES)


def trial_of(*cases):
    """Each case is its wins and losses, which are spread evenly."""
    trial = Trial(len(cases))
    for series, (wins, losses) in zip(trial.series, cases, strict=True):
        for battle in range(1, wins + losses + 1):
            series.add(series.wins < battle * wins // (wins + losses))
    return trial


@pytest.mark.parametrize("cases", [3, 6])
def test_a_symmetric_table_is_fair_nine_times_in_ten_and_unfair_at_most_one_in_twenty(cases):
    shares = verdict_shares(surveys([0.5] * cases, CAP, 400, draws=0.02))
    assert shares["fair"] >= 0.9 and shares["unfair"] <= 0.05


def test_a_table_with_a_sixty_forty_case_is_fair_at_most_one_time_in_a_hundred():
    """The other cases lean the other way, so that the whole is even and gives nothing away."""
    assert verdict_shares(surveys([0.6] + [0.48] * 5, CAP, 600, draws=0.02))["fair"] <= 0.01


def test_intervals_hold_the_truth_though_cases_stop_early_and_draw_unequally():
    rates = [0.7, 0.5, 0.45]
    trials = surveys(rates, CAP, 200, draws=[0.6, 0.0, 0.1])
    for case, rate in enumerate(rates):
        assert sum(not low < rate < high for low, high in (trial.cases[case].interval for trial in trials)) <= 4
    assert sum(not low < fmean(rates) < high for low, high in (trial.whole.interval for trial in trials)) <= 10


@pytest.mark.parametrize(
    ("cases", "verdict"),
    [
        ([(8, 0)], "too close to call"),
        ([(50, 50)], "too close to call"),
        ([(1000, 1000)], "fair"),
        ([(1140, 860)], "unfair"),
        ([(200, 200)] * 6, "fair"),
        ([(200, 200)] * 5 + [(20, 20)], "too close to call"),  # one case is not within 40 to 60
        ([(150, 150)] * 2, "too close to call"),  # each case is, but the whole is not within 45 to 55
        ([(70, 30), (30, 70)], "unfair"),  # the whole is even
        ([(560, 440)] * 6, "unfair"),  # only the whole is clear of even
        ([(5500, 4500), (4500, 5500)], "fair"),  # both are clear of even, but fair is asked first
    ],
)
def test_verdicts(cases, verdict):
    exchanged = [(losses, wins) for wins, losses in cases]
    assert trial_of(*cases).verdict == trial_of(*exchanged).verdict == verdict


def test_the_verdict_follows_from_the_intervals_that_are_shown():
    trials = surveys([0.56, 0.5, 0.53], 1800, 150)
    for trial in trials:
        whole, cases = trial.whole.interval, [case.interval for case in trial.cases]
        fair = whole.low >= 0.45 and whole.high <= 0.55 and all(low >= 0.4 and high <= 0.6 for low, high in cases)
        clear = any(low > 0.52 or high < 0.48 for low, high in [whole, *cases])
        assert trial.verdict == ("fair" if fair else "unfair" if clear else "too close to call")
    assert len(verdict_shares(trials)) == 3


def test_cases_weigh_equally_however_long_each_was_played():
    assert trial_of((45, 5), (500, 500)).whole.win_rate == pytest.approx(0.7)


def test_a_case_stops_when_it_is_decided_and_the_cap_holds():
    assert trial_of((45, 5), (20, 20), (200, 200)).open_cases() == [1]
    assert trial_of((150, 150), (150, 150)).open_cases() == [0, 1]
    assert trial_of((500, 500), (500, 500)).open_cases() == []
    (drawn,) = surveys([0.5] * 6, 101, 1, draws=1.0)
    assert (drawn.battles, drawn.verdict) == (101, "too close to call")
