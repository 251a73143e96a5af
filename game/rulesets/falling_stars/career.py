"""A pilot's career from battle to battle, as the campaign screen asks about it."""

from collections.abc import Mapping
from typing import Any

from game.engine.campaign import Campaigning, Member, Offer, Refit
from game.engine.components import Snapshot
from game.engine.options import Choice
from game.engine.orders import Refusal
from game.engine.schemas import Design, Force
from game.engine.views import Stat
from game.rulesets.falling_stars import awards, debts, rebuilding, salvage, seasoning
from game.rulesets.falling_stars.cards import price_tag
from game.rulesets.falling_stars.debts import PILOT, UPGRADE
from game.rulesets.falling_stars.design import Built
from game.rulesets.falling_stars.experience import occasion_of, wages
from game.rulesets.falling_stars.numbers import TOP_LEVEL, Numbers
from game.rulesets.falling_stars.rewards import Reckoning
from game.rulesets.falling_stars.shop import Shop, closed, design_of, redesigned


def _stat(key: str, label: str, value: int, working: str = "") -> Stat:
    return Stat(key, label, value, str(value), working)


def _experience(pilot: int, upgrade: int) -> str:
    return f"+{pilot} pilot, +{upgrade} upgrade exp."


class Career(Campaigning):
    def __init__(self, rules: Numbers) -> None:
        self.rules = rules

    def recruit(self, design: Any) -> Member:
        if design.billing != "regular":
            raise Refusal(f"{design.name} is billed as {design.billing}, and only a regular suit can join")
        built = Built(self.rules, design)
        if fault := next(built.faults(), ""):
            raise Refusal(f"{design.name} is not a legal design. {fault}")
        spare_cp = 0 if design.veteran else built.spare
        member = Member(design, {PILOT: 0, UPGRADE: spare_cp * self.rules.experience.per_spare_cp})
        return redesigned(member, {"veteran": True})

    def dossier(self, member: Member) -> list[Stat]:
        kills = design_of(member).kills
        ace = self.rules.experience.ace
        stats = [
            _stat(PILOT, "Pilot exp.", debts.saved(member, PILOT), "buys levels"),
            _stat(UPGRADE, "Upgrade exp.", debts.saved(member, UPGRADE), "buys all else"),
        ]
        for kind in debts.KINDS:
            if debt := debts.owed(member, kind):
                stats.append(_stat(f"{kind}-debt", f"{kind.capitalize()} debt", debt, "is paid first"))
        stats.append(_stat("kills", "Kills", kills, "an ace" if kills >= ace else f"an ace, and a new suit, at {ace}"))
        if suits_due := awards.due(self.rules, member, kills):
            stats.append(_stat("awards", "Suits awarded", suits_due, "pick from the list"))
        stats.append(_stat("battles", "Battles", member.battles))
        return stats

    def offers(self, member: Member) -> list[Offer]:
        return [deal.offer for deal in Shop(self.rules, member).deals()]

    def buy(self, member: Member, key: str) -> Member:
        return closed(Shop(self.rules, member).deals(), key)

    def refit(self, member: Member, changes: Mapping[str, Any]) -> Refit:
        return rebuilding.refit(self.rules, member, changes)

    def reward(self, member: Member, state: Snapshot, uid: str) -> tuple[Member, str]:
        return Reckoning(self.rules, member, state, uid).settle()

    def improved(self, member: Member) -> Member:
        return seasoning.trained(self.rules, member)

    def seasoned(self, design: Any, wins: float) -> Design:
        return seasoning.seasoned(self.rules, design, wins)

    def summary(self, design: Any) -> str:
        stats = Built(self.rules, design).stats
        return f"Skill {design.pilot} · " + " ".join(f"{stat[0].upper()}{value}" for stat, value in stats.items())

    def terms(self, enemy: Force, bonus: Mapping[str, int]) -> str:
        pay = wages(self.rules, occasion_of([enemy]), "win")
        return _experience(pay.pilot + bonus.get(PILOT, 0), pay.upgrade + bonus.get(UPGRADE, 0))

    def with_bonus(self, member: Member, bonus: Mapping[str, int]) -> tuple[Member, str]:
        pilot = bonus.get(PILOT, 0) if design_of(member).pilot < TOP_LEVEL else 0
        upgrade = bonus.get(UPGRADE, 0)
        paid = debts.credited(debts.credited(member, PILOT, pilot), UPGRADE, upgrade)
        return paid, _experience(pilot, upgrade)

    def wreckage(self, state: Snapshot, side: int) -> list[str]:
        return salvage.wreckage(self.rules, state, side)

    def describe(self, item: str) -> Choice:
        gear = self.rules.gear.get(item)
        return Choice(item, gear.name, price_tag(gear)) if gear else super().describe(item)

    def uses(self, member: Member, item: str) -> list[Offer]:
        return [deal.offer for deal in Shop(self.rules, member).salvaging(item)]

    def use(self, member: Member, item: str, key: str) -> Member:
        return closed(Shop(self.rules, member).salvaging(item), key)
