"""A number that is shown is true."""

import pytest

from game.engine.views import Odds, inches, percent


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0, "0%"), (1e-15, "0%"), (1e-9, "<1%"), (0.0049, "<1%"), (0.006, "1%"), (0.994, "99%"), (0.996, ">99%")],
)
def test_a_possibility_is_never_shown_as_none_nor_a_doubt_as_certain(chance, words):
    assert percent(chance) == words and percent(1) == percent(1 - 1e-15) == "100%"


def test_inches_are_given_to_a_tenth():
    assert [inches(length) for length in (6, 2.54, 0.04)] == ["6″", "2.5″", "0″"]


def test_mean_damage_has_a_decimal_only_where_damage_comes_in_small_numbers():
    assert Odds(0.75, 0, ((0, 0.25), (100, 0.5), (300, 0.25))).mean_words == "125"
    assert Odds(0.5, 0, ((0, 0.5), (3, 0.5))).mean_words == "1.5"


def test_the_caveat_gives_whichever_figure_defending_changes():
    bare = Odds(0.5, 0.5, ((0, 0.5), (400, 0.5)))
    assert (bare.caveat, bare.undefended) == ("", bare)
    assert Odds(0.5, 0, ((0, 1),), bare=bare, cost="it costs 1").caveat == "50% if undefended · it costs 1"
    assert Odds(0.5, 0.5, ((0, 0.5), (200, 0.5)), bare=bare).caveat == "200 damage if undefended"
    assert bare._replace(bare=bare, cost="it costs 1").caveat == ""
