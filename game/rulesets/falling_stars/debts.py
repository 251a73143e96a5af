"""A pilot who is provided with a suit can have training, or be a Newtype, on credit. Pay goes to the debt first."""

from game.engine.campaign import Member

PILOT = "pilot"
UPGRADE = "upgrade"
KINDS = (PILOT, UPGRADE)
"""The two kinds of experience, which are keys of a member's purse."""


def _debt_key(kind: str) -> str:
    return f"{kind}-debt"


def saved(member: Member, kind: str) -> int:
    """The experience of that kind that a member can spend."""
    return member.purse.get(kind, 0)


def owed(member: Member, kind: str) -> int:
    """The experience of that kind that a member must earn before it can spend any."""
    return member.purse.get(_debt_key(kind), 0)


def credited(member: Member, kind: str, amount: int) -> Member:
    """The member after earning that much, or paying it if it is negative. What it cannot pay, it owes."""
    balance = saved(member, kind) - owed(member, kind) + amount
    purse = {**member.purse, kind: max(balance, 0)}
    purse.pop(_debt_key(kind), None)
    if balance < 0:
        purse[_debt_key(kind)] = -balance
    return member._replace(purse=purse)


def cannot_pay(member: Member, kind: str, cost: int) -> str:
    """Why a member cannot spend that much, or nothing."""
    if cost <= saved(member, kind):
        return ""
    if debt := owed(member, kind):
        return f"The pilot must first pay off a debt of {debt} {kind} experience"
    return f"It costs {cost} {kind} experience, and the pilot has {saved(member, kind)}"
