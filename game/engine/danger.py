"""Who could attack a unit next, and its chance of being destroyed by them."""

from collections.abc import Callable, Collection, Sequence
from functools import partial, reduce

from game.engine.components import BATTLE, Clock, Snapshot, Unit, lineup_in
from game.engine.menacing import Blow, EnemyTurn, Menace
from game.engine.peril import Peril
from game.engine.result import Result
from game.engine.setup import Setup
from game.engine.stalking import in_question, stalk
from game.engine.standing_orders import StandingOrders
from game.engine.world import World
from game.schema import InputError, unknown
from game.table.figure import Figure, apart
from game.table.pausing import Pause, unpaused

DEFENSES_RUN_OUT = "The lower figure is if it can pay to defend against them all, and the higher if against only one."
PROVISOS = "Only the higher figure counts an attack that comes with an “if”."
APPROACH = 12  # inches nearer that a unit is expected to come, at most
MOST_FORESEEN = 24  # enemies


def _in_battle(state: Snapshot, uid: str) -> bool:
    return Figure in state[uid] and Result not in state[BATTLE] and state[BATTLE][Clock].round > 0


def enemies_of(state: Snapshot, uid: str) -> list[str]:
    """A unit's enemies on the table, nearest first, if it is on the table of a battle that is being fought.

    Raises InputError if there is no such unit.
    """
    units = {key: parts for key, parts in state.items() if Unit in parts}
    if uid not in units:
        raise InputError(unknown("unit", uid, units))
    if not _in_battle(state, uid):
        return []
    here = units[uid][Figure]
    rivals = lineup_in(state).rivals(units[uid][Unit].side)
    found = [key for key, parts in units.items() if Figure in parts and parts[Unit].side in rivals]
    return sorted(found, key=lambda key: apart(here.at, units[key][Figure].at))


def turns_of(setup: Setup, state: Snapshot, enemy: str, uid: str) -> list[EnemyTurn]:
    """The ways in which an enemy's next turn against a unit could begin."""
    with World(setup, state) as world:
        return [turn for turn in setup.ruleset.menacing.turns(world, enemy, uid) if turn.arms]


def turns_to_come(setup: Setup, state: Snapshot, sides: Collection[int], pause: Pause) -> list[EnemyTurn]:
    """The turns whose footholds the threats to some sides will soon need, the nearest enemy's first."""
    standing = {uid: parts for uid, parts in state.items() if Unit in parts and _in_battle(state, uid)}
    watched = [uid for uid, parts in standing.items() if parts[Unit].side in sides]
    pairs = []
    for enemy, parts in standing.items():
        pause()
        rivals = setup.lineup.rivals(parts[Unit].side)
        targets = [uid for uid in watched if standing[uid][Unit].side in rivals]
        if targets:
            pairs.append(min((apart(parts[Figure].at, standing[uid][Figure].at), enemy, uid) for uid in targets))
    found = []
    for _, enemy, uid in sorted(pairs)[:MOST_FORESEEN]:
        pause()
        turns = turns_of(setup, state, enemy, uid)
        found += [turn for turn in turns if turn.later == turns[-1].later and in_question(turn, APPROACH)]
    return found


def _side_turns_of(setup: Setup, state: Snapshot, enemy: str, uid: str) -> list[EnemyTurn]:
    with World(setup, state) as world:
        return [turn for turn in setup.ruleset.menacing.side_turns(world, enemy, uid) if turn.arms]


def _severity(menace: Menace) -> tuple[float, float, float]:
    return menace.severity


def _worst(turns: Sequence[EnemyTurn], search: Callable[[EnemyTurn], list[Menace]]) -> Menace | None:
    """Of the soonest turns that come to anything."""
    found: list[Menace] = []
    for turn in sorted(turns, key=lambda turn: turn.later):
        if not found or found[0].later == turn.later:
            found += search(turn)
    return max(found, key=_severity, default=None)


def menaces(
    setup: Setup,
    state: Snapshot,
    uid: str,
    standing: StandingOrders,
    pause: Pause = unpaused,
    put_off: list[EnemyTurn] | None = None,
) -> list[Menace]:
    """The worst attack of each enemy that could make one on a unit, the worst first.

    With `put_off` it is quick, and is complete only if that is left empty: see `stalk`.
    """
    search = partial(stalk, setup, standing=standing, pause=pause, put_off=put_off)
    found = []
    for enemy in enemies_of(state, uid):
        pause()
        plain = _worst(turns_of(setup, state, enemy, uid), search)
        chancy = _worst(_side_turns_of(setup, state, enemy, uid), search)
        if chancy and (not plain or (not chancy.later, chancy.severity) > (not plain.later, plain.severity)):
            found.append(chancy._replace(failing_that=plain))
        elif plain:
            found.append(plain)
    return sorted(found, key=_severity, reverse=True)


def _turns_among(blows: Sequence[Blow], menace: Menace) -> int:
    return max(sum(blow is own for blow in blows) for own in menace.blows)


def _toll(
    setup: Setup, state: Snapshot, uid: str, found: Sequence[Menace], standing: StandingOrders, pause: Pause
) -> Peril:
    menacing = setup.ruleset.menacing
    with World(setup, state) as world:
        blows = menacing.strikers(world, uid, found)
    if not blows:
        return Peril(0.0, 0.0)
    attackers = tuple(menace.unit for menace in found for _ in range(_turns_among(blows, menace)))
    return menacing.toll(setup, uid, blows, standing, pause)._replace(attackers=attackers)


def peril(
    setup: Setup, state: Snapshot, uid: str, found: Sequence[Menace], standing: StandingOrders, pause: Pause = unpaused
) -> Peril:
    """The chance that those `menaces`, or any hazard, destroy a unit before it acts again."""
    menacing = setup.ruleset.menacing
    total = _toll(setup, state, uid, found, standing, pause)
    sentences = [f"That is {menacing.assumes}, each from its best place and as if no other had moved."]
    if "–" in total.words:
        sentences.append(DEFENSES_RUN_OUT)
    if any(menace.proviso for menace in found):
        plain = filter(None, (menace.failing_that if menace.proviso else menace for menace in found))
        sure = _toll(setup, state, uid, sorted(plain, key=_severity, reverse=True), standing, pause)
        total = total._replace(least=sure.least, most=max(sure.most, total.most))
        sentences.append(PROVISOS)
    if _in_battle(state, uid):
        with World(setup, state) as world:
            total = reduce(Peril.with_hazard, menacing.hazards(world, uid, found), total)
    return total._replace(assumes=" ".join(sentences))
