"""The rules reference for what every edition shares, quoting the loaded numbers."""

from collections.abc import Callable

from game.engine.articles import Article, Ruling, house, published, source
from game.engine.floors import NO_BLOW_THROUGH_A_FLOOR
from game.engine.options import Choice
from game.engine.story import reference as story
from game.engine.views import inches
from game.rulesets.mechastellar import hangar, reference_sides
from game.rulesets.mechastellar.design import STATS
from game.rulesets.mechastellar.numbers import Bonus, Item, Numbers, Weapon


def _the_battle(rules: Numbers) -> list[Article]:
    window = rules.ambush
    deployment = house(
        "Sides take turns to place one unit with its whole base in their zone. A roll-off decides who starts. "
        "A full zone grows until the unit fits."
    )
    turn_order = (
        published("The side with more units goes first. Sides alternate activations, and leftover units follow."),
        house("That is settled anew each round, and equal numbers roll off."),
    )
    infiltration = (
        source("Neither a scout nor an ambusher may set up within an enemy's Sensors."),
        house("Scouts deploy last, anywhere outside the enemy's zone."),
        house(
            f"Up to half a force may wait in ambush. An ambusher arrives anywhere in rounds {window.first_round} to "
            f"{window.last_round} and acts at once, with no advantages. While it waits, it counts for neither turn "
            "order nor survival.",
            "ambush",
        ),
        house("If Sensors cover the whole table, the unit sets up in its own zone."),
    )
    winning = (
        house("Destroying every enemy on the table wins any mission."),
        house("Objectives: at each round's end, a side scores each one that only its units have their centers on."),
        house("An objective that is given a height is held only by units whose feet are within 1″ of that."),
        house("Assassination: destroy the enemy's leader, which is the unit so marked, or else its dearest."),
        house("Breakthrough: Blue wins by ending a round with half its points in Orange's zone. Failing that, Orange."),
        house("Last stand: Blue wins by having a unit left at the round limit."),
        house("Otherwise, at the round limit, score decides, then enemy points destroyed, and then it is a draw."),
    )
    return [
        Article("The battle", "Deployment", deployment),
        Article("The battle", "Turn order", *turn_order),
        Article("The battle", "Scouts and ambushers", *infiltration),
        Article("The battle", "Winning", *winning),
        story.ARTICLE,
    ]


def _moving(rules: Numbers) -> list[Article]:
    move = rules.movement
    activation = [source("A unit moves and attacks in any order, in as many parts as it likes.")]
    if move.inches_per_ap:
        boost = f"An activation refills its AP, and each spare AP buys {inches(move.inches_per_ap)} of movement."
        activation.append(source(boost, "movement.inches-per-ap"))
    activation.append(house("It faces along each leg that it walks, and may turn on the spot at any point."))
    penalty = (
        source(
            f"A sharp turn, backing up or popping out costs {inches(move.penalty)}. It is paid once an activation at "
            "most, and after that every maneuver is free.",
            "movement.penalty",
        ),
        house("Leaving a melee triggers it too. A maneuver that the unit cannot pay for is refused."),
    )
    sharp_turns = (
        source(f"A turn of more than {move.sharp_turn:g}° is sharp.", "movement.sharp-turn"),
        house(
            f"It is measured between any two facings within {inches(move.within)} of travel, across all parts of the "
            "move, the first and last facings included. Many small turns on the spot are one big turn.",
            "movement.within",
        ),
    )
    popping_out = house(
        "A unit pops out when it directly attacks one that could not see it as its activation began, and then ends a "
        "move out of sight of where that unit stands or fell."
    )
    hops = house(
        "A unit with thrusters may pop out upward. It pays the penalty and the whole inches that it rises, attacks "
        "from there, and lands where it stood. It rises only until its head meets something."
    )
    return [
        Article("Moving", "An activation", *activation),
        Article("Moving", "The movement penalty", *penalty),
        Article("Moving", "Sharp turns", *sharp_turns),
        Article("Moving", "Backing up", house("A unit backs up when it walks a leg and keeps its facing.")),
        Article("Moving", "Popping out", popping_out),
        Article("Moving", "Hops", hops),
    ]


def _advantages(rules: Numbers) -> list[Article]:
    blindside = (
        source(
            "You are in the target's rear arc, and began your activation there or out of its sight. In melee only the "
            "first attack gets it; then the defender turns to face."
        ),
        house("A defender that has turned to face cannot be blindsided again in that activation."),
    )
    high_ground = source(
        "You stand on terrain with your feet strictly above the target's head. Never from a hop, and never in space."
    )
    point_blank = source(f"A ranged weapon within {inches(rules.point_blank.range)}.", "point-blank")
    return [
        Article("Advantages", "Blindside", *blindside),
        Article("Advantages", "High Ground", high_ground),
        Article("Advantages", "Point Blank", point_blank),
    ]


def _engagement(rules: Numbers) -> Article:
    return Article(
        "Melee",
        "Engagement",
        house(
            f"A unit within {inches(rules.engagement.range)} of an enemy that it can see is engaged. It attacks only "
            "those enemies, with melee or defensive weapons, and it cannot hop.",
            "engagement",
        ),
        house("Leaving triggers the movement penalty, and the unit cannot shoot for the rest of that activation."),
        house(NO_BLOW_THROUGH_A_FLOOR + " Such units are not engaged."),
    )


