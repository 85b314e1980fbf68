"""A set of tiles as one integer a row, so that millions can be compared at a stroke."""

from collections.abc import Iterable, Iterator, Mapping

from sandtui.core.geometry import Box, Point
from sandtui.core.runs import Runs


class Bitmap:
    """Bit n of a row is the tile n columns to the right of `left`."""

    def __init__(self, left: int = 0, rows: Iterable[tuple[int, int]] = ()) -> None:
        """`rows` are pairs of a y and its bits."""
        self.left = left
        self.rows = {y: bits for y, bits in rows if bits}

    @classmethod
    def of_tile(cls, tile: Point) -> "Bitmap":
        return cls(tile.x, [(tile.y, 1)])

    @classmethod
    def of_box(cls, box: Box) -> "Bitmap":
        return cls(box.left, ((y, (1 << box.width) - 1) for y in box.rows))

    @classmethod
    def of_runs(cls, rows: Mapping[int, Runs]) -> "Bitmap":
        left = min((row[0][0] for row in rows.values()), default=0)
        return cls(left, ((y, _bits(row, left)) for y, row in rows.items()))

    def row(self, y: int, left: int) -> int:
        """A row's bits, counted from another column. Tiles to the left of that are lost."""
        bits, shift = self.rows.get(y, 0), self.left - left
        return bits << shift if shift >= 0 else bits >> -shift

    def stretch(self, y: int, columns: range) -> int:
        """A row's bits within these columns, at the same cost however far off its tiles lie."""
        is_beyond = self.left >= columns.stop
        return 0 if is_beyond else self.row(y, columns.start) & (1 << len(columns)) - 1

    def __or__(self, other: "Bitmap") -> "Bitmap":
        if not (self.rows and other.rows):
            return self if self.rows else other
        left, ys = min(self.left, other.left), self.rows.keys() | other.rows.keys()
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
            yield from (Point(self.left + column, y) for column in columns(self.rows[y]))


def columns(bits: int) -> Iterator[int]:
    """The number of each bit that is set, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def _bits(row: Runs, left: int) -> int:
    return sum((2 << last - left) - (1 << first - left) for first, last in row)
