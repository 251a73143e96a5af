"""Bot battles between forces, on a town and in the open, from both ends of each."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.schemas import Entry, Force
from game.files.catalog import load_map
from game.files.scenarios import load_scenario
from game.lab.pairings import Pairing, battle_seed, play
from game.lab.tally import interval

MAPS = ("crossroads", "broken-field")


class Score(NamedTuple):
    """A draw is half a win."""

    wins: float
    battles: int

    @property
    def share(self):
        return self.wins / self.battles

    def __str__(self):
        low, high = interval(self.wins, self.battles)
        return f"{self.share:.0%} ({low * 100:.0f} to {high * 100:.0f})"


def force_of(units):
    return Force("Trial", tuple(Entry(design) for design, count in units for _ in range(count)))


class Bouts:
    """Six-round skirmishes. No two calls of `fight` share a seed, so a pick is never confirmed by its own luck."""

    def __init__(self, ruleset):
        skirmish = load_scenario("skirmish", ruleset)
        self.setups = [replace(skirmish, table=load_map(name)) for name in MAPS]
        self.fights = 0

    def fight(self, ours, theirs, battles):
        self.fights += 1
        forces = (force_of(ours), force_of(theirs))
        wins = 0.0
        for index in range(battles):
            swap, table = divmod(index % (2 * len(MAPS)), len(MAPS))
            seed = battle_seed(self.fights, index)
            pairing = Pairing(seed, ("quick", "quick"), table, swap_zones=bool(swap), forces=forces)
            wins += {0: 1, 1: 0, None: 0.5}[play(self.setups, pairing).winner]
        return Score(wins, battles)
