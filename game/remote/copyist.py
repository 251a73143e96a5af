"""Keeping a guest's copy of the record across cuts and crashes, and holding the host to its pledges."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from game.engine.setup import Setup
from game.files import pledges
from game.files.record_lines import FAULTS
from game.files.verify import Verdict, verify
from game.remote.keys import Ticket
from game.remote.messages import Lines
from game.remote.transcript import Transcript
from game.schema import InputError


class Copyist:
    """With no `ticket` it keeps nothing on disk, as for the host's own player. `warn` is given news for the player."""

    def __init__(self, ticket: Ticket | None, folder: Path | None, warn: Callable[[str], object]) -> None:
        self.ticket = ticket or Ticket(invitation="")
        self.pledge = pledges.pledge_of(self.ticket.share)
        self.transcript: Transcript | None = None
        self._keeps_files = ticket is not None
        self._folder = folder
        self._warn = warn
        self._lines: list[str] = []  # those that have come since the last status
        self._afresh = False  # whether they begin at the header

    @property
    def over(self) -> bool:
        return bool(self.transcript and self.transcript.revealed)

    def agree_to(self, pledged: object) -> None:
        """The first pledges that are seen bind the host, so nobody can fit a share to ours once it is shown."""
        if not isinstance(pledged, list | tuple) or not pledged or not all(isinstance(each, str) for each in pledged):
            raise InputError("The host has not committed to a seed")
        if not self.ticket.pledges:
            self.ticket.pledges = tuple(pledged)
            self._save_ticket()
        if self.ticket.pledges != tuple(pledged):
            raise InputError("The host has changed the pledges that the seed is drawn from")

    def take(self, message: Lines, setup: Setup | None) -> Transcript | None:
        """Returns the transcript if this brings it up to date. Raises InputError if it is not sound."""
        if message.start == 0:
            self._lines = []
            self._afresh = True
        self._lines += message.lines
        if message.status is None or self.over:
            return None
        if self._afresh or not self.transcript:
            self.transcript = self._begin(Transcript(self._lines), setup)
            self._save_ticket()
        else:
            self.transcript.extend(self._lines)
        self._lines = []
        self._afresh = False
        self.agree_to(self.transcript.record.notes.get(pledges.PLEDGES))
        if self.transcript.can_reveal:
            self.transcript.reveal()
        return self.transcript

    def _begin(self, transcript: Transcript, setup: Setup | None) -> Transcript:
        record = transcript.record
        if not setup or record.setup.sides != setup.sides:
            raise InputError("The host's record is of another battle")
        if self.transcript and self.transcript.record.header != record.header:
            raise InputError("The host has gone over to another battle")
        self.agree_to(record.notes.get(pledges.PLEDGES))
        if self._keeps_files and transcript.keep(self._folder, self.ticket.record):
            self._warn("The host's record lacks orders that yours had. Your old copy is kept.")
        return transcript

    def _save_ticket(self) -> None:
        if self.transcript and (path := self.transcript.journal.path):
            self.ticket.record = path.resolve()
        if self._keeps_files:
            with contextlib.suppress(OSError):  # the record's own banner tells of a disk that has filled up
                self.ticket.save()

    def close(self) -> None:
        """The ticket is kept only while there is a battle to go back to."""
        if self.transcript:
            self.transcript.journal.wait_for_disk()
        self.ticket.holder = None
        if self.ticket.pledges and not self.over:
            self._save_ticket()
        elif self._keeps_files:
            self.ticket.discard()

    def verdict(self) -> Verdict:
        """Once it is `over`: check the pledges, and play every order again. A job may do this."""
        assert self.transcript and self.transcript.revealed
        try:
            verdict = verify(self.transcript.revealed)
        except FAULTS:
            return Verdict("altered", "Altered: its orders cannot be played again.")
        if verdict.status != "verified":
            return verdict
        drawn = "that you helped to draw" if self.pledge in self.ticket.pledges else "that was pledged without you"
        return verdict._replace(message=f"{verdict.message} The seed is the one {drawn}.")
