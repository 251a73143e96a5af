"""Seeded tables for property tests."""

from functools import cache
from random import Random

from game.files.catalog import table_rules
from game.table.layout import Layout
from game.table.table import Table

RULES = table_rules()
KINDS = ["building", "building", "hill", "rock", "wall", "woods", "crater", "rubble", "road"]


def table_of(*terrain, size=(48, 48), **more):
    return Table(Layout.model_validate({"size": size, "terrain": terrain, **more}), RULES)


@cache
def whole_inch_table(seed, size=24, pieces=12):
    """Touching, overlapping and concave pieces on whole inches, where corners and seams are met exactly."""
    rng, terrain = Random(seed), []
    for _ in range(pieces):
        x, y, w, d = rng.randrange(size - 3), rng.randrange(size - 3), rng.randint(2, 5), rng.randint(2, 5)
        notch = [(x + w, y + 1), (x + 1, y + 1), (x + 1, y + d)] if rng.random() < 0.4 else [(x + w, y + d)]
        terrain.append(
            {
                "kind": rng.choice(KINDS),
                "height": rng.randint(1, 4),
                "polygon": [(x, y), (x + w, y), *notch, (x, y + d)],
            }
        )
    return table_of(*terrain, size=(size, size))


def standing(table, rng, whole=False):
    while True:
        x, y = (rng.randrange(1, int(side)) if whole else round(rng.uniform(1, side - 1), 3) for side in table.size)
        if not table.obstruction(figure := table.place(x, y)):
            return figure
