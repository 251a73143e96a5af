"""The rules reference for the operational game, quoting the loaded numbers."""

from game.engine.articles import Article, house, source
from game.engine.views import inches
from game.rulesets.one_year_war.hexes import hexes
from game.rulesets.one_year_war.tables import faces
from game.rulesets.operational.numbers import Numbers
from game.rulesets.operational.success import needed


def _counters(rules: Numbers) -> list[Article]:
    bases = ", ".join(f"{arm.name} {inches(arm.base)}" for arm in rules.arms.values())
    crossings = " ".join(f"{arm.name}: {', '.join(arm.crosses)}." for arm in rules.arms.values() if arm.crosses)
    return [
        Article(
            "Counters",
            "Ratings",
            source(
                "eC-2-Y is artillery e, attack C, armor 2 and morale Y. Early letters and high armor are better. The "
                "ten suit counters have the ratings that the article gives them. There are no leaders and no "
                "demoralization."
            ),
            house("Every counter's move and points are ours, and so are all the conventional counters.", "points"),
        ),
        Article(
            "Counters",
            "Stacking",
            source("Only suits may stack."),
            house(f"Small bases stand in for that, letting several suit counters fight side by side: {bases}.", "arms"),
        ),
        Article("Counters", "Terrain", house(f"Each arm crosses some terrain unhindered. {crossings}", "arms")),
        Article(
            "The turn",
            "Phases",
            source(f"Artillery attacks at a range of {hexes(rules.artillery_range)}.", "artillery-range"),
            house(
                "A side moves, then fires artillery at up to that range, and then each counter attacks one enemy "
                f"within {hexes(rules.attack_range)}. A counter with artillery may do both, and its small letter uses "
                f"the same table. A counter can be attacked {rules.most_attacks} times a turn at most.",
                "attack-range",
                "most-attacks",
            ),
        ),
    ]


def _success_row(rules: Numbers, letter: str) -> str:
    totals = [str(needed(rules, letter, armor)) for armor in range(1, rules.best_armor + 1)]
    return f"{letter.upper()}: {', '.join(totals)}."


def _combat(rules: Numbers) -> list[Article]:
    success = rules.success
    rows = " ".join(_success_row(rules, letter) for letter in success.letters)
    morale = " ".join(f"{letter.upper()}: {faces(outcomes)}." for letter, outcomes in rules.morale.items())
    return [
        Article(
            "Combat",
            "To succeed",
            source("The attack letter and the target's armor say what two dice must roll."),
            house(
                f"Roll 2d6 at or above this, against armor 1 to {rules.best_armor}. {rows}",
                "success.base",
                "success.letters",
                "best-armor",
            ),
        ),
        Article(
            "Combat",
            "Suits",
            house(
                f"Suits roll at {success.suit_on_conventional:+d} against a conventional counter, which rolls at "
                f"{success.conventional_on_suit:+d} against them.",
                "success.suit-on-conventional",
                "success.conventional-on-suit",
            ),
        ),
        Article(
            "Combat",
            "Morale",
            source("After a success, one die on the target's morale may make it retreat, halve it or eliminate it."),
            house(morale, "morale"),
        ),
        Article(
            "Combat",
            "Halving",
            house(
                f"A halved counter attacks at {success.halved:+d}, and a second halving eliminates it.",
                "success.halved",
            ),
        ),
        Article(
            "Combat",
            "Retreat",
            house(
                f"A retreat is {hexes(rules.retreat)} in a straight line toward the side's own edge, swerving up to "
                f"{rules.retreat_swerve}° if it must. Enemies, barriers and the table's edge stop it, and difficult "
                "ground does not. It must end on free ground. A counter that cannot make it is cornered, and is "
                "halved instead.",
                "retreat",
                "retreat-swerve",
            ),
        ),
    ]


def _fortresses(rules: Numbers) -> list[Article]:
    words = [
        f"{arm.name}: it neither moves nor retreats, so it is always cornered. "
        f"Its artillery reaches {hexes(arm.artillery_range or rules.artillery_range)}."
        for arm in rules.arms.values()
        if arm.fixed
    ]
    return [Article("Combat", "Fortresses", house(" ".join(words), "arms"))] if words else []


def articles(rules: Numbers) -> list[Article]:
    """The operational game's own articles."""
    return [*_counters(rules), *_combat(rules), *_fortresses(rules)]
