"""A rebuild: whatever is on both suits is kept, and the rest of the old one is scrapped."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from game.engine.campaign import Member, Refit
from game.engine.orders import Refusal
from game.engine.views import FormField
from game.rulesets.falling_stars import debts, hangar
from game.rulesets.falling_stars.debts import UPGRADE
from game.rulesets.falling_stars.design import MOST_ITEMS, Built, SuitDesign
from game.rulesets.falling_stars.experience import scrap_cp
from game.rulesets.falling_stars.numbers import TOP_STAT, Numbers
from game.rulesets.falling_stars.shop import design_of


def _redrawn(rules: Numbers, old: Built, changes: Mapping[str, Any]) -> Built:
    draft = {**old.design.plain(), **old.bare, **changes, "stock": None, "empty": ()}
    try:
        return Built(rules, SuitDesign.model_validate(draft, context=rules))
    except ValidationError:
        raise Refusal(f"Stats run from 1 to {TOP_STAT}, and a suit has room for {MOST_ITEMS} of a kind") from None


def _only_on(suit: Built, unlike: Built) -> list[str]:
    return list((Counter(suit.keys) - Counter(unlike.keys)).elements())


def refit(rules: Numbers, member: Member, changes: Mapping[str, Any]) -> Refit:
    """The member rebuilt with those keys of its unit file changed, and what forbids it."""
    prices = rules.experience
    fields = (*hangar.stat_fields(), FormField("gundam", "Gundam", "flag"), *hangar.gear_fields(rules))
    old = Built(rules, design_of(member))
    new = _redrawn(rules, old, {field.key: changes[field.key] for field in fields if field.key in changes})

    scrap = sum(scrap_cp(rules, key) for key in _only_on(old, new))
    budget = rules.building.budget + scrap
    spent = sum(rules.gear[key].cp for key in _only_on(new, old))
    if new.design.gundam and not old.design.gundam:
        spent += rules.gundam.cp
    cost = prices.rebuild_cp * prices.per_cp
    refund = max(budget - spent, 0) * prices.per_spare_cp

    faults = []
    if member.away:
        faults.append("The suit is already in the workshop until after the next battle")
    if shortage := debts.cannot_pay(member, UPGRADE, cost):
        faults.append(shortage)
    if new.stat_cp > old.stat_cp:
        faults.append(f"Stat points: the old suit's stats come to {old.stat_cp}")
    if spent > budget:
        faults.append(f"Equipment budget: it spends {spent} cp of {budget}")
    lines = (
        f"It costs {cost} upgrade experience, and the pilot sits out one battle.",
        f"Stats: {new.stat_cp} of {old.stat_cp} points.",
        f"New equipment: {spent} of {budget} cp ({rules.building.budget}, and {scrap} from scrap).",
        f"The cp left over come back as {refund} upgrade experience.",
    )
    after = debts.credited(member._replace(design=new.design, away=1), UPGRADE, refund - cost)
    return Refit(fields, after, lines, (*faults, *new.faults()))
