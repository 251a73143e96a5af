"""How a bot deploys and moves in either game. Each game says what attacks are worth, and chooses among them."""

from abc import abstractmethod
from collections.abc import Hashable
from random import Random
from typing import NamedTuple

from game.engine.advice import Advice, Advisor, Temperament
from game.engine.battle import Battle
from game.engine.components import BATTLE, Unit
from game.engine.goals import nerve
from game.engine.orders import Order
from game.engine.world import World
from game.rulesets.one_year_war import deployment, positioning, turn
from game.rulesets.one_year_war.components import Moved, Phase
from game.rulesets.one_year_war.wargame import Wargame

FEW = 8  # units; a larger force deploys in formation, and a look-ahead is offered fewer choices for it
REMEMBERED = 20_000


class Prospect(NamedTuple):
    """The points that one weapon should take off a target in a turn, from over `least` and up to `reach` inches."""

    weapon: str
    least: float
    reach: float
    worth: float


class Commander(Advisor):
    def __init__(self, game: Wargame) -> None:
        self.game = game
        self._known: dict[Hashable, list[Prospect]] = {}

    @abstractmethod
    def likeness(self, world: World, uid: str) -> Hashable:
        """Everything about a unit that `forecast` depends on."""

    @abstractmethod
    def forecast(self, world: World, uid: str, target: str) -> list[Prospect]: ...

    @abstractmethod
    def speed(self, world: World, uid: str) -> float:
        """The hexes that a unit could move before it next attacks."""

    @abstractmethod
    def attacks(self, world: World, temperament: Temperament) -> list[Advice]:
        """The attacks worth making now, or the answers to an interruption, in any order."""

    def tramples(self, world: World, uid: str) -> list[Advice]:
        """The attacks worth making by moving."""
        return []

    def prospects(self, world: World, uid: str, target: str) -> list[Prospect]:
        key = (self.likeness(world, uid), self.likeness(world, target))
        if key not in self._known:
            if len(self._known) > REMEMBERED:
                self._known.clear()
            self._known[key] = self.forecast(world, uid, target)
        return self._known[key]

    def prepare(self, battle: Battle) -> None:
        with battle.world() as world:
            for uid, _ in world.each(Unit):
                positioning.map_for(world, self.game.body(world, uid))

    def _deploy(self, world: World, side: int, rng: Random) -> Advice:
        units, places = deployment.due(world, side), deployment.free_places(world, side)
        if len(units) > FEW or len(places) < len(units) or world.table.space:
            return Advice(0, Order("formation"), "a formation keeps the force together")
        spot = places[int(rng.random() * min(len(places), 7))]
        return Advice(0, Order("deploy", units[0], at=spot), "it is near the middle of the front")

    def _move(self, world: World, temperament: Temperament, rng: Random, breadth: int) -> list[Advice]:
        game, phase = self.game, world.get(BATTLE, Phase)
        if phase.group:
            return [Advice(0, Order("select", phase.unit), "each unit has a better place of its own")]
        for uid in filter(None, (phase.unit, *(key for key, _ in world.figures(phase.side)))):
            if (uid == phase.unit or not world.has(uid, Moved)) and turn.ready(game, world, uid):
                found = self.tramples(world, uid) or positioning.moves(self, world, uid, temperament, rng, breadth)
                if found:
                    return found
        return []

    def advise(self, battle: Battle, temperament: Temperament, rng: Random, breadth: int = 1) -> list[Advice]:
        with battle.world() as world:
            phase = world.get(BATTLE, Phase)
            if phase.name == "deploy":
                return [self._deploy(world, phase.side, rng)]
            breadth = min(breadth, 2) if len(world.figures(phase.side)) > FEW else breadth
            if turn.moving(self.game, world):
                found = self._move(world, nerve(world, phase.side, temperament), rng, breadth)
            else:
                found = self.attacks(world, temperament)
        found.sort(key=lambda advice: -advice.score)
        return found[:breadth] or [Advice(0, Order("end"), "nothing more is worth doing in this phase")]
