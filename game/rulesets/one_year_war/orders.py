"""What a player is asked and offered, and which rule carries out each order."""

from typing import TYPE_CHECKING

from game.engine.components import BATTLE
from game.engine.orders import Decision, Kind, Option, Order, Refusal
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.one_year_war import deployment, group_move, movement, turn
from game.rulesets.one_year_war.components import Moved, Phase
from game.rulesets.one_year_war.hexes import name

if TYPE_CHECKING:
    from game.rulesets.one_year_war.wargame import Wargame

LEVEL_CHANGES = {"climb": 1, "dive": -1}
MOVES = ("move", "march", "group", "pick-group", *LEVEL_CHANGES)


def decision(game: "Wargame", world: World) -> Decision:
    phase = world.get(BATTLE, Phase)
    if phase.name == "deploy":
        level = f", at level {phase.level}" if world.table.space else ""
        return Decision(phase.side, "deploy", f"deploy your units{level}")
    if waiting := game.interruption(world):
        return waiting[0]
    if phase.picking:
        return Decision(phase.side, "group", "click the units to move together", phase.unit)
    if phase.group:
        return Decision(phase.side, phase.name, f"move the group of {len(phase.group)}", phase.unit)
    prompt = game.stages[phase.name].prompt if phase.unit else "move a unit further, or end movement"
    return Decision(phase.side, phase.name, prompt, phase.unit)


def _move_options(game: "Wargame", world: World, phase: Phase) -> list[Option]:
    units = phase.group or (phase.unit,)
    action, label = ("march", "Move the group") if phase.group else ("move", "Move")
    found = [Option(Kind.MOVE, Order(action, phase.unit), label, inches(group_move.pace(game, world, units)))]
    if world.table.space:
        detail = f"one level, for {inches(game.scale.space.climb * game.scale.hex)}"
        for action, by in LEVEL_CHANGES.items():
            refusal = movement.none_can_change_level(game, world, units, by)
            found.append(Option(Kind.PICK, Order(action, phase.unit), action.capitalize(), detail, refusal=refusal))
    return found


def _select(game: "Wargame", world: World, uid: str) -> Option:
    detail = f"{inches(movement.left(game, world, uid))} left" if turn.moving(game, world) else ""
    return Option(Kind.PICK, Order("select", uid), name(world, uid), detail, "select")


def options(game: "Wargame", world: World) -> list[Option]:
    phase = world.get(BATTLE, Phase)
    if phase.name == "deploy":
        return deployment.options(world, game.scale.space)
    if waiting := game.interruption(world):
        return waiting[1]
    if phase.picking:
        return group_move.picking_options(game, world)
    stage = game.stages[phase.name]
    end = Option(Kind.PICK, Order("end"), stage.end, role="end")
    found = _move_options(game, world, phase) if stage.moving and phase.unit else []
    if phase.group:
        return [*found, Option(Kind.PICK, Order("select", phase.unit), "Break up the group"), end]
    ready = turn.ready_units(game, world)
    if phase.unit:
        found += game.attack_options(world, phase.unit)
    if stage.moving:
        found += group_move.options(game, world, ready)
    unmoved_first = sorted(ready, key=lambda uid: world.has(uid, Moved))
    return [*found, *(_select(game, world, uid) for uid in unmoved_first if uid != phase.unit), end]


def _move(game: "Wargame", world: World, order: Order) -> None:
    """Any of the MOVES. Forming a group, or changing its level, leaves it in hand."""
    phase = world.get(BATTLE, Phase)
    if not turn.moving(game, world):
        raise Refusal("Movement is over for now")
    if order.action == "pick-group":
        group_move.begin_picking(game, world)
    elif order.action == "group":
        group_move.form(game, world, order.picks)
    elif order.action == "march":
        group_move.march(game, world, order)
        world.set(BATTLE, phase._replace(unit=""))
        turn.proceed(game, world)
    elif order.action in LEVEL_CHANGES and phase.group and order.unit == phase.unit:
        movement.change_level(game, world, phase.group, LEVEL_CHANGES[order.action])
        if group_move.pace(game, world, phase.group) < movement.LEAST:
            turn.proceed(game, world)
    else:
        turn.take_in_hand(game, world, order.unit)
        if order.action == "move":
            movement.make(world, movement.Movement(game, world, order.unit).assess(order.legs, order.facing))
        else:
            movement.change_level(game, world, [order.unit], LEVEL_CHANGES[order.action])
        turn.proceed(game, world)


def apply(game: "Wargame", world: World, order: Order) -> None:
    if world.get(BATTLE, Phase).name == "deploy":
        deployment.apply(world, game.scale.space, order)
        turn.proceed(game, world)
    elif game.interruption(world) or order.action not in ("select", "end", *MOVES):
        game.attack(world, order)
        turn.proceed(game, world)
    elif order.action == "select":
        turn.take_in_hand(game, world, order.unit)
    elif order.action == "end":
        turn.next_phase(game, world)
        turn.proceed(game, world)
    else:
        _move(game, world, order)
