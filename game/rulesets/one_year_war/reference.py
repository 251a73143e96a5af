"""The rules reference for what both games share."""

from game.engine.articles import Article, house, source
from game.engine.views import inches
from game.rulesets.one_year_war.hexes import hexes
from game.rulesets.one_year_war.numbers import Scale


def table(rules: Scale) -> list[Article]:
    """The articles on hexes, terrain, moving and space."""
    space = rules.space
    return [
        Article(
            "The table",
            "Hexes",
            source("Moves and ranges are counted in hexes."),
            house(
                f"A hex is {inches(rules.hex)} on the table. Ranges run from center to center. There are no arcs, "
                "sight lines or cover, and turning is free.",
                "hex",
            ),
        ),
        Article(
            "The table",
            "Terrain",
            house(
                f"Craters, and solids more than {inches(rules.table.step)} above the feet, stop a unit. Walls are "
                "ridges: whatever their height, suits and infantry cross them and vehicles do not. Difficult ground "
                "costs double.",
                "table",
            ),
        ),
        Article(
            "The table",
            "Floors and bridges",
            house(
                "A unit passes under a raised piece if it has the headroom. It gets onto one only by steps, and "
                "deploys on the ground. On the ground ranges ignore height, and a floor stops no shot."
            ),
        ),
        Article(
            "The table",
            "Moving",
            house(
                "A roll-off decides which side deploys and moves first. A unit may spend its movement in several "
                "parts. It passes through friends but not enemies, and bases never overlap at the end of a move."
            ),
        ),
        Article(
            "The table",
            "Group moves",
            house(
                "A group moves in formation, as far as its slowest member can, and may advance onto ground that its "
                "own members are leaving. A member whose place is barred gets as near as it can."
            ),
        ),
        Article(
            "The table",
            "Winning",
            house(
                "A side wins by destroying every enemy unit, or by its mission's own aim. At the round limit, "
                "objectives decide, then enemy points destroyed, and then it is a draw."
            ),
        ),
        Article(
            "Space",
            "Levels",
            source(f"A space map has {space.levels} levels of altitude.", "space.levels"),
            house(
                f"They are numbered from 0 and lie {inches(space.apart)} apart. Units deploy at level {space.start} "
                "unless their player picks another. Range is the straight line in three dimensions. Bases block only "
                "their own level, and an asteroid or wreck only the levels that it reaches.",
                "space.apart",
                "space.start",
            ),
        ),
        Article(
            "Space", "Changing level", house(f"Going up or down a level costs {hexes(space.climb)}.", "space.climb")
        ),
    ]
