"""The rules reference, quoting the loaded numbers."""

from game.engine.articles import Article, Ruling, house, source
from game.engine.views import inches
from game.rulesets.falling_stars import cards, experience
from game.rulesets.falling_stars.numbers import STATS, Numbers


def _fighting(rules: Numbers) -> list[Article]:
    grapple, hands, helping, boom = rules.grappling, rules.hands, rules.helping, rules.self_destruct
    return [
        Article(
            "The round",
            "Order and AP",
            source(
                "Each suit rolls d6 + base AP. The most AP goes first, then the better "
                "pilot, then by lot. Suits take one action each in turn. Passing ends a suit's round, but keeps its AP "
                "for blocks."
            ),
        ),
        Article(
            "The round",
            "Moving",
            house(
                f"Maneuverability inches a round, {inches(rules.movement.flight)} more with "
                "flight, which jumps. It is free, and can be used in parts before any action. In space a suit without "
                f"flight or verniers has {rules.movement.space:+d} Maneuverability.",
                "movement",
            ),
        ),
        Article(
            "Attacking",
            "The roll",
            source(
                "d6 + Precision + half pilot skill + accuracy, against d6 + Maneuverability "
                f"+ a quarter of pilot skill. Ties go to the defender. Melee reaches {inches(rules.reach.melee)}. A "
                f"shot needs sight, and cover is {rules.cover:+d} to dodge it.",
                "reach",
                "cover",
            ),
        ),
        Article(
            "Attacking",
            "Blocks and arm grabs",
            source(
                "Instead of dodging, pay the item's AP and roll as for an attack. "
                "Shields and defensors block anything, and a blade blocks its own kind. With at least the attacker's "
                "Output, a suit can grab the arm that swings a melee weapon, rolled and paid as a punch."
            ),
        ),
        Article(
            "Attacking",
            "Damage",
            source(
                "Power + the weapon's damage − soak. At 0 tolerance a suit is incapacitated, "
                f"and at 1/{rules.explosion.share} of its tolerance below zero it explodes.",
                "explosion",
            ),
        ),
        Article(
            "Attacking",
            "Twin attacks and rapid fire",
            source(
                "Each further weapon of a kind adds its accuracy or its "
                "damage, and costs AP and ammo. A rapid-fire weapon fires again for half the cost, rounded up."
            ),
        ),
        Article(
            "Maneuvers",
            "Holds",
            source(
                "After a head squeeze or a heat rod hits, pay for one squeeze or shock after "
                "another. Then the held suit escapes unless it loses an opposed d6 + Output. It may cut at a rod "
                "with a melee weapon instead."
            ),
        ),
        Article(
            "Maneuvers",
            "Grappling",
            source(
                "Once a round, leap with Maneuverability in place of Precision. A suit that "
                f"is hit pays {grapple.catch_ap} AP to catch you, or takes the damage and falls: {grapple.prone:+d} to "
                f"dodge until it rises for {grapple.rise_ap} AP. Grapplers' kicks, head-butts and head guns all hit. "
                f"A push costs {grapple.push_ap} AP, and winning d6 + Output by {grapple.margin} topples the other. "
                f"Forfeiting costs {grapple.forfeit_ap} AP, and a hit from outside parts them.",
                "grappling",
            ),
        ),
        Article(
            "Maneuvers",
            "Head-on",
            source(
                f"Two suits with melee weapons, each under 1/{rules.head_on.share} of its "
                "tolerance, may agree to charge. The lower attack roll is incapacitated, and both on a tie. Aiming to "
                f"destroy is {rules.head_on.destroy:+d}.",
                "head-on",
            ),
        ),
        Article(
            "Maneuvers",
            "Self-destruct",
            source(
                f"For {boom.ap} AP, it goes off after {boom.delay} more round. Within "
                f"{inches(rules.reach.blast)}, a suit under 1/{boom.share} of its tolerance explodes and the rest are "
                f"incapacitated, but Armor {boom.armor} keeps {boom.keeps} points. If nobody is left, its side loses.",
                "self-destruct",
            ),
        ),
        Article(
            "Weapons in hand",
            "Two hands",
            house(
                "A stowed weapon comes to a free hand at no cost. With full hands, "
                f"drop something for nothing or swap for {hands.swap_ap} AP.",
                "hands.swap-ap",
            ),
        ),
        Article(
            "Weapons in hand",
            "Disarming and retrieving",
            source(
                f"A disarm is an attack at {hands.disarm:+d} that does "
                f"no damage. Picking up a weapon, or taking a fallen suit's, costs {hands.retrieve_ap} AP, or a heat "
                f"rod's AP at its range. With an enemy within {inches(hands.contested)} it needs an attack total of "
                f"{hands.retrieve_total}.",
                "hands",
            ),
        ),
        Article(
            "Helping",
            "Shielding, guarding and saving",
            source(
                f"One friend within {inches(rules.reach.help)} may roll "
                "against the attack too: a block for its item's AP, or an evasion roll for "
                f"{helping.save_ap} AP to take the blow itself. A suit too weak to shove a heavy friend leaps between "
                f"at {helping.leap:+d}.",
                "helping",
            ),
        ),
        Article(
            "Helping",
            "Carrying",
            source(
                f"Lifting an incapacitated friend costs {helping.lift_ap} AP; lift it as it is "
                f"attacked and you take the blow. A carrier has {helping.burden:+d} Maneuverability and no use of its "
                "arms, and evades for its load or turns to shield it. Putting it down straight after a jump deals "
                f"{helping.fall}.",
                "helping",
            ),
        ),
    ]


