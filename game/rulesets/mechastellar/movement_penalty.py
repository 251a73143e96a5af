"""The movement penalty: paid once an activation for a sharp turn, backing up, popping out or leaving a melee."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.engine.components import Wreck
from game.engine.movement import Move, Stride
from game.engine.views import Modifier, inches
from game.engine.world import World
from game.rulesets.mechastellar.components import Activation, Trail
from game.rulesets.mechastellar.numbers import Movement
from game.rulesets.mechastellar.rule import SuitRule
from game.table.figure import EPSILON, Figure, bearing, turn
from game.table.layout import Point

ROUNDING = 0.002  # degrees; facings are kept to 0.001
SPARE = 0.1  # degrees, so that a rounded position never makes a planned turn sharp


class SuitMove(Move):
    """The subject of the rules that price a move. `ap` is what it spends on extra inches."""

    activation: Activation
    trail: Trail = ()
    penalty = False
    leaves_melee = False
    ap = 0


def follow(rule: Movement, trail: Trail, strides: Iterable[Stride]) -> tuple[Trail, bool]:
    """The trail after some strides, and whether any two facings within reach of each other made a sharp turn."""
    limit = rule.sharp_turn + ROUNDING
    within = rule.within + EPSILON
    sharp = False
    for facing, length, _ in strides:
        kept = []
        for earlier, walked in trail:
            sharp = sharp or abs(turn(earlier, facing)) > limit
            if walked + length <= within and earlier != facing:
                kept.append((earlier, round(walked + length, 6)))
        trail = (*kept, (facing, 0.0))
    return trail, sharp


def free_headings(rule: Movement, trail: Trail, path: Sequence[Point]) -> tuple[float, float] | None:
    """The first and last heading that can follow a path with no sharp turn, or None if the path makes one."""
    trail, sharp = follow(rule, trail, [Stride(bearing(a, b), math.dist(a, b), "walk") for a, b in pairwise(path)])
    if sharp:
        return None
    now, _ = trail[-1]
    limit = rule.sharp_turn - SPARE
    offsets = [turn(now, earlier) for earlier, _ in trail]
    return now + max(offsets) - limit, now + min(offsets) + limit


def pops_back(world: World, activation: Activation, end: Figure) -> bool:
    """Whether a move that ends here hides from a unit that it attacked from hiding."""
    for uid in activation.surprised:
        there = world.maybe(uid, Figure) or world.get(uid, Wreck).figure
        if not world.table.sight(end, there).visible:
            return True
    return False


class MovementPenalty(SuitRule[SuitMove]):
    subject = SuitMove

    def apply(self, world: World, move: SuitMove) -> None:
        rule = self.rules.movement
        activation = move.activation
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
