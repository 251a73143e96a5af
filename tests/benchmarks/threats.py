"""How long the threats to a ghost take with 12 enemies: `python -m tests.benchmarks.threats`."""

import random
import time
from functools import partial
from itertools import pairwise

from game.bots.players import seat
from game.engine import danger
from game.engine.advice import planner_for
from game.engine.danger_map import danger_map
from game.engine.footholds import footholds
from game.engine.options import Kind
from game.engine.snapping import Snapper
from game.engine.standing_orders import NO_STANDING_ORDERS
from game.files.catalog import load_map
from game.table.figure import Figure, ahead, distance
from game.table.pausing import unpaused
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


def planner_of(battle):
    return planner_for(battle, next(option.order for option in battle.options if option.kind is Kind.MOVE))


def ghosts(battle):
    """The states after some moves of the acting unit."""
    rng = random.Random(0)
    planner = planner_of(battle)
    goals = (ahead(planner.figure.at, rng.uniform(0, 360), rng.uniform(1, 8)) for _ in range(5 * GHOSTS))
    plans = (planner.plan(goal, facing=rng.uniform(0, 360)) for goal in goals)
    return [plan.after.state for plan in plans if plan.after][:GHOSTS]


def measure(name, battle):
    uid = battle.decision.unit

    def threats(state, put_off=None):
        return danger.menaces(battle.setup, state, uid, NO_STANDING_ORDERS, put_off=put_off)

    _, first = timed(lambda: threats(battle.state, put_off=[]))
    show(f"{name}: the first answer, by straight ways", first * 1000, "ms", 100)
    side = battle.decision.side
    turns = danger.turns_to_come(battle.setup, battle.state, [side], unpaused)
    surveys = [timed(partial(footholds, *turn.mobility, unpaused))[1] for turn in turns]
    show(f"{name}: finding the ways of {len(turns)} enemies, which the window does ahead", sum(surveys) * 1000, "ms")
    show_times(f"{name}: the same for one enemy that has just moved", surveys)
    _, whole = timed(lambda: battle.peril(uid))
    show(f"{name}: the first whole answer after that", whole * 1000, "ms", 100)
    lists, totals, counts = [], [], []
    for state in ghosts(battle):
        found, listing = timed(lambda state=state: threats(state))
        _, totalling = timed(lambda s=state, f=found: danger.peril(battle.setup, s, uid, f, NO_STANDING_ORDERS))
        lists.append(listing)
        totals.append(listing + totalling)
        counts.append(len(found))
    show_times(f"{name}: a ghost's list, of {min(counts)} to {max(counts)} threats", lists, p95=100)
    show_times(f"{name}: with its chance to fall", totals, p95=100)
    for when in ("at first", "again"):
        _, shading = timed(partial(danger_map, battle.setup, battle.state, uid, unpaused))
        show(f"{name}: the danger overlay, {when}", shading * 1000, "ms")
    show_times(f"{name}: the longest work between pauses, for a click anywhere", far_clicks(battle))


def far_clicks(battle):
    rng = random.Random(0)
    snapper = Snapper(planner_of(battle))
    longest = []
    for _ in range(GHOSTS):
        goal = tuple(rng.uniform(1, side - 1) for side in battle.table.size)
        pauses = [time.process_time()]
        snapper.plan(goal, (), None, "walk", 0.2, lambda pauses=pauses: pauses.append(time.process_time()))
        longest.append(max(after - before for before, after in pairwise([*pauses, time.process_time()])))
    return longest


if __name__ == "__main__":
    for name in ("crossroads", "old-town"):
        measure(name, in_the_thick_of_it(load_map(name)))
