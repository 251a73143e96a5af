"""Who could attack a unit next, and its chance of being destroyed by them."""

from collections.abc import Sequence

from game.engine.components import BATTLE, Clock, Snapshot, Unit
from game.engine.footholds import Pause
from game.engine.menacing import EnemyTurn, Menace, Peril
from game.engine.result import Result
from game.engine.setup import Setup
from game.engine.stalking import stalk
from game.engine.standing_orders import StandingOrders
from game.engine.world import World
from game.schema import InputError, unknown
from game.table.figure import Figure, apart

DEFENSES_RUN_OUT = "The lower figure is if it can pay to defend against them all, and the higher if against only one."


def enemies_of(state: Snapshot, uid: str) -> list[str]:
    """A unit's enemies on the table, nearest first, if it is on the table of a battle that is being fought.

    Raises InputError if there is no such unit.
    """
    units = {key: parts for key, parts in state.items() if Unit in parts}
    if uid not in units:
        raise InputError(unknown("unit", uid, units))
    here = units[uid].get(Figure)
    if here is None or Result in state[BATTLE] or not state[BATTLE][Clock].round:
        return []
    side = units[uid][Unit].side
    found = [key for key, parts in units.items() if Figure in parts and parts[Unit].side != side]
    return sorted(found, key=lambda key: apart(here.at, units[key][Figure].at))


def turns_of(setup: Setup, state: Snapshot, enemy: str, uid: str) -> list[EnemyTurn]:
    """The ways in which an enemy's next turn against a unit could begin."""
    with World(setup, state) as world:
        return [turn for turn in setup.ruleset.menacing.turns(world, enemy, uid) if turn.arms]


def menaces(
    setup: Setup,
    state: Snapshot,
    uid: str,
    standing: StandingOrders,
    pause: Pause = lambda: None,
    put_off: list[EnemyTurn] | None = None,
) -> list[Menace]:
    """The worst attack of each enemy that could make one on a unit, the worst first.

    With `put_off` it is quick, and is complete only if that is left empty: see `stalk`.
    """
    worst = []
    for enemy in enemies_of(state, uid):
        pause()
        found: list[Menace] = []
        for turn in turns_of(setup, state, enemy, uid):
            if not found or found[0].later == turn.later:
                found += stalk(setup, turn, standing, pause, put_off)
        if found:
            worst.append(max(found, key=lambda menace: menace.severity))
    return sorted(worst, key=lambda menace: menace.severity, reverse=True)


def peril(
    setup: Setup,
    state: Snapshot,
    uid: str,
    found: Sequence[Menace],
    standing: StandingOrders,
    pause: Pause = lambda: None,
) -> Peril:
    """The chance that those `menaces` destroy a unit before it acts again."""
    menacing = setup.ruleset.menacing
    with World(setup, state) as world:
        blows = menacing.strikers(world, uid, found)
    total = menacing.toll(setup, uid, blows, standing, pause) if blows else Peril(0.0, 0.0)
    assumes = f"That is {menacing.assumes}, each from its best place and as if no other had moved."
    return total._replace(assumes=f"{assumes} {DEFENSES_RUN_OUT}" if "–" in total.words else assumes)
