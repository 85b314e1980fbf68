"""The rock that a scan describes."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple, NoReturn

from sandtui.core.geometry import Box, Point
from sandtui.core.spans import Span, covers, length, merged

Segment = tuple[int, int, int, int]
"""A straight line of rock as the scan gives it: from x1, y1 to x2, y2."""


class SkippedLine(NamedTuple):
    """A line of a scan that is no rock path, such as a title."""

    line: int
    text: str


class Cave:
    """An immutable cave. Make one only with `load` or `parse`. The same rock is an equal cave."""

    _line_of: dict[Segment, int]
    _skipped: tuple[SkippedLine, ...]

    def __init__(self, line_of: Mapping[Segment, int], skipped: Iterable[SkippedLine] = ()) -> None:
        """`line_of` gives each segment the number of the first scan line that drew it."""
        # Assignment is refused, so write to the instance's dictionary, as `cached_property` does.
        vars(self).update(_line_of=dict(line_of), _skipped=tuple(skipped))

    @property
    def skipped(self) -> tuple[SkippedLine, ...]:
        return self._skipped

    @cached_property
    def rock(self) -> frozenset[Point]:
        """Every tile that the scan draws. Part 2's floor is not among them."""
        return frozenset(
            Point(x, y)
            for y, spans in self.rows.items()
            for first, last in spans
            for x in range(first, last + 1)
        )

    @property
    def segments(self) -> Collection[Segment]:
        return self._line_of.keys()

    @cached_property
    def box(self) -> Box:
        """The smallest box around the rock, of which there must be some."""
        start_xs, start_ys, end_xs, end_ys = zip(*self.segments, strict=True)
        xs = {*start_xs, *end_xs}
        ys = {*start_ys, *end_ys}
        return Box(min(xs), min(ys), max(xs), max(ys))

    @cached_property
    def rows(self) -> Mapping[int, tuple[Span, ...]]:
        """The rock in each row that has any."""
        rows: defaultdict[int, list[Span]] = defaultdict(list)
        uprights = set()  # Scans draw most uprights twice, once in each direction.
        for x1, y1, x2, y2 in self.segments:
            if y1 == y2:
                rows[y1].append((x1, x2) if x1 < x2 else (x2, x1))
            else:
                uprights.add((x1, y1, y2) if y1 < y2 else (x1, y2, y1))
        for x, top, bottom in uprights:
            span = x, x
            for y in range(top, bottom + 1):
                rows[y].append(span)
        tidy = {y: tuple(merged(spans) if len(spans) > 1 else spans) for y, spans in rows.items()}
        return MappingProxyType(tidy)

    @cached_property
    def tiles(self) -> int:
        """How many tiles are rock."""
        return sum(map(length, self.rows.values()))

    def has_rock(self, tile: Point) -> bool:
        return covers(self.rows.get(tile.y, ()), tile.x)

    def drawn_by(self, tile: Point) -> tuple[int, Point, Point]:
        """The first scan line that drew a tile of rock, and the two ends of its segment."""
        x, y = tile
        return next(
            (line, Point(x1, y1), Point(x2, y2))
            for (x1, y1, x2, y2), line in self._line_of.items()
            if (x1 <= x <= x2 or x2 <= x <= x1) and (y1 <= y <= y2 or y2 <= y <= y1)
        )

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"cannot set {name!r}: a Cave is immutable")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"cannot delete {name!r}: a Cave is immutable")

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle and copy a cave without its cached values, since `rows` allows neither."""
        return Cave, (self._line_of, self._skipped)

    def __eq__(self, other: object) -> bool:
        return self.rows == other.rows if isinstance(other, Cave) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.tiles)

    def __repr__(self) -> str:
        if not self.segments:
            return "<Cave>"
        top_left, bottom_right = self.box.corners
        return f"<Cave with rock from {top_left} to {bottom_right}>"
