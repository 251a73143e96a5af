from itertools import pairwise, permutations
from random import Random

import numpy as np
import pytest
import rustworkx

from game.bots.ways import FAR, Link, Ways

COUNT = 30


@pytest.mark.parametrize("seed", range(5))
def test_every_way_is_the_cheapest_and_its_chain_costs_that_much(seed):
    rng = Random(seed)
    pairs = list(permutations(range(COUNT), 2))
    steps = {pair: rng.randint(1, 9000) / 1000 for pair in rng.sample(pairs, 60)}
    ways = Ways(
        np.random.default_rng(seed).permutation(COUNT),
        [Link(start, end, cost, 0) for (start, end), cost in steps.items()],
        None,
    )
    graph = rustworkx.PyDiGraph()
    graph.add_nodes_from(range(COUNT))
    graph.add_edges_from([(start, end, cost) for (start, end), cost in steps.items()])
    cheapest = rustworkx.all_pairs_dijkstra_path_lengths(graph, float)

    for start, end in pairs:
        chain = ways.chain(start, end)
        if end in cheapest[start]:
            assert ways.cost[start, end] == pytest.approx(cheapest[start][end])
            assert (chain[0], chain[-1]) == (start, end)
            assert sum(steps[step] for step in pairwise(chain)) == pytest.approx(cheapest[start][end])
        else:
            assert ways.cost[start, end] == FAR
            assert chain == [start]
