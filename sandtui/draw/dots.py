"""What a picture in true pixels draws over its tiles.

A tile there may be a single pixel of the screen, at which size a grain or a mark would be lost.
So all that a scene adds to the rock and the resting sand becomes a dot, which has a least size.
"""

from collections.abc import Iterator
from itertools import compress, count
from math import ceil
from operator import ne
from typing import NamedTuple

from sandtui.core.geometry import Box, Point
from sandtui.draw.ink import CURSOR, Ink

# The least side of a dot, as a share of a character's width.
_SMALL = 1 / 3
_LARGE = 2 / 3


class Dot(NamedTuple):
    """A rectangle that is drawn over the tiles, so that it can be larger than one."""

    pixels: Box
    """Where it lies, in the screen's pixels from the top left of the picture."""
    shade: int
    """The index of its colour in the picture's colours."""
    is_filled: bool = True


class DotPlacer(NamedTuple):
    """Finds the screen's pixels for a dot, from the size at which a picture's tiles are shown."""

    tile_width: float
    tile_height: float
    character_width: int

    def square(self, x: int, y: int, pixel: int) -> Box:
        """A square about the middle of a tile, for a `pixel` of the lens that is drawn there."""
        must_stand_out = pixel in (Ink.SOURCE, Ink.GRAIN) or pixel & CURSOR
        least = self.character_width * (_LARGE if must_stand_out else _SMALL)
        side = ceil(max(self.tile_width, self.tile_height, least))
        left = round((x + 0.5) * self.tile_width - side / 2)
        top = round((y + 0.5) * self.tile_height - side / 2)
        return Box(left, top, left + side - 1, top + side - 1)

    def frame(self, tiles: Box, window: Box) -> Box:
        """A box around some tiles, kept within the `window` of those that the picture has."""
        corners = []
        for corner in tiles.corners:
            x, y = window.nearest(corner)
            left = int((x - window.left) * self.tile_width)
            top = int((y - window.top) * self.tile_height)
            corners.append(Point(left, top))
        return Box.around(corners)


class Overlay(dict[int, list[int]]):
    """Rows for a canvas to draw on, which leave the originals as they are.

    It owns a copy of each row that has been asked for, so the untouched ones cost nothing.
    """

    def __init__(self, originals: list[bytearray]) -> None:
        self._originals = originals

    def __missing__(self, y: int) -> list[int]:
        self[y] = list(self._originals[y])
        return self[y]

    def changes(self) -> Iterator[tuple[int, int, int]]:
        """The x, the y and the new value of each pixel that has been drawn on."""
        for y, row in self.items():
            for x in _indexes_that_differ(row, self._originals[y]):
                yield x, y, row[x]


def _indexes_that_differ(row: list[int], original: bytearray) -> Iterator[int]:
    # Made of built-ins alone, so that no Python runs for a pixel that is the same.
    return compress(count(), map(ne, row, original))
