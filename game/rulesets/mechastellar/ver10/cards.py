"""VER10's words for its stats."""

from typing import ClassVar

from game.engine.views import Stat
from game.rulesets.mechastellar.pools.cards import Cards, Label, Labels
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.numbers import PoolWeapon, UnitClass


class Ver10Cards(Cards):
    """Each stat is a flat bonus, and each defense has its dice too."""

    shielding = "{:+d} DEF"
    labels: ClassVar[Labels] = {
        "shooting": Label("Shooting", "{:+d}"),
        "melee": Label("Melee", "{:+d}"),
        "evade": Label("Evade", "{:+d}"),
        "evade_dice": Label("Evade dice", "{}d10"),
        "melee_def": Label("Melee DEF", "{:+d}"),
        "melee_def_dice": Label("Melee DEF dice", "{}d10"),
    }

    def stat_row(self, profile: Profile) -> list[Stat]:
        return [
            Stat("shooting", "Shoot", profile.shooting, f"{profile.shooting:+d}"),
            Stat("melee", "Melee", profile.melee, f"{profile.melee:+d}"),
            Stat("evade", "Evade", profile.evade, f"{profile.evade_dice}d{profile.evade:+d}"),
            Stat("melee_def", "M.DEF", profile.melee_def, f"{profile.melee_def_dice}d{profile.melee_def:+d}"),
        ]

    def defense(self, kind: UnitClass) -> str:
        return f"Evade {kind.evade_dice}d10, Melee DEF {kind.melee_def_dice}d10"

    def rolls(self, weapon: PoolWeapon) -> str:
        return f"{weapon.dice}d10"
