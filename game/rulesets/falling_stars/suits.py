"""Small questions that every rule asks of a suit."""

from game.engine.components import Disabled, Unit
from game.engine.floors import floor_between
from game.engine.options import Kind, Option
from game.engine.orders import Order
from game.engine.victory import fighting
from game.engine.world import World
from game.rulesets.falling_stars.components import Carried, Pace
from game.table.figure import EPSILON, Figure, distance


def name(world: World, uid: str) -> str:
    return world.get(uid, Unit).name


def active(world: World, uid: str) -> bool:
    """Whether a suit is on the table and still in the fight."""
    return world.has(uid, Figure) and not world.has(uid, Disabled)


def leads(world: World, uid: str) -> bool:
    """Whether its side loses if this suit falls."""
    return world.get(uid, Unit).leader


def fighters(world: World, side: int | None = None) -> list[str]:
    """The active suits, of one side or of all."""
    return [uid for uid, _ in fighting(world, side)]


def foes(world: World, uid: str) -> list[str]:
    """The active suits of every other side."""
    return [foe for foe, _ in world.enemies(world.side(uid)) if not world.has(foe, Disabled)]


def body(world: World, uid: str) -> Figure:
    """Where a suit is measured to. A carried suit is where its carrier is."""
    carried = world.maybe(uid, Carried)
    return world.get(carried.by if carried else uid, Figure)


def within(world: World, uid: str, other: str, inches: float) -> bool:
    """Whether two suits are that near, with no wall between."""
    here = body(world, uid)
    there = body(world, other)
    return distance(here, there) <= inches + EPSILON and world.table.sight(here, there).visible


def can_touch(world: World, uid: str, other: str, inches: float) -> bool:
    """Whether two suits are `within` that reach, with no floor between either."""
    return within(world, uid, other, inches) and not floor_between(world.table, body(world, uid), body(world, other))


def short_of(world: World, uid: str, ap: int) -> str:
    """Why a suit cannot pay that many AP, or nothing."""
    left = world.get(uid, Pace).ap
    return f"That costs {ap} AP, and it has {left}" if ap > left else ""


def pay(world: World, uid: str, ap: int) -> None:
    pace = world.get(uid, Pace)
    world.set(uid, pace._replace(ap=pace.ap - ap))


def action(world: World, order: Order, label: str, ap: int, detail: str = "", refusal: str = "") -> Option:
    """A button that costs AP."""
    price = f"{ap} AP" if ap else "free"
    words = f"{price} · {detail}" if detail else price
    return Option(Kind.PICK, order, label, words, refusal=refusal or short_of(world, order.unit, ap))
