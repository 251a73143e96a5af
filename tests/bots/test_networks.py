from fractions import Fraction

import numpy as np
import pytest

from game.bots.ace.judge import CHANCE, SPOT
from game.bots.ace.networks import FARTHEST, Scale, fitted, packed, unpacked
from game.files.folders import SHIPPED
from tests.staging import rules_named

FAMILIES = sorted({rules_named(path.parent.name).rules.family for path in SHIPPED.glob("rules/*/rules.yaml")})


@pytest.mark.parametrize("family", FAMILIES)
def test_no_sum_is_rounded_so_that_every_machine_agrees(family):
    assert {SPOT, CHANCE} <= set(fitted(family))
    dice = np.random.default_rng(0)
    exactly = np.vectorize(Fraction, otypes=[object])
    for network in fitted(family).values():
        terms = network.terms.standardized(dice.normal(0, 3, (2, len(network.terms.names))))
        context = network.context.standardized(dice.normal(0, 3, len(network.context.names)))
        exact = type(network.layers)(*map(exactly, network.layers)).scores(exactly(terms), exactly(context))
        assert network.layers.scores(terms, context).tolist() == exact.tolist() != [0, 0]


def test_a_fact_that_is_missing_is_0_and_a_strange_one_is_held_in():
    scale = Scale(("harm", "risk"), middle=np.array([1, 0]), spread=np.array([0.5, 1]))
    assert scale.read({"risk": 1000, "unheard-of": 7}).tolist() == [-2, FARTHEST]
    assert scale.read_columns({"harm": np.array([1, 2])}, 2).tolist() == [[0, 0], [2, 0]]


def test_networks_come_back_from_their_file_unchanged():
    networks = fitted("ogresuit")
    np.testing.assert_equal(unpacked(packed(networks)), networks)


def test_rules_that_were_never_fitted_have_no_networks():
    assert fitted("potshot") == {}
