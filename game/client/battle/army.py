"""A person's army between decisions: who is selected, who holds, and the command that is being carried out."""

from collections import deque
from collections.abc import Hashable, Sequence

from game.client.app import App
from game.client.battle import in_turn
from game.client.battle.sender import Sender
from game.client.battle.tool import Tool
from game.client.jobs import Progress
from game.client.latest import Latest
from game.engine.advice import advisor_of
from game.engine.battle import Battle
from game.engine.orders import Order
from game.engine.staff import Command, Footing, Staff
from game.match.match import Match


def moves_for(staff: Staff, fork: Battle, command: Command, progress: Progress) -> list[Order]:
    """Work for a job, which leaves the moves made in the `fork`."""
    orders = []
    for order in staff.moves(fork, command):
        orders.append(order)
        progress()
    return orders


class Army:
    """All that it remembers lapses with the stage of the turn."""

    def __init__(self, app: App, match: Match) -> None:
        self.app = app
        self.match = match
        self.staff = advisor_of(match.battle.ruleset).staff()
        if not self.staff and in_turn.suits(match.battle):
            self.staff = in_turn.InTurn()
        self.footing: Footing | None = None
        self.selected: tuple[str, ...] = ()
        self.held: set[str] = set()
        self.commands: dict[str, Command] = {}  # by unit
        self.moves: deque[Order] | None = None  # those still to give, once they have been planned
        self.given: Order | None = None  # the command's last order
        self._stage: Hashable = None

    def take_stock(self) -> Tool | None:
        """Called whenever a person is to decide. Returns the tool that answers for them, while a command lasts."""
        self.footing = footing = self.staff.footing(self.match.battle) if self.staff else None
        if not footing:
            return None
        if footing.stage != self._stage:
            self._stage = footing.stage
            self.forget()
        kept = footing.group if footing.moving else self.selected
        self.selected = tuple(uid for uid in kept if uid in footing.ready)
        command = self.commands.get(footing.acting) if footing.acting else next(iter(self.commands.values()), None)
        return Obeying(self, command, footing) if command else None

    def forget(self) -> None:
        self.commands.clear()
        self.selected = ()
        self.held.clear()

    @property
    def free(self) -> list[str]:
        """The units that can act and have not been told to hold."""
        return [uid for uid in self.footing.ready if uid not in self.held] if self.footing else []

    def begin(self, command: Command) -> None:
        self.commands.update(dict.fromkeys(command.units, command))
        self.selected = ()
        self.moves = None
        self.given = None
        if command.verb == "hold":
            self.held.update(command.units)
        else:
            self.held.difference_update(command.units)
        self.match.try_again()

    def stop(self, units: Sequence[str] = ()) -> None:
        """End those units' commands, or else everyone's."""
        for uid in units or list(self.commands):
            self.commands.pop(uid, None)
        self.match.try_again()


class Obeying(Tool):
    """Gives a command's next order. All but its first count as automatic, so that one Undo takes back all its moves."""

    hint = "Carrying out your command · Space hurries it · Esc stops it"

    def __init__(self, army: Army, command: Command, footing: Footing) -> None:
        self.army = army
        self.command = command
        self.moving = footing.moving
        self.in_turn = bool(footing.acting)
        battle = army.match.battle
        self.battle = battle.at(len(battle.steps) - 1)
        self.sender = Sender(army.app, army.match)
        self._planning: Latest[list[Order]] = Latest(army.app.jobs)
        self._sent = False

    def close(self) -> None:
        self._planning.forget()

    def cancel(self) -> bool:
        self.army.stop()
        return True

    def _plan(self, progress: Progress) -> list[Order]:
        """Every move at once, but only one attack, since the next depends on its dice."""
        staff = self.army.staff
        assert staff
        if self.moving:
            return moves_for(staff, self.battle.fork(), self.command, progress)
        order = staff.next_order(self.battle, self.command)
        return [order] if order else []

    def tick(self) -> None:
        army = self.army
        if self._sent:  # and yet play stands where it did: the order was refused, or its dice were cancelled
            army.stop()
            return
        orders = army.moves
        if orders is None:
            planned = self._planning.exactly(self.command, self._plan)
            if planned is None:
                return
            orders = deque(planned)
            army.moves = orders if self.moving else None
        # An attack that comes up twice was called off at a question that it asked.
        taken_back = not (self.moving or self.in_turn) and army.given in orders
        if not orders or taken_back:
            if not army.given and self.command.verb != "hold":
                army.app.say("No move would bring it to better range" if self.moving else "No attack is in range")
            army.stop(self.command.units)
            return
        self._sent = True
        follows = army.given is not None
        army.given = orders.popleft()
        self.sender.give(army.given, automatic=follows)
