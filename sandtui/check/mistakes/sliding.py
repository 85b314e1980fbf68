"""Solvers whose grains may not make some move that the rules allow.

No `Puzzle` describes that, so their piles are poured here.
"""

from collections.abc import Callable, Iterator
from functools import partial

from sandtui.check.mistakes.faulty_run import FaultyRun, Variants
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle

_DEEPEST = 400  # Rows. The pile of a deeper cave takes too long to build tile by tile.


def stops_after_a_slide(puzzle: Puzzle) -> Variants:
    """A grain drops straight down, slides at most once, and rests."""

    def has_not_slid(tile: Point, _target: Point) -> bool:
        return tile.x == puzzle.source.x

    pile = list(_rests(puzzle, has_not_slid))
    yield FaultyRun(len(pile), lambda: pile, puzzle.cave)


def held_at_corners(puzzle: Puzzle) -> Variants:
    """A grain slides only if the tile beside it is no rock. Raises `InputError` in a vast cave."""
    if puzzle.bottom - puzzle.source.y > _DEEPEST:
        raise InputError("too deep to pour with this mistake")

    def has_no_rock_beside(tile: Point, target: Point) -> bool:
        return not puzzle.cave.has_rock(Point(target.x, tile.y))

    rests = partial(_rests, puzzle, has_no_rock_beside)
    grains = _tiles_in_reach(puzzle) if puzzle.has_floor else len(list(rests()))
    yield FaultyRun(grains, rests, puzzle.cave)


def _rests(puzzle: Puzzle, may_move: Callable[[Point, Point], bool]) -> Iterator[Point]:
    """Where the grains rest, if one goes from a tile to a free one only when `may_move` says so."""
    sand: set[Point] = set()

    def is_free(tile: Point) -> bool:
        return not (tile in sand or puzzle.cave.has_rock(tile) or puzzle.is_floor(tile.y))

    way = [puzzle.source] if is_free(puzzle.source) else []
    while way and way[-1].y < puzzle.bottom:
        tile = way[-1]
        targets = (move.after(tile) for move in puzzle.moves)
        target = next((one for one in targets if is_free(one) and may_move(tile, one)), None)
        if target:
            way.append(target)
        else:
            sand.add(way.pop())
            yield tile


def _tiles_in_reach(puzzle: Puzzle) -> int:
    """How many tiles a grain can get to, if corners hold it. Over a floor, sand fills them all."""
    rock = Bitmap.of_spans(puzzle.cave.rows)
    x, top = puzzle.source
    left = x - (puzzle.bottom - top)
    entered = 1 << (x - left)
    tiles = 0
    for y in range(top, puzzle.bottom):
        air = ~rock.row(y, left)
        row = entered & air
        tiles += row.bit_count()
        beside = (row << 1) | (row >> 1)
        entered = row | (beside & air)
    return tiles
