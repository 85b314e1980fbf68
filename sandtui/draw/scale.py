"""How large the cave is drawn, and the choice of a scale that fits a window.

A character is about twice as tall as it is wide, so heights are counted in half rows.
"""

from fractions import Fraction
from typing import NamedTuple

from sandtui.core.geometry import Box

_MOST_ENLARGED = 6
_MOST_STRETCHED = 2


class Size(NamedTuple):
    """In characters."""

    columns: int
    rows: int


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
        return max(self.across, self.down) > 1

    def tiles_in(self, size: Size) -> tuple[Fraction, Fraction]:
        return size.columns // self.width * self.across, 2 * size.rows // self.height * self.down

    def holds(self, box: Box, size: Size) -> bool:
        across, down = self.tiles_in(size)
        return box.width <= across and box.height <= down


TILES, HALF = Scale(1, 2), Scale(1, 1)


def shrunk(tiles: Fraction) -> Scale:
    return HALF._replace(across=tiles, down=tiles)


def close_up(box: Box, size: Size, whole_rows: bool) -> Scale:
    """Glyphs: in the largest squares at which the box fits, or else one to a character."""
    sides = range(_MOST_ENLARGED, 1, -2 if whole_rows else -1)
    return next((Scale(side, side) for side in sides if Scale(side, side).holds(box, size)), TILES)


def whole(box: Box, size: Size, whole_rows: bool, may_stretch: bool) -> Scale:
    """The closest scale that shows all of the box. A tall one may be stretched to use the width."""
    if (close := close_up(box, size, whole_rows)).holds(box, size):
        return close
    across = max(Fraction(box.width, size.columns), Fraction(1))
    down = max(Fraction(box.height, 2 * size.rows), Fraction(1))
    if not may_stretch or across >= down:
        return shrunk(max(across, down))
    return Scale(min(max(size.columns // box.width, 1), _MOST_STRETCHED), 1, across, down)
