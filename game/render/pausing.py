"""Slow drawing is done in steps, so that whoever asked for it can hold it up or stop it."""

from collections.abc import Callable

Pause = Callable[[], object]
"""What is called between steps."""


def unpaused() -> None:
    """The `Pause` of work that nothing waits on."""
