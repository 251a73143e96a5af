"""What floors mean under every rule system: which one a thing comes to rest on, and that no blow passes through one."""

from game.table.figure import EPSILON, Figure
from game.table.layout import Point, Position
from game.table.plan import Piece
from game.table.table import Table

NO_BLOW_THROUGH_A_FLOOR = (
    "No blow passes through a floor. Units more than a step apart in height cannot strike each other if a raised "
    "piece lies on the line between their middles. They can over its edge."
)


def position_of(table: Table, figure: Figure) -> Position:
    """Where a figure stands, as an order would name it."""
    return table.position(figure.at, figure.feet)


def shortest_name(table: Table, position: Position) -> Position:
    """The same surface, without a height if it is the highest top."""
    return position if len(position) == 2 else table.position(position[:2], table.floor(position))


def figure_at(table: Table, position: Position, like: Figure) -> Figure:
    """A figure of the same size as another, on the surface that a position names."""
    return Figure(position[0], position[1], table.floor(position), like.base, like.height)


def positions_over(table: Table, point: Point) -> list[Position]:
    """Each surface over a point, lowest first."""
    if not table.storeyed:
        return [point]
    return [table.position(point, surface) for surface in table.surfaces(point)]


def settled(table: Table, point: Point, feet: float) -> Position:
    """The surface at a point that is reached from some height by a step or a fall, or failing that the lowest."""
    if not table.storeyed:
        return point
    surfaces = table.surfaces(point)
    within_a_step = [surface for surface in surfaces if surface <= feet + table.rules.step + EPSILON]
    return table.position(point, max(within_a_step, default=surfaces[0]))


def landed(table: Table, figure: Figure) -> Figure:
    """A figure that is in the air, once it has come straight down."""
    return figure_at(table, settled(table, figure.at, figure.feet - table.rules.step), figure)


def headroom(table: Table, figure: Figure) -> float:
    """How far a figure could rise before it struck something."""
    near = table.plan.around(figure.at, figure.base / 2 - EPSILON) if table.storeyed else []
    bottoms = [piece.bottom for piece, _ in near if piece.bottom >= figure.head - EPSILON]
    return min(bottoms, default=float("inf")) - figure.head


def floor_between(table: Table, one: Figure, other: Figure) -> Piece | None:
    """The raised piece that keeps two figures from touching. Those within a step in height have none between them."""
    if not table.storeyed or abs(one.feet - other.feet) <= table.rules.step + EPSILON:
        return None
    return table.slab_between(one, other)


def blow_fault(table: Table, attacker: Figure, target: Figure) -> str:
    """Why a blow cannot pass from one figure to another that is in its reach, or nothing."""
    floor = floor_between(table, attacker, target)
    return f"No blow passes through the {floor.part or floor.name}" if floor else ""
