"""The d20 edition's components."""

from typing import NamedTuple

from game.engine.components import component


@component("d20-stats")
class Stats(NamedTuple):
    ranged: int
    melee: int
    evade: int
    save: int
    shield: int
    melee_shield: int


@component("d20-skill")
class Skill(NamedTuple):
    left: int
    full: int


@component("d20-volley")
class Volley(NamedTuple):
    """An attack order in progress. `queue` is who the present attack has yet to be rolled against."""

    target: str
    weapon: str
    left: int
    indirect: bool
    auto_hit: bool
    queue: tuple[str, ...] = ()
    unopposed: bool = False  # the defender fired instead of clashing


@component("d20-challenge")
class Challenge(NamedTuple):
    """The defender in a melee must choose how to meet the attack."""

    charge: bool


@component("d20-hit")
class Hit(NamedTuple):
    """A hit that has yet to meet Skill Defense and the save."""

    by: str
    target: str
    damage: int
    save: int
    pen: int
    cost: int
