"""Pouring sand, one grain at a time.

A grain enters at the source. It takes the first of its three moves that leads to a free tile,
again and again, and rests when none does. The pour ends when a grain falls into the abyss, or
rests on the source.
"""

from collections.abc import Iterator

from sandtui.core.cave import Cave
from sandtui.core.count import ending_of
from sandtui.core.geometry import Point
from sandtui.core.grid import ABYSS, AIR, BLOCKED, Grid, extent
from sandtui.core.rules import Puzzle, Rules


def settle(grid: Grid) -> Iterator[int]:
    """Yield the tile on which each grain rests. A tile is an index, and a move is added to it."""
    tiles = grid.bare_tiles()
    best, good, last = grid.moves
    path = [grid.source] if tiles[grid.source] == AIR else []
    while path:
        # A grain retraces the last one's path, so resume from the tile above where that one rests.
        grain = path.pop()
        # Only `BLOCKED` is false, so `to` is left at the first move that is open.
        while tiles[to := grain + best] or tiles[to := grain + good] or tiles[to := grain + last]:
            if tiles[to] == ABYSS:
                return
            path.append(grain)
            grain = to
        tiles[grain] = BLOCKED
        yield grain


def pour(cave: Cave, part: int = 1, rules: Rules = Rules()) -> Iterator[Point]:
    """Each grain's resting position, found as it is asked for.

    A bad part, bad rules or a limit raise `ValueError` here, not at the first grain.
    """
    return rests(Puzzle.of(cave, part, rules))


def rests(puzzle: Puzzle) -> Iterator[Point]:
    grid = Grid(puzzle, extent(puzzle, ending_of(puzzle)))
    return grid.points(settle(grid))
