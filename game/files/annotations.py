"""Bookmarks, comments and arrows. Each moment's are one note of the record, so they are no part of the battle."""

import contextlib
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, ValidationError

from game.files.records import Journal
from game.schema import Model, one_line

LONGEST_COMMENT = 500
MOST_ARROWS = 40
GLANCE = 1.5  # seconds
LETTERS_A_SECOND = 20
_KEY = re.compile(r"order-(\d{1,9})")

Ink = Literal["yellow", "green", "red", "white"]
Coordinate = Annotated[float, Field(ge=-10_000, le=10_000)]
Place = tuple[Coordinate, Coordinate, Coordinate]


class Arrow(Model):
    """From one place on the table to another, each with its height. One that goes nowhere is a ring."""

    start: Place
    end: Place
    ink: Ink = "yellow"


class Annotation(Model):
    """What someone has added to one moment of a battle."""

    bookmark: bool = False
    comment: Annotated[str, AfterValidator(lambda text: one_line(text)[:LONGEST_COMMENT])] = ""
    arrows: Annotated[tuple[Arrow, ...], Field(max_length=MOST_ARROWS)] = ()

    @property
    def words(self) -> str:
        """Its comment, or else what it is."""
        if self.comment or self.bookmark:
            return self.comment or "A bookmark"
        return "An arrow" if len(self.arrows) == 1 else f"{len(self.arrows)} arrows"

    @property
    def reading_time(self) -> float:
        """The seconds for which a replay lingers on it."""
        return GLANCE + len(self.comment) / LETTERS_A_SECOND if self.comment or self.arrows else 0


BLANK = Annotation()


def annotations_in(notes: Mapping[str, Any]) -> dict[int, Annotation]:
    """By the index of their step, in order. Notes can be edited by hand, so one that makes no sense is left out."""
    found = {}
    for key, stored in notes.items():
        if named := _KEY.fullmatch(key):
            with contextlib.suppress(ValidationError):
                found[int(named[1])] = Annotation.model_validate(stored)
    return {step: annotation for step, annotation in sorted(found.items()) if annotation != BLANK}


def annotate(journal: Journal, step: int, annotation: Annotation) -> None:
    """Replace what a record says of one moment."""
    journal.note(**{f"order-{step}": annotation.plain(defaults=False) or None})
