"""A volley in the side panel, with a column for each shot."""

from collections.abc import Sequence

from pygame import FRect

from game.client import theme
from game.client.ui import Ui, columns
from game.engine.views import percent
from game.engine.volleys import Shot

HEADINGS = 92  # wide
ROW = 16
MOST = 5  # columns; a longer volley shows its first shots and its last


def draw(ui: Ui, x: float, top: float, width: float, shots: Sequence[Shot], verb: str) -> float:
    """Returns the height taken."""
    if not shots:
        return ROW * 3 + 10  # its room is kept while it is worked out
    numbered = list(enumerate(shots, 1))
    if len(numbered) > MOST:
        del numbered[MOST - 1 : -1]
    each_known = all(shot.hit is not None for shot in shots)
    headings = [
        "Shot: cost so far",
        "Its chance to hit" if each_known else "A hit by then",
        f"{verb.capitalize()} by then",
    ]
    rect = FRect(x, top, width, ROW * len(headings) + 6)
    ui.box(rect, theme.RAISED, 6)
    for row, heading in enumerate(headings):
        ui.text(heading, x + 6, top + 11 + ROW * row, 10.5, theme.MUTED)
    cells = columns(FRect(x + HEADINGS, top, width - HEADINGS - 2, rect.height), len(numbered), 0)
    for cell, (number, shot) in zip(cells, numbered, strict=True):
        hit = shot.hit if each_known and shot.hit is not None else shot.any_hit
        cost = f"#{number}: {shot.cost}" if len(numbered) < MOST else f"#{number}: {shot.cost}".replace(" ", "")
        figures = ((cost, theme.MUTED), (percent(hit), theme.TEXT), (percent(shot.destroy), theme.GOLD))
        for row, (words, color) in enumerate(figures):
            ui.text(
                words, cell.centerx, top + 11 + ROW * row, 11 if row else 10.5, color, align="center", width=cell.width
            )
    return rect.height + 4
