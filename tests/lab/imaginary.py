"""Battles that are coin flips, whose odds follow from the layout by a rule that the test knows."""

from random import Random

from game.lab import crew
from game.lab.pairings import Outcome
from tests.lab.coins import lucky_flip


def objectives_decide(setup):
    """South's true win rate: 2.5 points for each inch that the objectives lie its way, on average."""
    if setup.mission.victory != "objectives":
        return 0.5
    places = [objective.at[1] for objective in setup.table.objectives]
    return 0.5 + 0.025 * (24 - sum(places) / len(places))


def imagine(monkeypatch, rate=objectives_decide, stop_after=None):
    """Gives the list of what is played, as layouts and pairings. Ctrl-C is pressed after `stop_after` battles."""
    played = []

    def play(setups, pairing, keep):
        if len(played) == stop_after:
            raise KeyboardInterrupt
        setup = setups[pairing.setup]
        played.append((setup.table.layout, pairing))
        south_won, luck = lucky_flip(rate(setup), Random(pairing.seed))
        winner = int(south_won == pairing.swap_zones)
        return Outcome(pairing, winner, 1, 1, (), {}, luck=-luck if pairing.swap_zones else luck)

    monkeypatch.setattr(crew, "play", play)
    return played
