"""Who can play a side, as a list offers them."""

from collections.abc import Callable

from game.bots.players import EASY, HARD, NORMAL, PERSON
from game.client.app import App
from game.client.ui import Action
from game.client.widgets import dialogs
from game.engine.options import Choice

DIFFICULTIES = (
    Choice(EASY, "Easy bot", "a rookie that walks into fire"),
    Choice(NORMAL, "Normal bot", "quick, and plays sensibly"),
    Choice(HARD, "Hard bot", "an ace that plans for your reply"),
)
BOTS = (
    *DIFFICULTIES,
    Choice("cautious", "Cautious bot", "Normal, but it keeps to cover"),
    Choice("aggressive", "Aggressive bot", "Normal, but it presses on"),
    Choice("hasty-ace", "Hasty ace bot", "Hard, with less thought"),
    Choice("veteran", "Veteran bot", "looks ahead to your reply"),
    Choice("random", "Random bot", "any legal order"),
)
PLAYERS = (Choice(PERSON, "A person"), *BOTS)


def ask_difficulty(app: App, against: Callable[[str], Action]) -> None:
    """Offer Easy, Normal and Hard. `against` gives the action that starts a battle with a bot of that name."""
    dialogs.menu(app, [(choice.label, choice.detail, against(choice.key)) for choice in DIFFICULTIES])
