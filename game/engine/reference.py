"""The rules reference: the table's own articles, and how each article is marked."""

from game.engine.ruleset import Ruleset
from game.engine.setup import Rules
from game.engine.views import Article, inches, percent

MARKS = {"source": "From the game's rules", "published": "Published by its author", "house": "House rule"}


def _table(ruleset: Ruleset) -> list[Article]:
    rules = ruleset.rules.table
    texts = {
        "Distance": (
            "Between the nearest points of two figures, so a gap in height counts. Within 6″ includes 6″.",
            (),
        ),
        "Climbing": (
            f"A solid up to {inches(rules.step)} above the feet is stepped onto for free. A higher top that can be "
            "stood on costs its whole rise, and coming down is free. Difficult ground costs double.",
            ("table.step",),
        ),
        "Sight and cover": (
            "Two figures see each other if any of nine head-to-head lines is clear; figures never block. A target has "
            f"cover if under {percent(rules.cover_below)} of it is exposed, or behind woods that the viewer is not in.",
            ("table.cover-below", "table.eye-spread"),
        ),
    }
    for name, kind in rules.kinds.items():
        traits = [key for key, value in kind.model_dump().items() if value is True]
        traits = [trait for trait in traits if trait != "screen" or ruleset.sight_lines]
        words = {"stand": "can be stood on", "screen": "gives cover", "road": "cancels difficult ground"}
        text = ", ".join(words.get(trait, trait) for trait in traits) or "open ground"
        texts[name.capitalize()] = (
            f"{text.capitalize()}. Usually {inches(kind.height)} high.",
            (f"table.kinds.{name}",),
        )
    skipped = () if ruleset.sight_lines else ("Distance", "Climbing", "Sight and cover")
    return [
        Article("The table", title, text, "house", keys)
        for title, (text, keys) in texts.items()
        if title not in skipped
    ]


def articles(ruleset: Ruleset) -> list[Article]:
    return [*ruleset.reference(), *_table(ruleset)]


def mark(article: Article, rules: Rules) -> str:
    changed = any(f"{leaf}.".startswith(f"{key}.") for key in article.keys for leaf in rules.changed)
    return "Changed by your house rules" if changed else MARKS[article.origin]
