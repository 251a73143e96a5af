"""Listening for guests, on a thread of its own. All that touches the `Host` happens there."""

import asyncio
import contextlib
import secrets
import socket
import ssl
import threading
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from pydantic import ValidationError
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from game.engine.orders import Order, Refusal
from game.match.turns import AutomaticTurn
from game.remote import messages as m
from game.remote.allowance import Allowance
from game.remote.host import Host
from game.remote.invitation import Address
from game.remote.link import KEEPING_ALIVE, SILENT
from game.remote.room import ENTRY_COST, Member, Visit
from game.schema import InputError

PATIENCE = 5.0  # seconds for each handshake, and then for the secret
MOST_STRANGERS = 32  # connections that have not shown the secret; the oldest gives way
BYTES_A_SECOND = 100_000  # from one connection
PIECE = 65_536  # letters
FRAME_BYTES = 200  # what a frame counts as, besides its own bytes
# What each thing takes from an allowance, in seconds. Whoever overspends is not heard until that is made up.
ORDER_COST = 0.005
MESSAGE_COST = 0.2
WORK_COST = 10  # for each second of the host's that led to no order

Send = Callable[[m.FromHost], Awaitable[object]]


class _Metered(ServerConnection):
    """Cut off when it sends too much, even in frames that never become messages."""

    def __init__(self, *arguments: Any, strangers: list[ServerConnection], **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._strangers = strangers
        self._traffic = Allowance(1.0)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._strangers.append(self)
        if len(self._strangers) > MOST_STRANGERS:
            self._strangers.pop(0).transport.abort()

    def _overspends(self, size: int) -> bool:
        unread = self.transport.get_write_buffer_size() > m.MOST_FROM_A_HOST
        if self._traffic.spend(size / BYTES_A_SECOND) or unread:
            self.transport.abort()
            return True
        return False

    def data_received(self, data: bytes) -> None:
        if not self._overspends(len(data)):
            super().data_received(data)

    def process_event(self, event: Any) -> None:
        self._traffic.spend(FRAME_BYTES / BYTES_A_SECOND)
        super().process_event(event)


async def _send(connection: ServerConnection, message: m.FromHost) -> None:
    """A long one goes in pieces, so that the pings that keep a slow connection alive can pass between them."""
    text = message.model_dump_json()
    pieces = [text[start : start + PIECE] for start in range(0, len(text), PIECE)]
    try:
        async with asyncio.timeout(PATIENCE * (len(pieces) + 3)):
            await connection.send(pieces if len(pieces) > 1 else text)
    except TimeoutError:
        connection.transport.abort()


def listen(address: Address) -> socket.socket:
    """Raises InputError if the address is taken, or is not this machine's."""
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        return socket.create_server(address, family=family, dualstack_ipv6=address.host == "::")
    except OSError as error:
        why = str(error.strerror).partition(" (while")[0]
        raise InputError(f"Cannot listen on {address}: {why}") from None


class Server:
    """Serves a host on a listening socket from the moment that it is made, until it is closed."""

    def __init__(self, host: Host, listener: socket.socket) -> None:
        self.host = host
        self.invitation = host.keys.invitation
        self._strangers: list[ServerConnection] = []
        self._closing = asyncio.Event()
        self._changed = asyncio.Event()
        self._tellers: set[asyncio.Task[None]] = set()
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._loop = self._runner.get_loop()
        self._thread = threading.Thread(target=self._run, args=(listener, host.keys.tls()), name="host", daemon=True)
        self._thread.start()

    def _run(self, listener: socket.socket, tls: ssl.SSLContext) -> None:
        with self._runner:
            self._runner.run(self._serve(listener, tls))

    async def _serve(self, listener: socket.socket, tls: ssl.SSLContext) -> None:
        metered: Any = partial(_Metered, strangers=self._strangers)
        async with serve(
            self._receive,
            sock=listener,
            ssl=tls,
            origins=[None],  # no web page has any business here
            compression=None,
            server_header=None,
            open_timeout=PATIENCE,
            max_size=m.MOST_FROM_A_GUEST,
            create_connection=metered,
            logger=SILENT,
            **KEEPING_ALIVE,
        ):
            bots = asyncio.create_task(self._play_bots())
            await self._closing.wait()
            bots.cancel()
            for stranger in self._strangers:
                stranger.transport.abort()
            for member in self.host.room.members:
                if member.visit:
                    member.visit.end("" if self.host.authority else "The host has called the battle off")
            if self._tellers:
                await asyncio.wait(self._tellers, timeout=1)

    def close(self) -> None:
        """The keys are kept only if the battle could be resumed."""
        if not self._thread.is_alive():
            return
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(PATIENCE)
        if self.host.authority:
            self.host.authority.journal.wait_for_disk()
        if self.host.finished or not self.host.authority:
            self.host.keys.discard()

    # A guest from outside

    async def _receive(self, connection: ServerConnection) -> None:
        with contextlib.suppress(ConnectionClosed, TimeoutError, ValidationError):
            async with asyncio.timeout(PATIENCE):
                hello = m.Hello.model_validate_json(await connection.recv())
            if not secrets.compare_digest(hello.secret, self.host.keys.secret):
                return
            if member := self.host.room.known(hello.token):
                await asyncio.sleep(member.allowance.spend(ENTRY_COST))
            if connection in self._strangers:
                self._strangers.remove(connection)
                await self._attend(connection, hello)

    async def _attend(self, connection: ServerConnection, hello: m.Hello) -> None:
        send = partial(_send, connection)
        try:
            member = self.host.admit(hello)
        except Refusal as refusal:
            await send(m.Notice(kind="farewell", text=m.cut(str(refusal))))
            return
        visit = member.visit
        assert visit
        teller = self._start_telling(member, visit, send, connection.close)
        try:
            async for text in connection:
                if visit.ending:
                    break
                cost = self._hear(member, m.FROM_GUEST.validate_json(text))
                await asyncio.sleep(member.allowance.spend(cost))
        finally:
            teller.cancel()
            self.host.part(member, visit)

    # The host's own player

    def enter(self, hello: m.Hello, deliver: Callable[[m.FromHost], object]) -> Callable[[m.FromGuest], object]:
        """Let it in with no socket. `deliver` is called on the host's thread. Returns the way to send."""

        async def send(message: m.FromHost) -> None:
            deliver(message)

        async def admit() -> Member:
            member = self.host.admit(hello, hosts=True)
            assert member.visit
            self._start_telling(member, member.visit, send, partial(asyncio.sleep, 0))
            return member

        member = asyncio.run_coroutine_threadsafe(admit(), self._loop).result()
        return lambda message: self._loop.call_soon_threadsafe(self._hear, member, message)

    # Either

    def _hear(self, member: Member, message: m.FromGuest) -> float:
        """Returns what the message costs its sender."""
        began = time.thread_time()
        self._changed.set()
        try:
            self.host.hear(member, message)
        except Exception as error:  # whatever an order trips over in the rules, it changes nothing
            why = str(error) if isinstance(error, Refusal | InputError) else "The host could not make sense of that"
            if member.visit:
                member.visit.tell(m.Notice(kind="refused", text=m.cut(why)))
        else:
            if isinstance(message, m.Give) and not message.swaps:
                return ORDER_COST + (time.thread_time() - began) * 2
        return MESSAGE_COST + (time.thread_time() - began) * WORK_COST

    def _start_telling(
        self, member: Member, visit: Visit, send: Send, hang_up: Callable[[], Awaitable[object]]
    ) -> asyncio.Task[None]:
        async def tell() -> None:
            with contextlib.suppress(ConnectionClosed):
                while not visit.ending:
                    await visit.stirred.wait()
                    visit.stirred.clear()
                    while message := self.host.next_for(member, visit):
                        await send(message)
                await hang_up()

        teller = asyncio.create_task(tell())
        self._tellers.add(teller)
        teller.add_done_callback(self._tellers.discard)
        return teller

    async def _play_bots(self) -> None:
        """They think on another thread, so that chat and rejoining go on meanwhile."""
        while True:
            self._changed.clear()
            authority = self.host.authority
            if authority and (turn := authority.match.automatic_turn()):
                try:
                    if order := await asyncio.to_thread(self._think, turn):
                        authority.match.finish_turn(turn, order)
                except Exception as error:  # nobody waits on this task, so it would end unseen
                    authority.match.held_up = f"A bot met an error ({error!r}). The host can seat another."
                self.host.settle()
            else:
                await self._changed.wait()

    def _think(self, turn: AutomaticTurn) -> Order | None:
        return next(order for order in turn.thinking if order or self._closing.is_set())
