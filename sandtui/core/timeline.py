"""Any moment of a pour, as a lookup.

*Moment N* is when N grains rest and grain N+1 waits on the source. Each tile records the moment
from which it is filled, so the cave at moment N is the tiles numbered N or less, and any grain's
fall can be replayed from them. Going back needs no snapshots and no undo log.
"""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from sandtui.core.count import Ending, ending_of
from sandtui.core.geometry import Point
from sandtui.core.grid import Grid, extent
from sandtui.core.pour import settle
from sandtui.core.rules import Puzzle

SOLID = 0
"""The number on rock and floor, which are there from the first moment."""
EMPTY = 1_000_000_000
"""The number on a tile that no grain has filled so far."""

_BATCH = 4096  # The record grows in batches, so that what is derived from it can be cached.


class Material(StrEnum):
    """What a tile holds at some moment."""

    FREE = "free"
    SAND = "sand"
    ROCK = "rock"
    FLOOR = "floor"


class Fall(NamedTuple):
    """One grain's way from the source to where it rests or is lost. Each move is one row down."""

    grain: int
    top: int
    columns: Sequence[int]

    @property
    def moves(self) -> int:
        return len(self.columns) - 1

    @property
    def end(self) -> Point:
        return self.tile(self.moves)

    def tile(self, moves: int) -> Point:
        """Where the grain is after so many moves."""
        return Point(self.columns[moves], self.top + moves)

    def passes(self, tile: Point) -> bool:
        moves = tile.y - self.top
        return 0 <= moves <= self.moves and self.columns[moves] == tile.x


def lost_fall(puzzle: Puzzle, ending: Ending) -> Fall | None:
    """The fall of the grain that ends the pour in the abyss, if one does."""
    return Fall(ending.grains + 1, puzzle.source.y, ending.escape) if ending.escape else None


