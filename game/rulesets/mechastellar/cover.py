"""Cover, as the table finds it. Indirect fire and blows in base contact ignore it."""

from game.engine.views import Modifier, percent
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.numbers import Numbers
from game.rulesets.mechastellar.rule import SuitRule


class Cover(SuitRule[Attack]):
    """`effect` says what cover is worth in this edition."""

    subject = Attack

    def __init__(self, rules: Numbers, effect: str) -> None:
        super().__init__(rules)
        self.effect = effect

    def test(self, attack: Attack) -> tuple[bool, str]:
        """Whether the target has cover, and why."""
        if attack.contact:
            return False, "not in melee"
        if attack.indirect:
            return False, "indirect fire ignores it"
        if attack.given is not None:
            return "cover" in attack.given, ""
        sight = attack.sight
        threshold = self.rules.table.cover_below
        if not sight.visible and not attack.weapon.blast:  # only a blast can catch a hidden unit
            return False, "out of sight"
        if sight.cover or not sight.visible:
            return True, f"{'behind' if sight.exposure < threshold else 'screened by'} the {sight.blockers[-1].name}"
        if sight.exposure == 1:
            return False, "fully exposed"
        return False, f"{percent(sight.exposure)} exposed: cover needs under {percent(threshold)}"

    def apply(self, world: World, attack: Attack) -> None:
        attack.cover, why = self.test(attack)
        attack.modifiers.append(Modifier("Cover", attack.cover, why, self.effect))
