"""What makes a cave fair to try a solver on.

Most right solvers fail on some valid but unusual cave, such as a bowl that blocks the source in
part 1. That is not the bug that anyone is looking for, so made-up caves are *fair*: in all the ways
that solvers rely on, they are like real ones.

1. No segment has zero length, and all rock lies well inside the slope of part 2's pyramid.
2. There are two lines or more, level and upright segments, and rock to each side of the source.
3. In part 1 a few grains rest, but not the same number as in the example.
4. If the lost grain leaves past the outermost rock, that on the far side lies higher. So a solver
   whose grid wraps round, as a negative index makes it, finds only air there.

In most real caves, rock reaches beyond all that part 1's sand visits. In the others, the lost grain
leaves past the outermost rock. A *post* is a short upright that closes one side of a made-up cave,
so that caves of each kind can be built.
"""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

from sandtui.check.parts import EXAMPLE_COUNTS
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
_LEAST_LINES = 2


class Side(Enum):
    LEFT = auto()
    RIGHT = auto()


BOTH_SIDES = frozenset(Side)


def text_of(paths: Paths) -> str:
    return "\n".join(written(path) for path in paths)


@lru_cache  # Each rule of fairness looks at the same cave again.
def cave_of(paths: Paths) -> Cave:
    return parse(text_of(paths))


@lru_cache
def part_one_of(cave: Cave) -> Ending:
    """How part 1 ends in a cave."""
    return ending_of(Puzzle.of(cave))


def points_of(paths: Paths) -> Iterator[Point]:
    for path in paths:
        yield from path


def is_fair(paths: Paths) -> bool:
    if len(paths) < _LEAST_LINES or any(_has_an_empty_segment(path) for path in paths):
        return False
    if not _runs_both_ways(paths):
        return False
    if not all(_is_inside_the_slope(point) for point in points_of(paths)):
        return False
    cave = cave_of(paths)
    if not cave.box.left < SOURCE.x < cave.box.right:
        return False
    ending = part_one_of(cave)
    if not _is_clear_on_the_far_side(cave):
        return False
    examples_part_one, _ = EXAMPLE_COUNTS  # A solver may hold itself to that answer too.
    return ending.grains >= _LEAST_GRAINS and ending.grains != examples_part_one


def fenced(paths: Paths, sides: Collection[Side] = BOTH_SIDES) -> Paths:
    """The paths, with a post on each of these sides where sand comes near the edge of the rock.

    If a side is left open, the other's post stands as high as the slope allows, to keep rule 4.
    """
    if not paths:
        return ()
    cave = cave_of(paths)
    columns = [x for side, x in _columns_for_posts(cave).items() if side in sides]
    posts = []
    for x in columns:
        highest = abs(x - SOURCE.x) + SLOPE_GAP
        lowest = cave.box.bottom - 2
        top = lowest if len(sides) == len(Side) else min(highest, lowest)
        posts.append((Point(x, top), Point(x, top + 1)))
    return (*paths, *posts)


def has_room_for_posts(paths: Paths) -> bool:
    """Whether the cave would be fair with both of its sides closed."""
    return is_fair(fenced(paths))


def closed_sides(paths: Paths) -> frozenset[Side]:
    """The sides on which rock reaches well beyond all that part 1's sand visits."""
    return BOTH_SIDES - _columns_for_posts(cave_of(paths)).keys()


def way_out(cave: Cave) -> Side | None:
    """The side on which a lost grain passes the outermost rock. None if no grain does."""
    escape = part_one_of(cave).escape
    if not escape or escape[-1] in cave.box.columns:
        return None
    return Side.LEFT if escape[-1] < cave.box.left else Side.RIGHT


def _is_clear_on_the_far_side(cave: Cave) -> bool:
    side = way_out(cave)
    if side is None:
        return True
    left = [y for y in cave.rows if cave.has_rock(Point(cave.box.left, y))]
    right = [y for y in cave.rows if cave.has_rock(Point(cave.box.right, y))]
    near, far = (left, right) if side is Side.LEFT else (right, left)
    return max(far) < min(near)


def _has_an_empty_segment(path: RockPath) -> bool:
    return any(start == end for start, end in pairwise(path))


def _runs_both_ways(paths: Paths) -> bool:
    is_level = [start.y == end.y for path in paths for start, end in pairwise(path)]
    return any(is_level) and not all(is_level)


def _is_inside_the_slope(point: Point) -> bool:
    return abs(point.x - SOURCE.x) <= point.y - SLOPE_GAP


def _columns_for_posts(cave: Cave) -> dict[Side, int]:
    """Where a post would close each side that is open."""
    ending = part_one_of(cave)
    lost_grains_way = [Point(x, y) for y, x in enumerate(ending.escape, start=SOURCE.y)]
    visited = Box.around([*ending.pile.corners, *lost_grains_way])
    needed = visited.grown(_FENCE_GAP, 0)
    columns = {Side.LEFT: needed.left, Side.RIGHT: needed.right}
    return {side: x for side, x in columns.items() if x not in cave.box.columns}
