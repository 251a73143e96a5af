"""Decisions that are taken without asking a person: a bot's, and a prompt that a standing order answers."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.bots.bot import Bot
from game.bots.tactics import best_of, preparing
from game.engine.battle import Battle
from game.engine.options import Kind, best_in_every_way
from game.engine.orders import Order
from game.engine.standing_orders import Answer, StandingOrders


@dataclass(frozen=True)
class AutomaticTurn:
    """A decision for `seat` in the match's state `version`.

    `thinking` yields None between small pieces of work, and then the order. It works on a battle of its own, so it
    may be run on any thread.
    """

    seat: int
    version: int
    thinking: Iterator[Order | None]


def bot_thinking(bot: Bot, battle: Battle) -> Iterator[Order | None]:
    yield from preparing(battle)
    for advice in bot.think(battle):
        yield advice.order if advice else None


def standing_answers(battle: Battle, standing: StandingOrders) -> list[Order]:
    """The answers to the open prompt that obey its standing order, or else the one that is best in every way.

    With none, the player must be asked.
    """
    decision = battle.decision
    if decision is None or not (decision.standing or decision.reaction):
        return []
    answer = standing.answer(decision.side, decision.standing)
    if answer is Answer.ASK:
        obvious = best_in_every_way(battle.options)
        return [obvious.order] if obvious else []
    role = "yes" if answer.says_yes(decision.lethal) else "no"
    fitting = [option for option in battle.options if option.role == role and option.kind is Kind.PICK]
    return [option.order for option in fitting if not option.refusal]


def standing_thinking(answers: list[Order], battle: Battle) -> Iterator[Order | None]:
    yield answers[0] if len(answers) == 1 else best_of(battle, answers)
