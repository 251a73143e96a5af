"""A force's unit cards, as a page to print."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from game.engine import unit_picture
from game.engine.articles import Term
from game.engine.enlisting import distinct_names
from game.engine.glossary import Glossary
from game.engine.ruleset import Ruleset
from game.engine.schemas import Force
from game.engine.views import Card, Meter, Sheet
from game.lab.pages import render
from game.lab.pictures import as_png
from game.render.miniatures import Miniature
from game.render.miniatures.portraits import whole_figure
from game.table.layout import Layout
from game.table.table import Table

FIGURE = 360  # pixels, which is about 300 to the printed inch
MOST_BOXES = 36


class Track(NamedTuple):
    """Boxes to cross off, each worth `step`. A box's number is what is left while it is the first one open."""

    label: str
    step: int
    boxes: tuple[int, ...]


class Printed(NamedTuple):
    """`picture` counts among the page's pictures, each of which is in it once."""

    card: Card
    picture: int
    tracks: list[Track]
    reminders: list[Term]


def _round_numbers() -> Iterator[int]:
    """Each divides the next, so that damage in round numbers comes to whole boxes."""
    for power in count():
        yield from (10**power, 5 * 10**power)


def track_of(meter: Meter) -> Track:
    full = math.ceil(meter.full)
    step = next(step for step in _round_numbers() if full <= step * MOST_BOXES)
    return Track(meter.label, step, tuple(range(full, 0, -step)))


@lru_cache(60)
def _picture(miniature: Miniature) -> bytes:
    own = miniature.look.style.picture
    return as_png(unit_picture.opened(own) if own else whole_figure(miniature, FIGURE))


def _miniature(sheet: Sheet) -> Miniature:
    return Miniature(sheet.look, None, sheet.base, sheet.height)


def _general_reminders(ruleset: Ruleset, glossary: Glossary, force: Force, cards: list[Printed]) -> list[Term]:
    """What is unusual in these rules, and the words on the cards that the cards have no room to explain."""
    pointers = ruleset.showing.pointers(Table(Layout(size=(48, 48)), ruleset.rules.table))
    nameless = [ruleset.designing.sheet(entry.design.anonymous()).card for entry in force.entries]
    phrases = [weapon.detail for card in nameless for weapon in card.weapons]
    phrases += [note for card in nameless for note in card.notes]
    explained = {term.name for each in cards for term in each.reminders}
    terms = [term for term in glossary.terms(dict.fromkeys(phrases)) if term.name not in explained]
    return list({term.name: term for term in (*pointers, *terms)}.values())


def unit_cards(ruleset: Ruleset, force: Force) -> str:
    """A card for each unit, with copies numbered as they are in battle."""
    glossary = Glossary(ruleset)
    sheets = [ruleset.designing.sheet(entry.design) for entry in force.entries]
    miniatures = list(dict.fromkeys(map(_miniature, sheets)))
    cards = []
    for sheet, name in zip(sheets, distinct_names([sheet.card.name for sheet in sheets]), strict=True):
        card = sheet.card._replace(name=name)
        tracks = [track_of(meter) for meter in card.meters if meter.full]
        terms = {term.name: term for stat in card.stats if (term := glossary.term(stat.label))}
        cards.append(Printed(card, miniatures.index(_miniature(sheet)), tracks, list(terms.values())))
    return render(
        "cards.html",
        force=force,
        cards=cards,
        pictures=[_picture(miniature) for miniature in miniatures],
        reminders=_general_reminders(ruleset, glossary, force, cards),
        points=ruleset.designing.points(force),
        rules=ruleset.rules.name,
    )
