"""What a host does about each message, and what it tells each guest next. It knows nothing of sockets."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Self

from game.engine.orders import Refusal
from game.engine.setup import Setup
from game.files import codec, pledges
from game.files.folders import trouble
from game.files.records import Record
from game.match import notes
from game.remote import messages as m
from game.remote.authority import Authority
from game.remote.consent import Floor
from game.remote.invitation import Address
from game.remote.keys import HostKeys
from game.remote.room import Member, Room, Visit
from game.schema import InputError

BATCH = 100_000  # bytes of the record in one message
CHAT_KEPT = 50  # lines, for whoever comes later


class Host:
    """There is an `authority` once the seed has been drawn. Its record goes in `folder`, if one is given."""

    def __init__(self, setup: Setup, seats: Sequence[str], keys: HostKeys, folder: Path | None = None) -> None:
        self.setup = setup
        self.keys = keys
        self.folder = folder
        self.room = Room(setup.lineup, seats, keys.members)
        self.authority: Authority | None = None
        self.deploys_for_all = False
        self._shares: dict[str, str] = {}  # by pledge; empty until it has been shown
        self._floor = Floor(self.room)
        self._chat: deque[m.Chat] = deque(maxlen=CHAT_KEPT)
        self._fault = ""
        outline = codec.setup_data(replace(setup, seed=pledges.WITHHELD))
        for picture in ("image", "tracing"):
            outline["scenario"]["map"].pop(picture, None)
        self._setting = m.Setting(setup=outline)

    @classmethod
    def resume(cls, record: Record, address: Address | None = None, folder: Path | None = None) -> Self:
        """Raises InputError unless the battle's keys are in the user's folder."""
        keys = HostKeys.of(record)
        if keys is None:
            why = "is over" if record.result else "was not hosted from here, so its keys are missing"
            raise InputError(f"{record.path}: this battle {why}")
        if address:
            keys.address = Address(address.host, address.port or keys.address.port)
        host = cls(record.setup, notes.seats_in(record.notes, len(record.setup.sides)), keys, folder)
        host._shares = {pledges.pledge_of(share): share for share in keys.shares}
        return host

    @property
    def finished(self) -> bool:
        """Whether the battle is over, and every player has the whole of its record."""
        return bool(self.authority and self.authority.over) and all(member.done for member in self.room.players)

    # Coming and going

    def admit(self, hello: m.Hello, hosts: bool = False) -> Member:
        """Begin a visit by someone who has the secret. Raises Refusal."""
        if hello.protocol != m.PROTOCOL:
            raise Refusal("The host has another version of Blindside; both of you need the same")
        member = self.room.admit(hello, hosts)
        member.pledge = hello.pledge
        visit = member.visit = Visit()
        lines = self.authority.lines if self.authority else []
        if hello.have <= len(lines) and sha256(b"".join(lines[: hello.have])).hexdigest() == hello.digest:
            visit.lines = hello.have
        visit.outbox += [self._setting, *self._chat]
        self.settle()
        return member

    def part(self, member: Member, visit: Visit) -> None:
        if member.visit is visit:
            self.room.part(member)
            self.settle()

    # Hearing

    def hear(self, member: Member, message: m.FromGuest) -> None:
        """Raises Refusal, and changes nothing, if the member may not do that."""
        match message:
            case m.Chat(text=text) if text:
                self._chat.append(m.Chat(text=text, name=member.name, side=member.side))
                self.room.tell_all(self._chat[-1])
            case m.Ping(at=at):
                self.room.tell_all(m.Ping(at=at, name=member.name, side=member.side))
            case m.Sit(side=side):
                self.room.sit(member, side, begun=bool(self._shares))
            case m.Assign() | m.Signal(kind="start") if not member.hosts:
                raise Refusal("Only the host can do that")
            case m.Assign(side=side, player=player):
                self.room.assign(side, player, begun=bool(self._shares))
            case m.Signal(kind="start") if not self._shares:
                self._start()
            case m.Share(share=share):
                self._take_share(share)
            case m.Give():
                self._playing().give(self.room, member, message)
            case m.Stand():
                self._playing().stand(member.own_side, message)
            case m.Signal(kind="deploy"):
                self._playing().match.deploy_automatically(member.own_side)
            case m.Ask():
                self._floor.ask(self._playing().match, member, message)
            case m.Reply():
                self._floor.reply(member, message)
            case m.Signal(kind="done"):
                member.done = bool(self.authority and self.authority.over)
            case m.Signal(kind="leave") if not self._shares:
                member.side = None
        self.settle()

    def _playing(self) -> Authority:
        if not self.authority or self.authority.over:
            raise Refusal("The battle is over" if self.authority else "The battle has not begun")
        return self.authority

    # Drawing the seed

    def _start(self) -> None:
        players = self.room.players
        if self.room.free or not all(player.visit for player in players):
            raise Refusal("Every seat needs a player who is here, or a bot")
        own = self.keys.shares[0]
        self._shares = dict.fromkeys([pledges.pledge_of(own), *(player.pledge for player in players)], "")
        self._take_share(own)

    def _take_share(self, share: str) -> None:
        pledge = pledges.pledge_of(share)
        if pledge not in self._shares:
            raise Refusal("That share of the seed was not pledged")
        self._shares[pledge] = share
        if self.authority or not all(self._shares.values()):
            return
        self.keys.shares = list(self._shares.values())
        self._keep_keys()  # before there is a record that would need them
        self.authority = Authority.begin(self.setup, self.keys, self.folder, seats=list(self.room.seats))
        if self.deploys_for_all:
            self.authority.match.deploy_automatically()

    # Telling

    def settle(self) -> None:
        """Draw the consequences of any change, and have everyone told."""
        if authority := self.authority:
            self._floor.decide(authority.match)
            if not authority.over:
                self._note_seats(authority)
            authority.reveal_if_over()
        for member in self.room.members:
            if member.visit:
                member.visit.stirred.set()

    def _note_seats(self, authority: Authority) -> None:
        match = authority.match
        names = tuple(", ".join(member.name for member in self.room.holders(side)) for side in self.setup.sides)
        seating = match.seating._replace(seats=tuple(self.room.seats), names=names)
        if seating != match.seating:
            match.reseat(seating)
        if self.keys.members != self.room.seated:
            self._keep_keys()

    def _keep_keys(self) -> None:
        self.keys.members = self.room.seated
        try:
            self.keys.save()
            self._fault = ""
        except OSError as error:
            self._fault = f"This battle could not be resumed after a crash: {trouble(error)}"

    def next_for(self, member: Member, visit: Visit) -> m.FromHost | None:
        """The next message of a visit. They are made as they are sent, so a slow guest costs no memory."""
        if visit.outbox:
            return visit.outbox.popleft()
        if self.authority and (lines := _unsent(self.authority.lines, self.authority.status(self.room), visit)):
            return lines
        company = self._company(member)
        if company == visit.company:
            return None
        visit.company = company
        return company

    def _company(self, member: Member) -> m.Company:
        held_up = self.authority.match.held_up if self.authority else ""
        unsaved = self.authority.journal.error if self.authority else ""
        fault = f"The record is not saved: {unsaved}" if unsaved else self._fault
        return m.Company(
            you=member.number,
            people=tuple(each.person for each in self.room.members),
            seats=tuple(self.room.seats),
            pledges=tuple(self._shares),
            question=self._floor.question,
            trouble=m.cut(fault if fault and member.hosts else held_up),
        )


def _unsent(record: Sequence[bytes], status: m.Status, visit: Visit) -> m.Lines | None:
    start = visit.lines
    if start == len(record) and status == visit.status:
        return None
    size = 0
    while visit.lines < len(record) and size < BATCH:
        size += len(record[visit.lines])
        visit.lines += 1
    visit.status = status if visit.lines == len(record) else None
    lines = tuple(line.decode() for line in record[start : visit.lines])
    return m.Lines(start=start, lines=lines, status=visit.status)
