"""The rules reference for building a suit, and for what happens between battles."""

from game.engine.articles import Article, house, source
from game.rulesets.falling_stars.experience import level_cost, stat_cost
from game.rulesets.falling_stars.numbers import TOP_LEVEL, Numbers


def _building(rules: Numbers) -> list[Article]:
    building = rules.building
    gundam = rules.gundam
    return [
        Article(
            "Building",
            "Stats",
            source(
                f"Spend {building.stat_cp} cp on four stats, the highest within {building.spread} of the lowest. A "
                f"suit is heavy from Armor {building.heavy_armor} ({gundam.heavy_armor} for a Gundam), and its "
                "Maneuverability is then at most Armor + half Output.",
                "building.stat-cp",
                "building.spread",
                "building.heavy-armor",
                "gundam.heavy-armor",
            ),
            house(
                f"A gap of exactly {building.spread} is legal. Engine bonuses count toward the gap, the limit and the "
                "budget. Wherever Output must equal a number, more will do."
            ),
        ),
        Article(
            "Building",
            "Derived numbers",
            source(
                f"Base AP is {building.ap} + pilot skill, up to {building.most_ap}. Tolerance is Armor + Output + "
                f"{building.tolerance}, Power is Output {building.power:+d}, and soak is half Armor, rounded down.",
                "building.ap",
                "building.most-ap",
                "building.tolerance",
                "building.power",
            ),
            house("The cap on AP comes before the round's d6, and before a boss fight multiplies them."),
        ),
        Article(
            "Building",
            "The budget",
            source(
                f"Equipment has {building.budget} cp + half of Output and Maneuverability (or Precision, if "
                f"Maneuverability is lowest), or {building.stock_budget} cp on a stock suit. A level of training is "
                f"{building.training_cp} cp, up to level {building.trained_to}, and a Newtype is "
                f"{building.newtype_cp}. Each spare cp becomes {rules.experience.per_spare_cp} experience.",
                "building.budget",
                "building.stock-budget",
                "building.training-cp",
                "building.trained-to",
                "building.newtype-cp",
                "experience.per-spare-cp",
            ),
            house(
                "A tie counts as lowest. Training, Newtype and the Gundam name come out of this budget, for stock "
                "suits too, and higher levels count as earned. Spare cp of stats count as well, and all of them "
                "become upgrade experience."
            ),
        ),
        Article(
            "Building",
            "Gundams and difficulty",
            source(
                f"A Gundam costs {gundam.cp} cp, and needs Armor and Output {gundam.least_stat}, head guns and "
                f"{gundam.least_height} meters. Its difficulty is {gundam.difficulty}. A pilot below a suit's "
                "difficulty gets no skill bonuses, and for that a Newtype counts one level higher.",
                "gundam",
            ),
        ),
    ]


