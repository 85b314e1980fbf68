"""The cave as one flat row of tiles, which is what makes pouring fast."""

from collections.abc import Iterable, Iterator, MutableSequence
from itertools import repeat

from sandtui.core import limits
from sandtui.core.count import Ending
from sandtui.core.geometry import Box, Point
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle

BLOCKED = 0  # The only false one, so a tile is true if a grain can move to it.
AIR = 1
ABYSS = 2

# A grain that slides off the side of the rock can swing out two columns and come back. One that
# is three columns out is moving away for good.
_RIM = 3
_LONGEST_LIST = 1_000_000  # A list is a fifth faster to index than bytes, but eight times the size.


def extent(puzzle: Puzzle, ending: Ending) -> Box:
    """The smallest box that holds the source, the rock, the final pile and any floor."""
    corners = list(ending.pile.corners)
    if puzzle.cave.segments:
        corners += puzzle.cave.box.corners
    if puzzle.has_floor:
        corners.append(Point(puzzle.source.x, puzzle.bottom))
    box = Box.around(corners)
    if box.width * box.height > limits.BOX_TILES:
        raise InputError(
            f"part {puzzle.part} spans {box.width:,} by {box.height:,} tiles, past the limit of "
            f"{limits.BOX_TILES:,} for pouring or drawing. --no-ui can still count it."
        )
    return box


class Grid:
    """A puzzle's extent, row after row, inside a rim of abyss that spares any bounds check.

    It owns only the numbering of the tiles. Each pour changes its own copy, from `bare_tiles`.
    """

    def __init__(self, puzzle: Puzzle, extent: Box) -> None:
        self._puzzle = puzzle
        self.box = extent.grown(_RIM, 0)._replace(bottom=extent.bottom + 1)
        self.source = self.box.offset(*puzzle.source)
        self.moves = [self.box.width + move.value for move in puzzle.moves]

    def bare_tiles(self) -> MutableSequence[int]:
        """The tiles before any sand has fallen."""
        puzzle = self._puzzle
        box = self.box
        open_row = [ABYSS] + [AIR] * (box.width - 2) + [ABYSS]
        tiles = bytearray(open_row) * box.height
        for y, row in puzzle.cave.rows.items():
            column_zero = box.offset(0, y)
            for first, last in row:
                start = column_zero + first
                stop = column_zero + last + 1
                tiles[start:stop] = bytes([BLOCKED]) * (stop - start)
        # A known mistake may move the bottom to a row that lies outside the box.
        bottom_left = box.nearest(Point(box.left, puzzle.bottom))
        bottom = box.offset(*bottom_left)
        floor_or_abyss = BLOCKED if puzzle.has_floor else ABYSS
        tiles[bottom:] = bytes([floor_or_abyss]) * (len(tiles) - bottom)
        return list(tiles) if len(tiles) < _LONGEST_LIST else tiles

    def points(self, tiles: Iterable[int]) -> Iterator[Point]:
        """The coordinates of the tiles at these indexes."""
        left, top, _, _ = self.box
        width = self.box.width
        pairs = ((left + tile % width, top + tile // width) for tile in tiles)
        # `Point(x, y)` is a Python call, which would cost as much as the grain's fall.
        return map(tuple.__new__, repeat(Point), pairs)
