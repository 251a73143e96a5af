"""Cover, as the table finds it. Indirect fire and blows in base contact ignore it."""

from game.engine.systems import System
from game.engine.views import Modifier, percent
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.numbers import Numbers


class Cover(System[Numbers, Attack]):
    def __init__(self, rules: Numbers, effect: str) -> None:
        super().__init__(rules)
        self.effect = effect

    def process(self, world: World, attack: Attack) -> None:
        if attack.indirect or attack.contact:
            why = "not in melee" if attack.contact else "indirect fire ignores it"
        elif attack.given is not None:
            attack.cover, why = "cover" in attack.given, ""
        elif not attack.sight.visible and not attack.weapon.blast:  # only a blast can catch a hidden unit
            why = "out of sight"
        elif attack.sight.cover or not attack.sight.visible:
            hidden = attack.sight.exposure < self.rules.table.cover_below
            attack.cover = True
            why = f"{'behind' if hidden else 'screened by'} the {attack.sight.blockers[-1].name}"
        elif attack.sight.exposure == 1:
            why = "fully exposed"
        else:
            why = f"{percent(attack.sight.exposure)} exposed: cover needs under {percent(self.rules.table.cover_below)}"
        attack.modifiers.append(Modifier("Cover", attack.cover, why, self.effect))
