"""Point Blank: a ranged weapon at close range."""

from game.engine.views import inches
from game.engine.world import World
from game.rulesets.mechastellar.advantage import Advantage
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.numbers import Numbers
from game.table.figure import EPSILON


class PointBlank(Advantage):
    name = "Point Blank"
    key = "point-blank"

    def __init__(self, rules: Numbers, effect: str) -> None:
        super().__init__(rules, effect)
        self._reach = inches(rules.point_blank.range)

    def barred(self, attack: Attack) -> str:
        return "ranged weapons only" if attack.melee else super().barred(attack)

    def test(self, world: World, attack: Attack) -> tuple[bool, str]:
        if attack.distance <= self.rules.point_blank.range + EPSILON:
            return True, f"within {self._reach}"
        return False, f"beyond {self._reach}"
