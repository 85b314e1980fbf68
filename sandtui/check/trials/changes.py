"""The ways to change one thing about a cave, for `contrasting` to try."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from sandtui.check.trials import fair
from sandtui.check.trials.fair import Paths, RockPath
from sandtui.check.trials.layout import Layout
from sandtui.core.geometry import Box, Point

_ROWS_TO_MOVE = 1, 2, -1


class Change(Enum):
    """How a cave that the solver gets right differs from one that it fails on."""

    # The rock is the same, and only the file differs.
    NO_BYTE_ORDER_MARK = auto()  # Only FILE has one, so `contrasting` makes this change.
    NO_TITLE = auto()
    PLAIN_LINE_ENDS = auto()
    ONE_FINAL_NEWLINE = auto()
    NO_FINAL_NEWLINE = auto()

    # The rock is the same, but is written in another way.
    BACKWARDS = auto()
    TO_THE_END = auto()
    TO_THE_START = auto()
    SPLIT = auto()
    SORTED = auto()

    # The rock differs.
    FENCED = auto()
    MOVED = auto()
    DEEPENED = auto()
    LEFT_OUT = auto()
    SHORTER = auto()
    LONGER = auto()

    # The cave is a size smaller. These two are found by `shrinking`.
    SHALLOWER = auto()
    NARROWER = auto()


class Changed(NamedTuple):
    """A cave with one thing changed."""

    change: Change
    paths: Paths
    layout: Layout
    number: int = 0
    """The scan line that was changed, counted from 1. For `MOVED`, the rows down."""


def changes_to(paths: Paths, layout: Layout) -> Iterator[Changed]:
    """Each cave that is one change away, fair or not.

    Those with the same rock come first, since they clear the whole pour of blame.
    """
    yield from _laid_out_otherwise(paths, layout)
    yield from _written_otherwise(paths, layout)
    yield from _with_other_rock(paths, layout)


def _laid_out_otherwise(paths: Paths, layout: Layout) -> Iterator[Changed]:
    yield Changed(Change.NO_TITLE, paths, layout._replace(title=()))
    yield Changed(Change.PLAIN_LINE_ENDS, paths, layout._replace(line_end="\n"))
    yield Changed(Change.ONE_FINAL_NEWLINE, paths, layout._replace(final_newlines=1))
    yield Changed(Change.NO_FINAL_NEWLINE, paths, layout._replace(final_newlines=0))


def _written_otherwise(paths: Paths, layout: Layout) -> Iterator[Changed]:
    lines = list(_lines_of(paths, layout))
    for line in lines:
        yield Changed(Change.BACKWARDS, line.replaced_by(line.path[::-1]), layout, line.number)
    for line in lines:
        yield Changed(Change.TO_THE_END, (*line.replaced_by(), line.path), layout, line.number)
    for line in lines:
        yield Changed(Change.SPLIT, line.replaced_by(*pairwise(line.path)), layout, line.number)
    segments = {tuple(sorted(segment)) for path in paths for segment in pairwise(path)}
    yield Changed(Change.SORTED, tuple(sorted(segments)), layout)
    for line in lines:
        yield Changed(Change.TO_THE_START, (line.path, *line.replaced_by()), layout, line.number)


def _with_other_rock(paths: Paths, layout: Layout) -> Iterator[Changed]:
    yield Changed(Change.FENCED, fair.fenced(paths), layout)
    for rows in _ROWS_TO_MOVE:
        moved = tuple(tuple(Point(x, y + rows) for x, y in path) for path in paths)
        yield Changed(Change.MOVED, moved, layout, rows)
    box = Box.around(fair.points_of(paths))
    post = Point(box.right, box.bottom + 1), Point(box.right, box.bottom + 2)
    yield Changed(Change.DEEPENED, (*paths, post), layout)
    lines = list(_lines_of(paths, layout))
    for line in lines:
        yield Changed(Change.LEFT_OUT, line.replaced_by(), layout, line.number)
    for change, tiles in (Change.SHORTER, -1), (Change.LONGER, 1):
        for line in lines:
            at_its_end = _lengthened(line.path, tiles)
            at_its_start = _lengthened(line.path[::-1], tiles)[::-1]
            yield Changed(change, line.replaced_by(at_its_end), layout, line.number)
            yield Changed(change, line.replaced_by(at_its_start), layout, line.number)


class _Line(NamedTuple):
    """One path of a scan, with those around it."""

    number: int
    before: Paths
    path: RockPath
    after: Paths

    def replaced_by(self, *others: RockPath) -> Paths:
        return (*self.before, *others, *self.after)


def _lines_of(paths: Paths, layout: Layout) -> Iterator[_Line]:
    for index, path in enumerate(paths):
        yield _Line(len(layout.title) + index + 1, paths[:index], path, paths[index + 1 :])


def _lengthened(path: RockPath, tiles: int) -> RockPath:
    """The path with its last segment so many tiles longer. A segment of no length is dropped."""
    *kept, corner, end = path
    length = abs(end.x - corner.x) + abs(end.y - corner.y)
    across = (end.x - corner.x) // length
    down = (end.y - corner.y) // length
    new_end = Point(end.x + across * tiles, end.y + down * tiles)
    if new_end == corner and kept:
        return (*kept, corner)
    return (*kept, corner, new_end)
