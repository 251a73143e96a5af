"""The details of one entry's shape: its size and angle, its points, or a ruin's numbers."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Vector2
from shapely import affinity

from game.client.editor import handles
from game.client.editor.canvas import Canvas
from game.client.editor.entries import Goal, Item, Thing, area_of
from game.client.editor.resizing import frame_of, framed, side_limits
from game.client.widgets import controls
from game.client.widgets.form import Form
from game.engine.options import Choice
from game.lab.sheet import smallest_box
from game.schema import InputError
from game.table import shapes
from game.table.layout import Compound, Point, Shape
from game.table.ruin import Ruin

MOST_POINTS = 40
RUIN_SHAPES = (Choice("l", "L"), Choice("u", "U"))
ANY_LEVEL = Choice("", "Any level")
Update = Callable[..., None]


def draw(form: Form, canvas: Canvas, item: Item, thing: Thing) -> None:
    def update(**values: Any) -> None:
        canvas.change({item: thing.model_copy(update=values)})

    def update_part(key: str, **values: Any) -> None:
        update(**{key: getattr(thing, key).model_copy(update=values)})

    if isinstance(thing, Compound):
        _draw_compound(form, canvas, item, thing)
        return
    if rect := thing.rect:
        width, depth = rect.size
        form.numbers("Size", {"Width": width, "Depth": depth}, lambda *size: update_part("rect", size=size))
        form.numbers("Angle", {"Angle": rect.angle}, lambda angle: update_part("rect", angle=angle))
    elif circle := thing.circle:
        form.numbers("Radius", {"Radius": circle.radius}, lambda radius: update_part("circle", radius=radius))
    elif line := thing.line:
        form.numbers("Width", {"Width": line.width}, lambda width: update_part("line", width=width))
        controls.switch(
            form.ui, form.row(), "Curved", line.curved, partial(update_part, "line", curved=not line.curved)
        )
    else:
        _draw_polygon_size(form, canvas, item, thing)
    if isinstance(thing, Goal):
        _draw_level(form, canvas, thing, update)
    elif thing.polygon or thing.line:
        _draw_points(form, canvas, item, thing)
    else:
        corners = thing.outline()[:: 2 if thing.circle else 1]
        as_polygon = partial(update, rect=None, circle=None, polygon=tuple(map(shapes.tidy, corners)))
        form.ui.button(form.row(), "Edit its corners", as_polygon, size=13)


def _draw_compound(form: Form, canvas: Canvas, item: Item, compound: Compound) -> None:
    frame = frame_of(compound)
    least, most = side_limits(compound)

    def resize(width: float, depth: float) -> None:
        if any(new != old and not least <= new <= most for new, old in zip((width, depth), frame.size, strict=True)):
            raise InputError(f"A side can be from {least:g} to {most:g} inches")
        canvas.change({item: framed(compound, frame.at, (width, depth))})

    def rebuild(ruin: Ruin) -> None:
        canvas.change({item: compound.model_copy(update={"ruin": ruin, "kit": None})})

    def turn_to(angle: float) -> None:
        canvas.change({item: shapes.turned(compound, angle - compound.angle, frame.at)})

    form.numbers("Size", dict(zip(("Width", "Depth"), frame.size, strict=True)), resize)
    form.numbers("Angle", {"Angle": compound.angle}, turn_to)
    if compound.ruin:
        _draw_ruin(form, compound.ruin, rebuild)


def _draw_ruin(form: Form, ruin: Ruin, replace: Callable[[Ruin], None]) -> None:
    def change(key: str, value: Any) -> None:
        replace(ruin.model_copy(update={key: value}))

    def reshape(shape: str) -> None:
        replace(ruin.model_copy(update={"shape": shape, "doors": min(ruin.doors, walls[shape])}))

    walls = {"l": 2, "u": 3}
    form.heading("Walls and floors")
    controls.segments(form.ui, form.row("Walls"), RUIN_SHAPES, ruin.shape, reshape)
    for label, least, most in (("Storeys", 1, 5), ("Windows", 0, 10), ("Doors", 0, walls[ruin.shape])):
        key = label.lower()
        controls.stepper(form.ui, form.row(label), label, getattr(ruin, key), least, most, partial(change, key))
    form.numbers("Each storey", {"Height of a storey": ruin.storey_height}, partial(change, "storey_height"))
    flip = partial(change, "footprint", not ruin.footprint)
    controls.switch(form.ui, form.row(), "Its footprint blocks sight across it", ruin.footprint, flip)


def _draw_polygon_size(form: Form, canvas: Canvas, item: Item, polygon: Shape) -> None:
    """That of the rectangle round it: the smallest, as on the set-up sheet, unless its angle has been typed."""
    angle = canvas.angles.get(polygon)
    if angle is None:
        angle = smallest_box(area_of(polygon)).angle
    west, south, east, north = affinity.rotate(area_of(polygon), -angle, (0, 0)).bounds
    middle = Vector2(west + east, south + north) / 2

    def reframe(width: float, depth: float, new_angle: float) -> None:
        def move(point: Point) -> Point:
            across, along = Vector2(point).rotate(-angle) - middle
            stretched = Vector2(across * width / (east - west), along * depth / (north - south))
            x, y = middle.rotate(angle) + stretched.rotate(new_angle)
            return x, y

        if min(width, depth) < shapes.LEAST_SIZE:
            raise InputError(f"A side must be {shapes.LEAST_SIZE}″ or more")
        new = shapes.mapped(polygon, move)
        canvas.change({item: new})
        canvas.angles[new] = new_angle

    size = {"Width": round(east - west, 1), "Depth": round(north - south, 1)}
    form.numbers("Size", size, lambda width, depth: reframe(width, depth, angle))
    form.numbers("Angle", {"Angle": angle}, partial(reframe, east - west, north - south))


def _draw_points(form: Form, canvas: Canvas, item: Item, shape: Shape) -> None:
    points = handles.points_of(shape)

    def move(index: int, east: float, north: float) -> None:
        canvas.change({item: handles.with_points(shape, (*points[:index], (east, north), *points[index + 1 :]))})

    for index, (east, north) in enumerate(points[:MOST_POINTS]):
        name = f"Point {index + 1}" if shape.line else f"Corner {index + 1}"
        form.numbers(name, {f"{name} east": east, f"{name} north": north}, partial(move, index))


def _draw_level(form: Form, canvas: Canvas, goal: Goal, update: Update) -> None:
    heights = {*canvas.view.table.surfaces(goal.circle.at), *([] if goal.z is None else [goal.z])}
    levels = [Choice(str(float(z)), f"{z:g}″ up" if z else "The ground") for z in sorted(heights)]
    chosen = "" if goal.z is None else str(goal.z)
    form.select("Held from", [ANY_LEVEL, *levels], chosen, lambda key: update(z=float(key) if key else None))
