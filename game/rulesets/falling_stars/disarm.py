"""Knocking a weapon out of a hand: harder to land, and it does no damage."""

from collections.abc import Iterable

from game.engine.components import Unit
from game.engine.orders import Choice
from game.engine.systems import System
from game.engine.views import Modifier
from game.engine.world import World
from game.rulesets.falling_stars import hands, suits
from game.rulesets.falling_stars.attack import Attack
from game.rulesets.falling_stars.components import Strike
from game.rulesets.falling_stars.numbers import Numbers
from game.table.figure import Mover, ahead, bearing, snap

PICK = "disarm-"


def choices(world: World, rules: Numbers, key: str, targets: Iterable[str]) -> list[Choice]:
    if key in ("grapple", "head-squeeze"):
        return []
    fighting = [target for target in targets if suits.active(world, target)]
    prizes = dict.fromkeys(prize for target in fighting for prize in hands.held(world, target))
    detail = f"acc {rules.hands.disarm:+d}, no damage"
    return [Choice(PICK + prize, f"Disarm: {rules.gear[prize].name}", detail) for prize in prizes]


class Disarm(System[Numbers, Attack]):
    def process(self, world: World, attack: Attack) -> None:
        prizes = [pick.removeprefix(PICK) for pick in attack.picks if pick.startswith(PICK)]
        if prizes:
            if len(prizes) > 1 or attack.shots > 1:
                attack.refuse("A disarm is one attack at one weapon")
            attack.disarm, attack.damage = prizes[0], 0
            attack.accuracy += self.rules.hands.disarm
            why = f"at its {self.rules.gear[prizes[0]].name}"
            attack.modifiers.append(Modifier("Disarm", True, why, f"{self.rules.hands.disarm:+d} accuracy"))


def knock_away(world: World, rules: Numbers, strike: Strike) -> None:
    """The weapon flies away from the attacker, unless nobody could stand where it would land."""
    here, unit = suits.body(world, strike.target), world.get(strike.target, Unit)
    away = bearing(suits.body(world, strike.attacker).at, here.at)
    spot = snap(ahead(here.at, away, here.base / 2 + rules.hands.scatter))
    lost = world.table.footing(spot, Mover(unit.base, unit.height))[1]
    hands.let_fall(world, rules, strike.target, strike.disarm, here.at if lost else spot)
    world.emit("disarmed", unit=strike.target, weapon=rules.gear[strike.disarm].name)
