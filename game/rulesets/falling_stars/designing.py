"""Designing a suit, and comparing two away from any battle."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any

from game.engine.components import Unit
from game.engine.designing import Designing
from game.engine.orders import AttackOrder
from game.engine.views import FormField, Odds, Sheet
from game.engine.world import World
from game.rulesets.falling_stars import attacking, chances, hangar, suits
from game.rulesets.falling_stars.components import Pace, Suit
from game.rulesets.falling_stars.design import Built, SuitDesign
from game.rulesets.falling_stars.numbers import Numbers
from game.schema import InputError, slug, unknown
from game.table.figure import Figure

REMEMBERED = 500  # sheets


def _face_off(world: World, *uids: str) -> None:
    """Stand those suits base to base, each with its base AP."""
    x = 0.0
    for uid in uids:
        unit = world.get(uid, Unit)
        x += unit.base
        world.set(uid, Figure(x, unit.base, 0, unit.base, unit.height))
        world.set(uid, Pace(world.get(uid, Suit).ap))


class SuitDesigning(Designing):
    """`built` works a design out."""

    design_schema = SuitDesign
    situations = ("cover",)

    def __init__(self, rules: Numbers, built: Callable[[SuitDesign], Built]) -> None:
        self.rules = rules
        self.built = built
        self._sheet = lru_cache(REMEMBERED)(hangar.sheet)

    def form(self, draft: Mapping[str, Any]) -> list[FormField]:
        return hangar.form(self.rules, draft)

    def blank(self) -> dict[str, Any]:
        stats = {"armor": 6, "output": 7, "precision": 6, "maneuverability": 6}
        return {**stats, "pilot": 1, "billing": "regular", "weapons": ["machine-gun", "heat-blade"], "equipment": []}

    def sheet(self, design: Any) -> Sheet:
        return self._sheet(self.built(design))

    def threat(self, design: Any) -> tuple[float, float]:
        reach = max(self.rules.range_of(key) for key in ("punch", *design.weapons))
        return self.built(design).suit().move, reach

    def odds(self, world: World, attacker: str, target: str, weapon: str, shots: int, given: Collection[str]) -> Odds:
        """With any weapon in the rules, whether or not the attacker carries it."""
        known = self.rules.maneuvers | self.rules.weapons
        key = slug(weapon)
        if key not in known:
            raise InputError(unknown("weapon or maneuver", key, known))
        _face_off(world, attacker, target)
        attack = attacking.assess(world, self.rules, AttackOrder("attack", attacker, target, key, shots), given)
        suits.pay(world, attacker, attack.ap)
        return chances.at_best_play(world, self.rules, attack.strike(), stop=False)
