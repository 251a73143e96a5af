"""Small questions that every rule asks of a suit."""

from game.engine.components import Disabled, Unit
from game.engine.orders import Kind, Option, Order, Refusal
from game.engine.victory import fighting
from game.engine.world import World
from game.rulesets.falling_stars.components import Carried, Pace
from game.table.figure import EPSILON, Figure, distance


def name(world: World, uid: str) -> str:
    return world.get(uid, Unit).name


def active(world: World, uid: str) -> bool:
    return world.has(uid, Figure) and not world.has(uid, Disabled)


def leads(world: World, uid: str) -> bool:
    return world.get(uid, Unit).leader


def fighters(world: World, side: int | None = None) -> list[str]:
    return [uid for uid, _ in fighting(world, side)]


def body(world: World, uid: str) -> Figure:
    """Where a suit is measured to. A carried suit is where its carrier is."""
    carried = world.maybe(uid, Carried)
    return world.get(carried.by if carried else uid, Figure)


def within(world: World, a: str, b: str, inches: float) -> bool:
    """Near enough, with no wall between."""
    here, there = body(world, a), body(world, b)
    return distance(here, there) <= inches + EPSILON and world.table.sight(here, there).visible


def short_of(world: World, uid: str, ap: int) -> str:
    left = world.get(uid, Pace).ap
    return f"That costs {ap} AP, and it has {left}" if ap > left else ""


def pay(world: World, uid: str, ap: int) -> None:
    pace = world.get(uid, Pace)
    world.set(uid, pace._replace(ap=pace.ap - ap))


def action(world: World, order: Order, label: str, ap: int, detail: str = "", refusal: str = "") -> Option:
    """A button that costs AP."""
    words = " · ".join(filter(None, (f"{ap} AP" if ap else "free", detail)))
    return Option(Kind.PICK, order, label, words, refusal=refusal or short_of(world, order.unit, ap))


def chosen(options: list[Option], order: Order) -> Option:
    """The option that an order picks, or a Refusal that says what is wrong with it."""
    option = next((option for option in options if option.order == order), None)
    if option is None:
        offered = ", ".join(option.label for option in options if not option.refusal)
        raise Refusal(f"Choose from: {offered}" if offered else "It cannot do that now")
    if option.refusal:
        raise Refusal(option.refusal)
    return option
