"""The rules reference for what every edition shares, quoting the loaded numbers."""

from collections.abc import Callable

from game.engine.orders import Choice
from game.engine.views import Article, inches
from game.rulesets.mechastellar import hangar
from game.rulesets.mechastellar.design import STATS
from game.rulesets.mechastellar.numbers import Bonus, Numbers


def battle(rules: Numbers) -> list[Article]:
    move, window = rules.movement, rules.ambush
    boost = f" Each spare AP buys {inches(move.inches_per_ap)}." if move.inches_per_ap else ""
    return [
        Article("The battle", "Deployment", "Sides take turns to place one unit with its whole base in their zone. "
                "A roll-off decides who starts. A full zone grows until the unit fits.", "house"),
        Article("The battle", "Turn order", "Each round the side with more units goes first, and equal numbers roll "
                "off. Sides alternate activations, and leftover units follow.", "published"),
        Article("The battle", "Scouts and ambushers", "Scouts deploy last, anywhere outside the enemy's zone. Up to "
                f"half a force may wait in ambush, arriving in rounds {window.first_round} to {window.last_round} and "
                "acting at once, with no advantages. Neither sets up within an enemy's Sensors.", "house", ("ambush",)),
        Article("Moving", "An activation", "A unit moves and attacks in any order, in as many parts as it likes. It "
                f"faces along each leg that it walks, and may turn on the spot.{boost}", "source",
                ("movement.inches-per-ap",)),
        Article("Moving", "The movement penalty", f"{inches(move.penalty)}, paid once an activation at most, for a "
                "sharp turn, backing up, popping out or leaving a melee. After that every maneuver is free.", "source",
                ("movement.penalty",)),
        Article("Moving", "Sharp turns", f"Two facings more than {move.sharp_turn:g}° apart within "
                f"{inches(move.within)} of travel, counting the first and last facings.", "house",
                ("movement.sharp-turn", "movement.within")),
        Article("Moving", "Popping out and hops", "Popping out is directly attacking a unit that could not see you "
                "when your activation began, then ending a move out of its sight. With thrusters a unit may hop: it "
                "pays the penalty and the rise, attacks, and lands where it stood.", "house"),
        Article("Advantages", "Blindside", "You are in the target's rear arc, and began your activation there or out "
                "of its sight. In melee only the first attack gets it; then the defender turns to face.", "source"),
        Article("Advantages", "High Ground", "You stand on terrain with your feet strictly above the target's head. "
                "Never from a hop, and never in space.", "source"),
        Article("Advantages", "Point Blank", f"A ranged weapon within {inches(rules.point_blank.range)}.", "source",
                ("point-blank",)),
        Article("Melee", "Engagement", f"A unit within {inches(rules.engagement.range)} of an enemy that it can see "
                "attacks only those enemies, with melee or defensive weapons. After leaving it cannot shoot in that "
                "activation.", "house", ("engagement",)),
    ]  # fmt: skip


def building(
    rules: Numbers,
    weapon_line: Callable[[str], Choice],
    stats: tuple[str, ...] = STATS,
    effects: Callable[[Bonus], str] = hangar.effects,
) -> list[Article]:
    prices, extra = rules.points, rules.extra_item
    per_level, saving = ("/".join(f"{n:g}" for n in row) for row in (prices.per_level, prices.low_production_cost))
    found = [
        Article("Building", hangar.label(key), getattr(rules.stats, key).text() + ".", "source", (f"stats.{key}",))
        for key in stats
    ]
    found += [
        Article("Building", "Points", f"{prices.frame_squared:g} × Frame², plus {per_level} (by Frame) for each level "
                f"of Performance and Pilot, rounded down, plus {prices.ace:g} at Pilot {rules.ace} or more. Each level "
                f"of low production cost saves {saving}.", "source", ("points", "ace")),
        Article("Building", "The extra item", f"One item may exceed the slots, by {extra.slots} at most, for "
                f"+{extra.weight} Weight.", "source", ("extra-item",)),
        Article("Building", "Force size", f"One unit at most for each {prices.per_unit} points of the limit.", "house",
                ("points.per-unit",)),
    ]  # fmt: skip
    for table, section in (("roles", "Roles"), ("types", "Frame types"), ("equipment", "Equipment")):
        for key, bonus in getattr(rules, table).items():
            text = effects(bonus) or "No change."
            found.append(Article(section, bonus.name, text, bonus.origin, (f"{table}.{key}",)))
    for key, weapon in rules.weapons.items():
        text = " · ".join([hangar.slots(weapon.slots), weapon_line(key).detail])
        text += f". Not house: {weapon.not_house}." if weapon.not_house else ""
        found.append(Article("Weapons", weapon.name, text, "house", (f"weapons.{key}",)))
    return found
