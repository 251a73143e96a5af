"""Lending out esper, whose current world is module state that every thread shares."""

import threading
from typing import ClassVar, Self

import esper


class WorldNotOpen(RuntimeError):
    """A world was used outside its `with` block, or while another was open inside it."""


class Loan:
    """Inside its `with` block, the esper world of this name is the current one, and no other thread has esper.

    Loans nest: the outer one is suspended until the inner one ends.
    """

    # Never assign to an attribute of this class: Python would forget its shortcuts to every method of every world.
    _lock: ClassVar[threading.RLock] = threading.RLock()
    _open: ClassVar[list["Loan"]] = []

    def __init__(self, name: str) -> None:
        self._name = name
        self._borrowed_from = ""

    def __enter__(self) -> Self:
        Loan._lock.acquire()
        if Loan._open:
            Loan._open[-1].suspend()
        else:
            self._borrowed_from = esper.current_world
        Loan._open.append(self)
        self._take_over()
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.suspend()
            Loan._open.pop()
            if Loan._open:
                Loan._open[-1]._take_over()
            else:
                esper.switch_world(self._borrowed_from)
        finally:
            Loan._lock.release()

    def _take_over(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)
        self.resume()

    def resume(self) -> None:
        """Called when this world has become the current one."""

    def suspend(self) -> None:
        """Called just before this world stops being the current one."""

    def check_open(self) -> None:
        """Raise WorldNotOpen unless this is the world that esper has now."""
        if not Loan._open or Loan._open[-1] is not self:
            raise WorldNotOpen(f"The {self._name} world is not the open one")

    def delete(self) -> None:
        """Free the esper world, with its entities and processors. It must not be open."""
        with Loan._lock:
            if self._name in esper.list_worlds():
                esper.delete_world(self._name)
