"""What a bout came to, in words."""

from typing import NamedTuple

from game.engine.bouts import Aim, Bout, Fate, Loss, Shot
from game.engine.views import percent


class Verdict(NamedTuple):
    """A `word` or two, with `details` of the loss that it names, and the `chance` that the attack had."""

    word: str = ""
    details: str = ""
    chance: str = ""
    loss: Loss | None = None


def _damage(amount: int) -> str:
    return f"{amount} damage"


def shot_words(bout: Bout, shot: Shot) -> str:
    """What became of one shot. Whoever it fell on is named, unless that is the bout's target."""
    words = shot.word or (_damage(shot.damage) if shot.damage else "Hit" if shot.fate else "")
    if bout.first and shot.target != bout.first.target:
        return f"{bout.name(shot.target)}: {words}" if words else bout.name(shot.target)
    return words


def loss_words(bout: Bout, loss: Loss) -> str:
    suffered = (_damage(loss.damage) if loss.damage else "", loss.fall.lower())
    return f"{bout.name(loss.unit)}: {', '.join(filter(None, suffered))}"


def _chance_words(bout: Bout, aim: Aim) -> str:
    _, target, _, style = aim
    chance = bout.chance
    if chance is None:
        return ""
    fell = bool(bout.loss(target).fall)
    reached = any(shot.target == target and shot.fate not in (Fate.MISSED, Fate.STRAYED) for shot in bout.shots)
    who = f"{chance.shots} {'blows' if style == 'blade' else 'shots'}" if chance.shots > 1 else "it"
    if fell:
        words = f"the chance was {percent(chance.destroy)}"
    elif reached and chance.destroy and not bout.pending:
        words = f"{who} had {percent(chance.destroy)} to {chance.verb}"
    else:
        words = f"{who} had {percent(chance.hit)} to hit"
    # A defender that could have saved itself has not played its best.
    return f"{words} at best play" if chance.best_play or (fell and not chance.destroy) else words


def verdict(bout: Bout) -> Verdict:
    """It is about the target, or if that is unharmed, about the first unit that was harmed."""
    if bout.first is None:
        return Verdict()
    target = bout.first.target
    chance = _chance_words(bout, bout.first.aims[0])
    lone_word = bout.shots[0].word if len(bout.shots) == 1 else ""
    if not bout.losses:
        over = bool(bout.shots) and not bout.pending
        return Verdict(lone_word or ("No damage" if over else ""), chance=chance)
    loss = next((loss for loss in bout.losses if loss.unit == target), bout.losses[0])
    word = loss.fall or (lone_word if loss.unit == target else "")
    details = _damage(loss.damage) if word and loss.damage else ""
    if loss.unit != target:
        details = loss_words(bout, loss._replace(fall="")) if details else bout.name(loss.unit)
    return Verdict(word or _damage(loss.damage), details, chance, loss)
