"""What one suit could do to another in every situation, as a table that a bot can index by place.

A situation's code is `band * 6 + high ground * 3 + sight`, where sight is 0 unseen, 1 in cover or 2 in the open.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.engine.world import World
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.components import Activation, Suit
from game.rulesets.mechastellar.edition import Edition
from game.table.figure import EPSILON, Figure, above
from game.table.ground import Ground
from game.table.scan import Floats, Ints
from game.table.table import Table

Prospects = Callable[[World, Attack, int], Sequence[tuple[float, float]]]
"""For 1 to n attacks: the share of the target's worth that they take, and how many would be made on average."""
SPOTTED = 0.7  # indirect fire needs a friend's eyes, which a place alone does not promise


class Pick(NamedTuple):
    gain: float
    effort: float  # the share of a whole activation's attacks
    weapon: str
    indirect: bool


class Forecast:
    """`gain[ap]` is indexed by a code, plus `codes` more for a Blindside; `picks` says how it is had."""

    def __init__(
        self, edition: Edition, bands: list[float], prospects: Prospects, world: World, a: str, b: str
    ) -> None:
        rules, suit = edition.numbers, world.get(a, Suit)
        self.codes = (len(bands) + 1) * 6
        self.picks: list[dict[int, Pick]] = [{} for _ in range(suit.ap + 1)]
        for key in suit.weapons:
            weapon, near = rules.weapons[key], edition.near(key).items()
            counts = [edition.shots(Activation(a, Figure(0, 0), ap, 0), key) for ap in range(suit.ap + 1)]
            known: dict[frozenset[str], Sequence[tuple[float, float]]] = {}
            for (band, reach), blind, high, sight in product(enumerate(bands), (0, 1), (0, 1), (0, 1, 2)):
                lobbed = not sight and "indirect" in weapon.traits and reach > rules.indirect.beyond
                engaged = band == 0 and not weapon.melee and "defensive" not in weapon.traits
                if reach > weapon.range or not (sight or lobbed) or engaged or not counts[-1]:
                    continue
                flags = {"blindside": blind, "high-ground": high, "cover": sight == 1, "indirect": lobbed}
                flags |= {"reach": band and weapon.melee} | {flag: reach <= within for flag, within in near}
                given = frozenset(flag for flag, holds in flags.items() if holds)
                if given not in known:
                    known[given] = prospects(world, edition.assume(world, a, b, key, given), counts[-1])
                code = blind * self.codes + band * 6 + high * 3 + sight
                for picks, count in zip(self.picks, counts, strict=True):
                    if count:
                        gain, made = known[given][count - 1]
                        pick = Pick(gain * (SPOTTED if lobbed else 1), made / counts[-1], key, lobbed)
                        if (
                            code not in picks
                            or pick.gain / pick.effort**0.2 > picks[code].gain / picks[code].effort ** 0.2
                        ):
                            picks[code] = pick
        self.gain: Floats = np.zeros((suit.ap + 1, 2 * self.codes), np.float32)
        for ap, picks in enumerate(self.picks):
            self.gain[ap, list(picks)] = [max(pick.gain, 0) for pick in picks.values()]


def bands_of(edition: Edition) -> list[float]:
    """The distances at which anything changes, from base contact outward."""
    rules = edition.numbers
    ranges = {rules.indirect.beyond, *(weapon.range for weapon in rules.weapons.values())}
    ranges |= {within for key in rules.weapons for within in edition.near(key).values()}
    return [rules.engagement.range, *sorted(r for r in ranges if r > rules.engagement.range)]


class Codes:
    """The situation between every two places: `against[target]` and `by[attacker]` are rows over all places."""

    def __init__(self, table: Table, ground: Ground, bands: tuple[float, ...]) -> None:
        self.ground, self.bands = ground, np.array(bands) + EPSILON
        # A neighboring place counts as contact; the mover closes the last inch.
        band = np.where(ground.gap <= ground.spacing * 0.75, 0, np.searchsorted(self.bands, ground.gap))
        high = above(ground.feet[:, None], ground.feet[None] + ground.mover.height)
        self.by: Ints = (band * 6 + high * 3 + ground.sight).astype(np.int16)
        self.against: Ints = self.by.T.copy()
        self.after_moving = lru_cache(5000)(self._after_moving)

    def _after_moving(self, place: int, move: int) -> Ints:
        """Roughly the best situation against each place that a unit here could move into."""
        ground = self.ground
        near = np.flatnonzero(ground.cost[place] <= move)
        sight = ground.sight[near]
        gap = np.where(sight > 0, ground.gap[near], np.float32(1e4)).min(axis=0)
        band = np.searchsorted(self.bands, np.where(gap < 1e4, gap, ground.gap[place])).clip(1)
        return np.asarray(band * 6 + sight.max(axis=0), np.int16)
