"""A pilot's career from battle to battle, as the campaign screen asks about it."""

from collections.abc import Mapping
from typing import Any

from game.engine.campaign import Campaigning, Member, Offer, Refit
from game.engine.components import Snapshot
from game.engine.orders import Refusal
from game.engine.views import Stat
from game.rulesets.falling_stars import awards, debts, rebuilding
from game.rulesets.falling_stars.debts import PILOT, UPGRADE
from game.rulesets.falling_stars.design import Built
from game.rulesets.falling_stars.numbers import Numbers
from game.rulesets.falling_stars.rewards import Reckoning
from game.rulesets.falling_stars.shop import Shop, design_of, redesigned


def _stat(key: str, label: str, value: int, working: str = "") -> Stat:
    return Stat(key, label, value, str(value), working)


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
        deal = next((deal for deal in Shop(self.rules, member).deals() if deal.offer.key == key), None)
        if deal is None:
            raise Refusal("That is not on offer")
        if deal.offer.refusal:
            raise Refusal(deal.offer.refusal)
        return deal.after

    def refit(self, member: Member, changes: Mapping[str, Any]) -> Refit:
        return rebuilding.refit(self.rules, member, changes)

    def reward(self, member: Member, state: Snapshot, uid: str) -> tuple[Member, str]:
        return Reckoning(self.rules, member, state, uid).settle()
