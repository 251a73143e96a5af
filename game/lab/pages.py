"""Self-contained HTML pages. Everything put in one is escaped."""

import base64
from functools import cache, partial
from typing import Any

import jinja2
from markupsafe import Markup

from game.files.folders import SHIPPED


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


def render_block(template: str, block: str, **values: Any) -> Markup:
    """One block of such a page, already escaped, to be put inside another."""
    page = _pages().get_template(template)
    return Markup("".join(page.blocks[block](page.new_context(values))))
