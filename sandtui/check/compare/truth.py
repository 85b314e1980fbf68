"""What the rules make of a puzzle, as bitmaps. Nothing is poured, so a vast cave is quick too.

This is the counter's argument again (see docs/architecture.md): by the time that a grain takes
some way, sand has filled all that can be reached from the moves that it passed by.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from sandtui.core.bitmap import Bitmap
from sandtui.core.count import ending_of
from sandtui.core.geometry import Point
from sandtui.core.grid import extent
from sandtui.core.limits import InputError
from sandtui.core.rules import PARTS, Puzzle
from sandtui.core.timeline import Fall, lost_fall


class Place(NamedTuple):
    """Where a solver's output departs from the truth, for the report and the debugger to show."""

    tile: Point
    fall: Fall | None
    """That of the earliest grain concerned, or else of the lost one, if there is one."""
    moves: int
    """The move of that grain at which things go wrong."""
    sand: Bitmap
    """The true sand that the solver's was held against."""
    extra: Bitmap
    missing: Bitmap


class Truth:
    """Raises `InputError` if the puzzle is past the limit for drawing."""

    def __init__(self, puzzle: Puzzle, rock: Bitmap | None = None) -> None:
        ending = ending_of(puzzle)
        self.puzzle, self.part, self.total = puzzle, puzzle.part, ending.grains
        self.box = extent(puzzle, ending).grown(3, 0)
        self.rock = rock or Bitmap.of_runs(puzzle.cave.rows)
        self.lost = lost_fall(puzzle, ending)

    @cached_property
    def pile(self) -> Bitmap:
        """All the sand, at the end."""
        if self.lost:
            return self.pile_before(self.lost.columns)
        return self._reached_from(Bitmap.of_tile(self.puzzle.source))

    def pile_before(self, way: Sequence[int]) -> Bitmap:
        """The sand at rest while a grain goes through these columns, and rests or is lost."""
        left, steps = min(way) - 1, [move.value for move in self.puzzle.moves]
        passed_by = []
        for y, (x, to) in enumerate(zip(way, [*way[1:], None], strict=True), self.puzzle.source.y):
            preferred = steps if to is None else steps[: steps.index(to - x)]
            passed_by.append((y + 1, sum(1 << x + step - left for step in preferred)))
        return self._reached_from(Bitmap(left, passed_by))

    def first_to_fill(self, tiles: Bitmap) -> Fall:
        """The fall of the earliest grain that rests on one of these tiles of the pile."""
        leads_there, tile = self.leading_to(tiles, self.rock), self.puzzle.source
        way = [tile.x]
        while onward := [t for move in self.puzzle.moves if (t := move.after(tile)) in leads_there]:
            tile = onward[0]
            way.append(tile.x)
        return Fall(len(self.pile_before(way)) + 1, self.puzzle.source.y, way)

    def leading_to(self, tiles: Bitmap, blocked: Bitmap) -> Bitmap:
        """The tiles from which some moves lead to one of these."""
        left, everywhere = self.box.left, (1 << self.box.width) - 1
        rows, row = [], 0
        for y in range(max(tiles.rows), self.puzzle.source.y - 1, -1):
            row = (_spread(row) & ~blocked.row(y, left) | tiles.row(y, left)) & everywhere
            rows.append((y, row))
        return Bitmap(left, rows)

    def is_solid(self, tile: Point) -> bool:
        return tile in self.rock or self.puzzle.is_floor(tile.y)

    def _reached_from(self, inlets: Bitmap) -> Bitmap:
        left, rows, row = self.box.left, [], 0
        for y in range(self.puzzle.source.y, self.puzzle.bottom):
            row = (_spread(row) | inlets.row(y, left)) & ~self.rock.row(y, left)
            rows.append((y, row))
        return Bitmap(left, rows)


Truths = Sequence[Truth]
"""Of the parts in order."""


def of_part(truths: Truths, part: int) -> Truth:
    return next(truth for truth in truths if truth.part == part)


def all_counts(truths: Truths) -> dict[int, int]:
    """A part that is too large to draw has no `Truth`, but may still be counted."""
    counts = {truth.part: truth.total for truth in truths}
    for part in set(PARTS) - counts.keys():
        with suppress(InputError):
            counts[part] = ending_of(truths[0].puzzle.as_part(part)).grains
    return counts


def _spread(row: int) -> int:
    """The columns that are one move from these."""
    return row | row << 1 | row >> 1
