"""The movement penalty: paid once an activation for a sharp turn, backing up, popping out or leaving a melee."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.engine.components import Wreck
from game.engine.movement import Move, Stride
from game.engine.systems import System
from game.engine.views import Modifier, inches
from game.engine.world import World
from game.rulesets.mechastellar.components import Activation
from game.rulesets.mechastellar.numbers import Movement, Numbers
from game.table.figure import EPSILON, Figure, bearing, turn
from game.table.layout import Point

Trail = tuple[tuple[float, float], ...]
ROUNDING = 0.002  # degrees; facings are kept to 0.001
SPARE = 0.1  # degrees, so that a rounded position never makes a planned turn sharp


class SuitMove(Move):
    activation: Activation
    trail: Trail = ()
    penalty = False
    leaves_melee = False
    ap = 0


def follow(rule: Movement, trail: Trail, strides: Iterable[Stride]) -> tuple[Trail, bool]:
    """The trail after some strides, and whether any two facings within reach of each other made a sharp turn."""
    sharp, limit, within = False, rule.sharp_turn + ROUNDING, rule.within + EPSILON
    for facing, length, _ in strides:
        sharp = sharp or any(abs(turn(earlier, facing)) > limit for earlier, _ in trail)
        kept = [(f, round(since + length, 6)) for f, since in trail if since + length <= within and f != facing]
        trail = (*kept, (facing, 0.0))
    return trail, sharp


def free_headings(rule: Movement, trail: Trail, path: Sequence[Point]) -> tuple[float, float] | None:
    """The first and last heading that can follow a path with no sharp turn, or None if the path makes one."""
    trail, sharp = follow(rule, trail, [Stride(bearing(a, b), math.dist(a, b), "walk") for a, b in pairwise(path)])
    now, limit = trail[-1][0], rule.sharp_turn - SPARE
    offsets = [turn(now, facing) for facing, _ in trail]
    return None if sharp else (now + max(offsets) - limit, now + min(offsets) + limit)


def pops_back(world: World, activation: Activation, end: Figure) -> bool:
    """Whether a move that ends here hides from a unit that it attacked from hiding."""
    for uid in activation.surprised:
        there = world.maybe(uid, Figure) or world.get(uid, Wreck).figure
        if not world.table.sight(end, there).visible:
            return True
    return False


class MovementPenalty(System[Numbers, SuitMove]):
    def process(self, world: World, move: SuitMove) -> None:
        rule, activation = self.rules.movement, move.activation
        move.trail, sharp = follow(rule, activation.trail, [*move.strides, Stride(move.facing, 0.0, "turn")])
        if activation.paid:
            return
        if any(stride.gait == "back" for stride in move.strides):
            trigger = "backing up"
        elif move.leaves_melee:
            trigger = "leaving a melee"
        elif move.strides and pops_back(world, activation, move.end):
            trigger = "popping out"
        elif sharp:
            trigger = "sharp turn"
        else:
            return
        move.penalty = True
        move.cost += rule.penalty
        move.modifiers.append(Modifier("Movement penalty", True, trigger, f"+{inches(rule.penalty)}"))