def _growing(rules: Numbers) -> list[Article]:
    prices = rules.experience
    levels = ", ".join(str(level_cost(rules, level)) for level in range(1, 7))
    stats = ", ".join(str(stat_cost(rules, value)) for value in range(4, 12))
    return [
        Article(
            "Campaigns",
            "Pay",
            source(
                f"A win pays {prices.win.pilot} pilot and {prices.win.upgrade} upgrade experience, and a loss pays "
                f"{prices.loss.pilot} and {prices.loss.upgrade}.",
                "experience.win",
                "experience.loss",
            ),
            house(
                f"A draw pays {prices.draw.pilot} and {prices.draw.upgrade}. Everyone who fought is paid by their "
                "side's result.",
                "experience.draw",
            ),
        ),
        Article(
            "Campaigns",
            "Levels",
            source(
                f"Level 2 costs {prices.second_level} pilot experience, and each level up to {TOP_LEVEL} costs half "
                "as much again as the last.",
                "experience.second-level",
            ),
            house(f"The text rounds down, but only rounding up fits its examples, so levels cost {levels} and so on."),
        ),
        Article(
            "Campaigns",
            "Upgrades",
            source(
                f"A cp of equipment costs {prices.per_cp} upgrade experience, and a custom suit can scrap an item for "
                f"half, rounded up. Becoming a Newtype is {prices.late_newtype_cp} cp. Raising a stat from 4, 5 and "
                f"so on costs {stats}.",
                "experience.per-cp",
                "experience.late-newtype-cp",
                "experience.stat-costs",
                "experience.stat-step",
            ),
        ),
        Article(
            "Campaigns",
            "Debts",
            source(
                "A pilot who starts without a suit may be trained, or be a Newtype, and pay later. Pilot experience "
                "pays for the levels and upgrade experience for being a Newtype. Neither buys anything else until "
                "its debt is paid."
            ),
            house(
                "A recruit in a stock suit counts as having been provided with it, and may borrow until its first "
                "battle. Levels are owed at their usual cost, and being a Newtype at "
                f"{rules.building.newtype_cp * prices.per_cp}."
            ),
        ),
        Article(
            "Campaigns",
            "Aces and awarded suits",
            source(
                f"{prices.ace} kills make an ace, and aces are often given suits. An awarded suit comes with all its "
                "weapons, and can take over those of the old suit that are not fixed, if it has the Output.",
                "experience.ace",
            ),
            house(
                f"A kill is putting an enemy out of the fight. Every {prices.ace} kills earn a stock suit of the "
                "pilot's choice, which replaces the old one whenever the pilot likes. Only what is held in the hand "
                "is not fixed."
            ),
        ),
        Article(
            "Campaigns",
            "Rebuilding",
            source(
                f"For {prices.rebuild_cp} cp, a pilot sits out while the suit's stats are reshuffled. It has "
                f"{rules.building.budget} cp for equipment, and whatever scrapping gives. Anything may be kept.",
                "experience.rebuild-cp",
            ),
            house(
                "Whatever is on both suits is kept. The pilot sits out one battle, and cannot rebuild again before "
                "that. If everyone is sitting out, the campaign waits for them."
            ),
        ),
    ]


def _battles(rules: Numbers) -> list[Article]:
    boss = rules.boss_fight
    return [
        Article(
            "Campaigns",
            "After a battle",
            source("A custom suit may keep a weapon that it picked up. A pilot who self-destructs is dead."),
            house(
                "It keeps only the enemy's weapons, and only if it is still fighting at the end. Suits are repaired "
                "and rearmed, and get their own weapons back. The pilot of a suit that exploded is spared, but sits "
                "out one battle."
            ),
        ),
        Article(
            "Campaigns",
            "Boss fights",
            source(
                f"Tolerance is ×{boss.tolerance}, base AP ×{boss.ap} and experience ×{boss.experience}, but a loser "
                "gets a draw's upgrade experience. Only missiles run out, though a weapon that is fired to its limit "
                f"is empty afterward. Rage takes ×{boss.rage_threshold} the damage, and adds {boss.rage_damage}.",
                "boss-fight",
            ),
            house(
                "Any suit billed as a boss makes one. Every threshold uses the multiplied tolerance. An empty weapon "
                "stays so for one battle."
            ),
        ),
        Article(
            "Campaigns",
            "Lawn mowing",
            source("A battle against cannon fodder pays no experience."),
            house("It is a battle against a force billed wholly as fodder, and gives no kills either."),
        ),
    ]


def _contracts(rules: Numbers) -> list[Article]:
    prices = rules.experience
    return [
        Article(
            "Campaigns",
            "Contracts",
            house(
                "A tour is a run of contracts and then a finale, which stays on offer until it is won. Each contract "
                "is chosen from one of every risk, and winning it adds that risk's bonus and salvage to the usual "
                "pay. Too many defeats end the tour. A draw is not a defeat, but calling a contract off after "
                "deploying is."
            ),
        ),
        Article(
            "Campaigns",
            "Enemies that grow",
            house(
                "A contract's enemies are given the pay of some won battles, and spend it on levels and on their "
                "lowest stats at the usual prices. How many depends on the risk, and on the contracts fought so far "
                "or, if they are more, the battles of the most practiced pilot."
            ),
        ),
        Article(
            "Campaigns",
            "Salvage",
            house(
                "The winner of a contract picks from the gear of enemies that are out of the fight and did not "
                "explode. Any suit can fit it for what scrapping it would give, or break it up for "
                f"{prices.per_spare_cp} upgrade experience a cp.",
                "experience.per-spare-cp",
            ),
        ),
    ]


def articles(rules: Numbers) -> list[Article]:
    return [*_building(rules), *_growing(rules), *_battles(rules), *_contracts(rules)]
