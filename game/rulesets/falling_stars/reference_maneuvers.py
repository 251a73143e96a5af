"""The rules reference for holds, grapples, weapons in hand and last resorts."""

from game.engine.articles import Article, house, source
from game.engine.views import inches
from game.rulesets.falling_stars.numbers import Numbers


def _close_quarters(rules: Numbers) -> list[Article]:
    grappling = rules.grappling
    return [
        Article(
            "Maneuvers",
            "Holds",
            source(
                "After a head squeeze or a heat rod hits, the holder pays for one squeeze or shock after another. The "
                "held suit may try to escape after each, and may attack a rod to dislodge it."
            ),
            house(
                "A squeeze adds Power to its damage, and a shock is flat and unsoakable. A hold lasts only for the "
                "holder's action. Escape is a free opposed d6 + Output, and the held suit wins ties. Cutting at a rod "
                "costs a melee weapon's AP, does no damage, and is offered only when it is likelier."
            ),
        ),
        Article(
            "Maneuvers",
            "Starting a grapple",
            source(
                f"Leap with Maneuverability in place of Precision. The target pays {grappling.catch_ap} AP to catch "
                "the leaper, or takes the damage and is knocked over. Both need arms to grapple.",
                "grappling.catch-ap",
            ),
            house(
                "A suit may leap once a round. The target dodges first, with no block or help, and chooses whether to "
                "catch only if it is hit."
            ),
        ),
        Article(
            "Maneuvers",
            "Grappling",
            source(
                "Grapplers attack only each other. Kicks, head-butts, and head and chest weapons always hit, and no "
                f"others can be used. A push is an opposed d6 + Output, and winning by {grappling.margin} knocks the "
                f"other over. Forfeiting costs {grappling.forfeit_ap} AP, and a hit from outside parts them.",
                "grappling.margin",
                "grappling.forfeit-ap",
            ),
            house(
                f"A head-butt is a punch. A push is an action of {grappling.push_ap} AP that does no damage. "
                "Grapplers cannot move, help others, or block with anything but defensors.",
                "grappling.push-ap",
            ),
        ),
        Article(
            "Maneuvers",
            "Knocked over",
            house(
                f"The suit dodges at {grappling.prone:+d}, and cannot move, slam, grapple or save, until it spends "
                f"{grappling.rise_ap} AP to rise.",
                "grappling.prone",
                "grappling.rise-ap",
            ),
        ),
    ]


def _last_resorts(rules: Numbers) -> list[Article]:
    blast = rules.self_destruct
    return [
        Article(
            "Maneuvers",
            "Head-on",
            source(
                f"Two suits with melee weapons, each under 1/{rules.head_on.share} of its tolerance, may agree to "
                "charge. The one with the lower attack roll is incapacitated, and both are on a tie. Aiming to "
                f"destroy is at {rules.head_on.destroy:+d}.",
                "head-on",
            ),
            house(
                "Both must be standing and in sight of each other, and the share is not rounded. It costs no AP. A "
                "suit may challenge once a round, and a refusal does not use its action."
            ),
        ),
        Article(
            "Maneuvers",
            "Self-destruct",
            source(
                f"The pilot dies. A suit nearby explodes if it is under 1/{blast.share} of its tolerance, and is "
                f"otherwise incapacitated, but Armor {blast.armor} or more keeps {blast.keeps} points.",
                "self-destruct.share",
                "self-destruct.armor",
                "self-destruct.keeps",
            ),
            house(
                f"It costs {blast.ap} AP, and goes off when this round and {blast.delay} more have ended, even if the "
                f"suit has been incapacitated. It reaches friend and foe in sight within {inches(rules.reach.blast)}. "
                "A raised piece on the line between their middles shields one. If nobody is left, its side loses.",
                "self-destruct.ap",
                "self-destruct.delay",
                "reach.blast",
            ),
        ),
        Article(
            "Maneuvers",
            "Kamikaze",
            source("The pilot of an incapacitated suit may still choose to die, and drag the enemy along."),
            house(
                "It is a self-destruct with the usual countdown, for no AP. The pilot is asked on being struck down "
                "with an enemy in reach, and may also start it during any friend's action. Exploding the suit first "
                "stops it. A suit whose fall has lost the battle goes off at once, and its side still loses."
            ),
        ),
    ]


def _hands(rules: Numbers) -> list[Article]:
    hands = rules.hands
    return [
        Article(
            "Weapons in hand",
            "Two hands",
            source("Tossing a weapon aside costs no AP, but it must be picked up before it is used again."),
            house(
                "A suit has two hands, and starts with its first weapon and its shield, or else its first two "
                "weapons. A stowed weapon comes to a free hand at no cost. With full hands, swapping costs "
                f"{hands.swap_ap} AP.",
                "hands.swap-ap",
            ),
        ),
        Article(
            "Weapons in hand",
            "Disarming",
            source(f"A disarm is an attack at {hands.disarm:+d} that does no damage to anyone.", "hands.disarm"),
            house(
                f"Only what is in a fighting suit's hand can be knocked away. It lands {inches(hands.scatter)} behind.",
                "hands.scatter",
            ),
        ),
        Article(
            "Weapons in hand",
            "Retrieving",
            source(
                f"Picking up a weapon, or taking a fallen suit's, costs {hands.retrieve_ap} AP with a punch's "
                "accuracy, or is done as an attack with a heat rod. The suit needs the weapon's Output.",
                "hands.retrieve-ap",
            ),
            house(
                f"It needs an attack total of {hands.retrieve_total}, and is automatic with no enemy within "
                f"{inches(hands.contested)}. An exploded suit leaves no weapons.",
                "hands.retrieve-total",
                "hands.contested",
            ),
        ),
    ]


def articles(rules: Numbers) -> list[Article]:
    return [*_close_quarters(rules), *_last_resorts(rules), *_hands(rules)]
