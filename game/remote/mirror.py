"""A guest's view of the host's match. Screens and bots use it as they would a match of their own."""

from collections.abc import Callable, Sequence

from game.engine.battle import Battle
from game.engine.orders import Concede, Order, RefereeOrder, Refusal
from game.engine.standing_orders import Answer
from game.engine.steps import Step
from game.files import codec
from game.files.pledges import NO_OTHER_DICE
from game.files.records import Journal
from game.match import notes
from game.match.history import History
from game.match.match import Change, Match, Seat
from game.match.seating import Seating
from game.remote import messages as m


class _Heard(History):
    """What can be undone is the host's to say."""

    def __init__(self, mirror: "Mirror") -> None:
        super().__init__(mirror.battle, set())
        self._mirror = mirror

    def was_automatic(self, index: int) -> bool:
        """Every step arrives by itself, even one that was asked for from here."""
        return True

    def undoable(self) -> list[Step]:
        count = 0 if self._mirror.behind else self._mirror.status.undoable
        return self.battle.steps[1:][-count:] if count else []

    @property
    def can_redo(self) -> bool:
        return self._mirror.status.can_redo and not self._mirror.behind


class Mirror(Match):
    """Orders go to the host, and `battle` changes only by `advance`, so that a screen can show each step in turn.

    `people` holds this guest's own side, if it has one.
    """

    local = False

    def __init__(self, battle: Battle, journal: Journal, send: Callable[[m.FromGuest], object]) -> None:
        super().__init__(battle, journal)
        self.people.clear()
        self.own_dice = False
        self.history = _Heard(self)
        self.status = m.Status()
        self._send = send
        self._me: m.Person | None = None
        self._steps: Sequence[Step] = list(battle.steps)  # the host's
        self._unanswered = False  # whether an order is on its way

    # Following the host

    def hear(self, steps: Sequence[Step], status: m.Status) -> None:
        deciding = self.person_to_decide
        standing = self.standing
        moved_on = status.version != self.status.version
        self._unanswered = self._unanswered and not moved_on
        self._steps = steps
        self.status = status
        self.seating = Seating.noted(self.journal.notes, len(self.seats))
        self.seats = self.seating.seats
        self.standing = notes.standing_orders_in(self.journal.notes, len(self.seats))
        # Another player's standing order is no reason to drop a move that is half made.
        own_changed = any(
            side in self.people and answer != standing.answer(side, name)
            for (side, name), answer in self.standing.answers.items()
        )
        if (moved_on and not self.behind) or own_changed or deciding != self.person_to_decide:
            self._announce(Change.DELEGATED)

    def sit(self, me: m.Person | None) -> None:
        if me != self._me:
            self._me = me
            self.people[:] = [me.side] if me and me.side is not None else []
            self._announce(Change.DELEGATED)

    def take_back(self) -> None:
        """The order that was on its way was refused, or may have been lost."""
        if self._unanswered:
            self._unanswered = False
            self._announce(Change.DELEGATED)

    @property
    def behind(self) -> bool:
        return self.battle.steps[-1] is not self._steps[-1]

    def advance(self) -> None:
        """Take the host's next step, or go back to where it has undone to."""
        shown = len(self.battle.steps)
        if len(self._steps) > shown and self._steps[shown - 1] is self.battle.steps[-1]:
            self.battle.adopt(self._steps[: shown + 1])
            self._announce(Change.PLAYED)
        else:
            self.catch_up()

    def catch_up(self) -> None:
        """Take all of the host's steps at once."""
        if self.behind:
            self.battle.adopt(self._steps)
            self._announce(Change.REWOUND)

    def unveil(self, battle: Battle) -> None:
        """Once the end has been shown, take the same battle with its seed, which a replay can play on from."""
        self.battle = battle
        self._steps = battle.steps

    # A match's questions

    @property
    def version(self) -> int:
        return self.status.version

    @property
    def person_to_decide(self) -> int | None:
        if not self._me or self._me.number != self.status.decider or self.behind or self._unanswered:
            return None
        decision = self.battle.decision
        return decision.side if decision and decision.side in self.people else None

    def automatic_turn(self) -> None:
        """The host plays those."""

    def must_agree_to_undo(self, seat: Seat) -> list[int]:
        """The host asks them, each at their own screen."""
        return []

    # A match's orders

    def submit(
        self, seat: Seat, version: int, order: Order, automatic: bool = False, faces: Sequence[int] = ()
    ) -> None:
        """Raises Refusal for all that can be seen to be wrong from here."""
        if faces:
            raise Refusal(NO_OTHER_DICE)
        data = codec.order_data(order)
        if isinstance(order, RefereeOrder):
            self._send(m.Ask(version=version, wish="referee", order=data))
            return
        if not isinstance(order, Concede):
            self._check_version(version)
            if self.person_to_decide is None:
                raise Refusal("It is not your turn")
            if refusal := self.battle.refusal(order):
                raise Refusal(refusal)
        self._give(m.Give(version=version, order=data, follows=automatic))

    def reselect(self, seat: Seat, version: int, order: Order) -> None:
        self._give(m.Give(version=version, order=codec.order_data(order), swaps=True))

    def _give(self, give: m.Give) -> None:
        self._send(give)
        self._unanswered = True
        self._announce(Change.DELEGATED)

    def undo(self, seat: Seat, version: int, agreed: bool = False) -> None:
        self._send(m.Ask(version=version, wish="undo"))

    def redo(self, seat: Seat, version: int) -> None:
        self._send(m.Ask(version=version, wish="redo"))

    def reseat(self, seating: Seating) -> None:
        raise Refusal("The host gives out the seats")

    def set_own_dice(self, on: bool) -> None:
        raise Refusal(NO_OTHER_DICE)

    def set_standing_order(self, side: int, name: str, answer: Answer) -> None:
        if side not in self.people:
            raise Refusal("That is another player's standing order")
        self._send(m.Stand(name=name, answer=answer))

    def deploy_automatically(self, *sides: int) -> None:
        self._send(m.Signal(kind="deploy"))
