"""A tracked unit rams vehicles as an Ogre does, and a vehicle can throw itself at the treads."""

from game.engine.components import Health
from game.engine.dice import Call
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.ogresuit import disabling
from game.rulesets.ogresuit.components import Disabled, Spent
from game.rulesets.ogresuit.design import chassis_of
from game.rulesets.ogresuit.events import Rammed
from game.rulesets.ogresuit.guntank import TREADS, left_of, tread_count
from game.rulesets.ogresuit.harm import harm
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.one_year_war.tables import DIE, faces

LABEL = "Ram"


def able(world: World, rules: Numbers, uid: str) -> bool:
    return chassis_of(world, rules, uid).kind in ("tracked", "vehicle")


def fault(world: World, rules: Numbers, uid: str, victim: str) -> str:
    if {chassis_of(world, rules, key).kind for key in (uid, victim)} != {"tracked", "vehicle"}:
        return "Cannot ram: that is only between a Guntank and a vehicle"
    if chassis_of(world, rules, uid).kind == "vehicle" and not left_of(world, victim, TREADS):
        return "It has no treads left to ram"
    most = rules.ramming.most
    return f"It can ram {most} times a turn at most" if world.get(uid, Spent).rams >= most else ""


def _wrecks(world: World, rules: Numbers, vehicle: str) -> list[bool]:
    """For each face of the die, whether a rammed vehicle is destroyed."""
    helpless = world.has(vehicle, Disabled) or not chassis_of(world, rules, vehicle).move
    return [helpless or face >= rules.ramming.destroys_on for face in range(1, DIE + 1)]


def _treads_lost(world: World, rules: Numbers, vehicle: str) -> int:
    return chassis_of(world, rules, vehicle).treads_rammed


def forecast(world: World, rules: Numbers, uid: str, victim: str) -> tuple[Odds, list[str]]:
    """The odds of one ram, and the preview's lines."""
    if chassis_of(world, rules, uid).kind == "vehicle":
        lost = min(_treads_lost(world, rules, uid), left_of(world, victim, TREADS))
        odds = Odds(hit=1.0, destroy=float(lost >= world.get(victim, Health).left), damage=((lost, 1.0),))
        return odds, [f"No roll: takes off {tread_count(lost)}", "Your vehicle is destroyed"]
    wrecks = _wrecks(world, rules, victim)
    wrecked = sum(wrecks) / DIE
    damage = tuple((amount, chance) for amount, chance in ((0, 1 - wrecked), (1, wrecked)) if chance)
    results = ["destroys" if wreck else "disables" for wreck in wrecks]
    roll = "No roll: destroys" if all(wrecks) else f"On {faces(results)}"
    return Odds(1.0, wrecked, damage), [roll, f"Costs you {tread_count(_treads_lost(world, rules, victim))}"]


def resolve(world: World, rules: Numbers, uid: str, victim: str) -> None:
    odds, _ = forecast(world, rules, uid, victim)
    spent = world.get(uid, Spent)
    world.set(uid, spent._replace(rams=spent.rams + 1))
    by_vehicle = chassis_of(world, rules, uid).kind == "vehicle"
    vehicle = uid if by_vehicle else victim
    tank = victim if by_vehicle else uid
    wrecks = _wrecks(world, rules, vehicle)

    def call() -> Call:
        return Call(uid, "to ram", faces(["destroys" if wrecked else "disables" for wrecked in wrecks]))

    die = None if by_vehicle or all(wrecks) else world.roll(DIE, call)
    world.emit(Rammed(uid, victim, die, expected=round(odds.mean_damage, 6)))
    if die is None or wrecks[die - 1]:
        harm(world, rules, vehicle, 1, uid)
    else:
        disabling.disable(world, vehicle)
    harm(world, rules, tank, _treads_lost(world, rules, vehicle), uid, TREADS)
