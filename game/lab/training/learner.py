"""A network that is being fitted, by Adam's method."""

from collections.abc import Callable, Sequence

import numpy as np
from autograd import grad
from autograd.misc import flatten

from game.bots.ace.networks import Layers, Network, Scale
from game.table.arrays import Floats, Ints

HIDDEN = 32
ALWAYS = "always"  # a fact of the context that is 1
LEAST_SPREAD = 0.02
FIRST_WEIGHTS = 0.12  # the spread of the hidden layer's, before any fitting
# Only these facts of the context may change the direct weight of a term. With all, there would be too many to fit.
DECIDING = {
    *(ALWAYS, "objectives", "assassination", "goals", "runner", "picket", "holdout", "hunter"),
    *("odds", "ahead", "last-round", "late", "turns-in-hand", "own-leader", "own-worth", "outranging"),
}
FIRST_RATE = 0.004
MOMENTUM = 0.8
MEMORY = 0.995
DECAY = 0.02  # of each weight, for a whole step's rate
SETTLING = 0.1  # the part that the latest generation has in the network that is stored

Loss = Callable[[Layers, Ints], float]
"""Of some layers, on some rows of the data."""


def blank() -> Network:
    """It scores everything 0."""
    nothing = np.zeros(0)
    layers = Layers(np.zeros((0, HIDDEN)), np.zeros((1, HIDDEN)), np.zeros(HIDDEN), np.zeros((1, 0)))
    return Network(Scale((), nothing, nothing), Scale((ALWAYS,), np.zeros(1), np.ones(1)), layers)


def _widened(scale: Scale, names: Sequence[str], values: Floats) -> Scale:
    """With any new fact that varies. The last axis of the `values` is by name."""
    rows = values.reshape(-1, len(names))
    new = [index for index, name in enumerate(names) if name not in scale.names and np.ptp(rows[:, index])]
    return Scale(
        (*scale.names, *[names[index] for index in new]),
        np.append(scale.middle, rows[:, new].mean(axis=0).round(3)),
        np.append(scale.spread, rows[:, new].std(axis=0).clip(LEAST_SPREAD).round(3)),
    )


def _grown(weights: Floats, like: Floats) -> Floats:
    """With the rest of a larger array round it."""
    grown = like.copy()
    grown[tuple(map(slice, weights.shape))] = weights
    return grown


class Learner:
    """`network` is the latest. `settled` averages it with the few before, which takes out much of their noise."""

    def __init__(self, network: Network, dice: np.random.Generator) -> None:
        self.network = self.settled = network
        self.rate = FIRST_RATE
        self._dice = dice
        self._restart()

    def _restart(self) -> None:
        self._steps = 0
        self._mean: Floats | float = 0.0
        self._mean_square: Floats | float = 0.0

    def meet(self, term_names: Sequence[str], terms: Floats, context_names: Sequence[str], context: Floats) -> None:
        """Make room for facts that it has not seen before. They do not yet change any score."""
        old = self.network
        new_terms = _widened(old.terms, term_names, terms)
        new_context = _widened(old.context, context_names, context)
        across, down = len(new_terms.names), len(new_context.names)
        if (down, across) == old.layers.direct.shape:
            return
        spread = 0 if old.layers.out.any() else FIRST_WEIGHTS
        hidden = [self._dice.normal(0, spread, (rows, HIDDEN)) for rows in (across, down)]
        fresh = Layers(hidden[0], hidden[1], np.zeros(HIDDEN), np.zeros((down, across)))
        self.network = Network(new_terms, new_context, Layers(*map(_grown, old.layers, fresh)))
        self.settled = Network(new_terms, new_context, Layers(*map(_grown, self.settled.layers, fresh)))
        self._restart()

    def descend(self, loss: Loss, count: int, batch: int, passes: int) -> None:
        """Go through `count` rows of data in batches."""
        layers = self.network.layers
        weights, unflatten = flatten(tuple(layers))
        deciding = np.array([[name in DECIDING] for name in self.network.context.names])
        free = Layers(*map(np.ones_like, layers))._replace(direct=deciding * np.ones_like(layers.direct))
        is_free, _ = flatten(tuple(free))
        slope_of = grad(lambda flat, rows: loss(Layers(*unflatten(flat.astype(np.float32))), rows))
        for _ in range(passes):
            for rows in np.array_split(self._dice.permutation(count), max(count // batch, 1)):
                weights = weights - self.rate * (self._direction(slope_of(weights, rows)) * is_free + DECAY * weights)
        layers = Layers(*unflatten(weights))
        settled = [old + SETTLING * (new - old) for old, new in zip(self.settled.layers, layers, strict=True)]
        self.network = self.network._replace(layers=layers)
        self.settled = self.network._replace(layers=Layers(*settled))

    def _direction(self, slope: Floats) -> Floats:
        self._steps += 1
        self._mean = MOMENTUM * self._mean + (1 - MOMENTUM) * slope
        self._mean_square = MEMORY * self._mean_square + (1 - MEMORY) * slope**2
        size = np.sqrt(self._mean_square / (1 - MEMORY**self._steps))
        return np.asarray(self._mean / (1 - MOMENTUM**self._steps) / (size + 1e-8))
