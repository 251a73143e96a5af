"""A look as a model: the members who share its base, each with its parts and gear sorted by joint."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from game.engine.components import Look, Style
from game.render.miniatures import kit
from game.render.miniatures.mesh import Mesh, painted
from game.render.miniatures.skeleton import ROOT, sides_of, skeleton
from game.render.miniatures.solids import Solid, rotation, solids_of
from game.render.raster import Floats

SPECK = 0.05  # inches; a coarse model leaves out smaller parts, unless they glow
OTHER_HAND = {"hand": "off-hand", "off-hand": "hand"}
BADGES = ("drum", "diamond", "prism", "box")  # as the sides' emblems are


class Member(NamedTuple):
    """One machine or soldier. `place` is a 4×4 matrix that sets it on the base."""

    look: Look
    place: Floats


class Finish(NamedTuple):
    """Which of a build's parts are wanted, and in whose colors."""

    side: int | None
    fine: bool
    scale: float = 1.0
    battered: bool = False
    unlit: tuple[str, ...] = ()  # the colors whose parts are left out


class Body(NamedTuple):
    """The faces on each joint. A figure stands on its `own` parts, whatever its `gear` may do."""

    own: dict[str, Mesh]
    gear: dict[str, Mesh]


def _place(entry: Mapping[str, Any]) -> Floats:
    matrix = np.eye(4)
    matrix[:3, :3] = rotation(0, 0, float(entry.get("yaw", 0))) * float(entry.get("scale", 1))
    matrix[:2, 3] = np.array(entry["at"], float)
    return matrix


@lru_cache(200)
def members(look: Look) -> tuple[Member, ...]:
    """The leader is first."""
    gear = {name: kit.kit()["gear"][name] for name in look.gear if name in kit.kit()["gear"]}
    own = look._replace(gear=tuple(name for name in look.gear if name in gear and "joins" not in gear[name]))
    leader = next((item["leader"] for item in gear.values() if "leader" in item), {"at": (0, 0)})
    entries = [
        *kit.build(look.build).get("group", [leader]),
        *(one for item in gear.values() for one in item.get("joins", ())),
    ]

    def look_of(entry: Mapping[str, Any]) -> Look:
        if "build" in entry:
            style = Style() if "paint" in entry else look.style._replace(head="", pack="")
            return Look(entry["build"], entry.get("paint", look.paint), tuple(entry.get("gear", ())), style)
        group = kit.build(look.build).get("group")
        return look_of(group[0]) if group else own

    return tuple(Member(look_of(entry), _place(entry)) for entry in entries)


@lru_cache(200)
def carried(look: Look) -> tuple[tuple[str, Any], ...]:
    """Each piece of a member's gear with its mount: the first that it lists which is free.

    A lone gun goes to the right hand, which is the one that shoots.
    """
    if kit.rig_of(look.build).get("unarmed"):
        return ()
    hung: list[tuple[str, Any]] = []
    for name in look.gear:
        gear = kit.kit()["gear"][name]
        taken = {mount for mount, _ in hung} - {ROOT, "torso", "head"}  # those carry any number of things
        if mount := next((mount for mount in gear["mounts"] if mount not in taken), None):
            hung.append((mount, gear))
    is_gun = {mount: "muzzle" in gear for mount, gear in hung}
    swapped = is_gun.get("off-hand") and not is_gun.get("hand")
    return tuple((OTHER_HAND.get(mount, mount) if swapped else mount, gear) for mount, gear in hung)


def _solids(lines: list[Any], finish: Finish) -> Iterator[Solid]:
    for line in kit.lines_of(lines):
        for solid in solids_of(line.replace("badge", BADGES[finish.side or 0]), finish.fine):
            too_small = not finish.fine and solid.breadth * finish.scale < SPECK and not kit.glows(solid.color)
            shot_off = solid.loose and finish.battered
            if not too_small and not shot_off and solid.color not in finish.unlit:
                yield solid


def _swapped_in(look: Look, kind: str, name: str, finish: Finish) -> list[Solid]:
    """A head or a pack of the owner's choosing, seated on this body."""
    seat = np.array(kit.build(look.build).get("seats", {}).get(kind, "0 0 0").split(), float)
    return [solid._replace(corners=solid.corners + seat) for solid in _solids(kit.part(f"{kind}s", name), finish)]


def _own_parts(look: Look, finish: Finish) -> dict[str, list[Solid]]:
    """By joint, all that is not gear."""
    joints = skeleton(look.build)
    build = kit.build(look.build)
    head, pack = (look.style.head, look.style.pack) if kit.takes_parts(look.build) else ("", "")
    own: dict[str, list[Solid]] = defaultdict(list)
    for name, lines in build.items():
        for joint in joints.keys() & sides_of(name):
            solids = _solids(lines, finish)
            own[joint] += map(Solid.mirrored, solids) if joint.startswith("right-") else solids
    if head:
        own["head"] = _swapped_in(look, "head", head, finish)
    if pack:
        own["back"] = []
    own["torso"] += _swapped_in(look, "pack", pack, finish) if pack else _solids(build.get("pack", []), finish)
    return own


@lru_cache(48)
def body(look: Look, finish: Finish) -> Body:
    gear: dict[str, list[Solid]] = defaultdict(list)
    for mount, item in carried(look):
        gear[mount] += _solids(item["parts"], finish)
    palette = kit.palette(look.paint, finish.side, look.style.colors)
    printed = "main" if look.style.marking else ""

    def meshes(by_joint: Mapping[str, list[Solid]]) -> dict[str, Mesh]:
        return {joint: painted(solids, palette, printed) for joint, solids in sorted(by_joint.items()) if solids}

    return Body(meshes(_own_parts(look, finish)), meshes(gear))
