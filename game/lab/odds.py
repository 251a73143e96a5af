"""Exact odds between two designs, away from any battle."""

from collections.abc import Collection
from functools import cache

from game.engine.enlisting import enlist
from game.engine.ruleset import Ruleset
from game.engine.schemas import Design, Entry, Force, Mission
from game.engine.setup import Setup
from game.engine.views import Odds
from game.engine.world import World
from game.schema import InputError, unknown
from game.table.layout import Layout
from game.table.table import Table

MOST_SHOTS = 60


@cache
def _empty_table(ruleset: Ruleset) -> Table:
    return Table(Layout(size=(48, 48)), ruleset.rules.table)


def odds(
    ruleset: Ruleset, attacker: Design, target: Design, weapon: str, shots: int = 1, given: Collection[str] = ()
) -> Odds:
    """Between fresh units, under the `given` situations only. `Odds.undefended` has the roll with no optional play."""
    if not 1 <= shots <= MOST_SHOTS:
        raise InputError(f"shots must be from 1 to {MOST_SHOTS}")
    situations = ruleset.designing.situations
    for situation in given:
        if situation not in situations:
            raise InputError(f"{ruleset.rules.name}: {unknown('situation', situation, situations)}")
    forces = (Force("", (Entry(attacker),)), Force("", (Entry(target),)))
    setup = Setup(ruleset, _empty_table(ruleset), forces, Mission())
    with World(setup, {}) as world:
        enlist(world, setup)
        return ruleset.designing.odds(world, "a1", "b1", weapon, shots, given)
