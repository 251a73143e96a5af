"""A trial is two battles with the same dice, in which `ace` strays from its weights one way and then the other."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.bots.ace.player import Ace
from game.bots.ace.weights import GUESSES, HABIT, Terms, for_role, guess_at, role_of
from game.bots.players import play_out
from game.bots.quick import Quick
from game.engine.battle import Battle
from game.engine.components import strength
from game.engine.setup import Setup
from game.lab.luck import luck_of

MARGIN = 0.25  # how much the strength that is left counts beside the result, since it varies less


class Trial(NamedTuple):
    """What Blue's pupil gained, and Orange's lost, by straying from the `weights` as `strays` says and not against it.

    Strays are 1 or -1, in doubts. `roles` has one for each pupil.
    """

    weights: Terms
    strays: Terms
    roles: tuple[str, ...]
    gained: float
    wins: float  # the pupil's share of the two battles, if it played `quick`


def _blues_result(battle: Battle) -> float:
    """From about 0 to 1, less what the dice did."""
    assert battle.result
    winner = battle.result.winner
    blue, orange = (strength(battle.state, side) / strength(battle.steps[0].state, side) for side in battle.setup.sides)
    result = 0.5 if winner is None else float(winner == 0)
    return result + MARGIN * (blue - orange) - (1 + MARGIN) * luck_of(battle.setup, battle.steps)


def try_out(setup: Setup, weights: Terms, pupils: Sequence[int]) -> Trial:
    """With `ace` on the sides of those `pupils`, and `quick` on any other."""
    coin = Random(f"strays {setup.seed}")
    names = [*GUESSES, *[name for name in weights if name.startswith(HABIT)]]
    strays = {name: 1 if coin.random() < 0.5 else -1 for name in names}
    roles = [role_of(setup.mission, team) for team in setup.lineup.teams]

    def pupil(side: int, way: int) -> Ace:
        held = for_role(weights, roles[side])
        way = -way if side else way
        strayed = {name: held[name] + way * strays[name] * guess_at(name).doubt for name in names}
        return Ace(setup.seed + side, effort=0, weights=strayed)

    battles = []
    for way in (1, -1):
        bots = [pupil(side, way) if side in pupils else Quick(setup.seed + side) for side in setup.sides]
        battles.append(play_out(Battle(setup), bots))
    one, other = map(_blues_result, battles)
    wins = sum(battle.result is not None and battle.result.winner in pupils for battle in battles) / len(battles)
    return Trial(weights, strays, tuple(roles[side] for side in pupils), one - other, wins)