def _breaking(rules: Numbers) -> Article:
    numbers = rules.breaking
    kinds = ", ".join(f"{kind} {toughness}" for kind, toughness in numbers.toughness.items() if toughness)
    return Article(
        "The battle",
        "Terrain that breaks",
        house(
            "If the scenario says so, a piece has HP: its toughness times the square root of its volume in cubic "
            f"inches, rounded up to 50. Toughness is: {kinds}. A compound is one piece.",
            "breaking.toughness",
        ),
        house(
            "A unit that is not engaged may attack any part of one that is in sight, in range and to its front. No die "
            "is rolled: each attack does the weapon's damage, or with a pool of dice that of half of them, rounded up. "
            "A blast does the same to every piece within its radius of the target, hit or miss."
        ),
        house(
            "At 0 HP it becomes rubble once the attack is over. So does a piece that stood on it, or that nothing else "
            "holds up. An objective on it drops to the ground."
        ),
        house(
            f"A unit on it falls, and takes {numbers.fall} damage an inch with no save. One underneath takes "
            f"{numbers.debris}. A unit that cannot stand where it lands goes to the nearest place where it can.",
            "breaking.fall",
            "breaking.debris",
        ),
    )


def battle(rules: Numbers) -> list[Article]:
    """Setting up, taking turns, winning, moving, and when an attack has an advantage."""
    course = [*_the_battle(rules), *_moving(rules), *_advantages(rules), _engagement(rules), _breaking(rules)]
    return [*course, *reference_sides.articles()]


def _stat(rules: Numbers, key: str) -> Article:
    formula = getattr(rules.stats, key)
    whose = published if key == "skill" else source
    rulings = [whose(f"{formula.text(floor=False)}.", f"stats.{key}")]
    if formula.least is not None:
        rulings.append(house(f"It is at least {formula.least}.", f"stats.{key}.least"))
    return Article("Building", hangar.label(key), *rulings)


def _by_frame(prices: tuple[float, ...]) -> str:
    return "/".join(f"{price:g}" for price in prices)


def _points(rules: Numbers) -> Article:
    prices = rules.points
    return Article(
        "Building",
        "Points",
        source(
            f"{prices.frame_squared:g} × Frame², plus {_by_frame(prices.per_level)} (by Frame) for each level of "
            f"Performance and Pilot, rounded down, plus {prices.ace:g} for an Ace, which is Pilot {rules.ace} or more.",
            "points.frame-squared",
            "points.per-level",
            "points.ace",
            "ace",
        ),
        source(
            f"Each level of low production cost saves {_by_frame(prices.low_production_cost)} (by Frame). A unit may "
            "not have more levels of it than of Frame.",
            "points.low-production-cost",
        ),
        house(
            "The formula stands where the author's examples break it: the Dom (printed 35), the Gouf Custom (70) and "
            "the Barzam (25)."
        ),
    )


def _limits(rules: Numbers) -> list[Article]:
    extra = rules.extra_item
    extra_item = (
        source(f"One item may exceed the slots, for +{extra.weight} Weight.", "extra-item.weight"),
        house(f"It may exceed them by {hangar.slots(extra.slots)} at most.", "extra-item.slots"),
    )
    force_size = house(
        f"A force has one unit at most for each {rules.points.per_unit} points of its limit, if it has a limit.",
        "points.per-unit",
    )
    return [Article("Building", "The extra item", *extra_item), Article("Building", "Force size", force_size)]


def _bonus(section: str, key: str, bonus: Bonus, effects: str) -> Article:
    rulings = [Ruling(bonus.origin, effects or "No change.", (key,))]
    if isinstance(bonus, Item) and bonus.size != 1:
        rulings.append(house(f"It takes {hangar.slots(bonus.size)}.", f"{key}.size"))
    return Article(section, bonus.name, *rulings)


def _weapon(key: str, weapon: Weapon, profile: str) -> Article:
    text = f"{hangar.slots(weapon.slots)} · {profile}"
    credits = []
    if weapon.in_source:
        credits.append(source(f"The rules give {weapon.in_source}.", key))
    if weapon.not_house:
        credits.append(published(f"The author gives {weapon.not_house}.", key))
    return Article("Weapons", weapon.name, house(f"{text}. Ours, except:" if credits else text, key), *credits)


def building(
    rules: Numbers,
    weapon_line: Callable[[str], Choice],
    stats: tuple[str, ...] = STATS,
    effects: Callable[[Bonus], str] = hangar.effects,
) -> list[Article]:
    """Designing a unit: the formulas for `stats`, points, and every role, frame type, item and weapon."""
    found = [*(_stat(rules, key) for key in stats), _points(rules), *_limits(rules)]
    for table, section in (("roles", "Roles"), ("types", "Frame types"), ("equipment", "Equipment")):
        for key, bonus in getattr(rules, table).items():
            found.append(_bonus(section, f"{table}.{key}", bonus, effects(bonus)))
    found += [_weapon(f"weapons.{key}", weapon, weapon_line(key).detail) for key, weapon in rules.weapons.items()]
    return found
