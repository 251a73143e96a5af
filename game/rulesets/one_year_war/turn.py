"""A side's turn runs through its phases, with one unit in hand. A phase in which nothing can act is skipped."""

from typing import TYPE_CHECKING

from game.engine import victory
from game.engine.components import BATTLE, other
from game.engine.orders import Refusal
from game.engine.world import World
from game.rulesets.one_year_war import altitude, deployment, movement
from game.rulesets.one_year_war.components import Moved, Phase
from game.rulesets.one_year_war.hexes import check_own, name
from game.table.figure import Figure

if TYPE_CHECKING:
    from game.rulesets.one_year_war.wargame import Wargame


def moving(game: "Wargame", world: World) -> bool:
    stage = game.stages.get(world.get(BATTLE, Phase).name)
    return bool(stage and stage.moving)


def ready(game: "Wargame", world: World, uid: str) -> bool:
    return movement.left(game, world, uid) >= movement.LEAST if moving(game, world) else game.can_attack(world, uid)


def _in_turn(world: World) -> list[str]:
    """The side's units, round from the one after the unit in hand, which comes last."""
    phase = world.get(BATTLE, Phase)
    units = [uid for uid, _ in world.figures(phase.side)]
    after = units.index(phase.unit) + 1 if phase.unit in units else 0
    return units[after:] + units[:after]


def ready_units(game: "Wargame", world: World) -> list[str]:
    return [uid for uid in _in_turn(world) if ready(game, world, uid)]


def take_in_hand(game: "Wargame", world: World, uid: str) -> None:
    """An order to any unit that can act selects it too."""
    check_own(world, uid)
    if not ready(game, world, uid):
        raise Refusal(f"{name(world, uid)} has no {'movement' if moving(game, world) else 'attack to make'} now")
    world.set(BATTLE, world.get(BATTLE, Phase)._replace(unit=uid, group=(), picking=False))


def _lingers(game: "Wargame", world: World, uid: str) -> bool:
    """Whether the unit in hand has more to do than use up its last inches."""
    if not world.has(uid, Figure) or not ready(game, world, uid):
        return False
    if not world.has(uid, Moved):
        return True
    if world.table.space:
        return movement.left(game, world, uid) >= game.scale.hex
    return any(option.targets for option in game.attack_options(world, uid))


def _hand_on(game: "Wargame", world: World) -> bool:
    """Put the next unit in the player's hand, or none if only last inches are left. False if the phase is over."""
    phase = world.get(BATTLE, Phase)
    if not _lingers(game, world, phase.unit):
        units = _in_turn(world)
        following = next((uid for uid in units if not world.has(uid, Moved) and ready(game, world, uid)), "")
        if not following and not any(world.has(uid, Moved) and ready(game, world, uid) for uid in units):
            return False
        phase = phase._replace(unit=following)
    world.set(BATTLE, phase._replace(group=(), picking=False))
    return True


def next_phase(game: "Wargame", world: World) -> None:
    phase, names = world.get(BATTLE, Phase), list(game.stages)
    for uid, _ in world.each(Moved):
        world.remove(uid, Moved)
    if phase.name in names[:-1]:
        world.set(BATTLE, Phase(phase.side, names[names.index(phase.name) + 1], phase.first))
    elif phase.side == phase.first or victory.next_round(world):
        side = other(phase.side)
        world.set(BATTLE, Phase(side, names[0], phase.first))
        world.emit("turn", side=side)
        game.open_turn(world, side)


def proceed(game: "Wargame", world: World) -> None:
    """Go on to the next decision."""
    phase = world.get(BATTLE, Phase)
    if phase.name == "deploy":
        for side in (phase.first, other(phase.first)):
            if deployment.due(world, side):
                if side != phase.side:
                    world.set(BATTLE, phase._replace(side=side, level=game.scale.space.start))
                return
        world.set(BATTLE, phase._replace(side=other(phase.first)))
        next_phase(game, world)
    while not victory.decided(world) and not game.interruption(world) and not _hand_on(game, world):
        next_phase(game, world)


def begin(game: "Wargame", world: World) -> None:
    deployment.check_fit(world)
    first, space = victory.roll_off(world, "deploy and move first"), game.scale.space
    world.set(BATTLE, Phase(first, "deploy", first, level=space.start))
    if world.table.space:
        for uid, _ in world.figures():
            altitude.lift(world, space, uid, space.start)
    proceed(game, world)
