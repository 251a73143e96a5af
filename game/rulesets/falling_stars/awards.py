"""An ace is awarded a new suit, which comes fully armed and takes over the old suit's hand weapons."""

from collections import Counter

from game.engine.campaign import Member
from game.rulesets.falling_stars.design import MOST_ITEMS, SuitDesign
from game.rulesets.falling_stars.numbers import STATS, Numbers

TAKEN = "awards-taken"  # a key of the member's purse


def due(rules: Numbers, member: Member, kills: int) -> int:
    """The suits that a pilot with so many kills has been awarded and has not yet taken."""
    return max(kills // rules.experience.ace - member.purse.get(TAKEN, 0), 0)


def take_one(member: Member) -> Member:
    return member._replace(purse={**member.purse, TAKEN: member.purse.get(TAKEN, 0) + 1})


def carried_over(rules: Numbers, old: SuitDesign, stock_key: str) -> list[str]:
    """What the old suit holds in its hands that the new one lacks and has the Output for."""
    stock = rules.stock[stock_key]
    lacking = Counter((*old.weapons, *old.equipment)) - Counter(stock.takes)
    portable = [key for key in lacking.elements() if rules.gear[key].mount == "hand"]
    return [key for key in portable if rules.gear[key].output <= stock.output]


def awarded(rules: Numbers, old: SuitDesign, stock_key: str) -> SuitDesign:
    """The same pilot in that stock suit."""
    keys = [*rules.stock[stock_key].takes, *carried_over(rules, old, stock_key)]
    weapons = tuple(key for key in keys if key in rules.weapons)
    equipment = tuple(key for key in keys if key in rules.equipment)
    suit = {"stock": stock_key, "gundam": False, "lacks": (), "empty": (), **dict.fromkeys(STATS)}
    return old.model_copy(update={**suit, "weapons": weapons[:MOST_ITEMS], "equipment": equipment[:MOST_ITEMS]})
