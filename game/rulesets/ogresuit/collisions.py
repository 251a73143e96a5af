"""Stepping and ramming both go up to the victim's base, and then pay for each try."""

from typing import TYPE_CHECKING

from game.engine.movement import Move
from game.engine.orders import Refusal
from game.engine.views import inches
from game.engine.world import World
from game.rulesets.one_year_war import movement
from game.rulesets.one_year_war.hexes import ROUNDING, act
from game.rulesets.one_year_war.movement import Movement
from game.table.figure import Figure, ahead, bearing, distance

if TYPE_CHECKING:
    from game.rulesets.ogresuit.ruleset import Ogresuit

TOUCH = 0.05  # inches between bases that count as touching
CLEAR = 0.002  # keeps a rounded position out of the victim's base
SIDES = (0, 30, -30, 60, -60, 90, -90, 135, -135, 180)  # degrees round the victim from the nearest point


def run_up(game: "Ogresuit", world: World, uid: str, victim: str) -> Move:
    """The move into contact, which is empty if they touch already, or a Refusal."""
    own, mark = Movement(game, world, uid), world.get(victim, Figure)
    cost = game.numbers.ramming.cost * game.numbers.hex
    spare, gap = own.left - cost, distance(own.figure, mark)
    if world.table.space and mark.feet != own.figure.feet:
        raise Refusal("It is on another level")
    if gap <= TOUCH and spare >= -ROUNDING:
        return own.lay(())
    if gap <= spare + CLEAR:
        heading, apart = bearing(mark.at, own.figure.at), (mark.base + own.figure.base) / 2 + CLEAR
        for aside in SIDES:
            move = own.to(ahead(mark.at, heading + aside, apart), spare + CLEAR, search=abs(aside) % 90 == 0)
            if move and distance(move.end, mark) <= TOUCH:
                return move
    raise Refusal(f"It must reach the base with {inches(cost)} of movement to spare")


def collide(game: "Ogresuit", world: World, move: Move, victim: str) -> None:
    if move.strides:
        movement.make(world, move)
    movement.spend(world, move.unit, game.numbers.ramming.cost * game.numbers.hex)
    act(world, move.unit, victim)
