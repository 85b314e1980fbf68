"""A solver whose grains slide only if the tile beside them is no rock.

No `Puzzle` describes that, so its pile is worked out here.
"""

from collections.abc import Iterator
from functools import partial

from sandtui.check.mistakes.faulty_run import FaultyRun, Variants
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle

_DEEPEST = 400  # Rows. The pile of a deeper cave takes too long to build tile by tile.


def held_at_corners(puzzle: Puzzle) -> Variants:
    """The one run of such a solver. Raises `InputError` in a vast cave."""
    if puzzle.bottom - puzzle.source.y > _DEEPEST:
        raise InputError("too deep to pour with this mistake")
    rock = Bitmap.of_spans(puzzle.cave.rows)
    rests = partial(_rests, puzzle, rock)
    grains = _tiles_in_reach(puzzle, rock) if puzzle.has_floor else len(list(rests()))
    yield FaultyRun(grains, rests, puzzle.cave)


def _rests(puzzle: Puzzle, rock: Bitmap) -> Iterator[Point]:
    sand: set[Point] = set()

    def is_open(tile: Point, below: Point) -> bool:
        beside = Point(below.x, tile.y)
        return not (below in sand or below in rock or beside in rock or puzzle.is_floor(below.y))

    way = [] if puzzle.source in rock else [puzzle.source]
    while way and way[-1].y < puzzle.bottom:
        tile = way[-1]
        targets = (move.after(tile) for move in puzzle.moves)
        target = next((below for below in targets if is_open(tile, below)), None)
        if target:
            way.append(target)
        else:
            sand.add(way.pop())
            yield tile


def _tiles_in_reach(puzzle: Puzzle, rock: Bitmap) -> int:
    """How many tiles a grain can get to. Over a floor, sand fills them all."""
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
