"""The bots by name, and playing a battle out."""

from collections.abc import Sequence

from game.bots.bot import Bot
from game.bots.quick import Quick
from game.bots.random import RandomBot
from game.bots.veteran import Veteran
from game.engine.battle import Battle
from game.schema import InputError, slug, unknown

PERSON = "person"
NAMES = ("random", "quick", "cautious", "aggressive", "veteran")


def read_seats(text: str, *others: str) -> tuple[str, str]:
    """Two names from `A,B`, or one for both sides."""
    names = [slug(name) for name in text.split(",")]
    if len(names) > 2:
        raise InputError("name two players, one for each side, such as quick,random")
    for name in names:
        if name not in (*NAMES, *others):
            raise InputError(unknown("bot", name, (*NAMES, *others)))
    return names[0], names[-1]


def make_bot(name: str, seed: int = 0) -> Bot:
    """`cautious` and `aggressive` are `quick` in another temperament."""
    name = read_seats(name)[0]
    if name in ("random", "veteran"):
        return RandomBot(seed) if name == "random" else Veteran(seed)
    return Quick(seed, "steady" if name == "quick" else name)


def seat(names: Sequence[str], seed: int) -> list[Bot]:
    return [make_bot(name, seed * 2 + side) for side, name in enumerate(names)]


def play_out(battle: Battle, bots: Sequence[Bot]) -> Battle:
    while decision := battle.decision:
        battle.apply(bots[decision.side].choose(battle))
    return battle
