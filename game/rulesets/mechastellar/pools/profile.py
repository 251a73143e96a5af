"""A design's stats under a pool edition. Sensors, slots and Weight are the d20 edition's."""

import math

from game.rulesets.mechastellar import points
from game.rulesets.mechastellar.design import Derived, Printed, SuitDesign
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.numbers import Bonuses, PoolNumbers

ROUNDING = 1e-9  # so that a product which should be whole is not rounded the wrong way
DEFENSE_DICE = ("evade_dice", "melee_def_dice")


class PoolDerived(Derived):
    """Each of a design's stats with the terms of its sum, including its bonuses and its defense profile."""

    def __init__(self, rules: PoolNumbers, design: SuitDesign) -> None:
        # A printed profile's combat numbers are on the d20 edition's scale.
        printed = Printed(move=design.printed.move, sensors=design.printed.sensors, slots=design.printed.slots)
        super().__init__(rules, design.model_copy(update={"printed": printed}))
        self.pools = rules
        self.kind = rules.classes[design.class_]
        for stat in (*Bonuses.model_fields, "dice", "armor"):
            self._work_out_bonus(stat)
        for stat in DEFENSE_DICE:
            self._work_out_dice(stat)
        self._price()
        self._scale_hp(self.kind.hp, self.kind.name)
        self._scale_hp(rules.hp_scale, "for this edition")

    def _work_out_bonus(self, stat: str) -> None:
        design = self.design
        self.terms[stat] = []
        self.stats[stat] = 0
        if growth := getattr(self.pools.bonuses, stat, None):
            for value, name in growth.terms(design.frame, design.performance):
                self.add(stat, value, name)
        for part in (self.pools.roles[design.role], self.pools.types[design.type], *self.items):
            self.add(stat, getattr(part, stat), part.name)

    def _work_out_dice(self, stat: str) -> None:
        own = getattr(self.design, stat)
        self.stats[stat] = min(own or getattr(self.kind, stat), self.pools.most_dice)
        self.terms[stat] = [(self.stats[stat], "its own profile" if own else self.kind.name)]

    def _price(self) -> None:
        usual = points.points(self)
        self.terms["points"] = points.terms(self)
        self.stats["points"] = usual
        extra_dice = sum(max(self.stats[stat] - getattr(self.kind, stat), 0) for stat in DEFENSE_DICE)
        self.add("points", math.ceil(usual * extra_dice * self.pools.own_die - ROUNDING), "extra defense dice")
        if self.design.evade_reroll:
            self.add("points", math.ceil(usual * self.pools.evade_reroll.price - ROUNDING), "its Evade reroll")

    def _scale_hp(self, scale: float, name: str) -> None:
        scaled = max(math.floor(self.stats["hp"] * scale + ROUNDING), 1)
        self.add("hp", scaled - self.stats["hp"], name)

    def add(self, stat: str, value: float, name: str) -> None:
        """Add a named term to a stat, unless it is 0."""
        if value:
            self.terms[stat].append((value, name))
            self.stats[stat] += int(value)

    def profile(self) -> Profile:
        """The component that a unit of this design fights with."""
        stats = self.stats
        return Profile(
            kind=self.design.class_,
            shooting=stats["shooting"],
            melee=stats["melee"],
            evade=stats["evade"],
            melee_def=stats["melee_def"],
            evade_dice=stats["evade_dice"],
            melee_def_dice=stats["melee_def_dice"],
            dice=stats["dice"],
            armor=stats["armor"],
            shield=sum(item.shield for item in self.items),
            melee_shield=sum(item.melee_shield for item in self.items),
            evade_reroll=self.design.evade_reroll,
        )
