"""The depth buffer: which face each pixel shows, and how near it is.

A face is a flat convex quadrilateral, counter-clockwise from outside; a triangle repeats its last corner. Each row of a
face is a *span*. Along a span, nearness and a place in a texture both change evenly, so they are packed into one
integer *key*, with nearness on top. One running sum then fills every span, and the greatest key wins each pixel.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Singles = NDArray[np.floating[Any]]  # float32, for speed, though numpy's types lose track of that
Ints = NDArray[np.int64]
Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]

TEXTURE_BITS = 12
TEXTURE_SIDE = 1 << TEXTURE_BITS  # texels across a texture, and the most down it
FRACTION_BITS = 9  # of a texel
PLACE_BITS = TEXTURE_BITS + FRACTION_BITS
NEARNESS_SHIFT = 2 * PLACE_BITS
NEARNESS_STEPS = 1 << (63 - NEARNESS_SHIFT)
LONGEST_SPAN = 128  # pixels; a longer one is cut, or its rounded step would drift
BAND_PIXELS = 90_000  # so that a band's arrays stay in the processor's cache
LEAST_AREA = 1e-9  # of a face in the picture; rounding can make a sliver's come to nothing
NO_FACE = -1


class Lens(NamedTuple):
    """How a picture of `size` sees the table.

    `matrix` takes (x, y, z, 1) to (right, down, nearness, w). The first three are then divided by w, which is 1 unless
    there is perspective. `reach` is the least and greatest nearness, if the faces' corners do not tell it.
    """

    size: tuple[int, int]
    matrix: Floats
    reach: tuple[float, float] | None = None

    def points(self, right: Singles, down: Singles, nearness: Singles) -> Singles:
        """Where on the table some pixels' surfaces are, as rows of x, y and z."""
        inverse = np.linalg.inv(self.matrix).astype(np.float32)
        *axes, w = inverse
        points = np.stack([a * right + b * down + c * nearness + d for a, b, c, d in axes])
        if self.matrix[3, :3].any():
            points /= w[0] * right + w[1] * down + w[2] * nearness + w[3]
        return points

    def cropped(self, left: int, top: int, size: tuple[int, int]) -> "Lens":
        """Seeing only a part of the picture."""
        shift = np.eye(4)
        shift[:2, 3] = (-left, -top)
        return self._replace(size=size, matrix=shift @ self.matrix)

    def scaled(self, size: tuple[int, int]) -> "Lens":
        """Seeing the same in a picture of another size."""
        across, down = np.divide(size, self.size)
        return self._replace(size=size, matrix=np.diag([across, down, 1, 1]) @ self.matrix)


class Band(NamedTuple):
    """Some rows of a picture, from the row `top` down."""

    top: int
    keys: Ints
    farthest: float
    step: float

    def nearness(self) -> Singles:
        """Where there is no face, it is less than any face's."""
        steps = (self.keys >> NEARNESS_SHIFT).astype(np.float32)
        return steps * np.float32(self.step) + np.float32(self.farthest)

    def faces(self) -> Ints:
        """Each pixel's face number, or `NO_FACE`, if the faces were given no places in a texture."""
        return (self.keys & ((1 << NEARNESS_SHIFT) - 1)) - 1

    def texels(self) -> Ints:
        """Each pixel's index in the flattened texture. Where there is no face, it is 0."""
        last = TEXTURE_SIDE - 1
        rows = self.keys >> (PLACE_BITS + FRACTION_BITS - TEXTURE_BITS)
        rows &= last << TEXTURE_BITS
        columns = self.keys >> FRACTION_BITS
        columns &= last
        rows |= columns
        return rows


