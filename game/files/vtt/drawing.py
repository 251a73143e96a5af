"""What a Universal VTT file holds: JSON in grid squares, with y down and no heights."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field
from shapely import LineString

from game.files.document import Document, read_bytes
from game.schema import InputError, Number

MOST_BYTES = 200_000_000
MOST_LINES = 20_000
PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")  # how their files begin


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


class _File(_Part):
    resolution: _Resolution
    line_of_sight: Annotated[list[list[_Xy]], Field(max_length=MOST_LINES)] | None = None
    objects_line_of_sight: Annotated[list[list[_Xy]], Field(max_length=MOST_LINES)] | None = None
    portals: Annotated[list[_Portal], Field(max_length=MOST_LINES)] | None = None
    image: str | None = None


class Drawing(NamedTuple):
    """A file's lines, in inches on the table. A cropped export has some that are off it. `image` is base64."""

    size: tuple[float, float]
    walls: list[LineString]
    open_doors: list[LineString]
    closed_doors: list[LineString]
    objects: list[LineString]
    image: str


def read_drawing(path: Path, scale: float) -> Drawing:
    """A file at `scale` inches to a grid square. Raises InputError if it is damaged, or of another kind."""
    file = _document(path).read(_File)
    origin = file.resolution.map_origin
    squares = file.resolution.map_size

    def in_inches(line: Sequence[_Xy]) -> LineString:
        return LineString([((p.x - origin.x) * scale, (squares.y - (p.y - origin.y)) * scale) for p in line])

    portals = [portal for portal in file.portals or () if len({(end.x, end.y) for end in portal.bounds}) == 2]
    return Drawing(
        size=(round(squares.x * scale, 3), round(squares.y * scale, 3)),
        walls=[in_inches(line) for line in file.line_of_sight or () if len(line) > 1],
        open_doors=[in_inches(portal.bounds) for portal in portals if not portal.closed],
        closed_doors=[in_inches(portal.bounds) for portal in portals if portal.closed],
        objects=[in_inches(line) for line in file.objects_line_of_sight or () if len(line) > 1],
        image=file.image or "",
    )


def _document(path: Path) -> Document:
    content = read_bytes(path, MOST_BYTES)
    if content.startswith(PICTURES):
        raise _another_kind(path, "it is a picture, which has no walls in it")
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        if error.doc.lstrip().startswith("{"):
            cause = f"it is damaged or cut short, and is not JSON: {error.msg}"
            raise InputError(f"{path}, line {error.lineno}: {cause}") from None
        raise _another_kind(path, "it is not JSON" if content.strip() else "it is empty") from None
    except (ValueError, RecursionError):
        raise _another_kind(path, "it is not JSON") from None
    if not isinstance(data, dict) or "resolution" not in data:
        raise _another_kind(path, "it is JSON, but 'resolution' is missing")
    return Document(data, path)


def _another_kind(path: Path, why: str) -> InputError:
    return InputError(f"{path}: this is not a Universal VTT file ({why}); export the map as .dd2vtt, .uvtt or .df2vtt")
