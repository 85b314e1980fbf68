"""Laying a picture over the cave by its rock, which may itself be partly wrong.

An *origin* is the tile that the picture's first character would lie on.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point

_MOST_ORIGINS = 1000  # Enough for a real cave, and a bound on the work for a vast one.
_GOOD_LIKENESS = 0.6  # Where a picture has extra rock, a clear majority of the rock must agree.
_NARROWEST_FLOOR = 3  # It holds at least the smallest pile.
_MOST_BARS = 20  # A floor is among the last, but one that is too high has ledges under it.


class Fit(NamedTuple):
    """How well the rock agrees when the picture's first character is on `origin`."""

    origin: Point
    shared: int
    """How many tiles are rock in both the picture and the scan."""
    extra: int
    """How many are rock only in the picture, apart from its floor."""
    missing: int
    """How many of those that the picture covers are rock only in the scan."""
    floor: Bitmap
    """The tiles that are drawn as a floor. Empty if there is none."""

    @property
    def likeness(self) -> float:
        """The share of all the rock on which the picture and the scan agree."""
        return self.shared / max(self.shared + self.extra + self.missing, 1)

    @property
    def is_plausible(self) -> bool:
        # Faulty solvers often draw too little rock, but they hardly invent any.
        return not self.extra or self.likeness >= _GOOD_LIKENESS

    @property
    def rank(self) -> tuple[int, float]:
        """A key by which the better of two fits is the greater."""
        return self.shared, self.likeness


class DrawnRock(NamedTuple):
    """The rock in a picture, as bits from its left edge, and the width of each row."""

    rows: tuple[int, ...]
    widths: tuple[int, ...]
    size: int
    bars: tuple[int, ...]
    """The indexes of the last rows that have enough rock for a floor."""

    @classmethod
    def of(cls, rows: Sequence[int], widths: Sequence[int]) -> "DrawnRock":
        bars = [index for index, row in enumerate(rows) if row.bit_count() >= _NARROWEST_FLOOR]
        size = sum(map(int.bit_count, rows))
        return cls(tuple(rows), tuple(widths), size, tuple(bars[-_MOST_BARS:]))


class Placer:
    """Owns the rock of one cave, and finds where pictures lie on it."""

    def __init__(self, rock: Bitmap, source_y: int) -> None:
        self._rock = rock
        self.size = len(rock)
        self.top = min(rock.rows, default=0)
        self.bottom = max(rock.rows, default=0)
        self.sky = self.top - source_y  # The rows above the rock.
        self.by_rock = lru_cache(self._by_rock)  # A pour's frames have the same rock.

    def _by_rock(self, drawn: DrawnRock) -> Fit | None:
        """The one best place for a picture that shows over half of the rock. Otherwise None."""
        half = self.size // 2
        if drawn.size <= half:
            return None
        first = next(iter(Bitmap(0, enumerate(drawn.rows))))
        fits = []
        for real in islice(self._rock, min(half + 1, _MOST_ORIGINS)):
            fit = self.fit(drawn, Point(real.x - first.x, real.y - first.y))
            if fit.is_plausible and fit.shared == self.size:
                return fit
            if fit.is_plausible and fit.shared > half:
                fits.append(fit)
        best_rank = max((fit.rank for fit in fits), default=None)
        best = [fit for fit in fits if fit.rank == best_rank]
        return best[0] if len(best) == 1 else None

    def fit(self, drawn: DrawnRock, origin: Point) -> Fit:
        left, top = origin
        shared = missing = 0
        for y in range(max(top, self.top), min(top + len(drawn.rows), self.bottom + 1)):
            row = drawn.rows[y - top]
            rock = self._rock.stretch(y, range(left, left + drawn.widths[y - top]))
            shared += (rock & row).bit_count()
            missing += (rock & ~row).bit_count()
        floor = self._floor(drawn, origin)
        extra = drawn.size - shared - len(floor)
        return Fit(origin, shared, extra, missing, floor)

    def _floor(self, drawn: DrawnRock, origin: Point) -> Bitmap:
        """The bars below the rock. A floor that cuts through the rock is known by its width."""
        left, top = origin
        bars = Bitmap(left, ((top + index, drawn.rows[index]) for index in drawn.bars))
        below_the_rock = [(y, bar) for y, bar in bars.rows.items() if y > self.bottom]
        if below_the_rock:
            return Bitmap(left, below_the_rock)
        for y, bar in (bars - self._rock).rows.items():
            if y >= self.top and bar.bit_count() > drawn.widths[y - top] / 2:
                return Bitmap(left, [(y, bar)])
        return Bitmap()
