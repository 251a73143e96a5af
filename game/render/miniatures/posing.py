"""A miniature's faces as it stands on its base, facing east."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.engine.components import Look
from game.render.miniatures import damage, kit, standees
from game.render.miniatures.bases import PLINTH, base_of
from game.render.miniatures.mesh import Mesh, joined
from game.render.miniatures.miniature import Miniature, Stance
from game.render.miniatures.models import Finish, Member, body, carried, members
from game.render.miniatures.skeleton import Posture, placed, posture_of, ruin_of, skeleton
from game.render.miniatures.solids import rotation, unit
from game.render.poses import Motion, Pose
from game.render.raster import Floats

WIDEST_STRETCH = 1.2  # a build on a base that is wide for its height is not stretched to fill it
BURIED = 0.16  # the share of a wreck that is pressed into the ground
SCATTER = 50  # degrees between the ways that two members fall
WRECK_SIZE = 0.82
WRECK_HEIGHT = 0.36  # the most, as a share of the figure's height or base
LEAST_SCALE = 0.4  # a smaller figure keeps the parts of one this size
GROUND = 0.012  # what would be under the table is pressed flat at this height
USUAL_MUZZLE = "torso 0.3 0 0.3"
LAG = 0.37  # of a walk, between one member and the next


class Posed(NamedTuple):
    """`wounds` are rows of x, y, z and radius."""

    mesh: Mesh
    wounds: Floats


def _fitting(miniature: Miniature) -> Floats:
    """The matrix that takes a build from the size that it is drawn for to the miniature's."""
    base, height = map(float, kit.build(miniature.look.build)["size"])
    tall = max(miniature.height - PLINTH, PLINTH) / height
    wide = min(miniature.base / base, tall * WIDEST_STRETCH)
    return np.diag([wide, wide, tall, 1])


def _posture(look: Look, stance: Stance, lag: float = 0.0) -> Posture:
    """A rig strikes with the left hand, unless there is a blade in the right."""
    blade_in_hand = any(mount == "hand" and "muzzle" not in gear for mount, gear in carried(look))
    rig = kit.rig_of(look.build)
    if blade_in_hand:
        rig = rig | {"ready": rig["ready"] | rig.get("blade", {})}
    return posture_of(rig, stance, blade_in_hand and stance.motion is Motion.SWING, lag)


def _unlit(member: Member, stance: Stance) -> tuple[str, ...]:
    if ruin_of(stance):
        return ("jet", "beam", "blade")
    flying = stance.motion is Motion.WALK and "flies" in kit.rig_of(member.look.build)
    return () if flying or stance.motion is Motion.JUMP else ("jet",)


def _standing(member: Member, stance: Stance, finish: Finish, lag: float) -> tuple[list[Mesh], float]:
    """A member's faces joint by joint, and how far it must be raised to stand on the ground."""
    joints = skeleton(member.look.build)
    posture = _posture(member.look, stance, lag)
    ruin = ruin_of(stance)
    known: dict[str, Floats] = {}

    def bent(meshes: dict[str, Mesh]) -> list[Mesh]:
        kept = [joint for joint in meshes if not (ruin and joint == "stand")]
        return [meshes[joint].moved(placed(joints, posture, joint, known)) for joint in kept]

    own, gear = map(bent, body(member.look, finish))
    heights = np.concatenate([mesh.corners[~mesh.glows, :, 2] for mesh in own])
    lowest = float(np.quantile(heights, BURIED * ruin**3) if ruin else heights.min())
    return own + gear, -lowest * (ruin**2 if "flies" in kit.rig_of(member.look.build) else 1)


def _figure(miniature: Miniature, stance: Stance, fine: bool) -> Mesh:
    """All of its members, on top of where the base is."""
    ruin = ruin_of(stance)
    fitting = _fitting(miniature)
    fitting[:3] *= 1 + (WRECK_SIZE - 1) * ruin
    fitting[2, 3] = PLINTH * (1 - ruin)
    wholes = []
    for number, member in enumerate(members(miniature.look)):
        scatter = np.eye(4)
        scatter[:3, :3] = rotation(0, 0, ruin * number * SCATTER * (-1) ** number)
        place = fitting @ member.place @ scatter
        scale = max(round(float(fitting[0, 0] * member.place[2, 2]), 1), LEAST_SCALE)
        finish = Finish(miniature.side, fine, scale, stance.damage >= damage.BATTERED, _unlit(member, stance))
        meshes, lift = _standing(member, stance, finish, number * LAG)
        place[2, 3] += lift * place[2, 2]
        wholes.append(joined(meshes).moved(place))
    whole = joined(wholes)
    z = whole.corners[..., 2]
    crushed = min(WRECK_HEIGHT * max(miniature.base, miniature.height) / z.max(), 1)
    z *= 1 + (crushed - 1) * ruin**3
    z.clip(GROUND, out=z)
    return whole._replace(normals=unit(whole.normals))


@lru_cache(48)
def posed(miniature: Miniature, stance: Stance, fine: bool = False) -> Posed:
    """A `fine` one has more faces, for looking at closely."""
    ruin = ruin_of(stance)
    is_standee = miniature.look.style.standee
    figure = standees.figure(miniature, stance) if is_standee else _figure(miniature, stance, fine)
    wounds = damage.wounds(figure, stance.damage)[:: 3 if is_standee else 1]  # all of a card's are in view
    if stance.damage:
        figure = damage.sooted(figure, stance.damage)
    if ruin:
        figure = damage.charred(figure, ruin)
    meshes = [figure]
    if ruin > 0.7:
        meshes.append(damage.debris(miniature))
    else:
        shrunk = 1 - ruin**2
        meshes.append(base_of(miniature.base, miniature.side, fine).moved(np.diag([shrunk, shrunk, 1 - ruin, 1])))
    whole = joined(meshes)
    if stance.pose is Pose.DONE:
        whole = whole._replace(colors=whole.colors * stance.pose.brightness)
    return Posed(whole, wounds)


def faces(miniature: Miniature, stance: Stance, facing: float) -> tuple[Floats, Floats]:
    """Corners of the shape (faces, 4, 3), in inches about its feet, and each face's color from 0 to 255."""
    mesh = posed(miniature.modelled, stance).mesh
    return mesh.corners @ rotation(0, 0, facing).T, mesh.colors


def muzzle(miniature: Miniature, facing: float) -> tuple[float, float, float]:
    """Where its shots start as it recoils, in inches about its feet."""
    leader, *_ = members(miniature.look)
    aiming = Stance(motion=Motion.RECOIL)
    guns = [f"{mount} {gear['muzzle']}" for mount, gear in carried(leader.look) if "muzzle" in gear]
    joint, *place = (guns[0] if guns else kit.build(leader.look.build).get("muzzle", USUAL_MUZZLE)).split()
    point = placed(skeleton(leader.look.build), _posture(leader.look, aiming), joint, {}) @ np.array([*place, 1], float)
    _, lift = _standing(leader, aiming, Finish(miniature.side, False), 0)
    point[2] += lift
    x, y, z = (rotation(0, 0, facing) @ (_fitting(miniature) @ leader.place @ point)[:3]).tolist()
    return x, y, z + PLINTH
