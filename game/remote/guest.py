"""One person's place at a remote battle. It belongs to one thread, which must `poll` it."""

import contextlib
import queue
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

from game.bots.players import PERSON
from game.engine.battle import Battle
from game.engine.orders import Refusal
from game.engine.setup import Setup
from game.files import codec, records
from game.files.record_lines import FAULTS
from game.files.verify import Verdict
from game.remote import messages as m
from game.remote.copyist import Copyist
from game.remote.invitation import Invitation
from game.remote.keys import Ticket
from game.remote.link import Cut, Link
from game.remote.mirror import Mirror
from game.remote.server import Server
from game.remote.transcript import SOURCE, Transcript
from game.schema import InputError, one_line

CHAT_KEPT = 200  # lines


class Guest:
    """The host's own player is one too, with a `server` in place of a link.

    There is a `setup` and a `company` once it is let in, and a `match` once the battle has begun.
    With a `fault`, it has given up.
    """

    def __init__(
        self, way_in: Invitation | Server, name: str = "", watch: bool = False, folder: Path | None = None
    ) -> None:
        self.server = way_in if isinstance(way_in, Server) else None
        self.invitation = way_in.invitation if isinstance(way_in, Server) else way_in
        self._wake: Callable[[], object] = lambda: None
        self.on_chat: Callable[[m.Chat], object] = lambda _: None
        self.on_ping: Callable[[m.Ping], object] = lambda _: None
        self.on_refusal: Callable[[str], object] = lambda _: None
        self.setup: Setup | None = None
        self.company: m.Company | None = None
        self.match: Mirror | None = None
        self.chat: deque[m.Chat] = deque(maxlen=CHAT_KEPT)
        self.cut_since: float | None = time.monotonic()
        self.fault = ""
        self._inbox: queue.SimpleQueue[m.FromHost | Cut] = queue.SimpleQueue()
        self._shared = False
        self._closed = False
        ticket = None if self.server else Ticket.take(self.invitation)
        self._copyist = Copyist(ticket, folder, lambda news: self._hear(m.Chat(text=news)))
        name = one_line(name)[: m.LONGEST_NAME]
        secret = self.invitation.secret
        hello = m.Hello(
            secret=secret, token=self._copyist.ticket.token, pledge=self._copyist.pledge, name=name, watch=watch
        )
        self._link: Link | None = None
        if self.server:
            self._send = self.server.enter(hello, self._deliver)
        else:
            self._link = Link(self.invitation, hello, self._deliver, self._inbox.qsize)
            self._send = self._link.send

    def _deliver(self, news: m.FromHost | Cut) -> None:
        self._inbox.put(news)
        self._wake()

    def close(self) -> None:
        """Leave. A seat in a battle that has begun is kept for whoever comes back with this ticket."""
        if self._closed:
            return
        with contextlib.suppress(Refusal):
            self.send(m.Signal(kind="leave"))
        self._closed = True
        if self.server:
            self.server.close()
        if self._link:
            self._link.close()
        self._copyist.close()

    # How things stand

    @property
    def connected(self) -> bool:
        return self.cut_since is None and not self._closed

    @property
    def me(self) -> m.Person | None:
        return self.person(self.company.you) if self.company else None

    def person(self, number: int) -> m.Person | None:
        return next((person for person in self.people if person.number == number), None)

    @property
    def people(self) -> tuple[m.Person, ...]:
        return self.company.people if self.company else ()

    def holders(self, side: int) -> list[m.Person]:
        return [person for person in self.people if person.side == side]

    @property
    def missing(self) -> list[int]:
        """The sides that have neither a bot nor a player who is here."""
        here = {person.side for person in self.people if person.present}
        seats = self.company.seats if self.company else ()
        return [side for side, player in enumerate(seats) if player == PERSON and side not in here]

    @property
    def transcript(self) -> Transcript | None:
        return self._copyist.transcript

    @property
    def over(self) -> bool:
        """Whether the battle has ended, and its seed is known."""
        return self._copyist.over

    @property
    def journal(self) -> records.Journal | None:
        """The one that keeps this person's file."""
        keeper = self.server.host.authority if self.server else self.transcript
        return keeper.journal if keeper else None

    @property
    def kept_in(self) -> Path | None:
        return self.journal.path if self.journal else None

    def verdict(self) -> Verdict:
        """Once it is `over`, whether its copy verifies. That is slow."""
        return self._copyist.verdict()

    def send(self, message: m.FromGuest) -> None:
        """Raises Refusal if it cannot go."""
        if not self.connected:
            raise Refusal(self.fault or "The host cannot be reached just now")
        if len(message.model_dump_json().encode()) > m.MOST_FROM_A_GUEST:
            raise Refusal("That order is too long to send")
        self._send(message)

    # Hearing

    def wake_by(self, wake: Callable[[], object]) -> None:
        """Have that called, on any thread, once for each message that `poll` should take in."""
        self._wake = wake
        for _ in range(self._inbox.qsize()):
            wake()

    def poll(self, patience: float = 0) -> bool:
        """Take in one message, waiting so many seconds for it, and say whether there was one."""
        try:
            news = self._inbox.get(timeout=patience)
        except queue.Empty:
            return False
        if not self.fault and not self._closed:
            try:
                self._hear(news)
            except InputError as error:
                self._lose(str(error))
        return True

    def _hear(self, news: m.FromHost | Cut) -> None:
        match news:
            case Cut(fault):
                self._lose(fault)
            case m.Setting():
                self._see_setting(news)
            case m.Company():
                self._see_company(news)
            case m.Lines(status=status):
                if (transcript := self._copyist.take(news, self.setup)) and status:
                    self._show(transcript, status)
            case m.Chat() if not (news.name and not self.connected and news in self.chat):
                self.chat.append(news)
                self.on_chat(news)
            case m.Ping():
                self.on_ping(news)
            case m.Notice(text=text):
                self.on_refusal(text)
                if self.match:
                    self.match.take_back()

    def _lose(self, fault: str) -> None:
        self.fault = fault
        self._shared = False
        self.cut_since = self.cut_since or time.monotonic()
        if self._link and (fault or self.over):
            self._link.close()

    def _see_setting(self, setting: m.Setting) -> None:
        try:
            self.setup = self.setup or codec.read_setup(setting.setup, SOURCE)
        except FAULTS:
            raise InputError("The host's battle cannot be read; both of you need the same Blindside") from None
        if setting.setup.get("revision") != self.setup.ruleset.revision:
            raise InputError("The host has another revision of these rules; both of you need the same Blindside")

    def _see_company(self, company: m.Company) -> None:
        sides = self.setup.sides if self.setup else range(0)
        seated = all(person.side in (None, *sides) for person in company.people)
        if not sides or not seated or len(company.seats) != len(sides):
            raise InputError("The host's seats are not those of its battle")
        was_cut = not self.connected
        self.company = company
        self.cut_since = None
        if company.pledges:
            self._copyist.agree_to(company.pledges)
        if self._copyist.pledge in company.pledges and not self.transcript and not self._shared:
            self._shared = True
            self.send(m.Share(share=self._copyist.ticket.share))
        if self.match:
            self.match.sit(self.me)
        if self.match and was_cut:
            self.match.take_back()
            self._confirm_the_end()

    def _show(self, transcript: Transcript, status: m.Status) -> None:
        record = transcript.record
        self._confirm_the_end()
        if self.over and self.server and self.kept_in and not transcript.journal.path:
            with contextlib.suppress(InputError, OSError):  # so that notes made in the replay go to the host's file
                transcript.keep_in(records.read(self.kept_in, sparing=True))
        if not self.match:
            self.match = Mirror(Battle(record.setup, steps=record.steps), transcript.journal, self.send)
            self.match.sit(self.me)
        self.match.journal = transcript.journal
        self.match.hear(record.steps, status)

    def _confirm_the_end(self) -> None:
        if self.over and self.connected:
            self.send(m.Signal(kind="done"))
