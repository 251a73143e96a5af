"""What one suit could do to another in every situation, and with which weapon."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar, cast

import numpy as np

from game.engine.advice import REMEMBERED
from game.engine.threats import Situation, Threat
from game.engine.world import World
from game.rulesets.mechastellar import assessing
from game.rulesets.mechastellar.attack import Attack
from game.rulesets.mechastellar.combat import Combat
from game.rulesets.mechastellar.components import Activation, Suit
from game.table.arrays import Floats, Ints
from game.table.figure import Figure
from game.table.scan import IN_COVER, UNSEEN

Prospects = Callable[[World, Attack, int], Sequence[tuple[float, float]]]
"""For 1 to n attacks: the share of the target's worth that they take, and how many would be made on average."""
SPOTTED = 0.7  # indirect fire needs a friend's eyes, which a place alone does not promise
THRIFT = 0.2  # how strongly a weapon that needs fewer attacks is preferred
CANNOT = -1
Amount = TypeVar("Amount", float, Floats)


class Pick(NamedTuple):
    """A weapon for a situation, and the share of the target's worth that it should take."""

    gain: float
    effort: float  # the share of a whole activation's attacks
    weapon: str
    indirect: bool


class Uses(NamedTuple):
    """The different sets of conditions under which a weapon can be used, and by situation which holds, or `CANNOT`."""

    conditions: list[frozenset[str]]
    which: Ints


class Arm(NamedTuple):
    """One weapon against one target. `gains` and `efforts` are by AP and conditions, and `which` is as in `Uses`."""

    weapon: str
    which: Ints
    gains: Floats
    efforts: Floats


def _merit(gain: Amount, effort: Amount) -> Amount:
    return cast(Amount, gain / effort**THRIFT)


class Forecast(Threat):
    """A threat whose effort is the AP in hand, and which knows the weapons behind each figure."""

    def __init__(self, bands: Sequence[float], arms: Sequence[Arm]) -> None:
        gains = np.array([arm.gains[:, arm.which] for arm in arms])
        merits = np.array([_merit(arm.gains, arm.efforts)[:, arm.which] for arm in arms])
        super().__init__(bands, np.take_along_axis(gains, merits.argmax(axis=0)[None], axis=0)[0])
        self._arms = arms
        self._picks: dict[tuple[int, Situation], list[Pick]] = {}
        self._limits: list[float] = self.bands.tolist()
        self._bears: list[list[bool]] = (self.worth.max(axis=(2, 3, 4)) > 0).tolist()  # by AP and band

    def band(self, ap: int, gap: float) -> int | None:
        """The band of a distance, or None if no attack from there is worth anything with that much AP."""
        band = bisect_left(self._limits, gap)
        return band if self._bears[ap][band] else None

    def picks(self, ap: int, situation: Situation) -> list[Pick]:
        """The weapons that are worth attacking with, the best first."""
        if (ap, situation) not in self._picks:
            self._picks[ap, situation] = self._ranked(ap, situation)
        return self._picks[ap, situation]

    def _ranked(self, ap: int, situation: Situation) -> list[Pick]:
        found = []
        for arm in self._arms:
            conditions = arm.which.item(situation)
            if (gain := arm.gains.item(ap, conditions)) > 0:
                found.append(Pick(gain, arm.efforts.item(ap, conditions), arm.weapon, situation.sight == UNSEEN))
        return sorted(found, key=lambda pick: -_merit(pick.gain, pick.effort))


class Forecaster:
    """Makes one edition's forecasts, from what its dice make of an attack."""

    def __init__(self, combat: Combat, prospects: Prospects) -> None:
        self.combat = combat
        self.prospects = prospects
        self._bands = cache(self._bands_of)
        self._uses = cache(self._uses_of)
        self._attacks: dict[Hashable, Attack] = {}

    def _bands_of(self, weapons: tuple[str, ...]) -> tuple[float, ...]:
        """The distances at which anything changes for those weapons, from base contact outward."""
        rules = self.combat.numbers
        ranges = {rules.indirect.beyond}
        for key in weapons:
            weapon = rules.weapons[key]
            ranges |= {weapon.range, weapon.blast, *self.combat.near(key).values()}
        contact = rules.engagement.range
        longest = max(rules.weapons[key].range for key in weapons)
        return (contact, *sorted(reach for reach in ranges if contact < reach <= longest))

    def _conditions(self, key: str, reach: float, situation: Situation) -> frozenset[str] | None:
        """What an attack from up to that distance may assume, or None if it cannot be made."""
        rules = self.combat.numbers
        weapon = rules.weapons[key]
        in_contact = situation.band == 0
        unseen = situation.sight == UNSEEN
        can_lob = "indirect" in weapon.traits and reach > rules.indirect.beyond
        works_in_contact = weapon.melee or "defensive" in weapon.traits
        if reach > weapon.range or (unseen and not can_lob) or (in_contact and not works_in_contact):
            return None
        if reach <= weapon.blast:  # it would catch the attacker too
            return None
        holds = {
            "blindside": situation.from_behind,
            "high-ground": situation.from_above,
            "cover": situation.sight == IN_COVER,
            "indirect": unseen,
            "reach": weapon.melee and not in_contact,
        }
        holds |= {name: reach <= within for name, within in self.combat.near(key).items()}
        return frozenset(name for name in holds if holds[name])

    def _uses_of(self, key: str, bands: tuple[float, ...]) -> Uses:
        known: dict[frozenset[str], int] = {}
        which = np.full(Threat.shape(bands), CANNOT)
        for index in np.ndindex(which[:-1].shape):
            situation = Situation(*index)
            conditions = self._conditions(key, bands[situation.band], situation)
            if conditions is not None:
                which[index] = known.setdefault(conditions, len(known))
        return Uses(list(known), which)

    def _assumed(self, world: World, attacker: str, target: str, key: str, conditions: frozenset[str]) -> Attack:
        """An assumed attack measures nothing, so one serves for as long as those ids name the same suits."""
        asked = (attacker, target, key, conditions, world.get(attacker, Suit), world.get(target, Suit))
        if asked not in self._attacks:
            if len(self._attacks) > REMEMBERED:
                self._attacks.clear()
            self._attacks[asked] = assessing.assume(world, self.combat.numbers, attacker, target, key, conditions)
        return self._attacks[asked]

    def _arm(self, world: World, attacker: str, target: str, key: str, uses: Uses) -> Arm:
        most_ap = world.get(attacker, Suit).ap
        counts = [self.combat.shots(Activation(attacker, Figure(0, 0), ap, 0), key) for ap in range(most_ap + 1)]
        most = counts[-1]
        # By number of attacks and conditions. The spare last column is the one that CANNOT picks.
        gains = np.zeros((most + 1, len(uses.conditions) + 1), np.float32)
        made = np.ones_like(gains)
        for column, conditions in enumerate(uses.conditions if most else ()):
            attack = self._assumed(world, attacker, target, key, conditions)
            prospects = self.prospects(world, attack, most)
            gains[1:, column], made[1:, column] = zip(*prospects, strict=True)
            if "indirect" in conditions:
                gains[:, column] *= SPOTTED
        return Arm(key, uses.which, gains.clip(0)[counts], made[counts] / max(most, 1))

    def forecast(self, world: World, attacker: str, target: str) -> Forecast:
        """What one suit could do to another, wherever they stand."""
        weapons = world.get(attacker, Suit).weapons
        bands = self._bands(weapons)
        return Forecast(bands, [self._arm(world, attacker, target, key, self._uses(key, bands)) for key in weapons])
