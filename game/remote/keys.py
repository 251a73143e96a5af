"""What must outlast a crash but stay out of the record: keys, tokens and shares, in files only their owner can read."""

import contextlib
import os
import re
import secrets
import ssl
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Self

import psutil
from pydantic import BaseModel, Field, ValidationError

from game.files import pledges
from game.files.folders import drafting, user_folder
from game.files.records import Record
from game.remote.invitation import KEY, KEY_DIGITS, Address, Invitation, pin_of
from game.schema import InputError

NOTE = "remote"  # in a record: the pin of the invitation that it was played by


def _fresh_key() -> str:
    return secrets.token_hex(KEY_DIGITS // 2)


def _path(name: str) -> Path:
    return user_folder("remote", name)


def _write_privately(path: Path, content: bytes) -> None:
    path.parent.parent.mkdir(parents=True, exist_ok=True)
    path.parent.mkdir(mode=0o700, exist_ok=True)
    with drafting(path) as draft:
        draft.chmod(0o600)
        draft.write_bytes(content)


def pin_in(record: Record) -> str:
    """Nothing, unless it is the record of a remote battle."""
    pin = record.notes.get(NOTE)
    return pin if isinstance(pin, str) and re.fullmatch(KEY, pin) else ""


def _certified_key() -> tuple[bytes, str]:
    """A new key with its own certificate, in PEM, and their pin."""
    from cryptography import x509
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.hashes import SHA256
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=Blindside")
    now = datetime.now(UTC)
    draft = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
    certificate = draft.not_valid_before(now).not_valid_after(now + timedelta(days=3650)).sign(key, SHA256())
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return private + certificate.public_bytes(Encoding.PEM), pin_of(certificate.public_bytes(Encoding.DER))


class Seated(BaseModel):
    """Someone whom the host must know again."""

    token: str
    name: str
    side: int | None
    hosts: bool = False


class HostKeys(BaseModel):
    """The first of the `shares` is the host's own."""

    pin: str
    address: Address
    secret: str = Field(default_factory=_fresh_key)
    shares: list[str] = Field(default_factory=lambda: [pledges.fresh_share()])
    members: list[Seated] = []

    @classmethod
    def fresh(cls, address: Address) -> Self:
        pem, pin = _certified_key()
        _write_privately(_path(f"{pin}.pem"), pem)
        return cls(pin=pin, address=address)

    @classmethod
    def of(cls, record: Record) -> Self | None:
        """None unless that battle was hosted from this user's folder, and someone has yet to see its end."""
        path = _path(f"{pin_in(record)}.host")
        if not path.exists():
            return None
        try:
            keys = cls.model_validate_json(path.read_bytes())
        except ValidationError:
            raise InputError(f"{path}, which holds this battle's keys, is damaged") from None
        return keys if record.notes.get(pledges.PLEDGES) == list(map(pledges.pledge_of, keys.shares)) else None

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.address.for_guests, self.pin, self.secret)

    def tls(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.minimum_version = ssl.TLSVersion.TLSv1_3
        context.load_cert_chain(_path(f"{self.pin}.pem"))
        return context

    def save(self) -> None:
        _write_privately(_path(f"{self.pin}.host"), self.model_dump_json().encode())

    def discard(self) -> None:
        for suffix in ("pem", "host"):
            _path(f"{self.pin}.{suffix}").unlink(missing_ok=True)


def _process(pid: int) -> tuple[int, int] | None:
    """A running process, told apart from any that had its number before."""
    with contextlib.suppress(psutil.Error):
        process = psutil.Process(pid)
        if process.status() != psutil.STATUS_ZOMBIE:
            return pid, round(process.create_time())
    return None


class Ticket(BaseModel):
    """A guest's claim to its seat, with the `pledges` that it agreed to and the `record` that it keeps."""

    invitation: str
    token: str = Field(default_factory=_fresh_key)
    number: str = Field(default_factory=_fresh_key)
    share: str = Field(default_factory=pledges.fresh_share)
    pledges: tuple[str, ...] = ()
    record: Path | None = None
    holder: tuple[int, int] | None = None

    @classmethod
    def _stored(cls, pin: str) -> Iterator[Self]:
        for path in sorted(_path("").glob(f"{pin}-*.guest")):
            with contextlib.suppress(OSError, ValidationError):
                yield cls.model_validate_json(path.read_bytes())

    @classmethod
    def take(cls, invitation: Invitation) -> Self:
        """One that was left behind, or else a new one. Two guests on one machine each get their own."""
        spare = (ticket for ticket in cls._stored(invitation.pin) if not ticket._in_use)
        ticket = next(spare, None) or cls(invitation="")
        ticket.invitation = str(invitation)
        ticket.holder = _process(os.getpid())
        ticket.save()
        return ticket

    @classmethod
    def of(cls, record: Record) -> Self | None:
        """The ticket of the guest who kept that record."""
        return next((ticket for ticket in cls._stored(pin_in(record)) if ticket.record == record.path.resolve()), None)

    @property
    def _in_use(self) -> bool:
        return self.holder is not None and _process(self.holder[0]) == self.holder

    @property
    def _file(self) -> Path:
        return _path(f"{Invitation.read(self.invitation).pin}-{self.number}.guest")

    def save(self) -> None:
        _write_privately(self._file, self.model_dump_json().encode())

    def discard(self) -> None:
        self._file.unlink(missing_ok=True)
