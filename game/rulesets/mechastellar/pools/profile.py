"""A design's stats under a pool edition. Move, Sensors, slots and Weight are the d20 edition's."""

import math

from game.rulesets.mechastellar import points
from game.rulesets.mechastellar.design import Derived, Printed, SuitDesign
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.numbers import Bonuses, PoolNumbers


class PoolDerived(Derived):
    def __init__(self, rules: PoolNumbers, design: SuitDesign) -> None:
        # A printed profile's combat numbers are on the d20 edition's scale.
        printed = Printed(move=design.printed.move, sensors=design.printed.sensors, slots=design.printed.slots)
        super().__init__(rules, design.model_copy(update={"printed": printed}))
        kind = rules.classes[design.class_]
        parts = [rules.roles[design.role], rules.types[design.type], *[rules.equipment[k] for k in design.equipment]]
        for stat in (*Bonuses.model_fields, "dice", "armor"):
            growth = getattr(rules.bonuses, stat, None)
            self.terms[stat], self.stats[stat] = [], 0
            for value, name in [
                *(growth.terms(design.frame, design.performance) if growth else ()),
                *[(getattr(part, stat), part.name) for part in parts],
            ]:
                self.add(stat, value, name)
        extra_dice = 0
        for stat in ("evade_dice", "melee_def_dice"):
            own = getattr(design, stat)
            self.stats[stat] = min(own or getattr(kind, stat), rules.most_dice)
            self.terms[stat] = [(self.stats[stat], "its own profile" if own else kind.name)]
            extra_dice += max(self.stats[stat] - getattr(kind, stat), 0)
        self.terms["points"], self.stats["points"] = points.terms(self), points.points(self)
        self.add("points", math.ceil(self.stats["points"] * extra_dice * rules.own_die - 1e-9), "extra defense dice")
        for scale, name in ((kind.hp, kind.name), (rules.hp_scale, "for this edition")):
            self.add("hp", max(math.floor(self.stats["hp"] * scale + 1e-9), 1) - self.stats["hp"], name)

    def add(self, stat: str, value: float, name: str) -> None:
        if value:
            self.terms[stat].append((value, name))
            self.stats[stat] += int(value)

    def profile(self) -> Profile:
        stats = {stat: self.stats[stat] for stat in Profile._fields if stat in self.stats}
        shield, melee_shield = sum(item.shield for item in self.items), sum(item.melee_shield for item in self.items)
        return Profile(self.design.class_, **stats, shield=shield, melee_shield=melee_shield)
