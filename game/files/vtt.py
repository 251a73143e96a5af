"""Importing Universal VTT maps (.dd2vtt, .uvtt, .df2vtt): JSON in grid squares, with y down and no heights."""

import base64
import io
from pathlib import Path
from typing import Annotated, Any

import shapely
from pydantic import BaseModel, ConfigDict, Field

from game.files.document import Document, load_json
from game.schema import InputError, Number
from game.table.layout import Layout, Point
from game.table.plan import convex_parts, corners, polygons

THICKNESS = 0.25
MOST_PIXELS = 2048


class _Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class _Xy(_Part):
    x: Number
    y: Number


class _Resolution(_Part):
    map_origin: _Xy = _Xy(x=0, y=0)
    map_size: _Xy


class _Portal(_Part):
    bounds: tuple[_Xy, _Xy]
    closed: bool = True


class _Vtt(_Part):
    resolution: _Resolution
    line_of_sight: Annotated[list[list[_Xy]], Field(max_length=20_000)] | None = None
    objects_line_of_sight: Annotated[list[list[_Xy]], Field(max_length=20_000)] | None = None
    portals: Annotated[list[_Portal], Field(max_length=20_000)] | None = None
    image: str | None = None


def _ground(encoded: str, path: Path) -> str:
    """The picture, small enough to travel inside the map and its records."""
    from PIL import Image

    try:
        image = Image.open(io.BytesIO(base64.b64decode(encoded.rpartition(",")[2]))).convert("RGB")
    except (OSError, ValueError, Image.DecompressionBombError):
        raise InputError(f"{path}: image: it is not a picture in base64") from None
    image.thumbnail((MOST_PIXELS, MOST_PIXELS))
    image.save(packed := io.BytesIO(), "JPEG", quality=80)
    return base64.b64encode(packed.getvalue()).decode()


def _pieces(area: Any, kind: str, name: str, height: float) -> list[dict[str, Any]]:
    found = []
    for part in polygons(shapely.set_precision(area.simplify(0.01), 0.001)):
        for ring in convex_parts(part) if part.interiors or len(part.exterior.coords) > 900 else [corners(part)]:
            if shapely.Polygon(ring).area > 1e-4:
                found.append({"name": name, "kind": kind, "height": height, "polygon": ring})
    return found


def read_vtt(path: Path, scale: float = 1.5, wall_height: float = 3.0, object_height: float = 1.5) -> Layout:
    """`scale` is inches to a grid square. Open doors are left out, and a closed outline of an object is filled."""
    vtt = load_json(path, 200_000_000).read(_Vtt)
    origin, squares = vtt.resolution.map_origin, vtt.resolution.map_size

    def points(line: Any) -> list[Point]:
        return [((p.x - origin.x) * scale, (squares.y - (p.y - origin.y)) * scale) for p in line]

    def thick(line: Any) -> Any:
        return shapely.LineString(points(line)).buffer(
            THICKNESS / 2, cap_style="square", join_style="mitre", mitre_limit=2
        )

    terrain = [p for line in vtt.line_of_sight or () if line[1:] for p in _pieces(thick(line), "wall", "", wall_height)]
    terrain += [
        p for door in vtt.portals or () if door.closed for p in _pieces(thick(door.bounds), "wall", "door", wall_height)
    ]
    for line in (line for line in vtt.objects_line_of_sight or () if line[1:]):
        closed = len(line) > 3 and line[0] == line[-1]
        terrain += _pieces(
            shapely.make_valid(shapely.Polygon(points(line))) if closed else thick(line),
            "rock",
            "object",
            object_height,
        )
    size = (round(squares.x * scale, 3), round(squares.y * scale, 3))
    if not 6 <= min(size) <= max(size) <= 240:
        raise InputError(
            f"{path}: at {scale:g}″ a square the table is {size[0]:g} × {size[1]:g}″; "
            "choose a scale that gives 6 to 240″"
        )
    data = {
        "name": path.stem[:80],
        "size": size,
        "terrain": terrain,
        "image": _ground(vtt.image, path) if vtt.image else "",
    }
    return Document(data, path).read(Layout)
