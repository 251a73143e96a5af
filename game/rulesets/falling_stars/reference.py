"""The rules reference, quoting the loaded numbers. What is `published` is on the authors' equipment page."""

from game.engine.articles import Article, Ruling, house
from game.rulesets.falling_stars import cards, reference_campaign, reference_fighting, reference_maneuvers
from game.rulesets.falling_stars.numbers import STATS, Numbers


def _gear(rules: Numbers) -> list[Article]:
    found = []
    for key, gear in rules.maneuvers.items():
        found.append(Article("Bare-handed", gear.name, Ruling(gear.origin, cards.effects(gear), (f"maneuvers.{key}",))))
    for table, goods in (("weapons", rules.weapons), ("equipment", rules.equipment)):
        for key, gear in goods.items():
            ruling = Ruling(gear.origin, cards.price_tag(gear), (f"{table}.{key}",))
            found.append(Article(table.capitalize(), gear.name, ruling))
    return found


def _stock_suits(rules: Numbers) -> list[Article]:
    found = []
    for key, stock in rules.stock.items():
        stats = ", ".join(f"{stat.capitalize()} {getattr(stock, stat)}" for stat in STATS)
        takes = ", ".join(rules.gear[item].name for item in stock.takes)
        text = f"{stats}; difficulty {stock.difficulty}. Takes: {takes}."
        found.append(Article("Stock suits", stock.name, house(text, f"stock.{key}")))
    return found


def articles(rules: Numbers) -> list[Article]:
    """Every article of Falling Stars, in reading order."""
    return [
        *reference_fighting.articles(rules),
        *reference_maneuvers.articles(rules),
        *reference_campaign.articles(rules),
        *_gear(rules),
        *_stock_suits(rules),
    ]
