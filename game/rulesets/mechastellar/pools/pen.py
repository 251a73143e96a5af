"""Each hit deals the weapon's DMG. With PEN each also forces a save, and a roll under PEN adds much more."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.engine.casualties import damage
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools import tray
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.dice import DIE, FACES, Hand, Spread, gathered, totals
from game.rulesets.mechastellar.pools.events import HitsLanded, SavesRolled
from game.rulesets.mechastellar.pools.numbers import PoolNumbers


class Harm(NamedTuple):
    """What a weapon's hits do to one target."""

    damage: int
    pen: int
    most_saves: int
    breach: int  # what a failed save adds

    @property
    def pierces(self) -> bool:
        """Whether a save can fail. No roll is under PEN 1."""
        return self.pen > 1

    def saves(self, hits: int) -> Hand:
        """The saves that those hits force. A die counts when it fails."""
        forced = min(hits, self.most_saves) if self.pierces else 0
        return Hand(forced, tuple(int(face < self.pen) for face in FACES))

    def dealt(self, hits: int, failed_saves: int) -> int:
        """The damage, once the saves are rolled."""
        return hits * self.damage + failed_saves * self.breach

    def fatal_hits(self, health: int) -> float:
        """The fewest hits that take that much health whatever the saves. Infinite if hits alone do no damage."""
        return math.ceil(health / self.damage) if self.damage else math.inf

    def __str__(self) -> str:
        if not self.pierces:
            return f"{self.damage} a hit"
        fails = percent(min(self.pen - 1, DIE) / DIE)
        return f"{self.damage} a hit; PEN {self.pen}: {fails} each for +{self.breach}"


def harm_of(world: World, rules: PoolNumbers, attack: Attack) -> Harm:
    """What an attack's hits would do, after the target's armor."""
    armor = world.get(attack.target, Profile).armor
    pen = max(attack.weapon.pen - armor, 0) if attack.weapon.pen else 0
    return Harm(attack.weapon.damage, pen, rules.saves.most, rules.saves.damage)


@lru_cache(5000)
def wounds_from(hits: int, harm: Harm) -> Spread:
    """The damage that a known number of hits may come to."""
    return gathered((harm.dealt(hits, failed), chance) for failed, chance in totals(harm.saves(hits)))


@lru_cache(20_000)
def wounds(hits: Spread, harm: Harm) -> Spread:
    """The damage that an uncertain number of hits may come to."""
    outcomes = []
    for count, chance in hits:
        outcomes += [(amount, chance * also) for amount, also in wounds_from(count, harm)]
    return gathered(outcomes)


def land(world: World, by: str, target: str, hits: int, harm: Harm) -> None:
    """Roll the saves against the hits that got through, and deal the damage."""
    world.emit(HitsLanded(target, by, hits, each=harm.damage))
    saves = harm.saves(hits)
    faces = tray.roll(world, target, saves, "to save", "failure")
    failed = saves.total(faces)
    if faces:
        world.emit(SavesRolled(target, faces, harm.pen, failed, each=harm.breach))
    if amount := harm.dealt(hits, failed):
        damage(world, target, amount, by)