class Timeline:
    """A pour that is recorded from the generator as far as it is asked about.

    It owns the generator, the number on each tile, each grain's resting place, and the fall that
    was last replayed. Which moment is on show is for others to keep.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.ending = ending_of(puzzle)
        self.total = self.ending.grains
        self.lost = lost_fall(puzzle, self.ending)
        self.box = extent(puzzle, self.ending)
        grid = Grid(puzzle, self.box)
        self._grid_box = grid.box
        self._pour = settle(grid)
        self._rests = array("i")
        self._numbers = array("i", [EMPTY]) * (self._grid_box.width * self._grid_box.height)
        # Until one is replayed, a stand-in: no grain is number 0, and every fall starts so.
        self._last_fall = Fall(0, puzzle.source.y, [puzzle.source.x])
        for y, row in puzzle.cave.rows.items():
            for first, last in row:
                self._make_solid(y, first, last)
        if puzzle.has_floor:
            self._make_solid(puzzle.bottom, self._grid_box.left, self._grid_box.right)

    @property
    def recorded(self) -> int:
        return len(self._rests)

    @property
    def last_grain(self) -> int:
        """The number of the lost grain, or else of the last that rests. 0 if none can enter."""
        return self.lost.grain if self.lost else self.total

    def moment(self, at: int | None) -> int:
        """Moment `at`, or the last if that is None or past the end."""
        return self.total if at is None else min(at, self.total)

    def record(self, moment: int) -> None:
        """Pour until the record reaches this moment, or the last."""
        while len(self._rests) < min(moment, self.total):
            numbers = self._numbers
            batch = array("i", islice(self._pour, _BATCH))
            if not batch:
                raise RuntimeError(f"{self.recorded} grains were poured, but {self.total} counted")
            for grain, offset in enumerate(batch, start=self.recorded + 1):
                numbers[offset] = grain
            self._rests += batch

    def rest(self, grain: int) -> Point:
        """The tile on which a grain comes to rest."""
        self.record(grain)
        return self._grid_box.tile(self._rests[grain - 1])

    def outermost(self, grains: range) -> list[int]:
        """Of these grains, the two that rest furthest to the left and to the right."""
        self.record(grains.stop - 1)
        width = self._grid_box.width
        xs = [offset % width for offset in self._rests[grains.start - 1 : grains.stop - 1]]
        if not xs:
            return []
        leftmost = grains[xs.index(min(xs))]
        rightmost = grains[xs.index(max(xs))]
        return [leftmost, rightmost]

    def row(self, y: int, left: int, right: int) -> Sequence[int]:
        """The numbers recorded so far on a stretch of a row, which may lie anywhere."""
        box = self._grid_box
        outside = array("i", [SOLID if self.puzzle.is_floor(y) else EMPTY])
        first = max(left, box.left)
        last = min(right, box.right)
        if first > last or not box.top <= y <= box.bottom:
            return outside * (right - left + 1)
        start = box.offset(first, y)
        inside = self._numbers[start : start + last - first + 1]
        return outside * (first - left) + inside + outside * (right - last)

    def number(self, tile: Point) -> int:
        """The number recorded so far on a tile: `SOLID`, a grain's, or `EMPTY`."""
        if self._grid_box.holds(tile):
            return self._numbers[self._grid_box.offset(*tile)]
        return SOLID if self.puzzle.is_floor(tile.y) else EMPTY

    def material(self, tile: Point, moment: int) -> Material:
        self.record(moment)
        number = self.number(tile)
        if number == SOLID:
            return Material.FLOOR if self.puzzle.is_floor(tile.y) else Material.ROCK
        return Material.SAND if number <= moment else Material.FREE

    def fall(self, grain: int) -> Fall | None:
        """A grain's fall. After the last that rests comes the lost one, or none."""
        if grain > self.total:
            return self.lost
        if grain != self._last_fall.grain:
            self._last_fall = self._replay(grain)
        return self._last_fall

    def first_to_enter(self, tile: Point, grains: range) -> int | None:
        """The first of these grains whose fall passes through a tile."""
        self.record(grains.stop - 1)

        # The grains that enter a tile have consecutive numbers, and the last of them fills it.
        def is_late_enough(grain: int) -> bool:
            fall = self.fall(grain)
            return self.number(tile) < grain or fall is None or fall.passes(tile)

        if not grains or not is_late_enough(grains[-1]):
            return None
        was_filled_before = self.number(tile) < grains[0]
        if was_filled_before:
            return None
        grain = grains[bisect_left(grains, True, key=is_late_enough)]
        return grain if grain <= self.last_grain else None

    def _replay(self, grain: int) -> Fall:
        """Find a grain's fall from the record. To it, a tile is free unless numbered lower."""
        self.record(grain)
        numbers = self._numbers
        width = self._grid_box.width
        known = self._last_fall
        shared = self._tiles_shared(known, grain)
        columns = list(known.columns[:shared])
        offset = self._grid_box.offset(*known.tile(shared - 1))
        steps = [move.value for move in self.puzzle.moves]
        while numbers[offset] != grain:
            for step in steps:
                if numbers[offset + width + step] >= grain:
                    offset += width + step
                    columns.append(columns[-1] + step)
                    break
        return Fall(grain, known.top, columns)

    def _tiles_shared(self, known: Fall, grain: int) -> int:
        """How many tiles at the start of a known fall are sure to be on another grain's way too.

        A later grain follows it for as long as its tiles are free. Any grain shares the source.
        """
        if grain <= known.grain:
            return 1

        def is_filled(moves: int) -> bool:
            return self.number(known.tile(moves)) < grain

        return bisect_left(range(known.moves + 1), True, key=is_filled)

    def _make_solid(self, y: int, first: int, last: int) -> None:
        start = self._grid_box.offset(first, y)
        tiles = last - first + 1
        self._numbers[start : start + tiles] = array("i", [SOLID]) * tiles
