"""The file's picture, made small enough to travel inside a map and its records."""

import base64
import io
import warnings
from pathlib import Path

from PIL import Image

from game.files.photos import packed
from game.schema import InputError


def ground_picture(encoded: str, path: Path) -> str:
    """A picture in base64 as a smaller JPEG in base64. Raises InputError, naming `path`, if it cannot be read."""
    try:
        content = base64.b64decode(encoded.rpartition(",")[2])
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(io.BytesIO(content))
    except Image.DecompressionBombError:
        megapixels = 2 * (Image.MAX_IMAGE_PIXELS or 0) // 1_000_000
        cause = f"the picture is too large, at over {megapixels} million pixels"
        raise InputError(f"{path}: image: {cause}; export the map with fewer pixels to a square") from None
    except (OSError, ValueError):
        raise InputError(f"{path}: image: it is not a picture in base64") from None
    try:
        opaque = picture.convert("RGB")
    except (OSError, ValueError, SyntaxError):
        raise InputError(f"{path}: image: the picture is damaged or cut short") from None
    return packed(opaque)
