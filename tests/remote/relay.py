"""A stand-in for the network, on loopback: it delays what it carries, keeps a copy, and can be cut."""

import contextlib
import queue
import socket
import threading
import time

from game.remote.invitation import LOOPBACK, Address

MOST_CONNECTIONS = 50


class Relay:
    """`invitation` leads to the same host, by way of the relay. `delay` is in seconds, each way."""

    def __init__(self, invitation, delay=0.0):
        self.target = invitation.address
        assert self.target.host == LOOPBACK
        self.delay = delay
        self.carried = bytearray()
        self.connections = 0
        self._sockets = []
        self._listener = socket.create_server((LOOPBACK, 0))
        self.invitation = invitation._replace(address=Address(*self._listener.getsockname()))
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        for _ in range(MOST_CONNECTIONS):
            try:
                near, _ = self._listener.accept()
            except OSError:
                return
            try:
                far = socket.create_connection(self.target)
            except OSError:
                near.close()
                continue
            self.connections += 1
            self._sockets += [near, far]
            for source, sink in ((near, far), (far, near)):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                on_the_way = queue.SimpleQueue()
                threading.Thread(target=self._take, args=(source, on_the_way), daemon=True).start()
                threading.Thread(target=self._pass_on, args=(on_the_way, sink), daemon=True).start()

    def _take(self, source, on_the_way):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                self.carried += data
                on_the_way.put((time.monotonic() + self.delay, data))
        on_the_way.put(None)

    def _pass_on(self, on_the_way, sink):
        with contextlib.suppress(OSError):
            for due, data in iter(on_the_way.get, None):
                time.sleep(max(due - time.monotonic(), 0))
                sink.sendall(data)
        _shut(sink)

    def cut(self):
        """Break every connection. What is on its way is lost."""
        while self._sockets:
            _shut(self._sockets.pop())

    def close(self):
        _shut(self._listener)
        self.cut()


def _shut(each):
    with contextlib.suppress(OSError):
        each.shutdown(socket.SHUT_RDWR)
    each.close()
