"""A set of tiles as one integer a row, so that millions can be compared at a stroke."""

from collections.abc import Iterable, Iterator, Mapping

from sandtui.core.geometry import Box, Point
from sandtui.core.spans import Spans


class Bitmap:
    """An immutable set of tiles. Bit n of a row is the tile n columns to the right of `left`."""

    def __init__(self, left: int = 0, rows: Iterable[tuple[int, int]] = ()) -> None:
        """Make a bitmap from `rows`, which are pairs of a y and its bits."""
        self.left = left
        self.rows = {y: bits for y, bits in rows if bits}

    @classmethod
    def of_tile(cls, tile: Point) -> "Bitmap":
        return cls(tile.x, [(tile.y, 1)])

    @classmethod
    def of_box(cls, box: Box) -> "Bitmap":
        return cls(box.left, ((y, ones(box.width)) for y in box.rows))

    @classmethod
    def of_spans(cls, rows: Mapping[int, Spans]) -> "Bitmap":
        left = min((row[0][0] for row in rows.values()), default=0)
        return cls(left, ((y, _bits(row, left)) for y, row in rows.items()))

    def row(self, y: int, left: int) -> int:
        """A row's bits, counted from another column. Tiles to the left of that are lost."""
        bits = self.rows.get(y, 0)
        shift = self.left - left
        return bits << shift if shift >= 0 else bits >> -shift

    def stretch(self, y: int, columns: range) -> int:
        """A row's bits within these columns, at the same cost however far off its tiles lie."""
        is_beyond = self.left >= columns.stop
        if is_beyond:
            return 0
        return self.row(y, columns.start) & ones(len(columns))

    def __or__(self, other: "Bitmap") -> "Bitmap":
        if not self.rows:
            return other
        if not other.rows:
            return self
        left = min(self.left, other.left)
        ys = self.rows.keys() | other.rows.keys()
        return Bitmap(left, ((y, self.row(y, left) | other.row(y, left)) for y in ys))

    def __and__(self, other: "Bitmap") -> "Bitmap":
        left = self.left
        return Bitmap(left, ((y, bits & other.row(y, left)) for y, bits in self.rows.items()))

    def __sub__(self, other: "Bitmap") -> "Bitmap":
        left = self.left
        return Bitmap(left, ((y, bits & ~other.row(y, left)) for y, bits in self.rows.items()))

    def __contains__(self, tile: Point) -> bool:
        return tile.x >= self.left and bool(self.row(tile.y, tile.x) & 1)

    def __len__(self) -> int:
        return sum(map(int.bit_count, self.rows.values()))

    def __iter__(self) -> Iterator[Point]:
        """The tiles in reading order."""
        for y in sorted(self.rows):
            for column in columns(self.rows[y]):
                yield Point(self.left + column, y)


def columns(bits: int) -> Iterator[int]:
    """The number of each bit that is set, lowest first."""
    while bits:
        lowest = bits & -bits  # Negating flips every bit above the lowest that is set.
        yield lowest.bit_length() - 1
        bits ^= lowest


def first_column(bits: int) -> int:
    """The number of the lowest bit that is set, of which there must be one."""
    lowest = bits & -bits
    return lowest.bit_length() - 1


def ones(count: int) -> int:
    """An integer with its lowest `count` bits set."""
    return (1 << count) - 1


def _bits(row: Spans, left: int) -> int:
    """A row of spans as bits, counted from column `left`."""
    bits = 0
    for first, last in row:
        # This is `ones`, written out because it runs for every span of a pile.
        span = (1 << (last - first + 1)) - 1
        bits |= span << (first - left)
    return bits
