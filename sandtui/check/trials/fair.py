"""What makes a cave fair to try a solver on.

Most right solvers fail on some valid but unusual cave, such as a bowl that blocks the source in
part 1. That is not the bug that anyone is looking for, so made-up caves are *fair*: in all the ways
that solvers rely on, they are like real ones.

1. No segment has zero length, and all rock lies well inside the slope of part 2's pyramid.
2. Rock reaches beyond any column that part 1's sand visits. Posts are added to see to that.
3. In part 1 a few grains rest, but not the same number as in the example.
"""

from collections.abc import Iterator
from itertools import pairwise

from sandtui.check.compare.series import EXAMPLE_COUNTS
from sandtui.core.cave import Cave
from sandtui.core.count import Ending, ending_of
from sandtui.core.geometry import Box, Point
from sandtui.core.rules import Puzzle, Rules
from sandtui.core.scan import parse, written

RockPath = tuple[Point, ...]
"""The points on one line of a scan."""
Paths = tuple[RockPath, ...]
"""A cave as the lines of its scan, in which form it can be built and taken apart."""

SOURCE = Point(*Rules().source)
SMALL = 24
"""The depth of the deepest cave that counts as small, and so as quick for any solver."""
SLOPE_GAP = 3
"""Columns from any rock to the slope of part 2's pyramid. So part 1 never blocks the source."""

_FENCE_GAP = 2  # Columns from any that sand visits, to the outermost rock.
_LEAST_GRAINS = 3


def text_of(paths: Paths) -> str:
    return "\n".join(written(path) for path in paths)


def cave_of(paths: Paths) -> Cave:
    return parse(text_of(paths))


def points_of(paths: Paths) -> Iterator[Point]:
    for path in paths:
        yield from path


def is_fair(paths: Paths) -> bool:
    if not paths or any(_has_an_empty_segment(path) for path in paths):
        return False
    if not all(_is_inside_the_slope(point) for point in points_of(paths)):
        return False
    cave = cave_of(paths)
    ending = ending_of(Puzzle.of(cave))
    if _columns_that_need_a_post(cave, ending):
        return False
    examples_part_one, _ = EXAMPLE_COUNTS  # A solver may hold itself to that answer too.
    return ending.grains >= _LEAST_GRAINS and ending.grains != examples_part_one


def fenced(paths: Paths) -> Paths:
    """The paths, with a post on each side on which sand comes too near to the edge of the rock."""
    if not paths:
        return ()
    cave = cave_of(paths)
    columns = _columns_that_need_a_post(cave, ending_of(Puzzle.of(cave)))
    foot = cave.box.bottom - 1
    posts = tuple((Point(x, foot - 1), Point(x, foot)) for x in columns)
    return paths + posts


def _has_an_empty_segment(path: RockPath) -> bool:
    return any(start == end for start, end in pairwise(path))


def _is_inside_the_slope(point: Point) -> bool:
    return abs(point.x - SOURCE.x) <= point.y - SLOPE_GAP


def _columns_that_need_a_post(cave: Cave, ending: Ending) -> list[int]:
    """The column on either side that rock should reach, where it does not."""
    lost_grains_way = [Point(x, y) for y, x in enumerate(ending.escape, start=SOURCE.y)]
    visited = Box.around([*ending.pile.corners, *lost_grains_way])
    needed = visited.grown(_FENCE_GAP, 0)
    return [x for x in (needed.left, needed.right) if x not in cave.box.columns]
