"""How the person at the screen gives orders to the match."""

from functools import partial

from game.client.app import App
from game.client.battle.real_dice import with_dice
from game.client.ui import Action
from game.client.widgets import dialogs
from game.client.widgets.waiting import wait_for_save
from game.engine.orders import Concede, Order, RefereeOrder
from game.engine.sides import listed
from game.match.match import REFEREE, Match, Seat


def seat_at_the_screen(match: Match) -> Seat:
    """The person who must decide, or else the one who is waiting for a bot. Whoever watches two bots referees."""
    decision = match.battle.decision
    if decision and decision.side in match.people:
        return decision.side
    return next(iter(match.people_in_play or match.people), REFEREE)


class Sender:
    """Speaks for the seat and the state that were on screen when it was made, so a late order is refused."""

    def __init__(self, app: App, match: Match) -> None:
        self.app = app
        self.match = match
        self.seat = seat_at_the_screen(match)
        self.version = match.version

    def _once_saved(self, action: Action) -> None:
        """The match would wait for the disk too, but on the drawing thread."""
        journal = self.match.journal
        if journal.on_disk:
            action()
        else:
            wait_for_save(self.app, journal.wait_for_disk, lambda _: action())

    def give(self, order: Order, then: Action | None = None, automatic: bool = False) -> None:
        """Submit an order, after asking for any real dice that it needs, and call `then` if it is played.

        An `automatic` one follows from the person's last, and is undone with it.
        """

        def submit(faces: tuple[int, ...]) -> None:
            seat = REFEREE if isinstance(order, RefereeOrder) else self.seat
            self.match.submit(seat, self.version, order, automatic, faces)
            if then:
                then()

        send = partial(with_dice, self.app, self.match, order, submit)
        if automatic:
            send()
        else:
            self._once_saved(send)

    def reselect(self, order: Order) -> None:
        self._once_saved(partial(self.match.reselect, self.seat, self.version, order))

    def undo(self) -> None:
        """It asks first if another side's order would be taken back."""
        others = self.match.must_agree_to_undo(self.seat)
        undo = partial(self._once_saved, partial(self.match.undo, self.seat, self.version, agreed=bool(others)))
        if not others:
            undo()
            return
        names = listed([self.match.lineup.names[side] for side in others])
        text = f"This goes back into {names}'s turn, and takes back what {names} last did."
        dialogs.confirm(self.app, f"Undo {names}'s order?", text, "Undo it", undo)

    def redo(self) -> None:
        self._once_saved(partial(self.match.redo, self.seat, self.version))

    def concede(self) -> None:
        if self.seat is not None:
            title = f"{self.match.lineup.names[self.seat]} concedes?"
            give_up = partial(self.give, Concede(side=self.seat))
            dialogs.confirm(self.app, title, self._after_conceding(self.seat), "Concede", give_up)

    def _after_conceding(self, side: int) -> str:
        trial = self.match.battle.fork()
        trial.apply(Concede(side=side))
        if not trial.result:
            return "Its units leave the table, and the others play on."
        return f"The battle ends, and {self.match.lineup.team_does(trial.result.winners[0], 'win')}."
