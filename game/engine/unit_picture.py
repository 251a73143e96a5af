"""The picture that a unit file keeps of its miniature, in base64."""

import base64
import io
import warnings
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = ("PNG", "JPEG", "WEBP")
MOST_BYTES = 500_000  # more than the hangar makes of any picture
MOST_PIXELS = 1024  # along a side
ADVICE = "choose one in the Hangar, which makes it small and puts it in the file"


def checked(encoded: str) -> str:
    """For validators: the text without the spaces that folding it leaves, if it is a picture."""
    compact = "".join(encoded.split())
    if compact:
        opened(compact)
    return compact


@lru_cache(100)
def opened(encoded: str) -> "Image":
    """In RGBA. It is shared, and must not be changed. Raises ValueError."""
    from PIL import Image, ImageOps  # here, since most files have no picture

    try:
        content = base64.b64decode(encoded, validate=True)
    except ValueError:
        raise ValueError(f"this must be the picture itself, in base64; {ADVICE}") from None
    too_large = ValueError(f"it is over {MOST_BYTES // 1000} kB or {MOST_PIXELS:,} pixels a side; {ADVICE}")
    if len(content) > MOST_BYTES:
        raise too_large
    try:
        with warnings.catch_warnings(action="ignore"):  # of a great size, or of damaged notes
            picture = Image.open(io.BytesIO(content), formats=FORMATS)
            if max(picture.size) <= MOST_PIXELS:
                return ImageOps.exif_transpose(picture).convert("RGBA")
    except Image.DecompressionBombError:
        pass
    except (OSError, ValueError, SyntaxError):
        raise ValueError(f"it is damaged, or is not a PNG, JPEG or WebP picture; {ADVICE}") from None
    raise too_large
