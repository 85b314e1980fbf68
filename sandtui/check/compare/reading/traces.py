"""Reading traces: lines that are alike but for their numbers, two of which are a position.

1. Lines of one shape make a table, with a column for each of their numbers.
2. Of all the tables, the two columns that start most like the pour are x and y.
3. A trace that starts again is two traces. One of the example is passed over, if there is another.
4. One line is no trace, and nor are positions that mostly hang in the air.
"""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice, pairwise, permutations
from typing import NamedTuple

from sandtui.check.compare.truth import Truth
from sandtui.core.geometry import Point
from sandtui.core.pour import pour, rests
from sandtui.core.scan import EXAMPLE, parse

_NUMBER = re.compile(r"(-?[0-9]{1,12})(?:\.[0-9]+)?")  # Decimals, as in `500.0`, are dropped.
_MOST_NUMBERS = 6  # On a line. Every pair of them is tried as x and y.
_MOST_SHAPES = 1000  # A bound on memory, for an output in which every line is different.
_SHORTEST_TRACE = 2
_SAMPLE = 30  # So many grains at its start show what a list of positions is.
_SLACK = 2  # Columns by which a wrong grain may miss the triangle under the source.
_EXAMPLE_OPENING = list(islice(pour(parse(EXAMPLE)), 5))


class Trace(NamedTuple):
    """Where a solver says that each grain rests, and on which line it says so.

    The coordinates are kept apart, in arrays, since there may be millions.
    """

    xs: Sequence[int]
    ys: Sequence[int]
    line_numbers: Sequence[int]
    is_y_first: bool

    @property
    def grains(self) -> int:
        return len(self.line_numbers)

    @property
    def lines(self) -> range:
        """All the lines from its first to its last, with any other text between."""
        return range(self.line_numbers[0], self.line_numbers[-1] + 1)

    def tiles(self) -> Iterator[Point]:
        return map(Point, self.xs, self.ys)

    def first_tiles(self, how_many: int) -> list[Point]:
        return list(islice(self.tiles(), how_many))

    def cut(self, start: int, stop: int) -> "Trace":
        """The grains from `start` up to `stop`, as in a slice."""
        kept = slice(start, stop)
        return Trace(self.xs[kept], self.ys[kept], self.line_numbers[kept], self.is_y_first)


class _Table(NamedTuple):
    """The lines of one shape."""

    line_numbers: "array[int]"
    numbers: "array[int]"
    """All their numbers, line after line."""


