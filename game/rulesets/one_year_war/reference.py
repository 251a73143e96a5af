"""The rules reference for what both games share."""

from game.engine.articles import Article, house, source
from game.engine.views import inches
from game.rulesets.one_year_war.hexes import hexes
from game.rulesets.one_year_war.numbers import Scale


def table(rules: Scale) -> list[Article]:
    space = rules.space
    return [
        Article(
            "The table",
            "Hexes",
            house(
                f"A hex is {inches(rules.hex)}, for moves and ranges. Ranges run from center to "
                "center. There are no arcs, sight lines or cover.",
                "hex",
            ),
        ),
        Article(
            "The table",
            "Terrain",
            house(
                f"Craters and solids more than {inches(rules.table.step)} above the feet stop "
                "a unit. Walls are ridges: whatever their height, suits and infantry cross them and vehicles do not. "
                "Difficult ground costs double.",
                "table",
            ),
        ),
        Article(
            "The table",
            "Group moves",
            house(
                "A group moves in formation, as far as its slowest member can. One whose "
                "place is barred gets as near as it can."
            ),
        ),
        Article("Space", "Levels", source(f"A space map has levels 0 to {space.levels - 1}.", "space.levels")),
        Article(
            "Space",
            "Changing level",
            house(
                f"Levels are {inches(space.apart)} apart, and going up or down one costs "
                f"{hexes(space.climb)}. Range is the straight line in three dimensions. Bases block only their own "
                "level, and an asteroid or wreck only the levels that it reaches.",
                "space.apart",
                "space.climb",
                "space.start",
            ),
        ),
    ]
