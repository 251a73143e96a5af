"""Joints, and the postures that a rig gives them."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from game.render.miniatures import kit
from game.render.miniatures.miniature import FRAMES, Stance
from game.render.miniatures.solids import rotation
from game.render.poses import Motion, Pose
from game.render.raster import Floats

ROOT = "body"
MIRROR = np.diag([1.0, -1, 1, 1])
OPPOSITE = np.array([-1, 1, -1, 1, -1, 1])  # mirrors a middle joint's bend
STRAIGHT = np.zeros(6)
SLUMPS_AT = 3  # the stage of damage

Posture = dict[str, Floats]
"""Each bent joint's roll, pitch and yaw, and how far it is moved in x, y and z."""


class Joint(NamedTuple):
    """`rest` is its bend and place on its parent. A right-hand joint is given as the left one that it mirrors."""

    parent: str
    rest: Floats


def _six(words: list[str]) -> Floats:
    return np.array([*words, *[0] * (6 - len(words))], float)


@cache
def sides_of(name: str) -> tuple[str, ...]:
    """The joints that a name stands for: a pair's name stands for both."""
    return (f"left-{name}", f"right-{name}") if f"{name}*" in kit.kit()["joints"] else (name,)


@cache
def skeleton(build: str) -> dict[str, Joint]:
    """Parents come before their children."""
    moved = kit.build(build).get("joints", {})
    joints = {ROOT: Joint("", STRAIGHT)}
    for key, line in kit.kit()["joints"].items():
        name = key.rstrip("*")
        parent, *words = line.split()
        rest = np.roll(_six(moved[name].split() if name in moved else words), 3)
        for number, joint in enumerate(sides_of(name)):
            parents = sides_of(parent)
            joints[joint] = Joint(parents[number % len(parents)], rest)
    return joints


def _posture(bends: Mapping[str, str]) -> Posture:
    return {joint: _six(line.split()) for name, line in bends.items() for joint in sides_of(name)}


def _swapped(posture: Posture) -> Posture:
    """The same, with the other arm and leg."""
    swapped = {}
    for joint, bend in posture.items():
        side, _, name = joint.partition("-")
        other = {"left": "right", "right": "left"}.get(side)
        swapped[f"{other}-{name}" if other else joint] = bend if other else bend * OPPOSITE
    return swapped


def _between(keys: list[Posture], phase: float) -> Posture:
    """The keys are spread evenly from phase 0 to 1."""
    number, share = divmod(min(phase, 1 - 1e-9) * (len(keys) - 1), 1)
    before, after = keys[int(number)], keys[int(number) + 1]
    return {
        joint: before.get(joint, STRAIGHT) * (1 - share) + after.get(joint, STRAIGHT) * share
        for joint in before | after
    }


def _keys(rig: Mapping[str, Any], motion: Motion, other_hand: bool) -> Iterator[Posture]:
    keys = [_posture(bends) for bends in rig.get(motion.name.lower(), [{}, {}])]
    yield from map(_swapped, keys) if other_hand else keys
    if motion is Motion.WALK:
        yield from map(_swapped, keys)
        yield keys[0]


def ruin_of(stance: Stance) -> float:
    """How far a figure has gone from standing to lying wrecked, from 0 to 1."""
    if stance.motion is Motion.FALL:
        return (stance.frame + 1) / FRAMES[Motion.FALL]
    return float(stance.pose is Pose.WRECKED)


def posture_of(rig: Mapping[str, Any], stance: Stance, other_hand: bool = False, lag: float = 0.0) -> Posture:
    """`other_hand` mirrors the motion, and `lag` puts a walk out of step by that share of it."""

    def named(name: str) -> Posture:
        return _posture(rig.get(name, {}))

    ready = named("ready")
    if ruin := ruin_of(stance):
        falling = [ready, *(ready | key for key in _keys(rig, Motion.FALL, False))]
        return _between([*([named("prone")] if stance.pose is Pose.PRONE else falling), named("wreck")], ruin)
    if stance.pose is Pose.PRONE:
        return named("prone")
    if stance.motion is Motion.STILL:
        resting = named("done") if stance.pose is Pose.DONE else {}
        return ready | resting | (named("hurt") if stance.damage >= SLUMPS_AT else {})
    phase = (stance.phase + lag) % 1 if stance.motion is Motion.WALK else stance.phase
    return _between([ready | key for key in _keys(rig, stance.motion, other_hand)], phase)


def placed(joints: Mapping[str, Joint], posture: Posture, name: str, known: dict[str, Floats]) -> Floats:
    """The 4×4 matrix that takes a joint's parts to their places. `known` keeps those that are worked out."""
    if name not in known:
        parent, rest = joints[name]
        roll, pitch, yaw, *place = (rest + posture.get(name, STRAIGHT)).tolist()
        matrix = np.eye(4)
        matrix[:3, :3] = rotation(roll, pitch, yaw)
        matrix[:3, 3] = place
        if name.startswith("right-"):
            matrix = MIRROR @ matrix @ MIRROR
        known[name] = placed(joints, posture, parent, known) @ matrix if parent else matrix
    return known[name]
