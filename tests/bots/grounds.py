"""Tables that are hard on bots."""

from itertools import product
from random import Random

from game.files.kit import kit_piece
from game.table import shapes
from game.table.layout import Layout

KINDS = ("building", "building", "wall", "rock", "woods", "hill", "rubble")


def twelve_ruins():
    """Two-storey ruins on 60 by 44 inches. The outer rows reach into the deployment zones."""
    spots = product((8, 22.7, 37.3, 52), (8.5, 22, 35.5))
    ruin = kit_piece("l-ruin-2")
    terrain = [shapes.shifted(ruin.model_copy(update={"angle": 90 * (n % 4)}), *spot) for n, spot in enumerate(spots)]
    return Layout(name="Twelve ruins", size=(60, 44), terrain=terrain)


def scattered(count, side=240, kinds=KINDS):
    """Small pieces, overlapping as they fall."""
    rng = Random(count)
    terrain = [
        {
            "kind": rng.choice(kinds),
            "rect": {
                "at": [rng.uniform(0, side), rng.uniform(0, side)],
                "size": [rng.uniform(1, 3), rng.uniform(0.6, 2.5)],
                "angle": rng.uniform(0, 180),
            },
        }
        for _ in range(count)
    ]
    return Layout.model_validate({"name": "Scattered", "size": [side, side], "terrain": terrain})
