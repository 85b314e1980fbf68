"""From a block of lines to grids, which have one character for each tile.

A digit may be a tile or a row's number, and a `#` may be rock or a border. Each way is tried, and
the cave's rock decides.
"""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from math import gcd
from string import digits

from sandtui.check.compare.reading.blocks import without_first_number
from sandtui.core.bitmap import Bitmap, ones
from sandtui.core.geometry import Point

_SEPARATORS_AS_SPACES = str.maketrans(dict.fromkeys("[](),'\"\t", " "))
_SIDES = frozenset("#|│┃║")


class Grid:
    """The rows of a picture, and where each symbol stands in them. It knows nothing of the cave."""

    def __init__(self, rows: Sequence[str], first_line: int) -> None:
        self.rows = rows
        self.lines = range(first_line, first_line + len(rows))
        self.symbols = set("".join(rows))
        # With dots and spaces, the dots may be sand.
        with_spaces = sum(" " in row for row in rows)
        enough_spaces = sum(map(bool, rows)) / 2 if "." in self.symbols else 0
        self.spaces_are_air = with_spaces > enough_spaces
        self.widths = [len(row) for row in rows]
        if self.spaces_are_air:  # Then so were any trailing spaces.
            self.widths = [max(self.widths)] * len(rows)

    def cut(self, start: int, stop: int) -> "Grid":
        """The rows from `start` up to `stop`, as in a slice."""
        return Grid(self.rows[start:stop], self.lines[start])

    def among(self, symbols: str) -> str:
        """Those of `symbols` that the grid has."""
        return "".join(symbol for symbol in symbols if symbol in self.symbols)

    def bits(self, symbols: str) -> list[int]:
        """For each row, a number in which bit n is set if column n has one of these symbols."""
        to_binary = {ord(symbol): "1" if symbol in symbols else "0" for symbol in self.symbols}
        bits_of = {}
        for row in set(self.rows):
            lowest_bit_last = row[::-1].translate(to_binary)
            bits_of[row] = int(lowest_bit_last or "0", 2)
        return [bits_of[row] for row in self.rows]

    def tiles(self, symbols: str, origin: Point) -> Bitmap:
        """The tiles under these symbols, when the grid's first character is on `origin`."""
        rows = self.bits(symbols) if symbols else []
        return Bitmap(origin.x, enumerate(rows, start=origin.y))

    def all_tiles(self, origin: Point) -> Bitmap:
        """The tiles that the grid covers, when its first character is on `origin`."""
        rows = map(ones, self.widths)
        return Bitmap(origin.x, enumerate(rows, start=origin.y))


def grids_in(lines: Sequence[str], first_line: int) -> Iterator[Grid]:
    """The ways to read a block, likeliest first."""
    for unnumbered in _ways_without_row_numbers(lines):
        rows = _without_spacing(unnumbered)
        yield Grid(rows, first_line)
        ends = {end for row in rows if row for end in (row[0], row[-1])}
        if len(ends) == 1 and ends <= _SIDES:
            top, *others = [row[1:-1] for row in rows]
            is_a_lid = not top.strip("#")
            yield Grid(_without_spacing(["" if is_a_lid else top, *others]), first_line)


def _ways_without_row_numbers(lines: Sequence[str]) -> Iterator[Sequence[str]]:
    """The lines as they stand, and then without any numbers at their ends.

    A number on the left may be padded to one width, or push its row along as it grows. The way
    that leaves the rows more alike in length comes first.
    """
    yield lines
    pushed = [without_first_number(line) for line in lines]
    padded = [row.rjust(len(line)) for row, line in zip(pushed, lines, strict=True)]
    for rows in sorted([padded, pushed], key=_different_lengths):
        unnumbered = [row.rstrip(digits) for row in rows]
        if unnumbered != list(lines):
            yield unnumbered


def _different_lengths(rows: Sequence[str]) -> int:
    return len({len(row) for row in rows if row})


def _without_spacing(lines: Sequence[str]) -> list[str]:
    """Take off an indent, separators and trailing spaces. None of them is surely air."""
    rows = [line.translate(_SEPARATORS_AS_SPACES) for line in lines]
    columns = zip_longest(*set(rows), fillvalue=" ")
    inked = (x for x, column in enumerate(columns) if set(column) != {" "})
    first = next(inked, 0)
    stride = 0
    for x in inked:
        stride = gcd(stride, x - first)
        if stride == 1:
            break
    step = max(stride, 1)  # A single column has no stride.
    return [row[first::step].rstrip() for row in rows]
