"""An attack as its result card tells it: plain data, which each event adds to with `Event.tell`."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple, Self

from game.engine.components import Unit
from game.engine.schemas import Rules
from game.engine.sides import Cast
from game.engine.views import Pool


class Fate(Enum):
    """How a shot ends, which is how it is shown to."""

    LANDED = auto()
    MISSED = auto()
    CANCELLED = auto()
    """The defender stopped it."""
    SAVED = auto()
    """It glanced off."""
    STRAYED = auto()
    """It went elsewhere, as the next shot."""


class Aim(NamedTuple):
    """Who attacks whom. `style` is one of those of `Attacked`, or nothing if no weapon is seen."""

    unit: str
    target: str
    weapon: str = ""
    style: str = ""


class Shot(NamedTuple):
    """One shot or blow, from several `aims` if fire is combined. It has no `fate` until it is over."""

    aims: tuple[Aim, ...]
    headline: str
    modifiers: tuple[str, ...] = ()
    pools: tuple[Pool, ...] = ()
    notes: tuple[str, ...] = ()
    fate: Fate | None = None
    word: str = ""  # for its fate, if its damage does not say it
    damage: int = 0  # to its target

    @property
    def unit(self) -> str:
        return self.aims[0].unit

    @property
    def target(self) -> str:
        return self.aims[0].target


class Chance(NamedTuple):
    """What a whole attack could hope for. If the players' choices bear on that, it is at `best_play`."""

    hit: float
    destroy: float
    verb: str
    best_play: bool
    shots: int = 1  # that were declared


class Loss(NamedTuple):
    """What one unit has suffered. `fall` is the word for it, if the unit has been put out of the fight."""

    unit: str
    damage: int = 0
    fall: str = ""


@dataclass(frozen=True)
class Bout:
    """One action's shots, with any that answer them. `first` is the shot that began it, as it was declared.

    Each method returns a new bout. Those that add to a shot do nothing if there is none.
    """

    units: Cast[Unit] = field(compare=False, repr=False)
    rules: Rules = field(compare=False, repr=False)
    first: Shot | None = None
    chance: Chance | None = None
    shots: tuple[Shot, ...] = ()
    losses: tuple[Loss, ...] = ()

    def name(self, uid: str) -> str:
        return self.units[uid].name

    def side(self, uid: str) -> int:
        return self.units[uid].side

    @property
    def pending(self) -> Shot | None:
        """The last shot, unless it is over."""
        return self.shots[-1] if self.shots and self.shots[-1].fate is None else None

    def loss(self, uid: str) -> Loss:
        return next((loss for loss in self.losses if loss.unit == uid), Loss(uid))

    # Shots

    def cleared(self) -> Self:
        return replace(self, first=None, chance=None, shots=(), losses=())

    def opened(self, shot: Shot, chance: Chance | None = None) -> Self:
        """With another shot. Only the first one's chance is kept, since it is that of them all."""
        if self.first is None:
            return replace(self, first=shot, chance=chance, shots=(shot,))
        shots = (*self.shots, shot)
        made = sum(each.aims == self.first.aims for each in shots)
        # An older record gives each shot's chance alone, which would be false of the volley.
        outrun = chance is not None and self.chance is not None and made > self.chance.shots
        return replace(self, shots=shots, chance=None if outrun else self.chance)

    def withdrawn(self) -> Self:
        """Without its pending shot, which is not to be made yet."""
        return replace(self, shots=self.shots[:-1]) if self.pending else self

    def amended(self, **changes: Any) -> Self:
        """With some fields of its last shot changed."""
        if not self.shots:
            return self
        return replace(self, shots=(*self.shots[:-1], self.shots[-1]._replace(**changes)))

    def rolled(self, *pools: Pool) -> Self:
        """With more dice for its last shot. A pool with no dice is a stage that needed none."""
        return self.amended(pools=(*self.shots[-1].pools, *pools)) if self.shots else self

    def noted(self, note: str) -> Self:
        return self.amended(notes=(*self.shots[-1].notes, note)) if self.shots else self

    def settled(self, fate: Fate, word: str) -> Self:
        """With its last shot over, unless it is already."""
        return self.amended(fate=fate, word=word) if self.pending else self

    # Losses

    def _with_loss(self, loss: Loss) -> Self:
        by_unit = {each.unit: each for each in (*self.losses, loss)}
        return replace(self, losses=tuple(by_unit.values())).settled(Fate.LANDED, "")

    def harmed(self, uid: str, amount: int, word: str = "") -> Self:
        """With damage to a unit. A `word` is shown for it in place of the number."""
        if not self.shots:
            return self
        loss = self.loss(uid)
        bout = self._with_loss(loss._replace(damage=loss.damage + amount))
        shot = bout.shots[-1]
        return bout.amended(damage=shot.damage + amount, word=word) if uid == shot.target else bout

    def felled(self, uid: str, word: str) -> Self:
        return self._with_loss(self.loss(uid)._replace(fall=word)) if self.shots else self


class Herald(NamedTuple):
    """A banner across the table, in a side's color if it is that side's news. A `final` one ends the battle."""

    title: str
    detail: str = ""
    side: int | None = None
    pools: tuple[Pool, ...] = ()
    final: bool = False
