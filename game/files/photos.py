"""Photos and plans, made small enough to travel inside a map."""

import base64
import io
import warnings
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from game.schema import InputError

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
PHONE_SUFFIXES = (".heic", ".heif")  # photos that we cannot read, and know for what they are
MOST_PIXELS = 2048  # along a side
FORMATS = ("PNG", "JPEG", "WEBP")


def is_photo(path: Path) -> bool:
    """By its name alone."""
    return path.suffix.lower() in (*SUFFIXES, *PHONE_SUFFIXES)


def packed(picture: Image.Image) -> str:
    """An RGB picture as a JPEG in base64, no larger than a map needs."""
    small = picture.copy()
    small.thumbnail((MOST_PIXELS, MOST_PIXELS))
    file = io.BytesIO()
    small.save(file, "JPEG", quality=80)
    return base64.b64encode(file.getvalue()).decode()


def unpacked(encoded: str) -> Image.Image:
    """The picture that a map keeps. Raises InputError."""
    try:
        content = base64.b64decode(encoded)
    except ValueError:
        content = b""
    return _upright(content, "The map's photo")


def read_photo(path: Path) -> str:
    """A photo as a map keeps it: the right way up, and without the camera's notes. Raises InputError or OSError."""
    return packed(_upright(path.read_bytes(), path.name))


def _upright(content: bytes, name: str) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):  # of a great size, or of damaged notes
            picture = Image.open(io.BytesIO(content), formats=FORMATS)
            picture.draft("RGB", (MOST_PIXELS, MOST_PIXELS))
            return _on_paper(ImageOps.exif_transpose(picture))
    except UnidentifiedImageError:
        raise InputError(f"{name} is not a PNG, JPEG or WebP picture; export it as one of those") from None
    except Image.DecompressionBombError:
        raise InputError(f"{name} has too many pixels; export it at a smaller size") from None
    except (OSError, ValueError, SyntaxError):
        raise InputError(f"{name} is damaged or cut short") from None


def _on_paper(picture: Image.Image) -> Image.Image:
    """A plan may be black lines on nothing, or a scan in 16 bits."""
    if picture.mode == "I;16":
        picture = picture.point(lambda value: value / 256)
    paper = Image.new("RGB", picture.size, "white")
    layer = picture.convert("RGBA")
    paper.paste(layer, mask=layer)
    return paper
