"""A seed that several players draw together. Each pledges a random share, and shows it only once all have pledged.

Until the battle ends its record holds the pledges, and `WITHHELD` where the seed would be.
"""

import secrets
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

from game.engine.components import BATTLE
from game.engine.orders import Order, Refusal, Reseed, TypeDice
from game.files.record_lines import as_line, from_line

PLEDGES = "pledges"
SHARES = "shares"
WITHHELD = 0
NO_OTHER_DICE = "A remote battle uses only the dice that its players drew together"
SEED_BYTES = 16  # too many to search for, however many dice have been seen


def fresh_share() -> str:
    return secrets.token_hex(32)


def pledge_of(share: str) -> str:
    return sha256(share.encode()).hexdigest()


def seed_of(shares: Sequence[str]) -> int:
    return int.from_bytes(sha256("/".join(shares).encode()).digest()[:SEED_BYTES])


def withheld(notes: Mapping[str, Any]) -> bool:
    """Whether a record's seed is still a secret."""
    return PLEDGES in notes and SHARES not in notes


def fault(notes: Mapping[str, Any], seed: int) -> str:
    """Why a seed is not the one that a record's players drew, or nothing."""
    if SHARES not in notes:
        return ""
    shares = notes[SHARES]
    if not isinstance(shares, list) or not all(isinstance(share, str) and share.isascii() for share in shares):
        return "the shares of the seed are damaged"
    if list(map(pledge_of, shares)) != notes.get(PLEDGES):
        return "the shares of the seed are not those that were pledged"
    return "" if seed_of(shares) == seed else "the seed does not follow from the players' shares"


def check_dice(order: Order) -> None:
    """Raises Refusal for an order that would bring in other dice."""
    if isinstance(order, TypeDice | Reseed):
        raise Refusal(NO_OTHER_DICE)


def with_seed(lines: Sequence[bytes], seed: int) -> list[bytes]:
    """A record's lines with another seed in its header and its opening step."""
    first, *others = [line for line in lines if not line.isspace()]
    index, opening = next((index, data) for index, data in enumerate(map(from_line, others)) if "order" in data)
    opening["changes"][BATTLE]["dice"]["seed"] = seed
    others[index] = as_line(opening)
    return [as_line(from_line(first) | {"seed": seed}), *others]
