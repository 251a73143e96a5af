"""The old home of `game.client.ui`."""

from game.client.ui import LEADING, Action, Hotspot, Scroll, Style, Ui, columns

__all__ = ["LEADING", "Action", "Hotspot", "Scroll", "Style", "Ui", "columns"]
