"""A design worked out for VER9."""

from game.engine.views import Stat
from game.rulesets.mechastellar.design import SuitDesign, working
from game.rulesets.mechastellar.pools.designing import PoolDesigning
from game.rulesets.mechastellar.pools.profile import PoolDerived
from game.rulesets.mechastellar.ver9 import classes, melee
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers


class Ver9Designing(PoolDesigning):
    """Its odds are those of the bare dice: shots allow no choices, and a melee's bare dice are its best play."""

    numbers: Ver9Numbers

    def work_out(self, design: SuitDesign) -> PoolDerived:
        derived = super().work_out(design)
        shift = classes.shift(self.numbers, derived.stats["evade_dice"], derived.stats["melee_def_dice"])
        derived.add("evade", shift.evade, "defense profile")
        derived.add("melee", shift.melee, "defense profile")
        derived.add("melee", min(self.numbers.most_dice - derived.stats["melee"], 0), "over the cap")
        return derived

    def figures(self, derived: PoolDerived) -> dict[str, Stat]:
        """Dice that are added to every attack are shown as part of the melee pool, as on the card."""
        pool = melee.pool(self.numbers, derived.profile())
        sum_in_words = working([*derived.terms["melee"], *derived.terms["dice"]])
        if derived.stats["melee"] + derived.stats["dice"] > pool:
            sum_in_words += f", and {pool} at most"
        return super().figures(derived) | {"melee": self.cards.labels["melee"].stat("melee", pool, sum_in_words)}
