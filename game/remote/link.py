"""A guest's connection to the host. It runs on a thread of its own, and mends itself when it is cut."""

import asyncio
import contextlib
import logging
import os
import ssl
import threading
from collections.abc import Callable
from hashlib import sha256
from typing import Any, NamedTuple

from pydantic import ValidationError
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode

from game.files.record_lines import MOST_BYTES
from game.remote import messages as m
from game.remote.invitation import Invitation, pin_of
from game.schema import InputError

KEEPING_ALIVE: dict[str, Any] = {"ping_interval": 5, "ping_timeout": 15, "close_timeout": 1}
SILENT = logging.Logger(__name__, logging.CRITICAL)  # a broken connection is no reason to print a traceback
FIRST_PAUSE = 0.1  # seconds before trying again, which doubles each time
LONGEST_PAUSE = 2.0
MOST_UNREAD = 8  # messages


class Cut(NamedTuple):
    """The connection is lost. With a `fault`, it will not be tried again."""

    fault: str = ""


class _Direct(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        return exc  # no address but the invitation's is contacted


def _unchecked_tls() -> ssl.SSLContext:
    """No authority vouches for a host. Its pin does, and is checked before anything of ours is sent."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def _why(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "it does not answer"
    if isinstance(error, OSError) and not isinstance(error, ssl.SSLError) and error.errno:
        return os.strerror(error.errno) if error.errno > 0 else str(error.strerror)
    return "what answers there is not a Blindside host"


class Link:
    """`deliver` is called on the link's thread. It stops reading while `unread` says that too much is waiting."""

    def __init__(
        self,
        invitation: Invitation,
        hello: m.Hello,
        deliver: Callable[[m.FromHost | Cut], object],
        unread: Callable[[], int],
    ) -> None:
        self._invitation = invitation
        self._hello = hello
        self._deliver = deliver
        self._unread = unread
        self._welcomed = False
        self._pause = FIRST_PAUSE
        self._forget_lines()
        self._outbox: asyncio.Queue[m.FromGuest | None] = asyncio.Queue()
        self._connected = False
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._loop = self._runner.get_loop()
        self._task = self._loop.create_task(self._keep_up())
        self._thread = threading.Thread(target=self._run, name="guest", daemon=True)
        self._thread.start()

    def _forget_lines(self) -> None:
        self._have = 0
        self._size = 0
        self._digest = sha256()

    def _run(self) -> None:
        with self._runner, contextlib.suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)

    def _soon(self, action: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # the link has given up, and said so
            self._loop.call_soon_threadsafe(action)

    def send(self, message: m.FromGuest) -> None:
        self._soon(lambda: self._outbox.put_nowait(message))

    def close(self) -> None:
        """What has been sent goes out first, if it can."""
        self._soon(lambda: self._outbox.put_nowait(None) if self._connected else self._task.cancel())
        self._thread.join(1.5)
        self._soon(self._task.cancel)

    async def _keep_up(self) -> None:
        try:
            while True:
                try:
                    await self._visit()
                except (OSError, EOFError, WebSocketException) as error:
                    self._check_worth_retrying(error)
                self._deliver(Cut())
                await asyncio.sleep(self._pause)
                self._pause = min(self._pause * 2, LONGEST_PAUSE)
        except InputError as error:
            self._deliver(Cut(str(error)))

    def _check_worth_retrying(self, error: Exception) -> None:
        if not isinstance(error, ConnectionClosed):
            if not self._welcomed:
                raise InputError(f"Cannot reach the host at {self._invitation.address}: {_why(error)}")
        elif error.sent and error.sent.code == CloseCode.MESSAGE_TOO_BIG and not error.rcvd_then_sent:
            raise InputError("The host sent a message that is too large")
        elif error.rcvd and not self._welcomed:
            raise InputError("The host did not accept this invitation; ask for it again")

    async def _visit(self) -> None:
        async with _Direct(
            f"wss://{self._invitation.address}/",
            ssl=_unchecked_tls(),
            proxy=None,
            compression=None,
            user_agent_header=None,
            max_size=m.MOST_FROM_A_HOST,
            max_queue=2,
            logger=SILENT,
            **KEEPING_ALIVE,
        ) as connection:
            certificate = connection.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
            if pin_of(certificate or b"") != self._invitation.pin:
                raise InputError(f"The host at {self._invitation.address} is not the one that wrote this invitation")
            hello = self._hello.model_copy(update={"have": self._have, "digest": self._digest.hexdigest()})
            await connection.send(hello.model_dump_json())
            self._outbox = asyncio.Queue()  # what was meant for the last connection is stale
            self._connected = True
            writer = asyncio.create_task(self._write(connection))
            try:
                while True:
                    await self._read(await connection.recv())
            finally:
                self._connected = False
                writer.cancel()

    async def _write(self, connection: ClientConnection) -> None:
        with contextlib.suppress(ConnectionClosed):
            while message := await self._outbox.get():
                await connection.send(message.model_dump_json())
            self._task.cancel()

    async def _read(self, text: str | bytes) -> None:
        try:
            message = m.FROM_HOST.validate_json(text)
        except ValidationError:
            raise InputError("The host sent a message that this Blindside cannot read") from None
        self._welcomed = True
        if isinstance(message, m.Notice) and message.kind == "farewell":
            raise InputError(message.text or "The host has sent you away")
        if isinstance(message, m.Company):
            self._pause = FIRST_PAUSE
        if isinstance(message, m.Lines):
            self._count(message)
        self._deliver(message)
        while self._unread() >= MOST_UNREAD:
            await asyncio.sleep(0.005)

    def _count(self, message: m.Lines) -> None:
        if message.start == 0:
            self._forget_lines()
        if message.start != self._have:
            raise InputError("The host left out part of the record")
        content = "".join(message.lines).encode()
        self._have += len(message.lines)
        self._size += len(content) + 50 * len(message.lines)  # an empty line takes memory too
        self._digest.update(content)
        if self._size > MOST_BYTES:
            raise InputError("The host's record is too large")
