"""What a campaign's member is offered between battles, each offer with the member that it would make."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from game.engine.campaign import Member, Offer
from game.engine.orders import Refusal
from game.rulesets.falling_stars import awards, cards, debts
from game.rulesets.falling_stars.debts import PILOT, UPGRADE
from game.rulesets.falling_stars.design import MOST_ITEMS, Built, SuitDesign
from game.rulesets.falling_stars.experience import level_cost, scrap_cp, stat_cost
from game.rulesets.falling_stars.numbers import STATS, TOP_LEVEL, TOP_STAT, Numbers

GOODS = ("weapons", "equipment")


class Deal(NamedTuple):
    offer: Offer
    after: Member


def design_of(member: Member) -> SuitDesign:
    assert isinstance(member.design, SuitDesign)
    return member.design


def redesigned(member: Member, changes: Mapping[str, Any]) -> Member:
    """The member with those keys of its unit file changed."""
    return member._replace(design=member.design.model_copy(update=changes))


def closed(deals: Iterable[Deal], key: str) -> Member:
    """The member after the deal with that key, or a Refusal."""
    deal = next((deal for deal in deals if deal.offer.key == key), None)
    if deal is None:
        raise Refusal("That is not on offer")
    if deal.offer.refusal:
        raise Refusal(deal.offer.refusal)
    return deal.after


class Shop:
    """The deals that are open to one member."""

    def __init__(self, rules: Numbers, member: Member) -> None:
        self.rules = rules
        self.member = member
        self.design = design_of(member)

    def deals(self) -> Iterator[Deal]:
        yield from self._pilot()
        yield from self._credit()
        yield from self._awards()
        yield from self._stats()
        yield from self._goods()
        yield from self._scrap()

    def training(self) -> Iterator[Deal]:
        """The next level, and then the stats from the lowest up."""
        yield from (deal for deal in self._pilot() if deal.offer.key == "level")
        stats = Built(self.rules, self.design).stats
        yield from sorted(self._stats(), key=lambda deal: stats[deal.offer.key])

    def salvaging(self, key: str) -> Iterator[Deal]:
        """Salvage is fitted for what scrapping it would give, or broken up at the rate of spare cp."""
        gear = self.rules.gear.get(key)
        if not gear or key in self.rules.maneuvers:
            return
        prices = self.rules.experience
        fit = Offer(f"fit-{key}", "Salvage", f"Fit the {gear.name}", "", cards.price_tag(gear))
        yield self._addition(fit, key, scrap_cp(self.rules, key) * prices.per_cp)
        warning = f"The {gear.name} will be gone, and {self.design.name} gets the experience."
        break_up = Offer(f"break-{key}", "Salvage", f"Break up the {gear.name}", "", warning=warning)
        yield self._sale(break_up, {}, -gear.cp * prices.per_spare_cp)

    def _addition(self, offer: Offer, key: str, cost: int) -> Deal:
        table = "weapons" if key in self.rules.weapons else "equipment"
        owned = getattr(self.design, table)
        no_room = f"A suit has room for {MOST_ITEMS}" if len(owned) >= MOST_ITEMS else ""
        return self._sale(offer._replace(refusal=no_room), {table: (*owned, key)}, cost)

    def _checked(self, offer: Offer, after: Member, shortage: str = "") -> Deal:
        fault = next(Built(self.rules, design_of(after)).faults(), "")
        return Deal(offer._replace(refusal=offer.refusal or fault or shortage), after)

    def _sale(self, offer: Offer, changes: Mapping[str, Any], cost: int, kind: str = UPGRADE) -> Deal:
        after = debts.credited(redesigned(self.member, changes), kind, -cost)
        price = f"{cost} {kind} exp." if cost >= 0 else f"+{-cost} {kind} exp."
        return self._checked(offer._replace(price=price), after, debts.cannot_pay(self.member, kind, cost))

    def _loan(self, key: str, label: str, changes: Mapping[str, Any], cost: int, kind: str) -> Deal:
        warning = f"It costs {cost} {kind} experience. All that the pilot earns of it goes to the debt first."
        offer = Offer(key, "On credit", label, f"owe {cost} {kind} exp.", warning=warning)
        return self._checked(offer, debts.credited(redesigned(self.member, changes), kind, -cost))

    def _pilot(self) -> Iterator[Deal]:
        level = self.design.pilot
        prices = self.rules.experience
        if level < TOP_LEVEL:
            offer = Offer("level", "Pilot", f"Skill level {level + 1}", "")
            yield self._sale(offer, {"pilot": level + 1}, level_cost(self.rules, level), PILOT)
        if not self.design.newtype:
            offer = Offer("newtype", "Pilot", "Awaken as a Newtype", "")
            yield self._sale(offer, {"newtype": True}, prices.late_newtype_cp * prices.per_cp)

    def _credit(self) -> Iterator[Deal]:
        """Only for a recruit who brings no suit of its own, which is one in a stock suit."""
        if not self.design.stock or self.member.battles:
            return
        level = self.design.pilot
        building = self.rules.building
        if level < min(building.trained_to, TOP_LEVEL):
            cost = level_cost(self.rules, level)
            yield self._loan("borrow-level", f"Start at skill level {level + 1}", {"pilot": level + 1}, cost, PILOT)
        if not self.design.newtype:
            cost = building.newtype_cp * self.rules.experience.per_cp
            yield self._loan("borrow-newtype", "Start as a Newtype", {"newtype": True}, cost, UPGRADE)

    def _awards(self) -> Iterator[Deal]:
        rules = self.rules
        if not awards.due(rules, self.member, self.design.kills):
            return
        for key, stock in rules.stock.items():
            design = awards.awarded(rules, self.design, key)
            stats = ", ".join(f"{stat.capitalize()} {getattr(stock, stat)}" for stat in STATS)
            gear = ", ".join(rules.gear[item].name for item in (*design.weapons, *design.equipment))
            detail = f"{stats}; difficulty {stock.difficulty}. It will have: {gear}."
            warning = f"{detail} The old suit, with its upgrades and all its other gear, is gone for good."
            offer = Offer(f"award-{key}", "Awarded suits", f"Take a {stock.name}", "free", detail, warning=warning)
            yield self._checked(offer, awards.take_one(self.member._replace(design=design)))

    def _stats(self) -> Iterator[Deal]:
        built = Built(self.rules, self.design)
        for stat, value in built.bare.items():
            if value < TOP_STAT:
                offer = Offer(stat, "Stats", f"{stat.capitalize()} {built.stats[stat] + 1}", "")
                yield self._sale(offer, {stat: value + 1}, stat_cost(self.rules, value))

    def _goods(self) -> Iterator[Deal]:
        for table in GOODS:
            for key, gear in getattr(self.rules, table).items():
                offer = Offer(f"buy-{key}", table.capitalize(), gear.name, "", cards.price_tag(gear))
                yield self._addition(offer, key, gear.cp * self.rules.experience.per_cp)

    def _scrap(self) -> Iterator[Deal]:
        if self.design.stock:
            return
        for table in GOODS:
            for key in dict.fromkeys(getattr(self.design, table)):
                name = self.rules.gear[key].name
                rest = list(getattr(self.design, table))
                rest.remove(key)
                warning = f"The {name} goes for half of its cost."
                offer = Offer(f"scrap-{key}", "Scrap", f"Scrap {name}", "", warning=warning)
                yield self._sale(offer, {table: tuple(rest)}, -scrap_cp(self.rules, key) * self.rules.experience.per_cp)
