"""The rules reference for the round, attacks and helping."""

from game.engine.articles import Article, house, published, source
from game.engine.floors import NO_BLOW_THROUGH_A_FLOOR
from game.engine.views import inches
from game.rulesets.falling_stars.numbers import Numbers


def _round(rules: Numbers) -> list[Article]:
    return [
        Article(
            "The round",
            "Order and AP",
            source(
                "Each suit rolls d6 + base AP. The most AP goes first, then the better pilot, then by lot. Suits take "
                "one action each in turn until their AP run out."
            ),
            house(
                "The order is fixed for the round. Passing ends a suit's round, but keeps its AP for blocks. A suit "
                f"with under {rules.cheapest} AP is done."
            ),
        ),
        Article(
            "The round",
            "Moving",
            house(
                f"A suit moves its Maneuverability in inches each round, and {inches(rules.movement.flight)} more "
                "with flight, which jumps. It is free, and can be used in parts before any of its actions. There are "
                "no arcs and no tactical advantages.",
                "movement.flight",
            ),
            published(
                f"In space, a suit with neither flight nor verniers has {rules.movement.space:+d} Maneuverability.",
                "movement.space",
            ),
        ),
        Article(
            "The round",
            "Winning",
            house("An incapacitated suit counts as lost. The round limit ends a fight that nobody can win."),
        ),
    ]


def _attacking(rules: Numbers) -> list[Article]:
    return [
        Article(
            "Attacking",
            "The roll",
            source(
                "The attacker rolls d6 + Precision + half its pilot's skill + the weapon's accuracy. The defender "
                "dodges with d6 + Maneuverability + a quarter of its pilot's skill, and wins ties."
            ),
            house(
                f"Melee reaches {inches(rules.reach.melee)}. Every attack needs sight, and cover is {rules.cover:+d} "
                "to dodge a shot. An incapacitated suit is hit automatically.",
                "reach.melee",
                "cover",
            ),
            house(NO_BLOW_THROUGH_A_FLOOR + " Lifting, helping and picking up a weapon are barred in the same way."),
        ),
        Article(
            "Attacking",
            "Blocks and arm grabs",
            source(
                "A defender may pay an item's AP to block, rolling as for an attack. Shields and defensors block "
                "anything, and a blade blocks its own kind. With at least the attacker's Output, it may grab the arm "
                "that swings a melee weapon, rolled and paid as a punch."
            ),
            house(
                "A block or an arm grab replaces the dodge, and wins ties. An arm grab needs the attacker within "
                f"{inches(rules.reach.melee)}. A stowed item blocks only if a hand is free for it."
            ),
        ),
        Article(
            "Attacking",
            "Damage",
            source(
                "A hit deals Power + the weapon's damage − soak. At 0 tolerance a suit is incapacitated, and at "
                f"1/{rules.explosion.share} of its tolerance below zero it explodes.",
                "explosion",
            ),
            house("That share is not rounded. A body slam hurts its maker only if it connects."),
        ),
        Article(
            "Attacking",
            "Twin attacks",
            source("Each further weapon of a kind adds its accuracy or its damage, and costs AP and ammo."),
        ),
        Article(
            "Attacking",
            "Rapid fire",
            source("Declared beforehand, a rapid-fire weapon fires again for half of its AP and more ammo."),
            house(
                "The half is rounded up, and buys one more shot an action. Each shot is answered on its own, and the "
                "second is lost if the first puts the target out."
            ),
        ),
        Article(
            "Attacking",
            "Rage",
            source("A Newtype with a bio-sensor has a rage threshold."),
            house("Only a Newtype can fit one. The pilot is enraged once the suit has lost that much tolerance."),
        ),
    ]


def _helping(rules: Numbers) -> list[Article]:
    helping = rules.helping
    return [
        Article(
            "Helping",
            "Who helps",
            house(
                f"The defender chooses first. Then friends in sight within {inches(rules.reach.help)} are asked in "
                "turn, until one helps. Its roll must match the attack's total, and counts only if the defender's "
                "fails.",
                "reach.help",
            ),
        ),
        Article(
            "Helping",
            "Shielding and guarding",
            source("A friend may block for the defender with a shield or a blade, or guard it with defensors."),
            house("It pays the item's AP, and a blade shields only against its own kind."),
        ),
        Article(
            "Helping",
            "Saving",
            source(
                "A friend may roll as for a dodge to shove the defender clear and take the blow. Shoving a heavy suit "
                f"needs Output of its Armor − {helping.shove}, or − {helping.gundam_shove} for a Gundam. Leaping "
                f"between needs no Output, and is at {helping.leap:+d}.",
                "helping.shove",
                "helping.gundam-shove",
                "helping.leap",
            ),
            house(
                f"Either costs {helping.save_ap} AP. Leaping is offered only to a suit that is too weak to shove.",
                "helping.save-ap",
            ),
        ),
        Article(
            "Helping",
            "Carrying",
            source(
                "A suit with arms may lift an incapacitated friend with no roll, and takes the blow if it does so as "
                "the friend is attacked. A heavy load needs Output of its Armor, or "
                f"{helping.gundam_lift} less for a Gundam. A carrier has {helping.burden:+d} Maneuverability and no "
                "use of its arms. It evades for its load, or turns to shield it without that penalty. A load dropped "
                f"from the air takes {helping.fall}.",
                "helping.gundam-lift",
                "helping.burden",
                "helping.fall",
            ),
            house(
                f"Lifting costs {helping.lift_ap} AP. Turning takes the blow if the roll succeeds. A carrier is in "
                "the air if its last move this round was a jump, and one that falls lets go.",
                "helping.lift-ap",
            ),
        ),
    ]


def articles(rules: Numbers) -> list[Article]:
    return [*_round(rules), *_attacking(rules), *_helping(rules)]
