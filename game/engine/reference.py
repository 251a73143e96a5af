"""The rules reference: the table's own articles, how each ruling is marked, and the whole of it as a page."""

from itertools import groupby

from game.engine.articles import Article, Ruling, house
from game.engine.ruleset import Ruleset
from game.engine.schemas import Rules
from game.engine.views import inches, percent
from game.table.layout import TableRules

MARKS = {"source": "In the game's own rules", "published": "Published elsewhere", "house": "House rule"}
TABLE = "The table"
TRAITS = {
    "stand": "can be stood on",
    "screen": "gives cover",
    "road": "cancels difficult ground",
    "obscures": "blocks sight unless either figure is in it",
    "flat": "drawn flat",
}


def _measuring(rules: TableRules) -> list[Article]:
    distance = house("Between the nearest points of two figures, so a gap in height counts. Within 6″ includes 6″.")
    climbing = house(
        f"A solid up to {inches(rules.step)} above the feet is stepped onto for free. A higher top that can be "
        "stood on costs its whole rise, and coming down is free. Difficult ground costs double.",
        "table.step",
    )
    sight = house(
        "Two figures see each other if either one's eyes see any of the other; figures never block. A target has "
        f"cover if under {percent(rules.cover_below)} of it is exposed, or behind woods that the viewer is not in.",
        "table.cover-below",
        "table.eye-spread",
    )
    floors = house(
        "A figure needs headroom under a raised piece, and never passes through one. It changes level at an edge, so "
        "it walks out from under a floor to climb it. A jump starts and lands only where nothing is overhead."
    )
    return [
        Article(TABLE, "Distance", distance),
        Article(TABLE, "Climbing", climbing),
        Article(TABLE, "Floors and bridges", floors),
        Article(TABLE, "Sight and cover", sight),
    ]


def _terrain(rules: TableRules, sight_lines: bool) -> list[Article]:
    found = []
    for name, kind in rules.kinds.items():
        traits = [key for key, value in kind.model_dump().items() if value is True]
        if not sight_lines:
            traits = [trait for trait in traits if trait not in ("screen", "obscures")]
        effects = ", ".join(TRAITS.get(trait, trait) for trait in traits) or "open ground"
        text = f"{effects.capitalize()}. Usually {inches(kind.height)} high."
        found.append(Article(TABLE, name.capitalize(), house(text, f"table.kinds.{name}")))
    return found


def articles(ruleset: Ruleset) -> list[Article]:
    """A rule system's own articles, and then those about the table."""
    table = ruleset.rules.table
    measuring = _measuring(table) if ruleset.showing.sight_lines else []
    return [*ruleset.showing.reference(), *measuring, *_terrain(table, ruleset.showing.sight_lines)]


def mark(ruling: Ruling, rules: Rules) -> str:
    """Whose ruling it is, in words."""
    changed = any(f"{leaf}.".startswith(f"{key}.") for key in ruling.keys for leaf in rules.changed)
    return "Changed by your house rules" if changed else MARKS[ruling.origin]


def page(ruleset: Ruleset) -> str:
    """The whole reference as Markdown."""
    rules = ruleset.rules
    found = articles(ruleset)
    sections = list(dict.fromkeys(article.section for article in found))
    found.sort(key=lambda article: sections.index(article.section))
    lines = [f"# {rules.name}: every ruling", "", f"This is the Rules screen, from `blindside rules {rules.id}`."]
    for section, members in groupby(found, key=lambda article: article.section):
        lines += ["", f"## {section}", "", "| topic | ruling | whose |", "|---|---|---|"]
        for article in members:
            for index, ruling in enumerate(article.rulings):
                cells = (article.title if index == 0 else "", ruling.text, mark(ruling, rules))
                lines.append("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |")
    return "\n".join(lines) + "\n"
