"""The rules reference for VER9 combat, quoting the loaded numbers."""

from game.engine.articles import Article, house, source
from game.rulesets.mechastellar.pools.log import plural
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers


def combat(rules: Ver9Numbers) -> list[Article]:
    dodge = rules.dodge
    return [
        Article(
            "Advantages",
            "What they give",
            house(
                f"Each adds {rules.advantage.hits} to Shooting, or to the hits in base "
                "contact. They stack. None applies to indirect fire.",
                "advantage",
            ),
        ),
        Article(
            "Combat",
            "Shooting minus Evade",
            source(
                "The defender rolls a d10 for each shot, and dodges it on Shooting − "
                f"Evade or more. A {dodge.always} always dodges.",
                "dodge.always",
            ),
        ),
        Article(
            "Combat",
            "Critical hits",
            source(
                f"A roll of {dodge.crit_up_to} or less is a critical hit whatever the "
                f"number needed, and counts as {plural(dodge.crit_hits, 'hit')}.",
                "dodge.crit-up-to",
                "dodge.crit-hits",
            ),
        ),
        Article(
            "Melee",
            "Split pools",
            source(
                f"Each side splits its Melee pool, {rules.most_dice} dice at most, between "
                f"attack and defense. The attacker declares first. Dice succeed on {rules.success}+, and defense "
                "cancels attack one for one.",
                "success",
                "most-dice",
            ),
        ),
        Article(
            "Melee",
            "The counterattack",
            house(
                "A defender that survives strikes back with its attack dice and its "
                "strongest melee weapon, against the dice that the attacker held back. It gets no advantages."
            ),
        ),
        Article(
            "Melee",
            "Reach",
            house(
                "A reach weapon used from beyond base contact is dodged like shots, with the Melee "
                "pool in place of Shooting."
            ),
        ),
        Article(
            "Classes",
            "No defense dice",
            house(
                f"For each {rules.dice_per_point} dice by which a unit's VER10 defense "
                "profile differs from a mobile suit's, its Evade or its Melee pool differs by 1.",
                "dice-per-point",
            ),
        ),
    ]
