"""Keeping d20 suits through a war."""

from typing import Any

from game.engine.war.outfitting import Outfitting
from game.rulesets.mechastellar.d20.designing import D20Designing
from game.rulesets.mechastellar.design import BEST_PILOT, SuitDesign


class D20Outfitting(Outfitting):
    """Each level that a pilot earns is +1 Pilot."""

    refit_keys = ("performance", "weapons", "equipment")

    def __init__(self, designing: D20Designing) -> None:
        self.designing = designing

    def refusal(self, design: SuitDesign) -> str:
        return "A printed profile can neither grow nor be refitted" if design.printed.plain() else ""

    def health(self, design: SuitDesign) -> int:
        return self.designing.derive(design).stats["hp"]

    def fielded(self, design: SuitDesign, levels: int, damage: int) -> SuitDesign:
        return design.model_copy(update={"pilot": min(design.pilot + levels, BEST_PILOT), "damage": damage or None})

    def reseated(self, suit: SuitDesign, old: Any) -> SuitDesign:
        return suit.model_copy(update={"pilot": old.pilot, "pilot_name": old.pilot_name})

    def gear(self, design: SuitDesign) -> list[str]:
        return [*design.weapons, *design.equipment]
