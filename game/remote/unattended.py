"""A bot that plays a guest's seat, with no window."""

import secrets
import time

from game.bots.players import make_bot
from game.engine.orders import Refusal
from game.files.record_lines import FAULTS
from game.remote import messages as m
from game.remote.guest import Guest
from game.remote.mirror import Mirror
from game.schema import InputError

LONGEST_CUT = 600.0  # seconds without the host, after which a bot gives up
LINGERING = 20.0  # seconds that a host waits, at the end, for a player who is away
MOST_REFUSALS = 5  # in one state


class Unattended:
    """It starts the battle as soon as the seats are filled, agrees to undo, and declines the referee's orders."""

    def __init__(self, guest: Guest, bot: str) -> None:
        self.guest = guest
        self._bot = make_bot(bot, secrets.randbits(128))
        self._seen: m.Company | None = None
        self._tries = (0, 0)  # a version, and how many orders have been refused in it
        guest.on_refusal = self._refused

    def _refused(self, why: str) -> None:
        version = self.guest.match.version if self.guest.match else 0
        last, tries = self._tries
        self._tries = (version, tries + 1 if version == last else 1)
        if self.guest.match and self._tries[1] > MOST_REFUSALS:
            raise InputError(f"The bot's orders are refused: {why}")

    def play(self) -> None:
        """Until the battle is over. Raises InputError if that cannot be reached."""
        guest = self.guest
        while not guest.over:
            guest.poll(patience=0.5)
            self.step()
        deadline = time.monotonic() + LINGERING
        while guest.server and not guest.server.host.finished and time.monotonic() < deadline:
            guest.poll(patience=0.02)

    def step(self) -> None:
        """Do whatever is due."""
        guest = self.guest
        if guest.fault:
            raise InputError(guest.fault)
        if guest.cut_since and time.monotonic() - guest.cut_since > LONGEST_CUT:
            raise InputError("The host has been away for ten minutes; join again when it is back")
        if not guest.connected or guest.over:
            return
        if guest.company and guest.company is not self._seen:
            self._seen = guest.company
            self._answer(guest.company)
        if guest.match:
            self._decide(guest.match)

    def _answer(self, company: m.Company) -> None:
        guest = self.guest
        me = guest.me
        if not me or (me.side is None and not me.hosts):
            raise InputError("There is no free seat for the bot")
        if me.hosts and not company.pledges and not guest.missing:
            guest.send(m.Signal(kind="start"))
        if (question := company.question) and company.you in question.waiting:
            guest.send(m.Reply(number=question.number, agreed=question.wish != "referee"))

    def _decide(self, match: Mirror) -> None:
        try:
            match.catch_up()
            if (side := match.person_to_decide) is not None:
                match.submit(side, match.version, self._bot.choose(match.battle))
        except Refusal as refusal:
            self._refused(str(refusal))
        except FAULTS as error:
            raise InputError(f"The host's battle is not one that these rules could lead to ({error!r})") from None
