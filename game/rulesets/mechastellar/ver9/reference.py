"""The rules reference for VER9 combat, quoting the loaded numbers."""

from game.engine.articles import Article, house, source
from game.rulesets.mechastellar.pools import evade_reroll, reference
from game.rulesets.mechastellar.pools.cards import Cards
from game.rulesets.mechastellar.pools.wording import plural
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers


def _shooting(rules: Ver9Numbers) -> list[Article]:
    dodge = rules.dodge
    return [
        Article(
            "Combat",
            "What comes from VER10",
            house(
                "VER9 is played here with VER10's combat action, weapons, damage and PEN saves. It has no Momentum, "
                "no pilot picks and no defense dice."
            ),
        ),
        Article(
            "Combat",
            "Shooting minus Evade",
            source(
                "The defender rolls a d10 for each shot, and dodges it on Shooting − Evade or more. Shooting 10 "
                "against Evade +4 needs a 6."
            ),
            house(f"A {dodge.always} always dodges.", "dodge.always"),
        ),
        Article(
            "Combat",
            "Critical hits",
            source(
                f"A roll of {dodge.crit_up_to} or less is a critical hit, whatever the number needed.",
                "dodge.crit-up-to",
            ),
            house(f"It counts as {plural(dodge.crit_hits, 'hit')}.", "dodge.crit-hits"),
        ),
    ]


def _melee(rules: Ver9Numbers) -> list[Article]:
    return [
        Article(
            "Melee",
            "Split pools",
            source("Each side splits its Melee pool between attack and defense."),
            source(f"No pool is over {rules.most_dice} dice.", "most-dice"),
            house("The attacker declares first, and attacks with one die at least."),
            house(f"Dice succeed on {rules.success}+, and defense cancels attack one for one.", "success"),
        ),
        Article(
            "Melee",
            "The counterattack",
            source("The defender's attack dice strike back, against the dice that the attacker held back."),
            house("It does so only if it survives, with its strongest melee weapon, and with no advantages."),
        ),
        Article(
            "Melee",
            "Reach",
            house(
                "A reach weapon used from beyond base contact is dodged like shots, with the Melee pool in place of "
                "Shooting."
            ),
        ),
    ]


def combat(rules: Ver9Numbers, cards: Cards) -> list[Article]:
    """Every article on fighting under VER9."""
    no_dice = house(
        f"For each {rules.dice_per_point} dice by which a unit's VER10 defense profile differs from a mobile suit's, "
        "its Evade or its Melee pool differs by 1.",
        "dice-per-point",
    )
    return [
        reference.advantages(f"Each adds {rules.advantage.hits} to Shooting, or to the hits in base contact."),
        *_shooting(rules),
        *reference.combat(rules),
        *_melee(rules),
        Article("Classes", "No defense dice", no_dice),
        *reference.classes(cards, house, f"It rerolls {evade_reroll.faces(rules)} when it dodges."),
    ]
