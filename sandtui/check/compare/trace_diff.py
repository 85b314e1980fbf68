"""Finding the first grain that a trace gets wrong, and the decision at which it goes astray."""

from functools import cached_property
from itertools import zip_longest
from operator import eq
from typing import NamedTuple

from sandtui.check.compare.reading.traces import Trace
from sandtui.check.compare.truth import FaultPlace, Truth
from sandtui.check.diagnose import Claim
from sandtui.check.mistakes.faulty_run import FaultyRun
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point
from sandtui.core.pour import rests
from sandtui.core.rules import Move
from sandtui.core.timeline import Fall


class WrongTurn(NamedTuple):
    """The last tile from which the solver's grain could have gone on to where it lies."""

    tile: Point
    right: Move
    """The move that the rules make from there."""
    theirs: Move | None
    """The move that the solver must have made. None if its grain stopped there."""


class TraceDiff:
    """A trace held against one part's pour. It owns their first difference, and explains it."""

    right_grains: int
    """How many grains are right, before the first that is not."""
    expected: Point | None
    """Where the next grain rests by the rules. None if the pour is over."""
    got: Point | None
    """Where the trace has the next grain. None if the trace is over."""
    faults: int
    """How many grains there are from the first difference on, in the longer of the two."""

    def __init__(self, trace: Trace, truth: Truth) -> None:
        self.trace = trace
        self.truth = truth
        self.lines = trace.lines
        self.grains = trace.grains
        self.right_grains, self.expected, self.got = _first_difference(trace, truth)
        self.faults = max(self.grains, truth.total) - self.right_grains

    @property
    def differs_in_its_last_grain(self) -> bool:
        """Whether it only lacks that grain, or has one more: the lost one, or the source twice."""
        return self.faults == 1 and self.grains != self.truth.total

    @cached_property
    def place(self) -> FaultPlace:
        fall = self._fall
        if fall is None:
            moves = 0
        elif self.wrong_turn:
            moves = self.wrong_turn.tile.y - fall.top
        else:
            moves = fall.moves
        # A trace can hold any number at all, but the place to look at lies in the cave.
        cave = self.truth.box.grown(0, 1)
        tile = self.expected or cave.nearest(self.got or self.truth.puzzle.source)
        extra = _as_bitmap(self.got)
        missing = _as_bitmap(self.expected)
        return FaultPlace(tile, fall, moves, self._sand, extra, missing)

    @cached_property
    def wrong_turn(self) -> WrongTurn | None:
        """Where the first wrong grain left its true way. None if no way leads to where it lies."""
        fall = self._fall
        if fall is None or self.expected is None or self.got is None:
            return None
        if not self._is_free(self.got):
            return None
        blocked = self.truth.rock | self._sand
        leads_there = self.truth.leading_to(Bitmap.of_tile(self.got), blocked)
        for moves in reversed(range(fall.moves)):
            tile = fall.tile(moves)
            if tile in leads_there:
                right = Move(fall.tile(moves + 1).x - tile.x)
                return WrongTurn(tile, right, self.truth.first_move_into(leads_there, tile))
        return None

    @property
    def free_below(self) -> Point | None:
        """The tile that the first wrong grain should have gone on to, if it lies in the air."""
        if self.got is None or not self._is_free(self.got):
            return None
        for move in self.truth.puzzle.moves:
            below = move.after(self.got)
            if below not in self._sand and not self.truth.is_solid(below):
                return below
        return None

    def claims(self) -> list[Claim]:
        """What a known mistake would have to give, to print this trace."""
        return [Claim(self.truth.puzzle, self.grains, self._is_printed_by)]

    def _is_printed_by(self, run: FaultyRun) -> bool:
        return all(map(eq, run.rests(), self.trace.tiles()))

    @cached_property
    def _fall(self) -> Fall | None:
        """The true fall of the first wrong grain. None if the source is blocked by then."""
        if self.expected is None:
            return self.truth.lost
        return self.truth.first_to_fill(Bitmap.of_tile(self.expected))

    @cached_property
    def _sand(self) -> Bitmap:
        """The sand that is at rest when the first wrong grain falls."""
        return self.truth.pile_before(self._fall.columns) if self._fall else self.truth.pile

    def _is_free(self, tile: Point) -> bool:
        is_in_the_cave = self.truth.box.holds(tile) and tile.y < self.truth.puzzle.bottom
        return is_in_the_cave and tile not in self._sand and tile not in self.truth.rock


def _first_difference(trace: Trace, truth: Truth) -> tuple[int, Point | None, Point | None]:
    """How many grains agree, and then the next of the pour and the next of the trace."""
    pairs = zip_longest(rests(truth.puzzle), trace.tiles())
    for right_grains, (expected, got) in enumerate(pairs):
        if expected != got:
            return right_grains, expected, got
    return truth.total, None, None


def _as_bitmap(tile: Point | None) -> Bitmap:
    return Bitmap() if tile is None else Bitmap.of_tile(tile)
