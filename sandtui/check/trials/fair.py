"""Caves to try a solver on.

Most right solvers fail on some valid but unusual cave, such as a bowl that blocks the source in
part 1. That is not the bug that anyone is looking for, so these caves are *fair*: in all the ways
that solvers rely on, they are like real ones.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

from sandtui.check.answers import EXAMPLE_COUNTS
from sandtui.core.cave import Cave
from sandtui.core.count import Ending, ending_of
from sandtui.core.geometry import Box, Point
from sandtui.core.rules import Puzzle, Rules
from sandtui.core.scan import parse, written

Paths = tuple[tuple[Point, ...], ...]

LEAST_DEPTH, SMALL, REAL_SIZE = 11, 24, 165
"""Depths."""

SOURCE = Point(*Rules().source)
_LEAST_GRAINS = 3
_FENCE_GAP = 2  # Columns from any that sand visits, to the outermost rock.
SLOPE_GAP = 3
"""Columns from any rock to the slope of part 2's pyramid. So part 1 never blocks the source."""


def caves(with_real_size: bool) -> list[Paths]:
    """Always the same: many small ones, and then ever deeper ones and one that holds much sand."""
    depths = [*range(12, SMALL + 1)] * 2 + [*range(14, 22), 32, 48, 72, 110]
    caves = [random_cave(depth, seed) for seed, depth in enumerate(depths)]
    caves.insert(-3, shelf(reach=33))
    return [*caves, random_cave(REAL_SIZE, 0)] if with_real_size else caves


def text_of(paths: Paths) -> str:
    return "\n".join(map(written, paths))


def cave_of(paths: Paths) -> Cave:
    return parse(text_of(paths))


def is_fair(paths: Paths) -> bool:
    if not paths or any(a == b for path in paths for a, b in pairwise(path)):
        return False
    cave = cave_of(paths)
    rock, ending = cave.box, ending_of(Puzzle.of(cave))
    needed = _width_needed(ending)
    return (
        all(abs(x - SOURCE.x) <= y - SLOPE_GAP for path in paths for x, y in path)
        and rock.left <= needed.left <= needed.right <= rock.right
        and ending.grains >= _LEAST_GRAINS
        and ending.grains != EXAMPLE_COUNTS[0]  # A solver may hold itself to that answer too.
    )


def fenced(paths: Iterable[Sequence[Point]]) -> Paths:
    """With a post on each side on which sand comes too near to the edge of the rock."""
    fenced = [tuple(path) for path in paths]
    if not fenced:
        return ()
    cave = cave_of(tuple(fenced))
    needed, y = _width_needed(ending_of(Puzzle.of(cave))), cave.box.bottom - 1
    beyond = (x for x in (needed.left, needed.right) if not cave.box.left <= x <= cave.box.right)
    return (*fenced, *((Point(x, y - 1), Point(x, y)) for x in beyond))


def _width_needed(ending: Ending) -> Box:
    """The columns that sand visits, and the gap on either side."""
    visited = Box.around([*ending.pile.corners, *((x, SOURCE.y) for x in ending.escape)])
    return visited.grown(_FENCE_GAP, 0)


def shelf(reach: int, depth: int = 0) -> Paths:
    """The plainest of caves: one shelf under the source, and no higher than is fair."""
    depth = max(depth, LEAST_DEPTH + reach - 3)
    return fenced([(Point(SOURCE.x - reach, depth), Point(SOURCE.x + reach, depth))])


def random_cave(depth: int, seed: int) -> Paths:
    random = Random(seed)
    while not is_fair(paths := _varied(random, _shapes(random, depth))):
        pass
    return paths


def _shapes(random: Random, depth: int) -> Paths:
    """Each is set under the stream that spills from those above. The lowest may be level or not."""
    paths: list[tuple[Point, ...]] = []
    x, y = SOURCE.x, min(depth // 2 + 1, 13)
    while y < depth:
        height = min(random.randint(2, 3 + depth // 25), depth - y)
        y = depth if depth - y - height < 4 else y + height
        left, right = (x + side * random.randint(1, 4 + depth // 30) for side in (-1, 1))
        paths += random.choice([_ledge, _ledge, _cup, _comb, _table])(
            random, left, right, y, height
        )
        escape = ending_of(Puzzle.of(cave_of(tuple(paths)))).escape
        x, y = escape[-1] if escape else x, y + random.randint(2, 4)
    # A real cave is about a third as wide as it is deep.
    spread = depth // 6 + 1 if depth > SMALL else 0
    posts = [
        (Point(SOURCE.x + n, depth // 2), Point(SOURCE.x + n, depth // 2 + 2))
        for n in (-spread, spread)
        if n
    ]
    return fenced([*paths, *posts])


def _ledge(random: Random, left: int, right: int, y: int, height: int) -> Paths:
    return ((Point(left, y), Point(right, y)),)


def _cup(random: Random, left: int, right: int, y: int, height: int) -> Paths:
    one, other = (y - random.randint(1, height) for _ in range(2))
    return ((Point(left, one), Point(left, y), Point(right, y), Point(right, other)),)


def _comb(random: Random, left: int, right: int, y: int, height: int) -> Paths:
    """As in a real scan, the path runs up each tooth and down again."""
    teeth = ((x, y - random.randint(1, height)) for x in range(left, right + 2, 2))
    return (tuple(Point(x, at) for x, tip in teeth for at in (y, tip, y)),)


def _table(random: Random, left: int, right: int, y: int, height: int) -> Paths:
    top = y - random.randint(1, height)
    return ((Point(left, top), Point(right, top), Point(right, y)),)


def _varied(random: Random, paths: Paths) -> Paths:
    """In any order and either direction, and with some lines twice."""
    lines = [path[::-1] if random.random() < 0.5 else path for path in paths]
    lines += [line for line in lines if random.random() < 0.2]
    random.shuffle(lines)
    return tuple(lines)
