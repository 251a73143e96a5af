"""Small neural networks that score the candidates of one decision. `python -m game.lab.training` fits them.

Inputs and weights are whole multiples of a power of two, and so no sum is ever rounded. A matrix product then gives
the same on any machine, in whatever order it adds.
"""

from collections.abc import Mapping
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.files.folders import SHIPPED
from game.table.arrays import Floats

FOLDER = SHIPPED / "assets" / "ace"
INPUT_STEPS = 64  # in one spread
WEIGHT_STEPS = 2048  # in 1
FARTHEST = 5  # spreads; a value that is stranger than any it was fitted on counts as this

Columns = Mapping[str, Floats]
"""Named facts, each with a value for every candidate."""
Facts = Mapping[str, float]


class Scale(NamedTuple):
    """The facts that a network reads, each with its usual value and spread. One that is not given is 0."""

    names: tuple[str, ...]
    middle: Floats
    spread: Floats

    def standardized(self, values: Floats) -> Floats:
        """The last axis is by name."""
        steps = np.rint((values - self.middle) * (INPUT_STEPS / self.spread))
        return np.asarray(steps.clip(-FARTHEST * INPUT_STEPS, FARTHEST * INPUT_STEPS) / INPUT_STEPS)

    def read(self, facts: Facts) -> Floats:
        return self.standardized(np.array([facts.get(name, 0.0) for name in self.names]))

    def read_columns(self, columns: Columns, count: int) -> Floats:
        """By candidate and name."""
        absent = np.zeros(count)
        return self.standardized(np.array([columns.get(name, absent) for name in self.names]).T)


class Layers(NamedTuple):
    """A hidden layer reads a candidate's terms and their context. The context also sets each term's `direct` weight."""

    from_terms: Floats
    from_context: Floats
    out: Floats
    direct: Floats

    def scores(self, terms: Floats, context: Floats) -> Floats:
        """For `terms` by candidate and name. Both may have an earlier axis too, for many decisions at once."""
        hidden = terms @ self.from_terms + (context @ self.from_context)[..., None, :]
        direct = terms @ (context @ self.direct)[..., None]
        scores: Floats = (hidden * (hidden > 0)) @ self.out + direct[..., 0]
        return scores

    def rounded(self) -> "Layers":
        return Layers(*(np.rint(weights * WEIGHT_STEPS) / WEIGHT_STEPS for weights in self))


class Network(NamedTuple):
    terms: Scale
    context: Scale
    layers: Layers

    def scores(self, columns: Columns, context: Facts, count: int) -> Floats:
        """For `count` candidates."""
        return self.layers.scores(self.terms.read_columns(columns, count), self.context.read(context))


Networks = Mapping[str, Network]
"""One family's, by the question that each answers."""


def packed(networks: Networks) -> bytes:
    """The contents of a family's file."""
    arrays: dict[str, Floats] = {}
    for question, network in networks.items():
        for part, fields in network._asdict().items():
            arrays |= {f"{question} {part} {name}": np.array(value) for name, value in fields._asdict().items()}
    file = BytesIO()
    np.savez_compressed(file, allow_pickle=False, **arrays)
    return file.getvalue()


def unpacked(contents: bytes) -> Networks:
    arrays = np.load(BytesIO(contents))

    def scale(name: str) -> Scale:
        return Scale(tuple(arrays[f"{name} names"].tolist()), arrays[f"{name} middle"], arrays[f"{name} spread"])

    def network(question: str) -> Network:
        layers = Layers(*(arrays[f"{question} layers {name}"] for name in Layers._fields))
        return Network(scale(f"{question} terms"), scale(f"{question} context"), layers)

    return {question: network(question) for question in {name.split()[0] for name in arrays}}


def file_of(family: str) -> Path:
    return FOLDER / f"{family}.npz"


@cache
def fitted(family: str) -> Networks:
    """A family that was never fitted has none."""
    path = file_of(family)
    return unpacked(path.read_bytes()) if path.exists() else {}
