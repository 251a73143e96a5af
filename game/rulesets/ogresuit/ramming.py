"""A tracked unit rams vehicles as an Ogre does, and a vehicle can throw itself at the treads."""

from game.engine.components import Health
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.ogresuit import disabling
from game.rulesets.ogresuit.components import Disabled, Spent
from game.rulesets.ogresuit.design import chassis_of
from game.rulesets.ogresuit.guntank import TREADS, left_of, tread_count
from game.rulesets.ogresuit.harm import harm
from game.rulesets.ogresuit.numbers import Numbers
from game.rulesets.ogresuit.odds_table import DIE
from game.rulesets.one_year_war.log import faces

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


def forecast(world: World, rules: Numbers, uid: str, victim: str) -> tuple[Odds, list[str]]:
    if chassis_of(world, rules, uid).kind == "vehicle":
        cost = min(chassis_of(world, rules, uid).treads_rammed, left_of(world, victim, TREADS))
        odds = Odds(1.0, float(cost >= world.get(victim, Health).left), ((cost, 1.0),))
        return odds, [f"No roll: takes off {tread_count(cost)}", "Your vehicle is destroyed"]
    wrecks = _wrecks(world, rules, victim)
    chance = sum(wrecks) / DIE
    roll = "No roll: destroys" if all(wrecks) else "On " + faces(["destroys" if w else "disables" for w in wrecks])
    odds = Odds(1.0, chance, tuple(pair for pair in ((0, 1 - chance), (1, chance)) if pair[1]))
    return odds, [roll, f"Costs you {tread_count(chassis_of(world, rules, victim).treads_rammed)}"]


def resolve(world: World, rules: Numbers, uid: str, victim: str) -> None:
    spent, expected = world.get(uid, Spent), round(forecast(world, rules, uid, victim)[0].mean_damage, 6)
    world.set(uid, spent._replace(rams=spent.rams + 1))
    tank, vehicle = (victim, uid) if chassis_of(world, rules, uid).kind == "vehicle" else (uid, victim)
    wrecks = _wrecks(world, rules, vehicle)
    die = None if vehicle == uid or all(wrecks) else world.roll(DIE)
    world.emit("ram", unit=uid, target=victim, die=die, expected=expected)
    if die is None or wrecks[die - 1]:
        harm(world, rules, vehicle, 1, uid)
    else:
        disabling.disable(world, vehicle)
    harm(world, rules, tank, chassis_of(world, rules, vehicle).treads_rammed, uid, TREADS)
