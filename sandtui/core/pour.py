"""Pouring sand, one grain at a time."""

from collections.abc import Iterator
from itertools import repeat

from sandtui.core import limits
from sandtui.core.cave import Cave
from sandtui.core.count import Survey, survey
from sandtui.core.errors import InputError
from sandtui.core.geometry import Box, Point
from sandtui.core.rules import Puzzle, Rules, pose

_BLOCKED, _AIR, _ABYSS = 0, 1, 2  # So a tile is true if a grain can move to it.

# A grain that slides off the side of the rock can swing out two columns and come back. One that
# is three columns out is moving away for good.
_MARGIN = 3


def pour(cave: Cave, part: int = 1, rules: Rules = Rules()) -> Iterator[Point]:
    """Each grain's resting position, found as it is asked for.

    A bad part, bad rules or a limit raise `ValueError` here, not at the first grain.
    """
    return rests(pose(cave, part, rules))


def rests(puzzle: Puzzle) -> Iterator[Point]:
    grid = grid_around(extent(puzzle, survey(puzzle)))
    left, top, width = grid.left, grid.top, grid.width
    pairs = ((left + at % width, top + at // width) for at in settle(puzzle, grid))
    # This is `Point(x, y)` without the Python call, which would cost as much as the grain's fall.
    return map(tuple.__new__, repeat(Point), pairs)


def settle(puzzle: Puzzle, grid: Box) -> Iterator[int]:
    """Yield each grain's resting place, as an offset in the grid."""
    tiles = _tiles(puzzle, grid)
    best, good, last = (grid.width + move.value for move in puzzle.moves)
    source = grid.offset(*puzzle.source)
    path = [source] if tiles[source] == _AIR else []
    while path:
        # A grain retraces the last one's path, so resume from the tile above where that one rests.
        grain = path.pop()
        while tiles[to := grain + best] or tiles[to := grain + good] or tiles[to := grain + last]:
            if tiles[to] == _ABYSS:
                return
            path.append(grain)
            grain = to
        tiles[grain] = _BLOCKED
        yield grain


def extent(puzzle: Puzzle, end: Survey) -> Box:
    """The smallest box that holds the source, the rock, the final pile and any floor."""
    corners = [*end.pile.corners]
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


def grid_around(box: Box) -> Box:
    """The tiles to keep in memory: the box, and a rim in which grains are lost."""
    return box.grown(_MARGIN, 0)._replace(bottom=box.bottom + 1)


def _tiles(puzzle: Puzzle, grid: Box) -> bytearray | list[int]:
    tiles = bytearray([_ABYSS, *[_AIR] * (grid.width - 2), _ABYSS]) * grid.height
    for y, row in puzzle.cave.rows.items():
        start = grid.offset(0, y)
        for first, last in row:
            tiles[start + first : start + last + 1] = bytes([_BLOCKED]) * (last - first + 1)
    bottom = grid.offset(grid.left, max(min(puzzle.bottom, grid.bottom), grid.top))
    tiles[bottom:] = bytes([_BLOCKED if puzzle.has_floor else _ABYSS]) * (len(tiles) - bottom)
    # A list is a fifth faster to index, but takes eight times the memory.
    return list(tiles) if len(tiles) < 1_000_000 else tiles