def _building(rules: Numbers) -> list[Article]:
    building, gundam, boss, pay = rules.building, rules.gundam, rules.boss_fight, rules.experience
    levels = ", ".join(str(experience.level_cost(rules, level)) for level in range(1, 7))
    return [
        Article(
            "Building",
            "Stats",
            source(
                f"{building.stat_cp} cp over four stats, the highest within {building.spread} of "
                f"the lowest. From Armor {building.heavy_armor} ({gundam.heavy_armor} for a Gundam), Maneuverability "
                "is at most Armor + half Output.",
                "building",
            ),
        ),
        Article(
            "Building",
            "The budget",
            source(
                f"{building.budget} cp + half of Output and Maneuverability (Precision, if "
                f"Maneuverability is lowest), or {building.stock_budget} for a stock suit. A level of training is "
                f"{building.training_cp} cp, up to level {building.trained_to}, and a Newtype is "
                f"{building.newtype_cp}.",
                "building",
            ),
        ),
        Article(
            "Building",
            "Gundams and difficulty",
            source(
                f"A Gundam costs {gundam.cp} cp, and needs Armor and Output "
                f"{gundam.least_stat}, head guns and {gundam.least_height} meters. Its difficulty is "
                f"{gundam.difficulty}. A pilot below a suit's difficulty gets no skill bonuses; a Newtype counts one "
                "level higher.",
                "gundam",
            ),
        ),
        Article(
            "Campaigns",
            "Experience",
            source(
                f"Pilot and upgrade experience: {pay.win.pilot} and {pay.win.upgrade} for a "
                f"win, {pay.draw.pilot} and {pay.draw.upgrade} for a draw, {pay.loss.pilot} and {pay.loss.upgrade} for "
                f"a loss. Levels cost {levels} and so on. A cp of equipment costs {pay.per_cp}, and scrap pays half. "
                f"A rebuild costs {pay.rebuild_cp} cp and one battle away. {pay.ace} kills make an ace.",
                "experience",
            ),
        ),
        Article(
            "Campaigns",
            "Boss fights",
            source(
                f"With a boss on the table, tolerance is ×{boss.tolerance}, base AP "
                f"×{boss.ap} and experience ×{boss.experience}, and only missiles run out. Rage takes "
                f"×{boss.rage_threshold} the damage, and adds {boss.rage_damage}.",
                "boss-fight",
            ),
        ),
        Article("Campaigns", "Lawn mowing", source("A battle against nothing but fodder pays no experience.")),
    ]


def articles(rules: Numbers) -> list[Article]:
    found = [*_fighting(rules), *_building(rules)]
    for section, table in (("maneuvers", rules.maneuvers), ("weapons", rules.weapons), ("equipment", rules.equipment)):
        words = cards.effects if section == "maneuvers" else cards.price_tag
        title = "Bare-handed" if section == "maneuvers" else section.capitalize()
        found += [Article(title, g.name, Ruling(g.origin, words(g), (f"{section}.{key}",))) for key, g in table.items()]
    for key, stock in rules.stock.items():
        stats = ", ".join(f"{stat.capitalize()} {getattr(stock, stat)}" for stat in STATS)
        text = f"{stats}; difficulty {stock.difficulty}. Takes: {', '.join(rules.gear[k].name for k in stock.takes)}."
        found.append(Article("Stock suits", stock.name, house(text, f"stock.{key}")))
    return found
