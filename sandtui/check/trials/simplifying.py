"""The ways to make a cave one step simpler, for `shrinking` to try."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from sandtui.check.trials import fair
from sandtui.check.trials.fair import SOURCE, Paths, points_of
from sandtui.core.geometry import Point


class _Size(NamedTuple):
    """How hard a cave is to take in. Sizes are compared by the first field that differs."""

    lines: int
    points: int
    depth: int
    distance: int
    """From the source to each point, in all."""


def simpler_caves(paths: Paths) -> Iterator[Paths]:
    """Fair caves that are a step smaller, those with the boldest step first.

    A closed side stays closed, so that no other bug is brought into play at the edge of the rock.
    An open side keeps room for a post, with which `changes` can test that edge.
    """
    size = _size_of(paths)
    closed_sides = fair.closed_sides(paths)
    had_room = fair.has_room_for_posts(paths)
    for step in _steps(paths):
        cave = fair.fenced(step, closed_sides)
        is_simpler = _size_of(cave) < size and fair.is_fair(cave)
        if is_simpler and (not had_room or fair.has_room_for_posts(cave)):
            yield cave


def _size_of(paths: Paths) -> _Size:
    points = list(points_of(paths))
    return _Size(
        lines=len(paths),
        points=len(points),
        depth=max((point.y for point in points), default=0),
        distance=sum(abs(point.x - SOURCE.x) + point.y for point in points),
    )


def _steps(paths: Paths) -> Iterator[Paths]:
    """Every cave that is one change away, whether or not it is fair or any smaller."""
    without_repeats = tuple(dict.fromkeys(paths))
    yield without_repeats
    yield from _with_lines_left_out(paths)
    for path in paths:
        yield (path,)
    yield from _with_a_line_shortened(paths)
    yield from _with_rows_taken_out(paths)
    yield from _with_a_column_taken_out(paths)


def _with_lines_left_out(paths: Paths) -> Iterator[Paths]:
    """The cave without each half of its lines, then each quarter, and so on down to one line."""
    count = max(len(paths) // 2, 1)
    while count > 0:
        for start in range(0, len(paths), count):
            yield paths[:start] + paths[start + count :]
        count //= 2


def _with_a_line_shortened(paths: Paths) -> Iterator[Paths]:
    """The cave with one line cut down to a single segment, or without its first or last point."""
    for index, path in enumerate(paths):
        segments = list(pairwise(path))
        if len(segments) > 1:
            for piece in [*segments, path[1:], path[:-1]]:
                yield (*paths[:index], piece, *paths[index + 1 :])


def _with_rows_taken_out(paths: Paths) -> Iterator[Paths]:
    """The cave with a gap between the rows of its points halved, or closed by one row."""
    rows = sorted({point.y for point in points_of(paths)})
    for above, below in pairwise([fair.SLOPE_GAP, *rows]):
        half = (below - above) // 2
        if half > 1:
            yield _moved(paths, partial(_raised, from_row=below, by=half))
        yield _moved(paths, partial(_raised, from_row=below, by=1))


def _with_a_column_taken_out(paths: Paths) -> Iterator[Paths]:
    """The cave with all from one column outwards moved a step towards the source."""
    for column in sorted({point.x for point in points_of(paths)}):
        yield _moved(paths, partial(_drawn_in, from_column=column))


def _raised(point: Point, from_row: int, by: int) -> Point:
    return Point(point.x, point.y - by) if point.y >= from_row else point


def _drawn_in(point: Point, from_column: int) -> Point:
    if from_column > SOURCE.x:
        return Point(point.x - 1, point.y) if point.x >= from_column else point
    return Point(point.x + 1, point.y) if point.x <= from_column else point


def _moved(paths: Paths, move: Callable[[Point], Point]) -> Paths:
    return tuple(tuple(map(move, path)) for path in paths)
