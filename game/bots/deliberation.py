"""What a bot has in mind while it makes one decision."""

from random import Random

from game.bots.places import Places, places_of
from game.bots.ways import Ways
from game.engine.advice import Temperament, advisor_of
from game.engine.battle import Battle
from game.engine.world import World


class Deliberation:
    """`world` is the battle's own, open. Only `rng.random()` may be drawn, since it is the same in every Python."""

    def __init__(self, battle: Battle, world: World, temperament: Temperament, rng: Random) -> None:
        self.battle = battle
        self.world = world
        self.temperament = temperament
        self.rng = rng
        self.advisor = advisor_of(battle.ruleset)
        self.sight_lines = battle.ruleset.showing.sight_lines

    def chart(self, uid: str) -> tuple[Places, Ways]:
        """Where a unit can stand, and the ways between that it can take."""
        places = places_of(self.world.table, self.advisor.walker(self.world, uid))
        return places, places.ways(self.advisor.stride(self.world, uid))
