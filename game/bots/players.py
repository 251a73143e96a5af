"""The bots by name, and playing a battle out."""

from collections.abc import Sequence

from game.bots.bot import Bot
from game.bots.quick import Quick
from game.bots.random import RandomBot
from game.bots.veteran import Veteran
from game.engine.battle import Battle
from game.schema import InputError, slug, unknown

NAMES = ("random", "quick", "cautious", "aggressive", "veteran")


def make_bot(name: str, seed: int = 0) -> Bot:
    """`cautious` and `aggressive` are `quick` in another temperament."""
    name = slug(name).removeprefix("quick-").removeprefix("quick:")
    if name not in NAMES:
        raise InputError(unknown("bot", name, NAMES))
    if name in ("random", "veteran"):
        return RandomBot(seed) if name == "random" else Veteran(seed)
    return Quick(seed, "steady" if name == "quick" else name)


def seat(names: Sequence[str], seed: int) -> list[Bot]:
    return [make_bot(name, seed * 2 + side) for side, name in enumerate(names)]


def play_out(battle: Battle, bots: Sequence[Bot]) -> Battle:
    while decision := battle.decision:
        battle.apply(bots[decision.side].choose(battle))
    return battle
