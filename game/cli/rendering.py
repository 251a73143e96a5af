"""The command that makes a picture of a map."""

import io
import re
from pathlib import Path
from typing import Annotated

import typer

from game.cli.common import Rules, chosen_rules
from game.files.folders import check_output, write_atomically
from game.schema import InputError

FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP"}
SIDES = range(16, 8193)  # pixels


def pixel_size(text: str, sides: range = SIDES) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not found:
        raise InputError(f"--size is a width and a height in pixels, such as 1920x1080, not {text!r}")
    width, height = map(int, found.groups())
    if width not in sides or height not in sides:
        raise InputError(f"--size must be from {sides[0]} to {sides[-1]} pixels each way, not {width}x{height}")
    return width, height


def render(
    map: Annotated[str, typer.Argument(help="A name or a path.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The picture to write: PNG, JPEG or WebP.")],
    size: Annotated[str, typer.Option(metavar="WxH", help="In pixels.")] = "1920x1080",
    turn: Annotated[int, typer.Option(min=-360, max=360, help="Degrees. At 0, north is up.")] = -16,
    tilt: Annotated[int, typer.Option(min=15, max=90, help="Degrees. At 90, it looks straight down.")] = 47,
    rules: Rules = None,
) -> None:
    """Make a picture of a map, with no window."""
    from game.files.catalog import find, load_map
    from game.render.stills import table_picture

    pixels = pixel_size(size)
    kind = FORMATS.get(out.suffix.lower())
    if kind is None:
        raise InputError(f"{out} must end in one of {', '.join(FORMATS)}")
    check_output(out, find("map", map))
    chosen = chosen_rules(rules)
    picture = table_picture(load_map(map, chosen.rules.table if chosen else None), pixels, turn, tilt)
    encoded = io.BytesIO()
    picture.save(encoded, kind, quality=92)
    write_atomically(out, encoded.getvalue())
