"""The team with most units goes first, teams take activations in turn, and leftover units follow."""

from game.engine import deployment, turns, victory
from game.engine.components import BATTLE, Clock, Facing, Fixed, Reserve, Unit, Withdrawn
from game.engine.events import Activated
from game.engine.options import Kind, Option
from game.engine.orders import Order, PickOrder, PlaceOrder, Refusal
from game.engine.result import Result
from game.engine.rule import Aftermath
from game.engine.story import arrivals, errands
from game.engine.world import World
from game.rulesets.mechastellar import infiltration
from game.rulesets.mechastellar.components import Acted, Activation, Suit, Turn, Waiting
from game.rulesets.mechastellar.events import WaitedInAmbush
from game.rulesets.mechastellar.numbers import Numbers
from game.rulesets.mechastellar.rule import SuitRule
from game.table.figure import Figure


def ready(world: World, side: int) -> list[str]:
    """A side's units on the table that have yet to act this round."""
    now = world.get(BATTLE, Clock).round
    return [uid for uid, _ in world.figures(side) if world.get(uid, Acted).round < now and not world.has(uid, Fixed)]


def may_arrive(world: World, rules: Numbers, side: int) -> list[str]:
    """A side's ambushers that may still come on this round."""
    now = world.get(BATTLE, Clock).round
    if now < rules.ambush.first_round:
        return []
    hidden = [uid for uid, _ in world.each(Waiting) if world.side(uid) == side and not world.has(uid, Withdrawn)]
    return [uid for uid in hidden if world.get(uid, Acted).round < now]


def open_round(world: World) -> None:
    """Begin the next round, unless the battle is over."""
    if not victory.decided(world) and victory.next_round(world):
        world.set(BATTLE, Turn(_opener(world)))


def _opener(world: World) -> int:
    """A side of the team with the most units on the table."""
    sides = [side for team in world.lineup.members if (side := turns.side_for(world, team, ready)) is not None]
    units = {side: len(victory.fighting_friends(world, side)) for side in sides}
    tied = [side for side in sides if units[side] == max(units.values())]
    side = victory.roll_off(world, "go first", tied) if len(tied) > 1 else tied[0]
    return side if ready(world, side) else next(ally for ally in tied if ally in world.lineup.friends(side))


def pass_turn(world: World, rules: Numbers, again: bool = False) -> None:
    """To the next side that has anyone left, unless this side is to go `again`."""

    def due(world: World, side: int) -> list[str]:
        return ready(world, side) or arrivals.arriving(world, side) or may_arrive(world, rules, side)

    last = world.get(BATTLE, Turn).side
    side = turns.side_from(world, last, due) if again else turns.side_after(world, last, due)
    if side is None:
        open_round(world)
    else:
        world.set(BATTLE, Turn(side))


def end_activation(world: World, rules: Numbers) -> None:
    uid = world.get(BATTLE, Activation).unit
    world.remove(BATTLE, Activation)
    if world.setup.mission.story:
        errands.run(world, uid)
        if victory.decided(world):
            return
    pass_turn(world, rules)


class PlayGoesOn(SuitRule[Aftermath]):
    """An activation ends when its unit falls, and a side that has nobody left to pick loses the turn."""

    subject = Aftermath

    def apply(self, world: World, aftermath: Aftermath) -> None:
        if world.get(BATTLE, Clock).round == 0 or world.has(BATTLE, Result):
            return
        activation = world.maybe(BATTLE, Activation)
        if activation is None:
            pass_turn(world, self.rules, again=True)
        elif not world.has(activation.unit, Figure):
            end_activation(world, self.rules)


def _cannot_hold(world: World, rules: Numbers, side: int) -> str:
    if ready(world, side):
        return "Activate the units on the table first"
    if arrivals.arriving(world, side):
        return "Bring the reinforcements on first"
    overdue = world.get(BATTLE, Clock).round >= rules.ambush.last_round
    return "Ambushers must arrive this round" if overdue else ""


def options(world: World, rules: Numbers) -> list[Option]:
    """Activating each ready unit, bringing on each reinforcement or ambusher, or keeping the ambushers hidden."""
    side = world.get(BATTLE, Turn).side
    found = []
    for uid in ready(world, side):
        found.append(Option(Kind.PICK, PickOrder("activate", uid), world.get(uid, Unit).name, role="select"))
    for uid in arrivals.arriving(world, side):
        found.append(Option(Kind.PLACE, PlaceOrder("reinforce", uid), world.get(uid, Unit).name, "reinforcement"))
    waiting = may_arrive(world, rules, side)
    for uid in waiting:
        found.append(Option(Kind.PLACE, PlaceOrder("arrive", uid), world.get(uid, Unit).name, "ambush"))
    if waiting and not _cannot_hold(world, rules, side):
        found.append(Option(Kind.PICK, PickOrder("hold"), "Stay hidden this round", role="end"))
    return found


def begin_activation(world: World, uid: str, ambush: bool = False) -> None:
    suit = world.get(uid, Suit)
    trail = ((world.get(uid, Facing).degrees, 0.0),)
    world.set(uid, Acted(world.get(BATTLE, Clock).round))
    move = max(suit.move - errands.burden(world, uid), 0)
    world.set(BATTLE, Activation(uid, world.get(uid, Figure), suit.ap, float(move), trail=trail, ambush=ambush))
    world.emit(Activated(uid))


def _activate(world: World, side: int, uid: str) -> None:
    if world.has(uid, Fixed):
        raise Refusal("That is fixed in place, and never acts")
    if uid not in ready(world, side):
        ours = world.has(uid, Figure) and world.side(uid) == side
        raise Refusal("That unit has already acted this round" if ours else "Pick one of your own units on the table")
    begin_activation(world, uid)


def _arrive(world: World, rules: Numbers, side: int, order: PlaceOrder) -> None:
    if order.unit not in may_arrive(world, rules, side):
        raise Refusal("That unit cannot arrive now")
    infiltration.check(world, order.unit, order.at)
    world.remove(order.unit, Waiting)
    deployment.place(world, order)
    begin_activation(world, order.unit, ambush=True)


def _reinforce(world: World, side: int, order: PlaceOrder) -> None:
    if order.unit not in arrivals.arriving(world, side):
        raise Refusal("That unit cannot arrive now")
    deployment.check_zone(world, order.unit, order.at)
    world.remove(order.unit, Reserve)
    deployment.place(world, order)
    begin_activation(world, order.unit)


def _hold(world: World, rules: Numbers, side: int) -> None:
    if reason := _cannot_hold(world, rules, side):
        raise Refusal(reason)
    for uid in may_arrive(world, rules, side):
        world.set(uid, Acted(world.get(BATTLE, Clock).round))
        world.emit(WaitedInAmbush(uid))
    pass_turn(world, rules)


def apply(world: World, rules: Numbers, order: Order) -> None:
    """Carry out one of the `options`, or raise Refusal."""
    side = world.get(BATTLE, Turn).side
    match order:
        case Order(action="activate"):
            _activate(world, side, order.unit)
        case PlaceOrder(action="arrive"):
            _arrive(world, rules, side, order)
        case PlaceOrder(action="reinforce"):
            _reinforce(world, side, order)
        case Order(action="hold") if may_arrive(world, rules, side):
            _hold(world, rules, side)
        case _:
            raise Refusal("Pick a unit to activate first")
