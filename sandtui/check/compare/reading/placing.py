"""Laying a picture over the cave by its rock, which may itself be partly wrong."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from itertools import islice
from operator import and_
from typing import NamedTuple

from sandtui.core.bitmap import Bitmap, columns
from sandtui.core.geometry import Point

_VOTES = 30_000  # For each kind of corner: enough for a real cave, and a bound for a vast one.
_MOST_CORNERS = 5_000
_SHORTLIST = 20
_GOOD_LIKENESS = 0.6


Votes = Counter[tuple[int, int]]


class Fit(NamedTuple):
    """How well the rock agrees when the picture's first character is on `origin`."""

    origin: Point
    shared: int
    extra: int
    missing: int
    border: Bitmap
    """Rock that is not the scan's, but no mistake: walls, a lid, and perhaps a floor."""
    floor_y: int | None

    @property
    def likeness(self) -> float:
        rock = self.shared + self.extra + self.missing
        return self.shared / rock if rock else 1

    @property
    def is_plausible(self) -> bool:
        # Faulty solvers often draw too little rock, but they hardly invent any.
        return not self.extra or self.likeness >= _GOOD_LIKENESS


class DrawnRock:
    """The rock in a picture, as bits from its left edge."""

    def __init__(self, rows: Sequence[int], widths: Sequence[int]) -> None:
        self.rows, self._widths = rows, widths
        self._tiles = sum(map(int.bit_count, rows))
        self._full_columns = reduce(and_, rows) if len(rows) > 2 else 0
        bars = [index for index, row in enumerate(rows) if _is_one_run(row) and row.bit_count() > 2]
        self._bars = sorted({*bars[:1], *bars[-12:]})

    def fit(self, real: "Target", origin: Point) -> Fit:
        left, top = origin
        shared = missing = 0
        for y in range(max(top, real.top), min(top + len(self.rows), real.bottom + 1)):
            rock = real.tiles.stretch(y, range(left, left + self._widths[y - top]))
            shared += (rock & self.rows[y - top]).bit_count()
            missing += (rock & ~self.rows[y - top]).bit_count()

        walls = self._full_columns & ~real.span.row(0, left)
        border = dict.fromkeys(range(top, top + len(self.rows)), walls) if walls else {}
        bars = {top + n: self.rows[n] & ~real.tiles.row(top + n, left) for n in self._bars}
        border |= {y: bar for y, bar in bars.items() if not real.roof <= y <= real.bottom}
        # A floor that lies too high cuts through the rock, and is most of its row.
        floors = [
            y
            for y, bar in bars.items()
            if y >= real.top and 2 * bar.bit_count() > max(self._widths[y - top], 4)
        ] or [y for y in bars if y > real.bottom]
        floor_y = min((y for y in floors if y > real.bottom), default=max(floors, default=None))
        if floor_y is not None:
            border[floor_y] = bars[floor_y]
        excused = Bitmap(left, border.items())
        return Fit(origin, shared, self._tiles - shared - len(excused), missing, excused, floor_y)


class Target:
    """Tiles of the cave that a picture can be lined up with."""

    def __init__(self, tiles: Bitmap, source_y: int = 0) -> None:
        self.tiles, self.size = tiles, len(tiles)
        self.top, self.bottom = min(tiles.rows, default=0), max(tiles.rows, default=0)
        self.roof = min(self.top, source_y)
        width = max(map(int.bit_length, tiles.rows.values()), default=0)
        self.span = Bitmap(tiles.left, [(0, (1 << width) - 1)])

    def by_first_tile(self, drawn: Sequence[int]) -> list[Point]:
        """The origin that is right if the picture shows all of the tiles, and no others."""
        pairs = zip(self.tiles, Bitmap(0, enumerate(drawn)), strict=False)
        return [Point(real.x - x, real.y - y) for real, (x, y) in islice(pairs, 1)]

    def votes(self, drawn: Sequence[int]) -> Votes:
        """Each corner of a drawn shape votes for the places that put it on a real one."""
        votes = Votes()
        kinds = zip(self._corners, _corners(Bitmap(0, enumerate(drawn))), strict=True)
        for real, pictured in kinds:
            for x, y in pictured[:: len(pictured) * len(real) // _VOTES + 1]:
                votes.update((real_x - x, real_y - y) for real_x, real_y in real)
        return votes

    @cached_property
    def _corners(self) -> list[list[Point]]:
        return _corners(self.tiles)


def shortlist(votes: Votes, top: int | None = None) -> list[Point]:
    """The likeliest origins, and the likeliest in one row."""
    in_row = Votes({origin: count for origin, count in votes.items() if origin[1] == top})
    return [Point(*c) for c, _ in [*votes.most_common(_SHORTLIST), *in_row.most_common(3)]]


def _corners(shape: Bitmap) -> list[list[Point]]:
    """The top left corners of a shape, its top right ones, and the two kinds at the bottom."""

    def corners(beside: int, over: int) -> Iterator[Point]:
        for y, row in shape.rows.items():
            ends = row & ~(row << 1 if beside < 0 else row >> 1)
            for column in columns(ends & ~shape.rows.get(y + over, 0)):
                yield Point(shape.left + column, y)

    kinds = (corners(beside, over) for over in (-1, 1) for beside in (-1, 1))
    return [list(islice(kind, _MOST_CORNERS)) for kind in kinds]


def _is_one_run(bits: int) -> bool:
    return (bits & ~(bits << 1)).bit_count() == 1
