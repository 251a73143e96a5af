"""Who can play a side, as a list offers them."""

from game.bots.players import PERSON
from game.engine.options import Choice

PLAYERS = (
    Choice(PERSON, "A person"),
    Choice("veteran", "Veteran bot", "looks ahead to your reply"),
    Choice("quick", "Quick bot", "plays sensibly"),
    Choice("cautious", "Quick bot, cautious"),
    Choice("aggressive", "Quick bot, aggressive"),
    Choice("random", "Random bot", "any legal order"),
)
