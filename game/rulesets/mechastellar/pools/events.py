"""What happens as handfuls of d10s are rolled."""

from dataclasses import dataclass
from typing import Any

from game.engine.bouts import Bout, Fate
from game.engine.events import Event, Expectation, Names, event
from game.engine.views import Die, LogLine, Pool
from game.rulesets.mechastellar.events import SuitAttacked
from game.rulesets.mechastellar.pools.dice import DIE
from game.rulesets.mechastellar.pools.numbers import PoolNumbers
from game.rulesets.mechastellar.pools.wording import listed, plural


@dataclass(frozen=True)
class Thrown:
    """A rolled hand. `counts` says what its total is of, such as `hits` or `DEF`."""

    label: str
    side: int
    dice: tuple[Die, ...]
    bonus: int
    counts: str

    def laid_out(self) -> Pool:
        """As a row of the dice tray, with its sum."""
        rolled = sum(die.counts for die in self.dice)
        total = max(rolled + self.bonus, 0)
        sign = "−" if self.bonus < 0 else "+"
        working = f"{rolled} {sign} {abs(self.bonus)} = " if self.bonus else ""
        counts = self.counts.removesuffix("s") if total == 1 else self.counts
        return Pool(self.label, self.side, self.dice, f"{working}{total} {counts}", DIE)

    def on_the_card(self, bout: Bout, success: int = 0) -> Pool:
        """Laid out without its unit's name, which the card has given, and with the lowest face that counts."""
        verbs = [self.label.removeprefix(f"{unit.name} ") for unit in bout.units.values()]
        verb = min(verbs, key=len)
        return self.laid_out()._replace(label=f"{verb} on {success}+" if success else verb)


@event("dice")
class PoolsRolled(Event):
    """The dice of one roll by `unit`, as they fell."""

    unit: str
    pools: tuple[Thrown, ...]

    def lines(self, names: Names) -> list[LogLine]:
        lines = []
        for pool in map(Thrown.laid_out, self.pools):
            faces = listed(die.face for die in pool.dice) or "no dice"
            lines.append(LogLine(f"{pool.label}: {faces} → {pool.total}", detail=True))
        return lines

    def tell(self, bout: Bout) -> Bout:
        rules = bout.rules
        assert isinstance(rules, PoolNumbers)
        if len(self.pools) == 1:  # dodges, whose label says what they needed
            return bout.rolled(self.pools[0].on_the_card(bout))
        return bout.rolled(*(hand.on_the_card(bout, rules.success) for hand in self.pools))


@event("evade-reroll")
class Rerolled(Event):
    """A defense profile has rolled its lowest dice again."""

    unit: str
    before: tuple[int, ...]
    after: tuple[int, ...]

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} rerolls {listed(self.before)} → {listed(self.after)}", detail=True)]

    def tell(self, bout: Bout) -> Bout:
        return bout.noted(f"{bout.name(self.unit)} rerolls {listed(self.before)}")


@event("hits")
class HitsLanded(Event):
    """The hits that got through to `unit`, which may be none, and the damage of `each`."""

    unit: str
    by: str
    hits: int
    each: int

    def lines(self, names: Names) -> list[LogLine]:
        if not self.hits:
            return [LogLine("nothing gets through", detail=True, flash="Miss", over=self.unit)]
        return [LogLine(self._words, detail=True)]

    @property
    def _words(self) -> str:
        return f"{plural(self.hits, 'hit')} through, {self.each} damage a hit"

    def tell(self, bout: Bout) -> Bout:
        if not self.hits:
            return bout.noted("nothing gets through").settled(Fate.MISSED, "Miss")
        bout = bout.noted(self._words)
        return bout if self.each else bout.settled(Fate.LANDED, "No damage")


@event("saves")
class SavesRolled(Event):
    """Saves against PEN, of which `each` that failed adds that much damage."""

    unit: str
    dice: tuple[int, ...]
    pen: int
    failed: int
    each: int

    def lines(self, names: Names) -> list[LogLine]:
        text = f"saves against PEN {self.pen}: {listed(self.dice)} → {self._verdict}"
        return [LogLine(text, detail=True, flash="Pierced" if self.failed else "", over=self.unit)]

    @property
    def _verdict(self) -> str:
        return f"{self.failed} failed, +{self.failed * self.each}" if self.failed else "the armor holds"

    def tell(self, bout: Bout) -> Bout:
        dice = tuple(Die(face, int(face >= self.pen)) for face in self.dice)
        return bout.rolled(Pool(f"saves on {self.pen}+", bout.side(self.unit), dice, self._verdict.capitalize(), DIE))


@event("attack")
class PoolAttacked(SuitAttacked):
    """Its chance to destroy is kept true by each `Chose` that follows."""

    @property
    def expectation(self) -> Expectation:
        return Expectation(self.unit, self.target, self.expected, self.destroy)


class Chose(Event):
    """An answer to a prompt in the attack of `by` on `target`.

    What a choice changes is not luck, so `expected` is the damage that it adds to what best play promised, and
    `destroy` what it adds to the chance to destroy.
    """

    by: str
    target: str
    expected: float
    destroy: float

    @property
    def expectation(self) -> Expectation:
        return Expectation(self.by, self.target, self.expected, self.destroy)

    @property
    def data(self) -> dict[str, Any]:
        """Only batches of battles use `destroy`. It is left out of records, so that released ones still verify."""
        return {name: value for name, value in super().data.items() if name != "destroy"}


POOL_EVENTS = (PoolAttacked, PoolsRolled, Rerolled, HitsLanded, SavesRolled)
