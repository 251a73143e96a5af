"""Cover helps a suit to dodge a shot."""

from game.engine.systems import System
from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.falling_stars.attack import Attack
from game.rulesets.falling_stars.numbers import Numbers


class Cover(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        if attack.gear.melee:
            return
        if attack.given is not None:
            covered, why = "cover" in attack.given, ""
        else:
            covered = attack.sight.cover
            why = f"behind the {attack.sight.blockers[-1].name}" if covered else "in the open"
        attack.cover = self.rules.cover * covered
        attack.modifiers.append(Modifier("Cover", covered, why, f"{self.rules.cover:+d} to dodge"))
