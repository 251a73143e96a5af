"""Each hit deals the weapon's DMG. With PEN each also forces a save, and a roll under PEN adds much more."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.engine.casualties import damage
from game.engine.views import percent
from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.pools.components import Profile
from game.rulesets.mechastellar.pools.dice import DIE, FACES, Hand, Spread, counted, gathered
from game.rulesets.mechastellar.pools.numbers import PoolNumbers


class Harm(NamedTuple):
    """What a weapon's hits do to one target."""

    damage: int
    pen: int
    most_saves: int
    breach: int  # what a failed save adds

    def saves(self, hits: int) -> Hand:
        """A die counts when it fails. No roll is under PEN 1."""
        return Hand(min(hits, self.most_saves) * (self.pen > 1), tuple(int(face < self.pen) for face in FACES))

    def __str__(self) -> str:
        fails = percent(min(self.pen - 1, DIE) / DIE)
        return f"{self.damage} a hit" + f"; PEN {self.pen}: {fails} each for +{self.breach}" * (self.pen > 1)


def harm_of(world: World, rules: PoolNumbers, attack: Attack) -> Harm:
    pen = attack.weapon.pen and max(attack.weapon.pen - world.get(attack.target, Profile).armor, 0)
    return Harm(attack.weapon.damage, pen, rules.saves.most, rules.saves.damage)


def _outcomes(hits: Spread, harm: Harm) -> list[tuple[int, int, float]]:
    """Each number of hits and of failed saves, with its chance."""
    return [(n, failed, p * q) for n, p in hits for failed, q in counted(*harm.saves(n)[:2])]


@lru_cache(20_000)
def wounds(hits: Spread, harm: Harm) -> Spread:
    """The damage that those hits come to."""
    return gathered([(n * harm.damage + failed * harm.breach, p) for n, failed, p in _outcomes(hits, harm)])


def wounds_over(hits: Spread, harm: Harm, rolls: int) -> Spread:
    """The damage of several such rolls, summed on a grid of hits by failed saves, which stays small."""
    outcomes, grid = _outcomes(hits, harm), np.ones((1, 1))
    for _ in range(rolls):
        (rows, columns), before = grid.shape, grid
        grid = np.zeros((rows + hits[-1][0], columns + harm.most_saves))
        for n, failed, p in outcomes:
            grid[n : n + rows, failed : failed + columns] += p * before
    return gathered([(n * harm.damage + failed * harm.breach, float(p)) for (n, failed), p in np.ndenumerate(grid)])


def land(world: World, by: str, target: str, hits: int, harm: Harm) -> None:
    world.emit("hits", unit=target, by=by, hits=hits, each=harm.damage)
    saves = harm.saves(hits)
    faces = saves.roll(world)
    failed = saves.total(faces)
    if faces:
        world.emit("saves", unit=target, dice=list(faces), pen=harm.pen, failed=failed, each=harm.breach)
    if amount := hits * harm.damage + failed * harm.breach:
        damage(world, target, amount, by)
