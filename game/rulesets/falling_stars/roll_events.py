"""Falling Stars' dice, as events: the roll for order, contests, and the answers that win them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.bouts import Aim, Bout, Fate, Herald, Shot
from game.engine.components import Unit
from game.engine.events import Event, Names, event
from game.engine.views import Die, LogLine, Pool


class ApRoll(NamedTuple):
    unit: str
    die: int
    ap: int


@event("order")
class RolledForOrder(Event):
    units: tuple[ApRoll, ...]

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[roll.unit]} rolls {roll.die}: {roll.ap} AP", detail=True) for roll in self.units]

    def herald(self, units: Mapping[str, Unit]) -> Herald:
        pools = []
        for uid, die, ap in self.units:
            pools.append(Pool(units[uid].name, units[uid].side, (Die(die, 1),), f"{ap} AP"))
        return Herald("Action points", pools=tuple(pools))


@dataclass(frozen=True)
class ContestRoll:
    """One suit's d6 in a contest. `label` says what it is doing."""

    unit: str
    side: int
    label: str
    die: int
    bonus: int

    @property
    def total(self) -> int:
        return self.die + self.bonus

    @property
    def pool(self) -> Pool:
        sign = "−" if self.bonus < 0 else "+"
        return Pool(self.label, self.side, (Die(self.die, 1),), f"{self.die} {sign} {abs(self.bonus)} = {self.total}")

    def needing(self, total: int) -> Pool:
        """Its pool, as an answer to an attack of that total."""
        dice = (Die(self.die, int(self.total >= total)),)
        return self.pool._replace(label=f"{self.label} needed {total}", dice=dice)


@event("contest")
class Contested(Event):
    rolls: tuple[ContestRoll, ...]

    def lines(self, names: Names) -> list[LogLine]:
        pools = [roll.pool for roll in self.rolls]
        return [LogLine("; ".join(f"{pool.label} {pool.total}" for pool in pools), detail=True)]

    def tell(self, bout: Bout) -> Bout:
        first, *answers = self.rolls
        if bout.pending and not bout.pending.pools:
            return bout.rolled(first.pool, *(answer.needing(first.total) for answer in answers))
        rivals = " against ".join(bout.name(roll.unit) for roll in self.rolls)
        contest = Shot((Aim(first.unit, self.rolls[-1].unit),), f"{rivals}: {first.label}")
        return bout.cleared().opened(contest).rolled(*(roll.pool for roll in self.rolls))


FOILS = {  # for each kind of answer, its words and its flash
    "dodge": ("dodges", "Dodged"),
    "block": ("blocks", "Blocked"),
    "arm-grab": ("grabs the arm", "Arm grab"),
    "shield": ("shields its friend", "Shielded"),
    "guard": ("guards its friend", "Guarded"),
    "shove": ("shoves its friend clear and takes the blow", "Saved"),
    "leap": ("leaps between and takes the blow", "Saved"),
    "lift": ("takes the blow with its own body", "Saved"),
    "turn": ("turns and takes the blow", "Saved"),
}


@event("foiled")
class Foiled(Event):
    unit: str
    how: str

    def lines(self, names: Names) -> list[LogLine]:
        words, flash = FOILS[self.how]
        return [LogLine(f"{names[self.unit]} {words}", detail=True, flash=flash, over=self.unit)]

    def tell(self, bout: Bout) -> Bout:
        words, flash = FOILS[self.how]
        if bout.pending and bout.pending.target != self.unit:
            bout = bout.noted(f"{bout.name(self.unit)} {words}")
        return bout.settled(Fate.MISSED if self.how == "dodge" else Fate.CANCELLED, flash)
