"""The old name of `waiting`."""

from game.client.widgets.waiting import Waiting

__all__ = ["Waiting", "Work"]
Work = Waiting
