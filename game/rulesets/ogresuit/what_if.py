"""Odds for the `odds` command and the hangar: any weapon that the chassis lists, whatever its ammo."""

from collections.abc import Collection

from game.engine.standing_orders import Answer
from game.engine.views import Odds
from game.engine.world import World
from game.rulesets.ogresuit import best_play, guntank, odds_table, shield
from game.rulesets.ogresuit.attack import Gun
from game.rulesets.ogresuit.components import Disabled
from game.rulesets.ogresuit.design import chassis_of
from game.rulesets.ogresuit.firing import Firing
from game.rulesets.one_year_war.hexes import name
from game.schema import InputError, slug, unknown


def odds(world: World, firing: Firing, gun: Gun, target: str, shots: int, given: Collection[str]) -> Odds:
    """A tracked target is hit in the treads, unless a weapon of its own is `given`."""
    rules, weapon = firing.rules, slug(gun.weapon)
    listed, parts = chassis_of(world, rules, gun.unit).weapons, guntank.parts_of(world, rules, target)
    if weapon not in listed:
        raise InputError(f"{name(world, gun.unit)}: {unknown('weapon', weapon, listed)}")
    named = sorted(set(given) - {"disabled"})
    if len(named) > 1 or not set(named) <= set(parts):
        raise InputError("aim at one part" if any(parts) else f"{name(world, target)} has no {named[0]}")
    if "disabled" in given:
        if chassis_of(world, rules, target).kind != "vehicle":
            raise InputError("only a vehicle can be disabled")
        world.set(target, Disabled())
    attack = firing.weigh(world, [Gun(gun.unit, weapon)], target, (named or parts)[-1])
    if attack.refusal:
        raise InputError(attack.refusal)
    if shield.covers(world, target, attack.part):
        return best_play.against_shield(rules, attack, shots * attack.rolls, Answer.ASK, stop=False)
    return odds_table.chances(rules, attack, shots * attack.rolls, stop=False)
