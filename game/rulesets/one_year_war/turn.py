"""A side's turn runs through its phases, with one unit in hand. A phase in which nothing can act is skipped."""

from game.engine import turns, victory
from game.engine.components import BATTLE
from game.engine.orders import Refusal
from game.engine.rule import Aftermath, Rule
from game.engine.world import World
from game.rulesets.one_year_war import altitude, deployment, movement
from game.rulesets.one_year_war.components import DEPLOYING, Moved, Phase
from game.rulesets.one_year_war.events import TurnBegan
from game.rulesets.one_year_war.units import check_own, name
from game.rulesets.one_year_war.wargame import Wargame
from game.table.figure import Figure


def moving(game: Wargame, world: World) -> bool:
    """Whether units move in the present phase."""
    stage = game.stages.get(world.get(BATTLE, Phase).name)
    return bool(stage and stage.moving)


def ready(game: Wargame, world: World, uid: str) -> bool:
    """Whether a unit has anything left to do in the present phase."""
    if moving(game, world):
        return movement.left(game, world, uid) >= movement.LEAST
    return game.can_attack(world, uid)


def _in_turn(world: World) -> list[str]:
    """The side's units, round from the one after the unit in hand, which comes last."""
    phase = world.get(BATTLE, Phase)
    units = [uid for uid, _ in world.figures(phase.side)]
    after = units.index(phase.unit) + 1 if phase.unit in units else 0
    return units[after:] + units[:after]


def ready_units(game: Wargame, world: World) -> list[str]:
    return [uid for uid in _in_turn(world) if ready(game, world, uid)]


def take_in_hand(game: Wargame, world: World, uid: str) -> None:
    """An order to any unit that can act selects it too. Raises Refusal for one that cannot."""
    check_own(world, uid)
    if not ready(game, world, uid):
        lacks = "movement" if moving(game, world) else "attack to make"
        raise Refusal(f"{name(world, uid)} has no {lacks} now")
    world.set(BATTLE, world.get(BATTLE, Phase)._replace(unit=uid, group=(), picking=False))


def _open_turn(game: Wargame, world: World, side: int) -> None:
    opening = next(iter(game.stages))
    world.set(BATTLE, Phase(side, opening, world.get(BATTLE, Phase).first))
    world.emit(TurnBegan(side))
    game.open_turn(world, side)


def next_phase(game: Wargame, world: World) -> None:
    """End the phase. After a side's last comes the next side's turn, and after the last side's a new round."""
    for uid, _ in world.each(Moved):
        world.remove(uid, Moved)
    phase = world.get(BATTLE, Phase)
    names = list(game.stages)
    later = names[names.index(phase.name) + 1 :]
    if later:
        world.set(BATTLE, Phase(phase.side, later[0], phase.first))
        return
    following = world.rivals(phase.side)[0]
    if following != phase.first or victory.next_round(world):
        _open_turn(game, world, following)


def begin(game: Wargame, world: World) -> None:
    """Roll for the side that deploys and moves first, and reach the first decision."""
    deployment.check_fit(world)
    space = game.scale.space
    first = victory.roll_off(world, "deploy and move first")
    world.set(BATTLE, Phase(first, DEPLOYING, first, level=space.start))
    if world.table.space:
        for uid, _ in world.figures():
            altitude.lift(world, space, uid, space.start)
    world.process(Aftermath())


class NextToDeploy(Rule[Aftermath]):
    """The first side deploys all its units, and then the next. When all have, the first turn begins."""

    subject = Aftermath

    def __init__(self, game: Wargame) -> None:
        self.game = game

    def apply(self, world: World, aftermath: Aftermath) -> None:
        phase = world.get(BATTLE, Phase)
        if phase.name != DEPLOYING:
            return
        side = turns.side_from(world, phase.first, turns.undeployed)
        if side is None:
            victory.next_round(world)
            _open_turn(self.game, world, phase.first)
        elif side != phase.side:
            world.set(BATTLE, phase._replace(side=side, level=self.game.scale.space.start))


class NextToAct(Rule[Aftermath]):
    """Unless the battle is decided, a unit that can act is put in the player's hand, in whatever phase that is."""

    subject = Aftermath

    def __init__(self, game: Wargame) -> None:
        self.game = game

    def apply(self, world: World, aftermath: Aftermath) -> None:
        if world.get(BATTLE, Phase).name == DEPLOYING:
            return
        while not victory.decided(world) and not self._hand_on(world):
            next_phase(self.game, world)

    def _lingers(self, world: World, uid: str) -> bool:
        """Whether the unit in hand has more to do than use up its last inches."""
        game = self.game
        if not world.has(uid, Figure) or not ready(game, world, uid):
            return False
        if not world.has(uid, Moved):
            return True
        if world.table.space:
            return movement.left(game, world, uid) >= game.scale.hex
        return any(option.targets for option in game.attack_options(world, uid))

    def _hand_on(self, world: World) -> bool:
        """Put the next unit in the player's hand, or none if only last inches are left. False if the phase is over."""
        phase = world.get(BATTLE, Phase)
        if not self._lingers(world, phase.unit):
            units = _in_turn(world)
            fresh = next((uid for uid in units if not world.has(uid, Moved) and ready(self.game, world, uid)), "")
            if not fresh and not any(world.has(uid, Moved) and ready(self.game, world, uid) for uid in units):
                return False
            phase = phase._replace(unit=fresh)
        world.set(BATTLE, phase._replace(group=(), picking=False))
        return True
