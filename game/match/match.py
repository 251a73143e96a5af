"""The one way in for every player's orders."""

import os
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, Self

from game.bots import players
from game.bots.players import PERSON
from game.engine.battle import Battle
from game.engine.components import BATTLE, Dice, sides_out_in
from game.engine.orders import Concede, Order, RefereeOrder, Refusal, TypeDice
from game.engine.standing_orders import Answer
from game.files.records import Journal, Record
from game.match import notes, turns
from game.match.history import History
from game.match.seating import Seating, usual_seats
from game.match.turns import AutomaticTurn

Seat = int | None
"""Who sends an order: the number of a side, or `REFEREE`."""
REFEREE: Seat = None
DEPLOYER = "quick"  # the bot that deploys for a person who asks


class Change(Enum):
    """What a match tells its observers."""

    PLAYED = auto()
    """One order was played, and is the battle's last step."""
    REWOUND = auto()
    """Orders were undone or redone."""
    DELEGATED = auto()
    """The battle is the same, but not who answers for it: a standing order was set, or deployment handed over."""


class Match:
    """A battle, who plays it, and its record. Screens read `battle` and `observe` the match; only it gives orders."""

    local = True
    """Whether everyone is at this screen, and so can be trusted with real dice and with each other's seats."""

    def __init__(self, battle: Battle, journal: Journal, bots_seed: int | None = None) -> None:
        """The bots' choices follow from the battle's seed, unless they are given one of their own."""
        self.battle = battle
        self._bots_seed = battle.setup.seed if bots_seed is None else bots_seed
        self.journal = journal
        self.lineup = battle.setup.lineup
        self.people: list[int] = []
        """The sides that no bot plays. It is always this one list, whoever changes seats."""
        self._seat(Seating.noted(journal.notes, len(battle.setup.sides)))
        self.standing = notes.standing_orders_in(journal.notes, len(self.seats))
        self.history = History(battle, bot_sides=set(range(len(self.seats))) - set(self.people))
        self.own_dice = journal.notes.get(notes.OWN_DICE) is True
        """Whether the players roll real dice, so that a screen should ask for each roll before it submits an order."""
        self.held_up = ""
        """Why an automatic order was refused. Automatic play waits until the referee has put that right."""
        self._deployed_by_bot: set[int] = set()
        self._observers: list[Callable[[Change], object]] = []
        journal.force_to_disk()

    @classmethod
    def begin(cls, battle: Battle, seats: Sequence[str] | None = None, **other_notes: Any) -> Self:
        """Play a battle in a new record among the user's battles. With no `seats`, it has the usual ones."""
        journal = Journal.of(battle, seats=list(seats or usual_seats(battle.setup)), **other_notes)
        journal.save_in(name=journal.title(battle.setup))
        return cls(battle, journal)

    @classmethod
    def resume(cls, record: Record, seats: Sequence[str] | None = None) -> Self:
        """Play on in a record's own file, or in a copy if that is read-only. `seats` replaces its players."""
        battle = record.battle()
        journal = Journal.resume(record, battle)
        if not os.access(record.path, os.W_OK):
            journal.save_in(name=record.title)
        if seats:
            journal.note(seats=list(seats))
        return cls(battle, journal)

    def _seat(self, seating: Seating) -> None:
        self.seating = seating
        self.seats = seating.seats
        self.people[:] = [side for side, name in enumerate(self.seats) if name == PERSON]
        self._bots = players.seat([DEPLOYER if name == PERSON else name for name in self.seats], self._bots_seed)

    def reseat(self, seating: Seating) -> None:
        """Change who plays, at any point. The record keeps it, and no undo reaches behind a change of seats."""
        changes_hands = seating.seats != self.seats
        self._seat(seating)
        if changes_hands:
            self.history.seal()
            self._deployed_by_bot.clear()
        self.journal.note(seats=list(seating.seats), **(seating.names_noted or {notes.PLAYERS: None}))
        self._announce(Change.DELEGATED)

    def change_seat(self, side: int, name: str) -> None:
        """Give a side to `PERSON` or to the bot of that name. Raises InputError if there is no such bot."""
        self.reseat(self.seating.with_seat(side, name))

    @property
    def people_in_play(self) -> list[int]:
        """The `people` whose sides are still in the battle."""
        out = sides_out_in(self.battle.state)
        return [side for side in self.people if side not in out]

    @property
    def person_to_play(self) -> str:
        """The name of the person whose decision it is, if they gave one."""
        return self.seating.person_for(self.battle)

    @property
    def addressee(self) -> str:
        """Whom the open decision is put to: "Blue", or "Ann (Blue)"."""
        decision = self.battle.decision
        side = self.lineup.names[decision.side] if decision else ""
        person = self.person_to_play
        return side if person in ("", side) else f"{person} ({side})"

    def observe(self, observer: Callable[[Change], object]) -> None:
        """Have `observer` called after every change."""
        self._observers.append(observer)

    def _announce(self, change: Change) -> None:
        self.held_up = ""
        for observer in self._observers:
            observer(change)

    # Orders

    @property
    def version(self) -> int:
        """Names the present state. It rises with each order played or undone, so no two states share a version."""
        return len(self.battle.steps) + 2 * self.history.steps_undone

    def seat_for(self, order: Order) -> Seat:
        """The only seat that may send an order now. Raises Refusal if none may."""
        if isinstance(order, RefereeOrder):
            return REFEREE
        decision = self.battle.decision
        if decision is None:
            raise Refusal("The battle is over")
        if isinstance(order, Concede) and order.side is not None:
            return order.side
        return decision.side

    def submit(
        self, seat: Seat, version: int, order: Order, automatic: bool = False, faces: Sequence[int] = ()
    ) -> None:
        """Play an order that `seat` sends in answer to the state `version`, and record it.

        An `automatic` order is one that no person chose. Any other first waits for the record to reach the disk.
        `faces` are real dice for its rolls, which the record keeps as the referee's order just before it.
        Raises Refusal, and changes nothing, if the version is stale, the seat is wrong or the rules forbid it.
        """
        self._check_version(version)
        rightful = self.seat_for(order)
        if seat != rightful:
            sender = "the referee" if rightful is None else self.lineup.names[rightful]
            raise Refusal(f"Only {sender} can give that order now")
        if not automatic:
            self._check_person(seat)
            self.journal.wait_for_disk()
        if faces:
            self._type_in(order, faces)
        self.history.play(order, automatic)
        self._announce(Change.PLAYED)

    def _type_in(self, order: Order, faces: Sequence[int]) -> None:
        if self.battle.roll_due(order, faces):
            raise Refusal("That order needs more dice")
        waiting = self.battle.state[BATTLE][Dice].typed
        self.history.play(TypeDice(faces=tuple(map(str, (*waiting, *faces)))), automatic=True)
        self._announce(Change.PLAYED)

    def set_own_dice(self, on: bool) -> None:
        """The record keeps it."""
        self.own_dice = on
        self.journal.note(**{notes.OWN_DICE: on})
        self._announce(Change.DELEGATED)

    def _check_version(self, version: int) -> None:
        if version != self.version:
            raise Refusal("The battle has moved on since that was chosen")

    def _check_person(self, seat: Seat) -> None:
        if seat is not None and seat not in self.people:
            raise Refusal(f"{self.lineup.names[seat]} is played by a bot")

    # Undo and redo

    def must_agree_to_undo(self, seat: Seat) -> list[int]:
        """The other sides whose orders would be taken back if this seat undid."""
        sides = {step.side for step in self.history.undoable() if step.side is not None}
        return sorted(side for side in sides if side != seat)

    def undo(self, seat: Seat, version: int, agreed: bool = False) -> None:
        """Take back the last order that a person chose. Raises Refusal if another side's goes too, unless `agreed`."""
        self._check_version(version)
        self._check_person(seat)
        if not self.history.undoable():
            raise Refusal("Only what came after the last roll of the dice can be undone")
        if (others := self.must_agree_to_undo(seat)) and not agreed:
            raise Refusal(f"That would take back an order of {self.lineup.names[others[0]]}'s")
        self.journal.wait_for_disk()
        self.history.undo()
        self._deployed_by_bot.clear()
        self._announce(Change.REWOUND)

    def redo(self, seat: Seat, version: int) -> None:
        """Play again what the last undo took back. Raises Refusal if an order has been given since."""
        self._check_version(version)
        self._check_person(seat)
        if not self.history.can_redo:
            raise Refusal("There is nothing to redo")
        self.journal.wait_for_disk()
        self.history.redo()
        self._announce(Change.REWOUND)

    def other_selections(self) -> list[Order]:
        """If the last order only picked a unit to act, every pick that it could have been."""
        undoable = self.history.undoable()
        decision = self.battle.decision
        if len(undoable) != 1 or decision is None or decision.side != undoable[0].side:
            return []
        before = self.battle.at(len(self.battle.steps) - 2)
        offered = [option.order for option in before.options if option.role == "select" and not option.refusal]
        return offered if undoable[0].order in offered else []

    def reselect(self, seat: Seat, version: int, order: Order) -> None:
        """Swap a unit that has done nothing yet for another: `order` is one of the `other_selections`."""
        if order not in self.other_selections():
            raise Refusal("Another unit cannot be picked now")
        self.undo(seat, version)
        self.submit(seat, self.version, order)

    # Decisions that no person is asked for

    def set_standing_order(self, side: int, name: str, answer: Answer) -> None:
        """Say how a side answers the prompts whose `Decision.standing` is `name`. The record keeps it."""
        self.standing = self.standing.with_answer(side, name, answer)
        self.journal.note(standing=notes.as_note(self.standing))
        self._announce(Change.DELEGATED)

    def deploy_automatically(self, *sides: int) -> None:
        """Leave the rest of these sides' deployment, or with none given every side's, to a bot."""
        self._deployed_by_bot.update(sides or self.people)
        self._announce(Change.DELEGATED)

    def _bot_decides(self, side: int) -> bool:
        return side not in self.people or (side in self._deployed_by_bot and self.battle.round == 0)

    @property
    def person_to_decide(self) -> int | None:
        """The side whose player must be asked now, if there is one."""
        decision = self.battle.decision
        if decision is None or self._bot_decides(decision.side) or turns.standing_answers(self.battle, self.standing):
            return None
        return decision.side

    def automatic_turn(self) -> AutomaticTurn | None:
        """The decision that a bot or a standing order must take now, if there is one. `finish_turn` plays it."""
        decision = self.battle.decision
        if decision is None or self.held_up or self.person_to_decide is not None:
            return None
        own_battle = self.battle.at(len(self.battle.steps) - 1)
        if self._bot_decides(decision.side):
            thinking = turns.bot_thinking(self._bots[decision.side], own_battle)
        else:
            thinking = turns.standing_thinking(turns.standing_answers(self.battle, self.standing), own_battle)
        return AutomaticTurn(decision.side, self.version, thinking)

    def finish_turn(self, turn: AutomaticTurn, order: Order, faces: Sequence[int] = ()) -> None:
        """Submit what a turn's thinking chose, unless that is stale by now. A refusal sets `held_up`."""
        if turn.version != self.version or self.person_to_decide is not None:
            return
        try:
            self.submit(turn.seat, turn.version, order, automatic=True, faces=faces)
        except Refusal as refusal:
            self.held_up = str(refusal)

    def try_again(self) -> None:
        """Let automatic play that is `held_up` go on."""
        self._announce(Change.DELEGATED)

    def play_automatic_turns(self) -> None:
        """Play on until a person must decide, the battle ends or play is `held_up`."""
        while turn := self.automatic_turn():
            self.finish_turn(turn, next(order for order in turn.thinking if order))
