"""Photos and plans, made small enough to travel inside a map or a unit file."""

import base64
import io
import warnings
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from game.engine.unit_picture import FORMATS
from game.schema import InputError

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
PHONE_SUFFIXES = (".heic", ".heif")  # photos that we cannot read, and know for what they are
MOST_PIXELS = 2048  # along a side
MINIATURE_PIXELS = 480  # along a side, which is 300 to the inch on a printed card
FAINTEST = 24  # the alpha under which the margin of a cut-out counts as clear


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
    return _on_paper(_upright(content, "The map's photo"))


def read_photo(path: Path) -> str:
    """A photo as a map keeps it: the right way up, and without the camera's notes. Raises InputError or OSError."""
    return packed(_on_paper(_upright(path.read_bytes(), path.name)))


def read_miniature(path: Path) -> Image.Image:
    """A photo of a miniature, the right way up and without any clear margin. Raises InputError or OSError."""
    picture = _upright(path.read_bytes(), path.name)
    filled = picture.getchannel("A").point(lambda alpha: 255 * (alpha >= FAINTEST)).getbbox()
    if filled is None:
        raise InputError(f"{path.name} is transparent all over")
    picture = picture.crop(filled)
    picture.thumbnail((MOST_PIXELS, MOST_PIXELS))
    return picture


def packed_miniature(picture: Image.Image) -> str:
    """An RGBA picture as a unit file keeps it: a small WebP in base64, without the camera's notes."""
    small = picture.copy()
    small.thumbnail((MINIATURE_PIXELS, MINIATURE_PIXELS), Image.Resampling.LANCZOS)
    file = io.BytesIO()
    small.save(file, "WEBP", quality=80, alpha_quality=80)
    return base64.b64encode(file.getvalue()).decode()


def _upright(content: bytes, name: str) -> Image.Image:
    """In RGBA."""
    try:
        with warnings.catch_warnings(action="ignore"):  # of a great size, or of damaged notes
            picture = Image.open(io.BytesIO(content), formats=FORMATS)
            picture.draft("RGB", (MOST_PIXELS, MOST_PIXELS))
            upright = ImageOps.exif_transpose(picture)
            if upright.mode == "I;16":  # a scan in 16 bits
                upright = upright.point(lambda value: value / 256)
            return upright.convert("RGBA")
    except UnidentifiedImageError:
        raise InputError(f"{name} is not a PNG, JPEG or WebP picture; export it as one of those") from None
    except Image.DecompressionBombError:
        raise InputError(f"{name} has too many pixels; export it at a smaller size") from None
    except (OSError, ValueError, SyntaxError):
        raise InputError(f"{name} is damaged or cut short") from None


def _on_paper(picture: Image.Image) -> Image.Image:
    """A plan may be black lines on nothing."""
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    return paper
