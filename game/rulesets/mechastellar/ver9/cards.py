"""VER9's words for its stats."""

from typing import ClassVar

from game.engine.views import Stat
from game.rulesets.mechastellar.pools.cards import Cards, Label, Labels
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.numbers import PoolWeapon, UnitClass
from game.rulesets.mechastellar.pools.wording import plural
from game.rulesets.mechastellar.ver9 import classes, melee
from game.rulesets.mechastellar.ver9.numbers import Ver9Numbers


class Ver9Cards(Cards):
    """Shooting and Evade are compared, and Melee is a pool."""

    rules: Ver9Numbers
    shielding = "cancels {}"
    labels: ClassVar[Labels] = {
        "shooting": Label("Shooting"),
        "evade": Label("Evade", "{:+d}"),
        "melee": Label("Melee", "{}d10"),
    }

    def stat_row(self, profile: Profile) -> list[Stat]:
        values = {"shooting": profile.shooting, "evade": profile.evade, "melee": melee.pool(self.rules, profile)}
        return [label.stat(key, values[key]) for key, label in self.labels.items()]

    def defense(self, kind: UnitClass) -> str:
        shift = classes.shift(self.rules, kind.evade_dice, kind.melee_def_dice)
        return f"Evade {shift.evade:+d}, Melee {shift.melee:+d}d10"

    def rolls(self, weapon: PoolWeapon) -> str:
        uses_the_pool = weapon.melee and "reach" not in weapon.traits
        return "" if uses_the_pool else plural(weapon.dice, "shot")
