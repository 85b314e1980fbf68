"""What the rules make of a puzzle, as bitmaps. Nothing is poured, so a vast cave is quick too.

This is the counter's argument again (see docs/architecture.md): by the time that a grain takes
some way, sand has filled all that can be reached from the moves that it passed by.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from sandtui.core.bitmap import Bitmap, ones
from sandtui.core.count import ending_of
from sandtui.core.geometry import Point
from sandtui.core.grid import extent
from sandtui.core.rules import Move, Puzzle
from sandtui.core.timeline import Fall, lost_fall

_MARGIN = 3  # Columns on each side of the cave, in which a wrong grain can still be explained.


class FaultPlace(NamedTuple):
    """Where a solver's output departs from the truth, for the report and the debugger to show."""

    tile: Point
    fall: Fall | None
    """The true fall of the earliest grain concerned, or else of the lost one, if there is one."""
    moves: int
    """The move of that grain at which things go wrong."""
    sand: Bitmap
    """The true sand that the solver's was held against."""
    extra: Bitmap
    """The tiles that only the solver has."""
    missing: Bitmap
    """The tiles that the solver lacks."""


class Truth:
    """How one part truly ends. It owns the rock and the pile that outputs are held against."""

    def __init__(self, puzzle: Puzzle, rock: Bitmap | None = None) -> None:
        """Raises `InputError` if the puzzle is past the limit for drawing.

        `rock` saves work, if the other part has made that bitmap already.
        """
        ending = ending_of(puzzle)
        self.puzzle = puzzle
        self.part = puzzle.part
        self.total = ending.grains
        self.box = extent(puzzle, ending).grown(_MARGIN, 0)
        self.rock = rock or Bitmap.of_spans(puzzle.cave.rows)
        self.lost = lost_fall(puzzle, ending)

    @cached_property
    def pile(self) -> Bitmap:
        """All the sand, at the end."""
        if self.lost:
            return self.pile_before(self.lost.columns)
        return self._reached_from(Bitmap.of_tile(self.puzzle.source))

    def pile_before(self, way: Sequence[int]) -> Bitmap:
        """The sand at rest while a grain goes through these columns, and rests or is lost."""
        left = min(way) - 1
        steps = [move.value for move in self.puzzle.moves]

        def as_bits(x: int, steps_from_there: Sequence[int]) -> int:
            return sum(1 << (x + step - left) for step in steps_from_there)

        passed_by = []
        for x, next_x in pairwise(way):
            preferred = steps[: steps.index(next_x - x)]
            passed_by.append(as_bits(x, preferred))
        passed_by.append(as_bits(way[-1], steps))  # At its end, the grain takes no move at all.
        inlets = Bitmap(left, enumerate(passed_by, start=self.puzzle.source.y + 1))
        return self._reached_from(inlets)

    def first_to_fill(self, tiles: Bitmap) -> Fall:
        """The fall of the earliest grain that rests on one of these tiles of the pile."""
        leads_there = self.leading_to(tiles, blocked=self.rock)
        way = []
        tile: Point | None = self.puzzle.source
        while tile is not None:
            way.append(tile.x)
            move = self.first_move_into(leads_there, tile)
            tile = move.after(tile) if move else None
        grain = len(self.pile_before(way)) + 1
        return Fall(grain, self.puzzle.source.y, way)

    def first_move_into(self, tiles: Bitmap, start: Point) -> Move | None:
        """The move that the rules prefer, of those from `start` that end on one of these tiles."""
        return next((move for move in self.puzzle.moves if move.after(start) in tiles), None)

    def leading_to(self, tiles: Bitmap, blocked: Bitmap) -> Bitmap:
        """These tiles, and all from which some moves lead to one without entering `blocked`."""
        left = self.box.left
        in_the_box = ones(self.box.width)
        rows = []
        row = 0
        for y in reversed(range(self.puzzle.source.y, max(tiles.rows) + 1)):
            one_move_above = _spread(row) & ~blocked.row(y, left)
            row = (one_move_above | tiles.row(y, left)) & in_the_box
            rows.append((y, row))
        return Bitmap(left, rows)

    def is_solid(self, tile: Point) -> bool:
        """Whether a tile is rock or floor."""
        return tile in self.rock or self.puzzle.is_floor(tile.y)

    def _reached_from(self, inlets: Bitmap) -> Bitmap:
        """The tiles that sand fills, if it enters at these and flows down around the rock."""
        left = self.box.left
        rows = []
        row = 0
        for y in range(self.puzzle.source.y, self.puzzle.bottom):
            entered = _spread(row) | inlets.row(y, left)
            row = entered & ~self.rock.row(y, left)
            rows.append((y, row))
        return Bitmap(left, rows)


def _spread(row: int) -> int:
    """The columns that are one move from those in a row of bits: each, and its neighbours."""
    return row | (row << 1) | (row >> 1)


Truths = Sequence[Truth]
"""The truth of each part, in order. There is only one if the other part is past a limit."""


def of_part(truths: Truths, part: int) -> Truth:
    return next(truth for truth in truths if truth.part == part)
