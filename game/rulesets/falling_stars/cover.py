"""Cover helps a suit to dodge a shot."""

from game.engine.views import Modifier, percent
from game.engine.world import World
from game.rulesets.falling_stars.attack import Attack, AttackRule
from game.table.sight import Sight


def _why(sight: Sight) -> str:
    if not sight.visible:
        return "out of sight"
    if sight.cover:
        return f"screened by the {sight.blockers[-1].name}"
    return "in the open" if sight.exposure == 1 else f"{percent(sight.exposure)} exposed"


class Cover(AttackRule):
    def apply(self, world: World, attack: Attack) -> None:
        if attack.gear.melee:
            return
        if attack.given is None:
            covered = attack.sight.cover
            why = _why(attack.sight)
        else:
            covered = "cover" in attack.given
            why = ""
        if covered:
            attack.cover = self.rules.cover
        attack.modifiers.append(Modifier("Cover", covered, why, f"{self.rules.cover:+d} to dodge"))
