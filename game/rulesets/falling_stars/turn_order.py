"""Each round, d6 + base AP sets a suit's AP and its place. Suits take one action each in turn until all are done."""

from collections.abc import Mapping
from itertools import groupby

from game.engine import victory
from game.engine.components import BATTLE, Result
from game.engine.world import World
from game.rulesets.falling_stars import contest, kamikaze, self_destruct, suits
from game.rulesets.falling_stars.components import Pace, Suit, Turn
from game.rulesets.falling_stars.numbers import Numbers


def can_act(world: World, rules: Numbers, uid: str) -> bool:
    pace = world.get(uid, Pace)
    return suits.active(world, uid) and not pace.passed and pace.ap >= rules.cheapest


def _by_lot(world: World, tied: list[str]) -> list[str]:
    """A set-up that names a first side settles the opening round's ties between sides."""
    if len(tied) == 1:
        return tied
    if world.setup.first is not None and not world.get(BATTLE, Turn).order:
        return sorted(tied, key=lambda uid: world.side(uid) != world.setup.first)
    return _ranked(world, {uid: (world.roll(contest.DIE),) for uid in tied})


def _ranked(world: World, scores: Mapping[str, tuple[int, ...]]) -> list[str]:
    """Highest first, with ties settled by lot."""
    levels = groupby(sorted(scores, key=scores.__getitem__, reverse=True), scores.__getitem__)
    return [uid for _, tied in levels for uid in _by_lot(world, list(tied))]


def _roll_for_order(world: World) -> None:
    dice, standing = {uid: world.roll(contest.DIE) for uid in suits.fighters(world)}, {}
    for uid, die in dice.items():
        suit = world.get(uid, Suit)
        world.set(uid, Pace(suit.ap + die, suit.ap + die, suit.move))
        standing[uid] = (suit.ap + die, suit.pilot)
    order = tuple(_ranked(world, standing))
    world.set(BATTLE, Turn(0, order))
    world.emit("order", units=[[uid, dice[uid], world.get(uid, Pace).ap] for uid in order])


def next_action(world: World, rules: Numbers) -> None:
    """Hand the turn to the next suit that can use it, through as many round ends as that takes."""
    while not world.has(BATTLE, Result) and not kamikaze.ask(world, rules) and not victory.decided(world):
        _, order, last, _ = world.get(BATTLE, Turn)
        start = order.index(last) + 1 if last else 0
        for uid in order[start:] + order[:start]:
            if can_act(world, rules, uid):
                world.set(BATTLE, Turn(world.side(uid), order, uid))
                world.emit("activate", unit=uid)
                return
        self_destruct.go_off(world, rules)
        if victory.decided(world) or not victory.next_round(world):
            return
        _roll_for_order(world)


def pass_round(world: World, uid: str) -> None:
    pace = world.get(uid, Pace)
    world.set(uid, pace._replace(passed=True))
    world.emit("pass", unit=uid, ap=pace.ap)
