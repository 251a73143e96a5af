"""Each step by a suit on infantry removes a squad."""

from game.engine.components import Health
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.ogresuit.design import chassis_of
from game.rulesets.ogresuit.events import SteppedOn
from game.rulesets.ogresuit.harm import harm
from game.rulesets.ogresuit.numbers import Numbers

LABEL = "Step on infantry"


def able(world: World, rules: Numbers, uid: str) -> bool:
    return chassis_of(world, rules, uid).mobile_suit


def fault(world: World, rules: Numbers, uid: str, victim: str) -> str:
    allowed = able(world, rules, uid) and chassis_of(world, rules, victim).kind == "infantry"
    return "" if allowed else "Only a suit steps, and only on infantry"


def forecast(world: World, rules: Numbers, uid: str, victim: str) -> tuple[Odds, list[str]]:
    """The odds of one step, and the preview's lines."""
    last_squad = world.get(victim, Health).left == 1
    return Odds(hit=1.0, destroy=float(last_squad), damage=((1, 1.0),)), ["No roll: removes one squad"]


def resolve(world: World, rules: Numbers, uid: str, victim: str) -> None:
    world.emit(SteppedOn(uid, victim, expected=1))
    harm(world, rules, victim, 1, uid)
