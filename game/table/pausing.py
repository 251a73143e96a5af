"""How slow work gives way to the window."""

from collections.abc import Callable

Pause = Callable[[], object]
"""Is called between small pieces of work, and never inside an open world."""


def unpaused() -> None:
    """The `Pause` of work that nothing waits beside."""
