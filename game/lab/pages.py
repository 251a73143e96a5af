"""Self-contained HTML pages. Everything put in one is escaped."""

import base64
from functools import cache, lru_cache, partial
from typing import Any

import jinja2
from markupsafe import Markup

from game.engine.ruleset import Ruleset
from game.engine.schemas import Force
from game.files.folders import SHIPPED
from game.lab.pictures import as_png
from game.render.miniatures import Miniature, portrait

PORTRAIT = 200  # pixels, which is about 300 to the printed inch


def _embedded(kind: str, picture: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"


@cache
def _pages() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(SHIPPED / "assets" / "pages")
    pages = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    pages.filters["png"] = partial(_embedded, "png")
    pages.filters["jpeg"] = partial(_embedded, "jpeg")
    pages.filters["webp"] = partial(_embedded, "webp")
    pages.filters["percent"] = lambda share: "–" if share is None else f"{share:.0%}"
    pages.filters["inches"] = lambda length: "no way" if length is None else f"{round(length, 1) + 0:g}″"
    return pages


def render(template: str, **values: Any) -> str:
    """A page from a template in `assets/pages`, filled in with some values."""
    return _pages().get_template(template).render(values)


@lru_cache(60)
def _portrait(miniature: Miniature) -> bytes:
    return as_png(portrait(miniature, PORTRAIT))


def render_block(template: str, block: str, **values: Any) -> Markup:
    """One block of such a page, already escaped, to be put inside another."""
    page = _pages().get_template(template)
    return Markup("".join(page.blocks[block](page.new_context(values))))


def unit_cards(ruleset: Ruleset, force: Force) -> str:
    """A page to print, with a card for each unit of a force."""
    sheets = [ruleset.designing.sheet(entry.design) for entry in force.entries]
    cards = [(sheet.card, _portrait(Miniature(sheet.look, None, sheet.base, sheet.height))) for sheet in sheets]
    points = ruleset.designing.points(force)
    return render("cards.html", force=force, cards=cards, points=points, rules=ruleset.rules.name)
