"""What the candidates of a decision are worth: a guess at each, and what the fitted networks make of that guess."""

from collections.abc import Callable
from functools import cache
from random import Random

import numpy as np

from game.bots.ace.guesses import weighed
from game.bots.ace.networks import Columns, Facts, Networks
from game.bots.places import noise
from game.table.arrays import Floats

# The questions that `ace` has a network for.
PLACE = "place"  # where to deploy
UNIT = "unit"  # which acts next
SPOT = "spot"  # where to move
CHOICE = "choice"  # any other order
CHANCE = "chance"  # how well the side stands
# Values are in points. In fitting, one more point makes a pick e times as likely. By question, it is this many units:
GRAIN = {PLACE: 0.3, UNIT: 0.1, SPOT: 0.04, CHOICE: 0.04}
WHIM = {PLACE: 1.0, UNIT: 0.0, SPOT: 0.25, CHOICE: 0.0}  # points; the most that chance adds, so that battles differ


class Judge:
    """For one decision. `guesses` are the weights of its terms, and the `overview` is worked out only if needed."""

    def __init__(self, networks: Networks, rng: Random, guesses: Facts, overview: Callable[[], Facts]) -> None:
        self.networks = networks
        self.rng = rng
        self.guesses = guesses
        self.overview = cache(overview)

    def values(self, question: str, terms: Columns, about: Facts) -> Floats:
        """By candidate. `about` tells of the unit that they are for."""
        values = weighed(terms, self.guesses) / GRAIN[question]
        network = self.networks.get(question)
        if network is None:
            return values
        return values + network.scores(terms, {**self.overview(), **about}, len(values))

    def likings(self, question: str, terms: Columns, about: Facts, values: Floats) -> Floats:
        """The values as it will pick by them, with minus infinity still for those that are out of the question."""
        return np.asarray(values + noise(self.rng, len(values)) * WHIM[question])


Judging = Callable[[Random, Facts, Callable[[], Facts]], Judge]
"""Makes a `Judge` that already knows its networks."""