class TraceReader:
    """Reads lines as traces of one cave. It owns the true pour's first grains, to know them by."""

    def __init__(self, truth: Truth) -> None:
        """`truth` is of the longest pour in question. A shorter one starts in the same way."""
        self._truth = truth
        self._puzzle = truth.puzzle

    @cached_property
    def _opening(self) -> list[Point]:
        return list(islice(rests(self._puzzle), _SAMPLE))

    def read(self, lines: Sequence[str]) -> list[Trace]:
        """The runs of positions in these lines, of the shape that is most like the pour."""
        likeliest = max(_ways_to_read(lines), key=self._likeness, default=None)
        if likeliest is None:
            return []
        traces = self._split_at_restarts(self._trimmed(likeliest))
        of_this_cave = [
            trace for trace in traces if self._right_grains(trace) or not _is_of_the_example(trace)
        ]
        traces = of_this_cave or traces
        return traces if all(map(self._is_held_up, traces)) else []

    def starts_rightly(self, trace: Trace) -> bool:
        return self._right_grains(trace) > 0

    def _likeness(self, trace: Trace) -> tuple[int, bool, int, int]:
        """A key by which the trace that starts more like the pour is the greater."""
        sample = self._trimmed(trace.cut(0, _SAMPLE))
        return self._right_grains(sample), self._is_held_up(sample), sample.grains, trace.grains

    def _right_grains(self, trace: Trace) -> int:
        """How many grains are right before the first wrong one, counting only the sample."""
        right = 0
        for tile, expected in zip(trace.tiles(), self._opening, strict=False):
            if tile != expected:
                break
            right += 1
        return right

    def _is_held_up(self, trace: Trace) -> bool:
        """Whether most of a trace's first grains lie on something. Other lists of tiles do not."""
        tiles = trace.first_tiles(_SAMPLE)
        if len(tiles) < _SHORTEST_TRACE:
            return False
        if self._right_grains(trace) >= _SHORTEST_TRACE or _is_of_the_example(trace):
            return True
        earlier: set[Point] = set()

        def is_taken(tile: Point) -> bool:
            return tile in earlier or self._truth.is_solid(tile)

        held = 0
        for tile in tiles:
            if is_taken(Point(tile.x, tile.y + 1)) and not is_taken(tile):
                held += 1
            earlier.add(tile)
        return held > len(tiles) / 2

    def _trimmed(self, trace: Trace) -> Trace:
        """Leave off either end what no grain could reach, such as bounds or the two answers."""
        source = self._puzzle.source
        twice_as_deep = 2 * self._puzzle.bottom - source.y  # A faulty solver's floor may lie low.

        def is_in_reach(index: int) -> bool:
            sideways = abs(trace.xs[index] - source.x)
            y = trace.ys[index]
            return sideways <= y - source.y + _SLACK and y <= twice_as_deep

        indexes = range(trace.grains)
        first = next(filter(is_in_reach, indexes), None)
        if first is None:
            return trace.cut(0, 0)
        last = next(filter(is_in_reach, reversed(indexes)))
        return trace.cut(first, last + 1)

    def _split_at_restarts(self, trace: Trace) -> list[Trace]:
        """Cut a trace wherever the first two grains come again, as when both parts are run."""
        openings = {tuple(self._opening[:2]), tuple(trace.first_tiles(2))}
        tiles = zip(trace.xs, trace.ys, strict=True)  # Plain pairs are quicker to make than points.
        starts = [0]
        for index, pair in enumerate(pairwise(tiles)):
            is_again = index > 1 and pair in openings
            if is_again and pair[0] != pair[1]:  # One tile over and over is no new start.
                starts.append(index)
        return [trace.cut(start, stop) for start, stop in pairwise([*starts, trace.grains])]


def _ways_to_read(lines: Sequence[str]) -> Iterator[Trace]:
    """Each two columns of each table, as x and y.

    The likeliest come first: x is just before y, and late in the line, after a grain's number.
    """
    for line_numbers, numbers in _tables(lines):
        width = len(numbers) // len(line_numbers)
        columns = [numbers[first::width] for first in range(width)]
        pairs = permutations(reversed(range(width)), 2)
        for x, y in sorted(pairs, key=lambda pair: pair[1] != pair[0] + 1):
            yield Trace(columns[x], columns[y], line_numbers, is_y_first=y < x)


def _tables(lines: Sequence[str]) -> Iterable[_Table]:
    """A table for each shape of line that has a few numbers. Spacing makes no difference."""
    tables: dict[str, _Table] = {}
    for line_number, line in enumerate(lines, start=1):
        pieces = _NUMBER.split(line, _MOST_NUMBERS + 1)  # Text and numbers, in turn.
        how_many = len(pieces) // 2
        if not 2 <= how_many <= _MOST_NUMBERS:
            continue
        texts = pieces[::2]
        numbers = pieces[1::2]
        shape = "0".join(texts).replace(" ", "").rstrip(",")  # A list's last line has no comma.
        if shape not in tables:
            if len(tables) == _MOST_SHAPES:
                continue
            tables[shape] = _Table(array("i"), array("q"))
        table = tables[shape]
        table.line_numbers.append(line_number)
        table.numbers.extend(map(int, numbers))
    return tables.values()


def _is_of_the_example(trace: Trace) -> bool:
    return trace.first_tiles(len(_EXAMPLE_OPENING)) == _EXAMPLE_OPENING
