"""How long the threats to a ghost take with 12 enemies: `python -m tests.benchmarks.threats`."""

import random
import time

from game.bots.players import seat
from game.engine import danger
from game.engine.advice import planner_for
from game.engine.options import Kind
from game.engine.standing_orders import NO_STANDING_ORDERS
from game.files.catalog import load_map
from game.table.figure import Figure, ahead, distance
from tests.benchmarks.measure import show, show_times
from tests.benchmarks.window import twelve_a_side

GHOSTS = 40


def timed(work):
    began = time.process_time()
    return work(), time.process_time() - began


def in_the_thick_of_it(table):
    """Round 2 is opened by the unit that is nearest to the enemy."""
    battle = twelve_a_side(table)
    bots = seat(["quick", "quick"], 1)
    while battle.round < 2:
        battle.apply(bots[battle.decision.side].choose(battle))

    def remoteness(option):
        here = battle.state[option.order.unit][Figure]
        return sum(
            distance(here, battle.state[uid][Figure]) for uid in danger.enemies_of(battle.state, option.order.unit)
        )

    battle.apply(min((option for option in battle.options if option.role == "select"), key=remoteness).order)
    return battle


def ghosts(battle):
    """The states after some moves of the acting unit."""
    rng = random.Random(0)
    planner = planner_for(battle, next(option.order for option in battle.options if option.kind is Kind.MOVE))
    goals = (ahead(planner.figure.at, rng.uniform(0, 360), rng.uniform(1, 8)) for _ in range(5 * GHOSTS))
    plans = (planner.plan(goal, facing=rng.uniform(0, 360)) for goal in goals)
    return [plan.after.state for plan in plans if plan.after][:GHOSTS]


def measure(name, battle):
    uid = battle.decision.unit

    def threats(state, put_off=None):
        return danger.menaces(battle.setup, state, uid, NO_STANDING_ORDERS, put_off=put_off)

    _, first = timed(lambda: threats(battle.state, put_off=[]))
    show(f"{name}: the first answer, by straight ways", first * 1000, "ms", 100)
    _, whole = timed(lambda: threats(battle.state))
    show(f"{name}: the whole answer, with no ways known", whole * 1000, "ms", 100)
    lists, totals, counts = [], [], []
    for state in ghosts(battle):
        found, listing = timed(lambda state=state: threats(state))
        _, totalling = timed(lambda s=state, f=found: danger.peril(battle.setup, s, uid, f, NO_STANDING_ORDERS))
        lists.append(listing)
        totals.append(listing + totalling)
        counts.append(len(found))
    show_times(f"{name}: a ghost's list, of {min(counts)} to {max(counts)} threats", lists, p95=100)
    show_times(f"{name}: with its chance to fall", totals, p95=100)


if __name__ == "__main__":
    for name in ("crossroads", "old-town"):
        measure(name, in_the_thick_of_it(load_map(name)))
