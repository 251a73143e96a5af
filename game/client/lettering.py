"""Measuring, wrapping and rendering text in any mix of scripts. Sizes are in pixels."""

import math
import re
from functools import lru_cache
from pathlib import Path

import pygame

from game.client.theme import Color
from game.files.fonts import runs, usual_font
from game.schema import printable

LONGEST_LINE = 400  # letters
LARGE_TEXT = 40
SMALLEST_TEXT = 9
MOST_SHRUNK = 0.78  # of a text's size, to keep it whole


@lru_cache(64)
def _font(file: Path, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(file, size)


def _fineness(size: int) -> int:
    """Letters land on whole pixels, which spaces small text unevenly. So it is set this many times too large."""
    return 4 if size <= LARGE_TEXT else 2


@lru_cache(4000)
def width_of(text: str, size: int, bold: bool = False) -> int:
    """The width of `line_image`."""
    fineness = _fineness(size)
    fine_width = sum(_font(run.font, size * fineness).size(run.text)[0] for run in runs(text, bold))
    return math.ceil(fine_width / fineness)


@lru_cache(4000)
def line_width(text: str, size: int, bold: bool = False) -> int:
    """The width of `rendered`, given all the room that it needs."""
    return width_of(printable(text[:LONGEST_LINE]), size, bold)


def line_image(text: str, size: int, color: Color, bold: bool = False) -> pygame.Surface:
    """All of a text on one line. Whatever its fonts, the baseline is the same distance below the image's middle."""
    usual = _font(usual_font(bold), size)
    parts = runs(text, bold)
    margin = 0 if [run.font for run in parts] == [usual_font(bold)] else size // 3
    width = max(width_of(text, size, bold), 1)
    height = usual.get_height() + 2 * margin
    fineness = _fineness(size)
    fine = pygame.Surface((width * fineness, height * fineness), pygame.SRCALPHA)
    baseline = (margin + usual.get_ascent()) * fineness  # on a whole pixel, so that letters have sharp feet
    x = 0
    for run in parts:
        font = _font(run.font, size * fineness)
        if run_width := font.size(run.text)[0]:
            letters = font.render(run.text, True, color)
            fine.blit(letters, (x, baseline - font.get_ascent()), special_flags=pygame.BLEND_RGBA_MAX)
            x += run_width
    image = pygame.transform.smoothscale(fine, (width, height))
    image.fill((*color[:3], 0), special_flags=pygame.BLEND_RGBA_MAX)  # shrinking darkens what borders the padding
    return image


@lru_cache(4000)
def rendered(text: str, size: int, color: Color, bold: bool = False, width: int = 4000) -> pygame.Surface:
    """One line. If it is wider than `width` it is set a little smaller or, failing that, ends in an ellipsis."""
    text = printable(text[:LONGEST_LINE])
    smallest = min(max(round(size * MOST_SHRUNK), SMALLEST_TEXT), size)
    for smaller in range(size, smallest - 1, -1):
        if width_of(text, smaller, bold) <= width:
            return line_image(text, smaller, color, bold)
    return line_image(_shortened(text, size, bold, width), size, color, bold)


def _shortened(text: str, size: int, bold: bool, width: int) -> str:
    ending = "…"
    if number := re.search(r" \d{1,3}$", text):  # all that tells two like units apart
        ending += number.group()
        text = text[: number.start()]
    while text and width_of(text + ending, size, bold) > width:
        cut = 1 + len(text) // 40
        text = text[:-cut].rstrip()
    return text + ending


@lru_cache(4000)
def wrapped(text: str, size: int, bold: bool, width: int) -> tuple[str, ...]:
    """The lines of a paragraph. A word that is too long for a line, such as a path, is cut."""
    lines = []
    line = ""
    for word in printable(text).split(" "):
        if line and width_of(f"{line} {word}", size, bold) > width:
            lines.append(line)
            line = ""
        line = f"{line} {word}".lstrip()
        while len(line) > 1 and (full := width_of(line, size, bold)) > width:
            cut = max(1, len(line) * width // full - 1)
            lines.append(line[:cut])
            line = line[cut:]
    return (*lines, line)
