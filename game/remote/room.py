"""Who has come to a hosted battle, where they sit, and what each has yet to be told."""

import asyncio
import secrets
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from game.bots.players import NAMES, PERSON
from game.engine.orders import Refusal
from game.engine.sides import Lineup
from game.match.notes import bot_title, people_of
from game.remote.allowance import Allowance
from game.remote.keys import Seated
from game.remote.messages import (
    LONGEST_NAME,
    MOST_MEMBERS,
    MOST_ON_A_SIDE,
    Chat,
    Company,
    FromHost,
    Hello,
    Notice,
    Person,
    Status,
    cut,
)
from game.schema import unknown

MOST_UNSENT = 200  # messages; a guest who reads too slowly misses the oldest chat
BURST = 3.0  # seconds of a member's allowance
ENTRY_COST = 0.5


class Visit:
    """One connection of a member's. It has been sent `lines` of the record, and that `status` and `company`."""

    def __init__(self) -> None:
        self.outbox: deque[FromHost] = deque(maxlen=MOST_UNSENT)
        self.lines = 0
        self.status: Status | None = None
        self.company: Company | None = None
        self.stirred = asyncio.Event()
        self.ending = False

    def tell(self, message: FromHost) -> None:
        self.outbox.append(message)
        self.stirred.set()

    def end(self, farewell: str = "") -> None:
        """With a farewell, the guest does not try to come back."""
        if farewell:
            self.tell(Notice(kind="farewell", text=farewell))
        self.ending = True
        self.stirred.set()


@dataclass(eq=False)
class Member:
    """A player or a spectator. It is `done` once it has the whole record of a finished battle."""

    number: int
    token: str
    name: str
    side: int | None = None
    hosts: bool = False
    pledge: str = ""
    done: bool = False
    visit: Visit | None = None
    allowance: Allowance = field(default_factory=lambda: Allowance(BURST))

    @property
    def own_side(self) -> int:
        """Raises Refusal for a spectator."""
        if self.side is None:
            raise Refusal("You are only watching")
        return self.side

    @property
    def person(self) -> Person:
        return Person(number=self.number, name=self.name, side=self.side, present=bool(self.visit), hosts=self.hosts)


class Room:
    """Each of the `seats` is a bot's name, or `PERSON` whether or not one sits there."""

    def __init__(self, lineup: Lineup, seats: Sequence[str], known: Sequence[Seated] = ()) -> None:
        self.lineup = lineup
        self.seats = list(seats)
        self._numbers = count()
        self._arrivals = Allowance(MOST_MEMBERS * ENTRY_COST)
        self.members = [Member(next(self._numbers), **seated.model_dump()) for seated in known]

    @property
    def seated(self) -> list[Seated]:
        """Those who are known again after a crash."""
        return [Seated.model_validate(member, from_attributes=True) for member in self.voters]

    def holders(self, side: int) -> list[Member]:
        return [member for member in self.members if member.side == side]

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members if member.side is not None]

    @property
    def voters(self) -> list[Member]:
        """Those whose consent counts: the players, and the host even if it only watches."""
        return [member for member in self.members if member.hosts or member.side is not None]

    @property
    def free(self) -> list[int]:
        return [side for side, player in enumerate(self.seats) if player == PERSON and not self.holders(side)]

    def tell_all(self, message: FromHost) -> None:
        for member in self.members:
            if member.visit:
                member.visit.tell(message)

    def announce(self, news: str) -> None:
        self.tell_all(Chat(text=cut(news)))

    # Coming and going

    def known(self, token: str, hosts: bool = False) -> Member | None:
        """The host's own player needs no token."""
        candidates = (member for member in self.members if member.hosts == hosts)
        return next((member for member in candidates if hosts or secrets.compare_digest(member.token, token)), None)

    def admit(self, hello: Hello, hosts: bool) -> Member:
        """The member with that token, or a new one in the first free seat. Raises Refusal if there is no room."""
        if member := self.known(hello.token, hosts):
            if member.visit:
                member.visit.end("You have joined this battle from somewhere else")
            else:
                self.announce(f"{member.name} is back")
            return member
        if not self._arrivals.afford(ENTRY_COST):
            raise Refusal("Too many people are arriving at once; try again")
        if len(self.members) >= MOST_MEMBERS:
            raise Refusal(f"The table is full: it takes {MOST_MEMBERS} people")
        name = self._unused(" ".join(people_of(hello.name)) or ("Host" if hosts else "Guest"))
        side = None if hello.watch else next(iter(self.free), None)
        self.announce(self._doing(name, side))
        self.members.append(Member(next(self._numbers), hello.token, name, side, hosts))
        return self.members[-1]

    def _unused(self, name: str) -> str:
        taken = {member.name.casefold() for member in self.members}
        numbered = (name if number == 1 else f"{name[: LONGEST_NAME - 3]} {number}" for number in count(1))
        return next(each for each in numbered if each.casefold() not in taken)

    def part(self, member: Member) -> None:
        """A player's seat is kept for them."""
        member.visit = None
        if member.side is None and not member.hosts:
            self.members.remove(member)
        self.announce(f"{member.name} has left" if member.side is None or member.done else f"{member.name} is away")

    # Seats

    def sit(self, member: Member, side: int | None, begun: bool) -> None:
        """Before the battle has begun, a side can be shared."""
        if side is not None:
            if begun and member.side is not None:
                raise Refusal("You cannot change sides once the battle has begun")
            can_share = not begun and 0 < len(self.holders(side)) < MOST_ON_A_SIDE
            if side not in self.free and not can_share:
                raise Refusal("That seat is not free")
        member.side = side
        self.announce(self._doing(member.name, side))

    def _doing(self, name: str, side: int | None) -> str:
        return f"{name} is watching" if side is None else f"{name} plays {self.lineup.names[side]}"

    def assign(self, side: int, player: str, begun: bool) -> None:
        """For the host. Whoever sat there watches from now on."""
        playing = [member for member in self.holders(side) if member.visit and not member.hosts]
        if begun and playing:
            raise Refusal(f"{playing[0].name} is here, and playing that side")
        if side >= len(self.seats):
            raise Refusal("This battle has no such side")
        if player not in (PERSON, *NAMES):
            raise Refusal(unknown("bot", player, NAMES))
        self.seats[side] = player
        for member in self.holders(side):
            member.side = None
            if not member.visit and not member.hosts:
                self.members.remove(member)
        news = "'s seat is free" if player == PERSON else f" is played by the {bot_title(player)}"
        self.announce(f"{self.lineup.names[side]}{news}")
