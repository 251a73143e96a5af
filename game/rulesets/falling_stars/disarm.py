"""Knocking a weapon out of a hand: harder to land, and it does no damage."""

from collections.abc import Iterable

from game.engine.floors import settled
from game.engine.options import Choice
from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.falling_stars import hands, suits
from game.rulesets.falling_stars.attack import Attack, AttackRule
from game.rulesets.falling_stars.components import Strike
from game.rulesets.falling_stars.events import Disarmed
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Mover, ahead, bearing, snap

PICK = "disarm-"


def choices(world: World, rules: Numbers, key: str, targets: Iterable[str]) -> list[Choice]:
    """What that weapon or maneuver could knock out of those targets' hands."""
    if key in ("grapple", "head-squeeze"):
        return []
    held = []
    for target in targets:
        if suits.active(world, target):
            held += hands.held(world, target)
    detail = f"acc {rules.hands.disarm:+d}, no damage"
    return [Choice(PICK + prize, f"Disarm: {rules.gear[prize].name}", detail) for prize in dict.fromkeys(held)]


class Disarm(AttackRule):
    def apply(self, world: World, attack: Attack) -> None:
        if not attack.picks:
            return
        prizes = [pick.removeprefix(PICK) for pick in attack.picks if pick.startswith(PICK)]
        if not prizes:
            return
        if len(prizes) > 1 or attack.shots > 1:
            attack.refuse("A disarm is one attack at one weapon")
        penalty = self.rules.hands.disarm
        attack.disarm = prizes[0]
        attack.damage = 0
        attack.accuracy += penalty
        why = f"at its {hands.name_of(world, self.rules, attack.target, attack.disarm)}"
        attack.modifiers.append(Modifier("Disarm", True, why, f"{penalty:+d} accuracy"))


def knock_away(world: World, rules: Numbers, strike: Strike) -> None:
    """The weapon flies away from the attacker, unless nobody could stand where it would land."""
    here = suits.body(world, strike.target)
    away = bearing(suits.body(world, strike.attacker).at, here.at)
    spot = snap(ahead(here.at, away, here.base / 2 + rules.hands.scatter))
    _, unreachable = world.table.footing(settled(world.table, spot, here.feet), Mover(here.base, here.height))
    hands.let_fall(world, rules, strike.target, strike.disarm, here.at if unreachable else spot)
    world.emit(Disarmed(strike.target, hands.name_of(world, rules, strike.target, strike.disarm)))
