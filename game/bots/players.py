"""The bots by name, and playing a battle out."""

from collections.abc import Callable, Sequence
from functools import partial

from game.bots.ace.player import Ace
from game.bots.bot import Bot
from game.bots.quick import Quick
from game.bots.random import RandomBot
from game.bots.rookie import Rookie
from game.bots.temperaments import AGGRESSIVE, CAUTIOUS
from game.bots.veteran import Veteran
from game.engine.battle import Battle
from game.schema import InputError, slug, unknown

PERSON = "person"
BOTS: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "rookie": Rookie,
    "quick": Quick,
    "cautious": partial(Quick, temperament=CAUTIOUS),
    "aggressive": partial(Quick, temperament=AGGRESSIVE),
    "veteran": Veteran,
    "ace": Ace,
    "hasty-ace": partial(Ace, effort=0),
}
NAMES = tuple(BOTS)
EASY = "rookie"
NORMAL = "quick"
HARD = "ace"
DIFFICULTIES = {"easy": EASY, "normal": NORMAL, "hard": HARD}


def read_seats(text: str, *others: str, sides: int = 2) -> tuple[str, ...]:
    """A name for each side from `A,B`, or one for them all. A difficulty stands for its bot."""
    names = [DIFFICULTIES.get(slug(name), slug(name)) for name in text.split(",")]
    if len(names) not in (1, sides):
        example = ",".join(["quick"] * (sides - 1) + ["random"])
        raise InputError(f"name one player for all sides, or one for each of the {sides}, such as {example}")
    for name in names:
        if name not in (*NAMES, *others):
            raise InputError(unknown("bot", name, (*DIFFICULTIES, *NAMES, *others)))
    return tuple(names * (sides // len(names)))


def make_bot(name: str, seed: int = 0) -> Bot:
    """The bot of that name, whose choices follow from the seed. Raises InputError for an unknown name."""
    name, *_ = read_seats(name)
    return BOTS[name](seed)


def seat(names: Sequence[str], seed: int) -> list[Bot]:
    """One bot for each side, each with a seed of its own."""
    return [make_bot(name, seed * len(names) + side) for side, name in enumerate(names)]


def play_out(battle: Battle, bots: Sequence[Bot]) -> Battle:
    """Let the bots, one for each side, play a battle to its end."""
    while decision := battle.decision:
        battle.apply(bots[decision.side].choose(battle))
    return battle
