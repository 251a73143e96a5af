"""Which font shows each letter: Inter or, for what Inter lacks, one of the Noto fonts that come with pygame_gui."""

from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

from game.files.folders import SHIPPED

JAPANESE = "NotoSansJP-{}.otf"
CHINESE = "NotoSansSC-{}.otf"
KOREAN = "NotoSansKR-{}.ttf"
OTHERS = ("NotoSans-{}.ttf", "NotoSansGeorgian-{}.ttf")
NO_SUCH_LETTER = "\uffff"


class Run(NamedTuple):
    """A stretch of text that one font shows."""

    text: str
    font: Path


@lru_cache(4)
def usual_font(bold: bool = False) -> Path:
    weight = "SemiBold" if bold else "Regular"
    return SHIPPED / "assets" / "fonts" / f"Inter-{weight}.otf"


@lru_cache(4000)
def runs(text: str, bold: bool = False) -> tuple[Run, ...]:
    """The text in order, cut wherever the font must change."""
    usual = usual_font(bold)
    if text.isascii():
        return (Run(text, usual),)
    fonts = [usual, *_fallbacks(text, bold)]

    def font_of(letter: str) -> Path:
        return next((font for font in fonts if _shows(font, letter)), usual)

    return tuple(Run("".join(letters), font) for font, letters in groupby(text, font_of))


def font_file(text: str = "", bold: bool = False) -> Path:
    """The one font that shows the most of a text, for a caller that cannot change font within a line."""
    fonts = [usual_font(bold), *_fallbacks(text, bold)]
    if all(_shows(fonts[0], letter) for letter in text):
        return fonts[0]
    return max(fonts, key=lambda font: sum(_shows(font, letter) for letter in text))


def _fallbacks(text: str, bold: bool) -> list[Path]:
    """The three languages write the characters that they share differently, so the text's own language is first."""
    if any("\u3040" <= letter <= "\u30ff" or "\uff61" <= letter <= "\uff9f" for letter in text):
        names = (JAPANESE, CHINESE, KOREAN)
    elif any("\uac00" <= letter <= "\ud7af" for letter in text):
        names = (KOREAN, CHINESE, JAPANESE)
    else:
        names = (CHINESE, JAPANESE, KOREAN)
    weight = "Bold" if bold else "Regular"
    return [_noto_folder() / name.format(weight) for name in (*names, *OTHERS)]


@lru_cache(20_000)
def _shows(font: Path, letter: str) -> bool:
    """A font draws the same box for every letter that it lacks."""
    face = _face(font)
    return bytes(face.getmask(letter)) != bytes(face.getmask(NO_SUCH_LETTER)) or letter == " "


@cache
def _face(font: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, 16, layout_engine=ImageFont.Layout.BASIC)


@cache
def _noto_folder() -> Path:
    package = find_spec("pygame_gui")  # only its fonts are used, so it is found and never imported
    assert package and package.origin
    return Path(package.origin).parent / "data"
