"""Why no grain ever rests on a tile of air. The first of these reasons that holds is given.

1. It lies under the cave: in the abyss, or beneath the floor.
2. It lies outside the pyramid. A grain moves at most one column for each row that it falls.
3. It is sheltered: each of the three tiles above it is rock, or is one that no grain can reach.
   Its *shelter* is the rock that stops every way from the source to it.
4. Grains pass through it. It is then on the lost grain's way, of which no tile ever fills.
5. A grain could reach it, but the pour ends first.

With a floor, sand fills all that it can reach, so the last two are for part 1 alone.
"""

from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from sandtui.core.bitmap import Bitmap
from sandtui.core.count import shadow
from sandtui.core.geometry import Point
from sandtui.core.rules import Puzzle
from sandtui.core.spans import Spans, clipped, covers, merged, without
from sandtui.core.timeline import Timeline

_MARGIN = 2  # Columns beside the pyramid's base, so that its outside is wide enough to the end.


class Reason(Enum):
    UNDER_THE_CAVE = auto()
    OUTSIDE_THE_PYRAMID = auto()
    SHELTERED = auto()
    PASSED_THROUGH = auto()
    POUR_ENDS_FIRST = auto()


class Emptiness(NamedTuple):
    """Why a tile stays empty."""

    reason: Reason
    cause: Bitmap = Bitmap()
    """Its shelter, or the one tile to which grains pass on."""


@lru_cache(maxsize=2)
def why_empty(timeline: Timeline, tile: Point) -> Emptiness:
    """The reason for a tile that is neither rock nor floor, and that no grain ever fills."""
    puzzle = timeline.puzzle
    lost = timeline.lost
    if tile.y >= puzzle.bottom:
        return Emptiness(Reason.UNDER_THE_CAVE)
    if _is_outside_the_pyramid(puzzle, tile):
        return Emptiness(Reason.OUTSIDE_THE_PYRAMID)
    if covers(_out_of_reach(timeline)[tile.y], tile.x):
        return Emptiness(Reason.SHELTERED, _shelter(puzzle, tile))
    if lost and lost.passes(tile):
        moves = tile.y - lost.top
        return Emptiness(Reason.PASSED_THROUGH, Bitmap.of_tile(lost.tile(moves + 1)))
    return Emptiness(Reason.POUR_ENDS_FIRST)


def _is_outside_the_pyramid(puzzle: Puzzle, tile: Point) -> bool:
    source = puzzle.source
    return abs(tile.x - source.x) > tile.y - source.y


def _shelter(puzzle: Puzzle, tile: Point) -> Bitmap:
    """The rock that is met first on each way up from a tile that no grain can reach."""
    source = puzzle.source
    shelter = {}
    air = [(tile.x, tile.x)]
    for y in reversed(range(source.y, tile.y)):
        spread = y - source.y
        above = merged([(first - 1, last + 1) for first, last in air])
        above = list(clipped(above, source.x - spread, source.x + spread))
        air = without(above, puzzle.cave.rows.get(y, ()))
        if rock := without(above, air):
            shelter[y] = rock
        if not air:
            break
    return Bitmap.of_spans(shelter)


@lru_cache(maxsize=2)
def _out_of_reach(timeline: Timeline) -> Mapping[int, Spans]:
    """For each row from the source's down, the rock and the tiles that no moves lead to.

    The *shadow* of one such row is each tile of the next whose three tiles above all lie in it.
    """
    puzzle = timeline.puzzle
    x, top = puzzle.source
    far = 2 * (puzzle.bottom - top) + _MARGIN  # Each shadow is a column narrower at either end.
    row = [(x - far, x - 1), (x + 1, x + far)]
    rows = {}
    for y in range(top, puzzle.bottom):
        rows[y] = merged([*row, *puzzle.cave.rows.get(y, ())])
        row = shadow(rows[y])
    return rows
