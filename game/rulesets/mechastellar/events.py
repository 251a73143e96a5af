"""The events that every edition shares."""

from game.engine.bouts import Aim, Bout, Fate, Shot
from game.engine.breakage_events import BREAKAGE_EVENTS
from game.engine.events import Attacked, Event, Names, event
from game.engine.views import Die, LogLine, Pool, inches


@event("attack")
class SuitAttacked(Attacked):
    """A shot that `strayed` never reaches its target. Another attack follows, on the unit that it went to.

    A `resumed` attack is the charger's blow again, with its new odds, once it has come through defensive fire.
    """

    strayed: bool = False
    resumed: bool = False

    def lines(self, names: Names) -> list[LogLine]:
        headline, *details = super().lines(names)
        if self.resumed:
            headline = LogLine(f"{names[self.unit]} comes through, and that blow falls", self.unit)
        return [headline, *details]

    def tell(self, bout: Bout) -> Bout:
        early = bout.pending
        if not early or early.aims != (Aim(self.unit, self.target),):
            return super().tell(bout)
        # An older record has the roll to stray before its attack.
        earlier = bout.withdrawn() if len(bout.shots) > 1 else bout.cleared()
        return super().tell(earlier).rolled(*early.pools)


@event("stray")
class RolledToStray(Event):
    """A shot into a melee goes to `victim`, which is not its `target` if the `die` is `on` or less."""

    unit: str
    target: str
    die: int
    on: int
    victim: str

    def lines(self, names: Names) -> list[LogLine]:
        where = "stays on" if self.victim == self.target else "strays to"
        text = f"Into a melee, d6 {self.die} (strays on {self.on} or less): it {where} {names[self.victim]}"
        return [LogLine(text, self.unit)]

    def tell(self, bout: Bout) -> Bout:
        if not bout.pending:
            headline = f"{bout.name(self.unit)} fires at {bout.name(self.target)}"
            bout = bout.opened(Shot((Aim(self.unit, self.target),), headline))
        stays = self.victim == self.target
        die = Die(self.die, int(stays))
        pool = Pool(f"needed {self.on + 1} or more", bout.side(self.unit), (die,), "On target" if stays else "Strays")
        return bout.rolled(pool) if stays else bout.rolled(pool).settled(Fate.STRAYED, "Strays")


@event("wait")
class WaitedInAmbush(Event):
    unit: str

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} waits in ambush, to be placed on a later turn", self.unit)]


@event("boost")
class BoughtInches(Event):
    unit: str
    ap: int

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"spends {self.ap} AP to move further", detail=True)]


@event("hop")
class Hopped(Event):
    unit: str
    height: int
    cost: float

    def lines(self, names: Names) -> list[LogLine]:
        return [LogLine(f"{names[self.unit]} hops {inches(self.height)} up, for {inches(self.cost)}", self.unit)]


SUIT_EVENTS = (SuitAttacked, RolledToStray, WaitedInAmbush, BoughtInches, Hopped, *BREAKAGE_EVENTS)
