"""Twins: entries that are each other's image when the table is turned or mirrored."""

from collections.abc import Mapping

import shapely

from game.client.editor.entries import Item, Thing, area_of
from game.engine.options import Choice
from game.table import shapes
from game.table.layout import Compound, Point

SYMMETRIES = (
    Choice("half-turn", "Half turn"),
    Choice("north-south", "Mirror north-south"),
    Choice("east-west", "Mirror east-west"),
)
TOLERANCE = 0.06  # inches
LEAST_MATCHED = 0.8  # of a map's pieces, for it to count as symmetric: a few may have been added alone


def alike(a: Thing, b: Thing) -> bool:
    """Of one kind, and in one place. Two compounds must be so part for part."""
    if area_of(a).hausdorff_distance(area_of(b)) >= TOLERANCE:
        return False
    if isinstance(a, Compound) and isinstance(b, Compound):
        parts = b.flattened()
        return a.count() == b.count() and all(any(alike(own, part) for part in parts) for own in a.flattened())
    return getattr(a, "kind", "") == getattr(b, "kind", "")


class Mirror:
    """Finds twins among a map's entries, under one symmetry."""

    def __init__(self, symmetry: str, size: Point, entries: Mapping[Item, Thing]) -> None:
        self.symmetry = symmetry
        self.size = size
        self.entries = entries
        self._items = list(entries)
        self._tree = shapely.STRtree([area_of(shape) for shape in entries.values()])

    def image(self, shape: Thing) -> Thing:
        return shapes.twin(shape, self.symmetry, self.size)

    def is_own_twin(self, shape: Thing) -> bool:
        return alike(self.image(shape), shape)

    def twin_of(self, item: Item) -> Item | None:
        image = self.image(self.entries[item])
        for index in sorted(map(int, self._tree.query(area_of(image)))):
            other = self._items[index]
            if other.section == item.section and other != item and alike(image, self.entries[other]):
                return other
        return None

    def lone_pieces(self) -> list[Thing]:
        """The terrain that spoils the symmetry."""
        pieces = {item: shape for item, shape in self.entries.items() if item.section == "terrain"}
        return [shape for item, shape in pieces.items() if not self.is_own_twin(shape) and not self.twin_of(item)]


def symmetry_of(size: Point, entries: Mapping[Item, Thing]) -> str:
    """The key of the symmetry that a map was built with, or "" if its terrain shows none."""
    pieces = [item for item in entries if item.section == "terrain"]
    lone_counts = {}
    for choice in SYMMETRIES:
        mirror = Mirror(choice.key, size, entries)
        if any(map(mirror.twin_of, pieces)):
            lone_counts[choice.key] = len(mirror.lone_pieces())
    best = min(lone_counts, key=lone_counts.__getitem__, default="")
    return best if best and len(pieces) - lone_counts[best] >= LEAST_MATCHED * len(pieces) else ""
