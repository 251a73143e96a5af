"""The rules as a player reads them. Each ruling says whose it is, once, for both the Rules screen and the manual."""

from typing import Literal, NamedTuple

Origin = Literal["source", "published", "house"]


class Ruling(NamedTuple):
    """A few sentences with one origin. `keys` are the rules file's keys that they quote."""

    origin: Origin
    text: str
    keys: tuple[str, ...] = ()


class Article:
    """The rulings on one topic, in reading order."""

    def __init__(self, section: str, title: str, *rulings: Ruling) -> None:
        self.section = section
        self.title = title
        self.rulings = rulings


class Term(NamedTuple):
    """A word that the screen uses, what it means, and the title of the article that has its rule.

    `shown_as` are its other forms on screen, as `fnmatch` patterns in which "#" is any number.
    """

    name: str
    meaning: str
    topic: str
    shown_as: tuple[str, ...] = ()


def source(text: str, *keys: str) -> Ruling:
    """A ruling that the game's own rule text makes."""
    return Ruling("source", text, keys)


def published(text: str, *keys: str) -> Ruling:
    """A ruling that the game's author published elsewhere."""
    return Ruling("published", text, keys)


def house(text: str, *keys: str) -> Ruling:
    """A ruling of ours."""
    return Ruling("house", text, keys)
