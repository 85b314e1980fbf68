"""How large the cave is drawn: one ladder of scales, from enlarged tiles to the whole cave.

A character is about twice as tall as it is wide, so heights are counted in half rows.
"""

from fractions import Fraction
from typing import NamedTuple

from sandtui.core.geometry import Box, Point

LEGIBLE = 2.5
"""The most tiles to a half block at which cups and shelves can still be made out."""

_LEAST_STEP = 1.4  # How much wider than the last a rung must be, to be worth having.


class Size(NamedTuple):
    """A width and a height in characters."""

    columns: int
    rows: int

    @property
    def half_rows(self) -> int:
        return 2 * self.rows

    @property
    def middle(self) -> Point:
        return Point(self.columns // 2, self.rows // 2)

    def less(self, other: "Size") -> "Size":
        """This size without `other`, but never smaller than one character."""
        return Size(max(self.columns - other.columns, 1), max(self.rows - other.rows, 1))


class Scale(NamedTuple):
    """How much of the screen a pixel takes, and how much of the cave it stands for."""

    width: int
    """The columns that a pixel takes."""
    height: int
    """The half rows that a pixel takes."""
    across: Fraction = Fraction(1)
    """The tiles from a pixel's left to its right."""
    down: Fraction = Fraction(1)
    """The tiles from a pixel's top to its bottom."""

    @property
    def has_glyphs(self) -> bool:
        """Whether each tile has a character to itself, and so can be pointed at."""
        return self.height > 1

    @property
    def is_shrunk(self) -> bool:
        """Whether a pixel stands for more than one tile."""
        return self.down > 1

    @property
    def glyph_offset(self) -> Point:
        """Which of a tile's characters has its glyph, counted from the tile's top left."""
        rows = self.height // 2
        return Point((self.width - 1) // 2, rows // 2)

    @property
    def reach(self) -> tuple[Fraction, Fraction]:
        """The tiles to a half row, and to a column. Scales sort by this from closest to widest."""
        return self.down / self.height, self.across / self.width

    def pixel_on_row(self, row: int) -> tuple[int, int]:
        """The pixel at the top of a row of characters, and which of that pixel's rows it is."""
        pixel, half_rows_into_it = divmod(2 * row, self.height)
        return pixel, half_rows_into_it // 2

    def tiles_in(self, size: Size) -> tuple[Fraction, Fraction]:
        """How many tiles, across and down, the whole pixels in so many characters show."""
        pixels_across = size.columns // self.width
        pixels_down = size.half_rows // self.height
        return pixels_across * self.across, pixels_down * self.down

    def holds(self, box: Box, size: Size) -> bool:
        """Whether a box of tiles fits into so many characters at this scale."""
        across, down = self.tiles_in(size)
        return box.width <= across and box.height <= down


SQUARE = Scale(width=2, height=2)
"""Two characters side by side for each tile, which makes it look square."""
TILES = Scale(width=1, height=2)
"""A character for each tile, as the puzzle prints it."""
HALF = Scale(width=1, height=1)
"""A half block for each tile."""

_UNSHRUNK = (Scale(width=6, height=6), Scale(width=4, height=4), SQUARE, TILES, HALF)


def ladder(box: Box, size: Size, may_stretch: bool = False) -> list[Scale]:
    """The scales to zoom through, from the closest to one that fits the box into `size`.

    Past half blocks, each rung doubles the tiles to a pixel, and the last fits the box exactly.
    With `may_stretch`, a tall box that would be a smear gets more columns than its share.
    """
    rungs = list(_UNSHRUNK)
    widest = _fitting(box, size, may_stretch)
    if not widest.is_shrunk:
        return rungs
    tiles = Fraction(2)
    while tiles * _LEAST_STEP <= widest.down:
        rungs.append(HALF._replace(across=min(tiles, widest.across), down=tiles))
        tiles *= 2
    rungs.append(widest)
    return rungs


def _fitting(box: Box, size: Size, may_stretch: bool) -> Scale:
    """Half blocks, shrunk just enough to fit the box into `size`."""
    across = max(Fraction(box.width, size.columns), Fraction(1))
    down = max(Fraction(box.height, size.half_rows), across)
    is_stretched = may_stretch and down > LEGIBLE
    return HALF._replace(across=across if is_stretched else down, down=down)
