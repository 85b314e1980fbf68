"""Reading traces: lines that are alike but for their numbers, two of which are a position."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise, permutations, takewhile
from typing import NamedTuple

from sandtui.check.compare.truth import Truth, Truths
from sandtui.core.geometry import Point
from sandtui.core.pour import pour, rests
from sandtui.core.scan import EXAMPLE, parse

_NUMBER = re.compile(r"(-?[0-9]{1,12})(?:\.[0-9]+)?")
_MOST_NUMBERS = 6  # On a line.
_MOST_SHAPES = 1000
_SAMPLE, _FEWEST_TO_TELL = 30, 9  # Grains.
_EXAMPLE_OPENING = list(islice(pour(parse(EXAMPLE)), 5))


class Trace(NamedTuple):
    xs: Sequence[int]
    ys: Sequence[int]
    line_numbers: Sequence[int]
    is_y_first: bool

    @property
    def grains(self) -> int:
        return len(self.line_numbers)

    @property
    def lines(self) -> range:
        return range(self.line_numbers[0], self.line_numbers[-1] + 1) if self.grains else range(0)

    def tiles(self) -> Iterator[Point]:
        return map(Point, self.xs, self.ys)

    def cut(self, start: int, stop: int) -> "Trace":
        kept = slice(start, stop)
        return Trace(self.xs[kept], self.ys[kept], self.line_numbers[kept], self.is_y_first)


NO_TRACE = Trace((), (), (), is_y_first=False)


class TraceReader:
    def __init__(self, truths: Truths) -> None:
        self._truths, self._truth = truths, truths[-1]  # A shorter pour starts in the same way.
        self._opening = list(islice(rests(self._truth.puzzle), _SAMPLE))

    def read(self, lines: Sequence[str]) -> list[Trace]:
        """The runs of positions in these lines, of the kind most like the pour."""
        traces = [self._positions(*table) for table in _tables(lines)]
        best = max(traces, key=self._merit, default=None)
        traces = [*self._apart(best)] if best and best.grains else []
        # Many solvers run the example as well.
        return [t for t in traces if self._agreed(t) or not _is_of_the_example(t)] or traces

    def starts_rightly(self, trace: Trace) -> bool:
        return next(trace.tiles()) in self._opening[:1]

    def is_a_pour(self, trace: Trace) -> bool:
        rearranged = (_is_rearranged(trace, truth) for truth in self._truths)
        return self._is_held_up(trace) and not any(rearranged)

    def _is_held_up(self, trace: Trace) -> bool:
        """Whether most of its first grains lie on something. Other lists of tiles do not."""
        tiles = list(islice(trace.tiles(), _SAMPLE))
        if self._agreed(trace) >= min(2, len(tiles)) or _is_of_the_example(trace):
            return True
        cave, deepest = self._truth.puzzle.cave, max(tile.y for tile in tiles)
        has_a_floor = deepest >= cave.box.bottom and len(tiles) > 1  # Not in "grid of 500 x 200".
        held = 0
        for grain, (x, y) in enumerate(tiles):
            below, earlier = Point(x, y + 1), tiles[:grain]
            is_on_a_floor = has_a_floor and y == deepest
            is_held = cave.has_rock(below) or below in earlier or is_on_a_floor
            held += is_held and not cave.has_rock(Point(x, y)) and (x, y) not in earlier
        return 2 * held > len(tiles)

    def _positions(self, lines: Sequence[int], numbers: Sequence[int]) -> Trace:
        """Find which two of each line's numbers are x and y."""
        width = len(numbers) // len(lines)

        def columns(pair: tuple[int, ...], rows: int) -> Trace:
            xs, ys = (numbers[start : rows * width : width] for start in pair)
            return Trace(xs, ys, lines[:rows], is_y_first=pair[0] > pair[1])

        def merit(pair: tuple[int, ...]) -> tuple[object, ...]:
            return *self._merit(self._trimmed(columns(pair, _SAMPLE))), pair[1] - pair[0] == 1, pair

        return self._trimmed(columns(max(permutations(range(width), 2), key=merit), len(lines)))

    def _merit(self, trace: Trace) -> tuple[int, bool, int]:
        if not trace.grains:
            return 0, False, 0
        return self._agreed(trace), self._is_held_up(trace), trace.grains

    def _agreed(self, trace: Trace) -> int:
        pairs = zip(trace.tiles(), self._opening, strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    def _trimmed(self, trace: Trace) -> Trace:
        """Leave off either end what no grain could reach, such as bounds or the two answers."""
        (source_x, source_y), bottom = self._truth.puzzle.source, self._truth.puzzle.bottom

        def is_in_reach(index: int) -> bool:
            x, y = trace.xs[index], trace.ys[index]
            return abs(x - source_x) <= y - source_y + 2 and y <= 2 * bottom - source_y

        indexes = range(trace.grains)
        start = next(filter(is_in_reach, indexes), trace.grains)
        return trace.cut(start, next(filter(is_in_reach, reversed(indexes[start:])), -1) + 1)

    def _apart(self, trace: Trace) -> Iterator[Trace]:
        """A solver that runs both parts starts again with the same first grains."""
        openings = {tuple(self._opening[:2]), tuple(islice(trace.tiles(), 2))}
        pairs = enumerate(pairwise(zip(trace.xs, trace.ys, strict=True)))
        starts = [n for n, pair in pairs if n > 1 and pair in openings and pair[0] != pair[1]]
        return (trace.cut(*grains) for grains in pairwise([0, *starts, trace.grains]))


def _is_rearranged(trace: Trace, truth: Truth) -> bool:
    """Whether it seems to be the right pile, but shifted, sorted, or in the order of a set."""
    tiles, right = [*islice(trace.tiles(), _SAMPLE)], [*islice(rests(truth.puzzle), _SAMPLE)]
    if trace.grains != truth.total or tiles == right or len(tiles) < _FEWEST_TO_TELL:
        return False
    if len({(a.x - b.x, a.y - b.y) for a, b in zip(tiles, right, strict=True)}) == 1:
        return True
    below = ((n, move.after(tile)) for n, tile in enumerate(tiles) for move in truth.puzzle.moves)
    unsupported = {n for n, tile in below if not (truth.is_solid(tile) or tile in tiles[:n])}
    is_bottom_up = all(upper <= lower for lower, upper in pairwise(trace.ys))
    is_no_pour = is_bottom_up or 3 * len(unsupported) > len(tiles)
    return is_no_pour and all(tile in truth.pile for tile in tiles)


def _is_of_the_example(trace: Trace) -> bool:
    return list(islice(trace.tiles(), len(_EXAMPLE_OPENING))) == _EXAMPLE_OPENING


def _tables(lines: Sequence[str]) -> Iterable[tuple[Sequence[int], Sequence[int]]]:
    """For each shape of line: where such lines stand, and all of their numbers in turn."""
    tables = defaultdict[str, tuple["array[int]", "array[int]"]](lambda: (array("i"), array("q")))
    for line_number, line in enumerate(lines, start=1):
        pieces = _NUMBER.split(line, _MOST_NUMBERS + 1)
        if 2 <= len(pieces) // 2 <= _MOST_NUMBERS:
            shape = "0".join(pieces[::2]).replace(" ", "").rstrip(",")
            if shape in tables or len(tables) < _MOST_SHAPES:
                where, numbers = tables[shape]
                where.append(line_number)
                numbers.extend(map(int, pieces[1::2]))
    return tables.values()
