"""How large the cave is drawn: one ladder of scales, from enlarged tiles to the whole cave.

A character is about twice as tall as it is wide, so heights are counted in half rows.
"""

from fractions import Fraction
from itertools import count, takewhile
from typing import NamedTuple

from sandtui.core.geometry import Box, Point

LEGIBLE = 2.5
"""The most tiles to a half block at which cups and shelves can still be made out."""

_LEAST_STEP = 1.4  # How much wider than the last a rung must be, to be worth having.


class Size(NamedTuple):
    """In characters."""

    columns: int
    rows: int

    @property
    def middle(self) -> Point:
        return Point(self.columns // 2, self.rows // 2)

    def less(self, other: "Size") -> "Size":
        """At least one character."""
        return Size(max(self.columns - other.columns, 1), max(self.rows - other.rows, 1))


class Scale(NamedTuple):
    width: int
    """Of a pixel, in columns."""
    height: int
    """Of a pixel, in half rows."""
    across: Fraction = Fraction(1)
    """Tiles to a pixel."""
    down: Fraction = Fraction(1)

    @property
    def has_glyphs(self) -> bool:
        """Whether each tile has a character to itself, and so can be pointed at."""
        return self.height > 1

    @property
    def is_shrunk(self) -> bool:
        return self.down > 1

    @property
    def glyph_offset(self) -> Point:
        """Which of a tile's characters has its glyph."""
        return Point((self.width - 1) // 2, self.height // 4)

    @property
    def reach(self) -> tuple[Fraction, Fraction]:
        """Tiles to a half row and to a column, which grow along the ladder."""
        return self.down / self.height, self.across / self.width

    def tiles_in(self, size: Size) -> tuple[Fraction, Fraction]:
        return size.columns // self.width * self.across, 2 * size.rows // self.height * self.down

    def holds(self, box: Box, size: Size) -> bool:
        across, down = self.tiles_in(size)
        return box.width <= across and box.height <= down


SQUARE, TILES, HALF = Scale(2, 2), Scale(1, 2), Scale(1, 1)
_UNSHRUNK = Scale(6, 6), Scale(4, 4), SQUARE, TILES, HALF


def ladder(box: Box, size: Size, may_stretch: bool = False) -> list[Scale]:
    """From the closest scale, to one that holds the box. Past half blocks, each rung doubles.

    To stretch is to give a tall box more columns than its share, where it would be a smear.
    """
    across = max(Fraction(box.width, size.columns), Fraction(1))
    down = max(Fraction(box.height, 2 * size.rows), across)
    if not (may_stretch and down > LEGIBLE):
        across = down
    doublings = (Fraction(2**power) for power in count(1))
    between = takewhile(lambda tiles: tiles * _LEAST_STEP <= down, doublings)
    shrunk = [Scale(1, 1, min(tiles, across), tiles) for tiles in (*between, down) if tiles > 1]
    return [*_UNSHRUNK, *shrunk]
