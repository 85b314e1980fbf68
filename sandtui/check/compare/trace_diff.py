"""Finding the first grain that a trace gets wrong, and the decision at which it goes astray."""

from functools import cached_property
from itertools import zip_longest
from operator import eq
from typing import NamedTuple

from sandtui.check.compare.reading.traces import Trace
from sandtui.check.compare.truth import Place, Truth, Truths
from sandtui.check.diagnose import Claim
from sandtui.check.mistakes.runs import FaultyRun
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point
from sandtui.core.pour import rests
from sandtui.core.rules import Move
from sandtui.core.timeline import Fall


class WrongTurn(NamedTuple):
    """The last tile from which the solver's grain could have gone on to where it lies."""

    tile: Point
    right: Move
    theirs: Move | None
    """None if it stopped there."""


class TraceDiff:
    """After `right_grains`, the rules give `expected` and the trace has `got`. None is an end."""

    expected: Point | None
    got: Point | None

    def __init__(self, trace: Trace, truth: Truth) -> None:
        self.trace, self.truth = trace, truth
        self.lines, self.grains, self.covered = trace.lines, trace.grains, truth.total
        pairs = enumerate(zip_longest(rests(truth.puzzle), trace.tiles()))
        differing = ((n, expected, got) for n, (expected, got) in pairs if expected != got)
        self.right_grains, self.expected, self.got = next(differing, (truth.total, None, None))
        self.faults = max(self.grains, truth.total) - self.right_grains

    @property
    def stops_early(self) -> bool:
        return self.right_grains == self.grains < self.truth.total

    @property
    def differs_in_its_last_grain(self) -> bool:
        """It lacks that grain, or has one more: the lost one, or the source twice."""
        return self.faults == 1 and self.grains != self.truth.total

    @cached_property
    def place(self) -> Place:
        truth, fall = self.truth, self._fall
        extra, missing = (Bitmap.of_tile(t) if t else Bitmap() for t in (self.got, self.expected))
        moves = fall.moves if fall else 0
        if fall and self.wrong_turn:
            moves = self.wrong_turn.tile.y - fall.top
        # A trace can hold any number at all, but the place to look at lies in the cave.
        tile = self.expected or truth.box.grown(0, 1).nearest(self.got or truth.puzzle.source)
        return Place(tile, fall, moves, self._sand, extra, missing)

    @cached_property
    def wrong_turn(self) -> WrongTurn | None:
        truth, fall, got = self.truth, self._fall, self.got
        if not (fall and got and self.expected and self._is_free(got)):
            return None
        leads_there = truth.leading_to(Bitmap.of_tile(got), truth.rock | self._sand)
        for moves in reversed(range(fall.moves)):
            if (tile := fall.tile(moves)) in leads_there:
                theirs = (move for move in truth.puzzle.moves if move.after(tile) in leads_there)
                return WrongTurn(tile, Move(fall.columns[moves + 1] - tile.x), next(theirs, None))
        return None

    @property
    def free_below(self) -> Point | None:
        """Where the solver's grain should have gone on to."""
        got, truth = self.got, self.truth
        below = (move.after(got) for move in truth.puzzle.moves if got and self._is_free(got))
        return next((t for t in below if not (t in self._sand or truth.is_solid(t))), None)

    def claims(self, truths: Truths) -> list[Claim]:
        def is_printed_by(run: FaultyRun) -> bool:
            return all(map(eq, run.rests(), self.trace.tiles()))

        return [Claim(truth.puzzle, self.grains, is_printed_by) for truth in truths]

    @cached_property
    def _fall(self) -> Fall | None:
        truth = self.truth
        return truth.first_to_fill(Bitmap.of_tile(self.expected)) if self.expected else truth.lost

    @cached_property
    def _sand(self) -> Bitmap:
        return self.truth.pile_before(self._fall.columns) if self._fall else self.truth.pile

    def _is_free(self, tile: Point) -> bool:
        is_in_the_cave = self.truth.box.holds(tile) and tile.y < self.truth.puzzle.bottom
        return is_in_the_cave and not (tile in self._sand or tile in self.truth.rock)
