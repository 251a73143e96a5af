"""The battles of rating and evening, and how they are scored."""

from game.engine.schemas import Force
from game.lab.pairings import Outcome, Pairing, battle_seed
from game.lab.survey.sequential import OVERSHOOT

BOTS = ("quick", "quick")


def bout(seed: int, index: int, forces: tuple[Force, ...], swap_zones: int = False) -> Pairing:
    """One battle of a series."""
    return Pairing(battle_seed(seed, index), BOTS, swap_zones=swap_zones, studied=True, forces=forces)


def score(outcome: Outcome, side: int = 0) -> float:
    """1 for a win, a half for a draw or 0, less what the dice did. It averages the same, and varies less."""
    blue = 0.5 if outcome.winner is None else float(outcome.winner == 0)
    steadied = min(max(blue - outcome.luck, -OVERSHOOT), 1 + OVERSHOOT)
    return 1 - steadied if side else steadied
