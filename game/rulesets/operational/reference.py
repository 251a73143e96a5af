"""The rules reference for the operational game, quoting the loaded numbers."""

from game.engine.articles import Article, house, source
from game.engine.views import inches
from game.rulesets.one_year_war.hexes import hexes
from game.rulesets.one_year_war.log import faces
from game.rulesets.operational.numbers import Numbers
from game.rulesets.operational.success import needed


def articles(rules: Numbers) -> list[Article]:
    armors, roll = range(1, rules.best_armor + 1), rules.success
    rows = [f"{key.upper()}: {', '.join(str(needed(rules, key, armor)) for armor in armors)}." for key in roll.letters]
    morale = [f"{key.upper()}: {faces(outcomes)}." for key, outcomes in rules.morale.items()]
    bases = ", ".join(f"{arm.name} {inches(arm.base)}" for arm in rules.arms.values())
    crossings = [f"{arm.name}: {', '.join(arm.crosses)}." for arm in rules.arms.values() if arm.crosses]
    return [
        Article(
            "Counters",
            "Ratings",
            source(
                "eC-2-Y is artillery e, attack C, armor 2 and morale Y. Early letters and high "
                "armor are better. There are no leaders and no demoralization."
            ),
        ),
        Article(
            "Counters", "Stacking", house(f"Small bases let several suit counters fight side by side: {bases}.", "arms")
        ),
        Article("Counters", "Terrain", house(f"What each arm crosses unhindered. {' '.join(crossings)}", "arms")),
        Article(
            "The turn",
            "Phases",
            house(
                f"A side moves, fires artillery at up to {hexes(rules.artillery_range)}, and "
                f"then each counter attacks one enemy within {hexes(rules.attack_range)}. A counter can be attacked "
                f"{rules.most_attacks} times a turn at most.",
                "artillery-range",
                "attack-range",
                "most-attacks",
            ),
        ),
        Article(
            "Combat",
            "To succeed",
            house(
                f"Roll 2d6 at or above this, against armor 1 to {rules.best_armor}. {' '.join(rows)}",
                "success.base",
                "success.letters",
            ),
        ),
        Article(
            "Combat",
            "Suits",
            house(
                f"Suits roll at {roll.suit_on_conventional:+d} against a conventional counter, "
                f"which rolls at {roll.conventional_on_suit:+d} against them.",
                "success.suit-on-conventional",
                "success.conventional-on-suit",
            ),
        ),
        Article("Combat", "Morale", house(f"After a success, roll a d6. {' '.join(morale)}", "morale")),
        Article(
            "Combat",
            "Halving",
            house(
                f"A halved counter attacks at {roll.halved:+d}, and a second halving eliminates it.", "success.halved"
            ),
        ),
        Article(
            "Combat",
            "Retreat",
            house(
                f"{hexes(rules.retreat)} in a straight line toward the side's own edge, up to "
                f"{rules.retreat_swerve}° to either side. It must end on free ground, and a counter that cannot make "
                "it is halved.",
                "retreat",
                "retreat-swerve",
            ),
        ),
    ]
