"""Why no grain ever rests on a tile of air. The first of these reasons that holds is given.

1. It lies under the cave: in the abyss, or beneath the floor.
2. It lies outside the pyramid. A grain moves at most one column for each row that it falls.
3. It is sheltered: each of the three tiles above it is rock, or is one that no grain can reach.
4. Grains pass through it. It is then on the lost grain's way, of which no tile ever fills.
5. A grain could reach it, but the pour ends first.

With a floor, sand fills all that it can reach, so the last two are for part 1 alone.
"""

from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from sandtui.core.count import shadow
from sandtui.core.geometry import Point
from sandtui.core.rules import Move, Puzzle
from sandtui.core.spans import Spans, covers, merged
from sandtui.core.timeline import Timeline

_MARGIN = 2  # Columns beside the pyramid's base, from which its outside casts a shadow.


class Reason(Enum):
    UNDER_THE_CAVE = auto()
    OUTSIDE_THE_PYRAMID = auto()
    SHELTERED = auto()
    PASSED_THROUGH = auto()
    POUR_ENDS_FIRST = auto()


class Emptiness(NamedTuple):
    """Why a tile stays empty."""

    reason: Reason
    tiles: tuple[Point, ...] = ()
    """The three that shelter it, or the one to which grains pass on."""


def why_empty(timeline: Timeline, tile: Point) -> Emptiness:
    """The reason for a tile that is neither rock nor floor, and that no grain ever fills."""
    puzzle = timeline.puzzle
    lost = timeline.lost
    if tile.y >= puzzle.bottom:
        return Emptiness(Reason.UNDER_THE_CAVE)
    if is_outside_the_pyramid(puzzle, tile):
        return Emptiness(Reason.OUTSIDE_THE_PYRAMID)
    if covers(_out_of_reach(timeline)[tile.y], tile.x):
        above = sorted(Point(tile.x - move.value, tile.y - 1) for move in Move)
        return Emptiness(Reason.SHELTERED, tuple(above))
    if lost and lost.passes(tile):
        moves = tile.y - lost.top
        return Emptiness(Reason.PASSED_THROUGH, (lost.tile(moves + 1),))
    return Emptiness(Reason.POUR_ENDS_FIRST)


def is_outside_the_pyramid(puzzle: Puzzle, tile: Point) -> bool:
    source = puzzle.source
    return abs(tile.x - source.x) > tile.y - source.y


@lru_cache(maxsize=2)
def _out_of_reach(timeline: Timeline) -> Mapping[int, Spans]:
    """For each row from the source's down, the rock and the tiles that no moves lead to."""
    puzzle = timeline.puzzle
    x, top = puzzle.source
    far = 2 * (puzzle.bottom - top) + _MARGIN  # Each shadow is a column narrower at either end.
    row = [(x - far, x - 1), (x + 1, x + far)]
    rows = {}
    for y in range(top, puzzle.bottom):
        rows[y] = merged([*row, *puzzle.cave.rows.get(y, ())])
        row = shadow(rows[y])
    return rows
