"""The rules reference for what every edition shares, quoting the loaded numbers."""

from collections.abc import Callable

from game.engine.articles import Article, Ruling, house, published, source
from game.engine.orders import Choice
from game.engine.views import inches
from game.rulesets.mechastellar import hangar
from game.rulesets.mechastellar.design import STATS
from game.rulesets.mechastellar.numbers import Bonus, Numbers


def battle(rules: Numbers) -> list[Article]:
    move, window = rules.movement, rules.ambush
    boost = f" Each spare AP buys {inches(move.inches_per_ap)}." if move.inches_per_ap else ""
    return [
        Article(
            "The battle",
            "Deployment",
            house(
                "Sides take turns to place one unit with its whole base in their zone. "
                "A roll-off decides who starts. A full zone grows until the unit fits."
            ),
        ),
        Article(
            "The battle",
            "Turn order",
            published(
                "Each round the side with more units goes first, and equal numbers roll "
                "off. Sides alternate activations, and leftover units follow."
            ),
        ),
        Article(
            "The battle",
            "Scouts and ambushers",
            house(
                "Scouts deploy last, anywhere outside the enemy's zone. Up to "
                f"half a force may wait in ambush, arriving in rounds {window.first_round} to {window.last_round} and "
                "acting at once, with no advantages. Neither sets up within an enemy's Sensors.",
                "ambush",
            ),
        ),
        Article(
            "Moving",
            "An activation",
            source(
                "A unit moves and attacks in any order, in as many parts as it likes. It "
                f"faces along each leg that it walks, and may turn on the spot.{boost}",
                "movement.inches-per-ap",
            ),
        ),
        Article(
            "Moving",
            "The movement penalty",
            source(
                f"{inches(move.penalty)}, paid once an activation at most, for a "
                "sharp turn, backing up, popping out or leaving a melee. After that every maneuver is free.",
                "movement.penalty",
            ),
        ),
        Article(
            "Moving",
            "Sharp turns",
            house(
                f"Two facings more than {move.sharp_turn:g}° apart within "
                f"{inches(move.within)} of travel, counting the first and last facings.",
                "movement.sharp-turn",
                "movement.within",
            ),
        ),
        Article(
            "Moving",
            "Popping out and hops",
            house(
                "Popping out is directly attacking a unit that could not see you "
                "when your activation began, then ending a move out of its sight. With thrusters a unit may hop: it "
                "pays the penalty and the rise, attacks, and lands where it stood."
            ),
        ),
        Article(
            "Advantages",
            "Blindside",
            source(
                "You are in the target's rear arc, and began your activation there or out "
                "of its sight. In melee only the first attack gets it; then the defender turns to face."
            ),
        ),
        Article(
            "Advantages",
            "High Ground",
            source(
                "You stand on terrain with your feet strictly above the target's head. "
                "Never from a hop, and never in space."
            ),
        ),
        Article(
            "Advantages",
            "Point Blank",
            source(f"A ranged weapon within {inches(rules.point_blank.range)}.", "point-blank"),
        ),
        Article(
            "Melee",
            "Engagement",
            house(
                f"A unit within {inches(rules.engagement.range)} of an enemy that it can see "
                "attacks only those enemies, with melee or defensive weapons. After leaving it cannot shoot in that "
                "activation.",
                "engagement",
            ),
        ),
    ]


def building(
    rules: Numbers,
    weapon_line: Callable[[str], Choice],
    stats: tuple[str, ...] = STATS,
    effects: Callable[[Bonus], str] = hangar.effects,
) -> list[Article]:
    prices, extra = rules.points, rules.extra_item
    per_level, saving = ("/".join(f"{n:g}" for n in row) for row in (prices.per_level, prices.low_production_cost))
    found = [
        Article("Building", hangar.label(key), source(getattr(rules.stats, key).text() + ".", f"stats.{key}"))
        for key in stats
    ]
    found += [
        Article(
            "Building",
            "Points",
            source(
                f"{prices.frame_squared:g} × Frame², plus {per_level} (by Frame) for each level "
                f"of Performance and Pilot, rounded down, plus {prices.ace:g} at Pilot {rules.ace} or more. Each level "
                f"of low production cost saves {saving}.",
                "points",
                "ace",
            ),
        ),
        Article(
            "Building",
            "The extra item",
            source(
                f"One item may exceed the slots, by {extra.slots} at most, for +{extra.weight} Weight.", "extra-item"
            ),
        ),
        Article(
            "Building",
            "Force size",
            house(f"One unit at most for each {prices.per_unit} points of the limit.", "points.per-unit"),
        ),
    ]
    for table, section in (("roles", "Roles"), ("types", "Frame types"), ("equipment", "Equipment")):
        for key, bonus in getattr(rules, table).items():
            text = effects(bonus) or "No change."
            found.append(Article(section, bonus.name, Ruling(bonus.origin, text, (f"{table}.{key}",))))
    for key, weapon in rules.weapons.items():
        text = " · ".join([hangar.slots(weapon.slots), weapon_line(key).detail])
        text += f". Not house: {weapon.not_house}." if weapon.not_house else ""
        found.append(Article("Weapons", weapon.name, house(text, f"weapons.{key}")))
    return found
