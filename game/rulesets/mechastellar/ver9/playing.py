"""The course of a VER9 battle."""

from collections.abc import Mapping
from typing import ClassVar

from game.engine.orders import NumberOrder, Order
from game.rulesets.mechastellar.playing import SuitPlaying


class Ver9Playing(SuitPlaying):
    """The shared course, with one more kind of order: how many dice of a melee pool attack."""

    actions: ClassVar[Mapping[str, type[Order]]] = {**SuitPlaying.actions, "split": NumberOrder}
