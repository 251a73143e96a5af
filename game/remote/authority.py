"""The one real match of a remote battle, and its record.

The seed is in neither. Only the source of the battle's dice knows it, so no line that is sent can give it away.
"""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from game.engine.battle import Battle
from game.engine.dice import Source, seeded
from game.engine.orders import AttackOrder, Concede, MoveOrder, Order, PlaceOrder, RefereeOrder, Refusal
from game.engine.setup import Setup
from game.files import codec, lineage, pledges, records
from game.files.records import Journal, Record
from game.match.match import Match
from game.remote import keys
from game.remote.keys import HostKeys
from game.remote.messages import Give, Stand, Status
from game.remote.room import Member, Room

MOST_STANDING_ORDERS = 100


def _dice_of(shares: Sequence[str]) -> Source:
    seed = pledges.seed_of(shares)
    return lambda _, drawn, sides: seeded(seed, drawn, sides)


class Authority:
    """`lines` are the record as guests are sent it."""

    def __init__(self, battle: Battle, journal: Journal, shares: Sequence[str]) -> None:
        self.journal = journal
        self.lines = journal.lines
        self._shares = list(shares)
        self.match = Match(battle, journal, bots_seed=secrets.randbits(128))
        self._revealed = False

    @classmethod
    def begin(cls, setup: Setup, host_keys: HostKeys, folder: Path | None, **notes: Any) -> Self:
        battle = Battle(replace(setup, seed=pledges.WITHHELD), _dice_of(host_keys.shares))
        notes[pledges.PLEDGES] = list(map(pledges.pledge_of, host_keys.shares))
        notes[keys.NOTE] = host_keys.pin
        notes[lineage.OWN_ID] = secrets.token_hex(8)  # the header changes when the seed is put in
        journal = Journal.of(battle, **notes)
        journal.save_in(folder, setup.name)
        return cls(battle, journal, host_keys.shares)

    @classmethod
    def resume(cls, record: Record, host_keys: HostKeys, folder: Path | None) -> Self:
        """In the record's own file, unless that is outside a `folder` that is given."""
        journal = Journal.resume(record)
        journal.rewrite(pledges.with_seed(journal.lines, pledges.WITHHELD))
        if folder and folder.resolve() != record.path.resolve().parent:
            journal.save_in(folder, record.title)
        if record.setup.seed != pledges.WITHHELD:
            record = records.parse(record.path, journal.lines)
        battle = Battle(record.setup, _dice_of(host_keys.shares), record.steps)
        battle.recorder = journal
        return cls(battle, journal, host_keys.shares)

    @property
    def over(self) -> bool:
        return self.match.battle.result is not None

    def status(self, room: Room) -> Status:
        history = self.match.history
        decider = self._decider(room)
        return Status(
            version=self.match.version,
            decider=decider.number if decider else None,
            undoable=0 if self.over else len(history.undoable()),
            can_redo=history.can_redo,
        )

    def reveal_if_over(self) -> None:
        """Give out the shares, and make the host's file an ordinary record."""
        if self.over and not self._revealed:
            self._revealed = True
            self.journal.note(**{pledges.SHARES: self._shares})
            self.lines = list(self.journal.lines)
            self.journal.rewrite(pledges.with_seed(self.lines, pledges.seed_of(self._shares)))

    def give(self, room: Room, member: Member, give: Give) -> None:
        """Raises Refusal unless it is that member's order to give."""
        match = self.match
        side = member.own_side
        order = codec.read_order(match.battle.ruleset, give.order)
        if isinstance(order, RefereeOrder):
            raise Refusal("The referee's orders need the other players' consent")
        if isinstance(order, Concede):
            match.submit(side, match.version, order)  # giving up does not depend on how things stand
            return
        if member is not self._decider(room):
            raise Refusal("It is not your turn")
        self._check_owner(room, member, order)
        if give.swaps:
            match.reselect(side, give.version, order)
        else:
            match.submit(side, give.version, order, give.follows)

    def _decider(self, room: Room) -> Member | None:
        """Where people share a side, one who is here stands in for one who is away."""
        side = self.match.person_to_decide
        here = [] if side is None else [member for member in room.holders(side) if member.visit]
        if len(here) > 1:
            here.sort(key=lambda member: member.name != self.match.person_to_play)
        return next(iter(here), None)

    def _check_owner(self, room: Room, member: Member, order: Order) -> None:
        """The rules keep a side to its own units. This keeps those who share a side to theirs."""
        if not isinstance(order, MoveOrder | PlaceOrder | AttackOrder):
            return
        battle = self.match.battle
        owners = self.match.seating.owners(battle, member.own_side)
        in_own_turn = battle.decision is not None and battle.decision.unit in owners
        for other in room.holders(member.own_side):
            if other is not member and other.visit and other.name == owners.get(order.unit) and not in_own_turn:
                raise Refusal(f"That unit is {other.name}'s")

    def stand(self, side: int, stand: Stand) -> None:
        names = {name for own, name in self.match.standing.answers if own == side}
        if len(names | {stand.name}) > MOST_STANDING_ORDERS:
            raise Refusal("That is too many standing orders")
        self.match.set_standing_order(side, stand.name, stand.answer)
