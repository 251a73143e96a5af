"""Enemies grow as the players do: they are given the pay of some won battles, and spend it at the same prices."""

from game.engine.campaign import Member
from game.rulesets.falling_stars.debts import PILOT, UPGRADE
from game.rulesets.falling_stars.design import SuitDesign
from game.rulesets.falling_stars.numbers import Numbers
from game.rulesets.falling_stars.shop import Shop, design_of


def trained(rules: Numbers, member: Member) -> Member:
    """The member after buying every level that it can, and raising its lowest stats."""
    while deal := next((deal for deal in Shop(rules, member).training() if not deal.offer.refusal), None):
        member = deal.after
    return member


def seasoned(rules: Numbers, design: SuitDesign, wins: float) -> SuitDesign:
    pay = rules.experience.win
    purse = {PILOT: int(pay.pilot * wins), UPGRADE: int(pay.upgrade * wins)}
    return design_of(trained(rules, Member(design.model_copy(update={"veteran": True}), purse)))
