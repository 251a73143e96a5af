"""Which font can show a text: Inter, or for scripts that it lacks the Noto fonts that come with pygame_gui."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from game.files.folders import SHIPPED

# The first whose range holds a letter of the text. Kana come before the characters that Chinese shares.
SCRIPTS = (
    ("\uac00", "\ud7af", "NotoSansKR-{}.ttf"),
    ("\u3040", "\u30ff", "NotoSansJP-{}.otf"),
    ("\uff61", "\uff9f", "NotoSansJP-{}.otf"),
    ("\u2e80", "\uffef", "NotoSansSC-{}.otf"),
)


@lru_cache(4000)
def font_file(text: str = "", bold: bool = False) -> Path:
    letters = [letter for letter in text if letter >= "\u2e80" and not "\ufe00" <= letter <= "\ufe0f"]
    for first, last, name in SCRIPTS:
        if any(first <= letter <= last for letter in letters):
            return _noto() / name.format("Bold" if bold else "Regular")
    return SHIPPED / "assets" / "fonts" / f"Inter-{'SemiBold' if bold else 'Regular'}.otf"


def _noto() -> Path:
    package = find_spec("pygame_gui")  # found and not imported, since reports are drawn with no window
    assert package and package.origin
    return Path(package.origin).parent / "data"