class Spans(NamedTuple):
    """Runs of pixels, each in one row of one face."""

    face: Ints
    row: Ints
    left: Ints
    length: Ints

    def cut_short(self) -> "Spans":
        """The same pixels, in spans that are neither empty nor too long."""
        owner, part = counted((self.length + LONGEST_SPAN - 1) // LONGEST_SPAN)
        skipped = part * LONGEST_SPAN
        length = np.minimum(self.length[owner] - skipped, LONGEST_SPAN)
        return Spans(self.face[owner], self.row[owner], self.left[owner] + skipped, length)


def counted(counts: Ints) -> tuple[Ints, Ints]:
    """For owners of so many things each: every thing's owner, and its number among that owner's."""
    owner = np.arange(len(counts)).repeat(counts)
    return owner, np.arange(len(owner)) - (counts.cumsum() - counts)[owner]


def _runs(first: Ints, step: Ints | int, length: Ints) -> Ints:
    """Evenly stepped runs of numbers, end to end."""
    numbers = np.repeat(step, length.sum() if isinstance(step, int) else length)
    jumps = first.copy()
    jumps[1:] -= (first + step * (length - 1))[:-1]
    numbers[length.cumsum() - length] = jumps
    return numbers.cumsum(out=numbers)


def _line_through(start: Floats, end: Floats) -> Floats:
    """(a, b, c) such that a·right + b·down + c is positive on the inner side of an edge, even one behind the eye."""
    start_x, start_y, start_w = start
    end_x, end_y, end_w = end
    a = start_w * end_y - start_y * end_w
    b = start_x * end_w - start_w * end_x
    c = start_y * end_x - start_x * end_y
    return np.stack([a, b, c])


def _first_pixel_past(edge: Floats, most: int) -> Ints:
    return np.ceil(np.minimum(np.maximum(edge, 0), most) - 0.5).astype(np.int64)


class Raster:
    """Faces made ready for one lens. `corners` has the shape (faces, 4, 3).

    `places` gives each corner's column and row in a texture, and needs a lens with no perspective.
    """

    def __init__(self, corners: Floats, lens: Lens, places: Floats | None = None) -> None:
        self.size = lens.size
        by_axis = corners.transpose(2, 1, 0).reshape(3, -1)
        projected = (lens.matrix[:, :3] @ by_axis + lens.matrix[:, 3:]).reshape(4, 4, -1)  # axis, corner, face
        self._numbers = self._cull(projected)
        projected = projected.take(self._numbers, axis=2)
        on_screen = projected[[0, 1, 3]]
        self._bound(_line_through(on_screen, np.roll(on_screen, -1, axis=1)))

        nearness = projected[2]
        least, most = lens.reach or (nearness.min(initial=0) - 1, nearness.max(initial=0) + 1)
        self._farthest = float(least)
        self._step = float(most - least) / NEARNESS_STEPS
        fields = [(nearness - least * projected[3]) / self._step]
        if places is not None:
            fields += list(places.take(self._numbers, axis=0).T * (1 << FRACTION_BITS))
        self._planes = _planes(on_screen, np.stack(fields))

    def _cull(self, projected: Floats) -> Ints:
        """The numbers of the faces that are toward the eye and in the picture. Their rows are noted."""
        width, height = self.size
        right, down, _, w = projected
        first, second, third, _ = projected[[0, 1, 3]].transpose(1, 0, 2)
        facing = (_line_through(first, second) * third).sum(axis=0) > LEAST_AREA
        ahead = w > 1e-9
        facing &= ahead.any(axis=0) & (right > 0).any(axis=0) & (right < width * w).any(axis=0)
        rows = down / np.where(ahead, w, 1)
        wholly_ahead = ahead.all(axis=0)
        top = _first_pixel_past(np.where(wholly_ahead, rows.min(axis=0), 0), height)
        bottom = _first_pixel_past(np.where(wholly_ahead, rows.max(axis=0), height), height)
        numbers = np.flatnonzero(facing & (top < bottom))
        self._top = top[numbers]
        self._bottom = bottom[numbers]
        return numbers

    def _bound(self, lines: Floats) -> None:
        """Note where each edge crosses a row, and whether the face is to its right."""
        a, b, c = lines
        a = np.where(a == 0, 1e-12, a)
        self._slope = -b / a
        self._offset = -c / a
        self._opens = a > 0

    def _spans(self, top: int, bottom: int) -> Spans:
        width, _ = self.size
        first_row = np.maximum(self._top, top)
        face, row = counted(np.maximum(np.minimum(self._bottom, bottom) - first_row, 0))
        row += first_row[face]
        crossing = self._slope.take(face, axis=1) * (row + 0.5) + self._offset.take(face, axis=1)
        opens = self._opens.take(face, axis=1)
        left = _first_pixel_past(np.where(opens, crossing, 0).max(axis=0), width)
        right = _first_pixel_past(np.where(opens, width, crossing).min(axis=0), width)
        return Spans(face, row, left, np.maximum(right - left, 0)).cut_short()

    def _keys(self, spans: Spans) -> Ints:
        across, down, base = self._planes.take(spans.face, axis=2)
        strides = spans.length - 1
        first = across * (spans.left + 0.5) + down * (spans.row + 0.5) + base
        last = first + across * strides
        for end in (first, last):  # a field that overflowed would spoil its neighbor
            end.clip(LONGEST_SPAN, NEARNESS_STEPS - LONGEST_SPAN, out=end)
        step = np.rint((last - first) / np.maximum(strides, 1))
        shifts = np.array([[NEARNESS_SHIFT], [0], [PLACE_BITS]])[: len(first)]
        first_key = (first.astype(np.int64) << shifts).sum(axis=0)
        if len(first) == 1:
            first_key += self._numbers[spans.face] + 1
        return _runs(first_key, (step.astype(np.int64) << shifts).sum(axis=0), spans.length)

    def band(self, top: int, bottom: int) -> Band:
        """The rows from `top` to just before `bottom`."""
        width, _ = self.size
        keys = np.zeros((bottom - top, width), np.int64)
        spans = self._spans(top, bottom)
        if len(spans.face):
            pixels = _runs((spans.row - top) * width + spans.left, 1, spans.length)
            np.maximum.at(keys.reshape(-1), pixels, self._keys(spans))
        return Band(top, keys, self._farthest, self._step)

    def whole(self) -> Band:
        """All of a small picture at once."""
        _, height = self.size
        return self.band(0, height)

    def bands(self) -> Iterator[Band]:
        """The picture from top to bottom, an even number of rows at a time."""
        width, height = self.size
        rows = max(BAND_PIXELS // width // 2, 1) * 2
        for top in range(0, height, rows):
            yield self.band(top, min(top + rows, height))


def _planes(on_screen: Floats, fields: Floats) -> Floats:
    """For each field and face, (a, b, c) such that the field is a·right + b·down + c at a pixel."""
    triangle = on_screen[:, :3]
    opposite = _line_through(triangle[:, [1, 2, 0]], triangle[:, [2, 0, 1]])
    twice_area = (opposite[:, 0] * triangle[:, 0]).sum(axis=0)
    return np.asarray((opposite[:, None] * fields[None, :, :3]).sum(axis=2) / np.maximum(twice_area, LEAST_AREA))
