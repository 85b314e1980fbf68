"""Finding the first grain that a trace gets wrong, and the decision at which it goes astray."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from operator import eq, indexOf

from sandtui.check.outputs.traces import Trace
from sandtui.check.truth import Truth
from sandtui.check.verdicts import (
    Claim,
    Difference,
    FaultyRun,
    Finding,
    LongTrace,
    Parting,
    RightTrace,
    ShortTrace,
    Taken,
    WrongGrain,
)
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point
from sandtui.core.pour import rests
from sandtui.core.rules import Move
from sandtui.core.timeline import Fall


def compare_trace(trace: Trace, truth: Truth, others: Sequence[Truth] = ()) -> Finding:
    """`others` are parts that a faulty solver may have meant instead."""

    def fits(run: FaultyRun) -> bool:
        return all(map(eq, run.rests(), trace.tiles()))

    lines = range(trace.lines[0], trace.lines[-1] + 1) if trace.grains else range(0)
    pairs = enumerate(zip_longest(rests(truth.puzzle), trace.tiles()), start=1)
    for grain, (expected, got) in pairs:
        if expected != got:
            claims = [Claim(one.puzzle, trace.grains, fits) for one in (truth, *others)]
            wrong = _wrong(trace, truth, lines, grain, expected, got)
            return replace(wrong, is_y_first=trace.is_y_first, claims=claims)
    return RightTrace(truth.puzzle, truth.total, lines, is_y_first=trace.is_y_first)


def _wrong(
    trace: Trace, truth: Truth, lines: range, grain: int, expected: Point | None, got: Point | None
) -> Finding:
    about = truth.puzzle, truth.total, lines
    extra, missing = (Bitmap.of_tile(tile) if tile else Bitmap() for tile in (got, expected))
    if expected is None:
        assert got is not None
        lost = truth.lost
        difference = Difference(got, lost, lost.moves if lost else 0, truth.pile, extra, missing)
        return LongTrace(*about, difference, trace.grains, trace.lines[grain - 1])

    fall = truth.first_to_fill(missing)
    sand = truth.pile_before(fall.columns)
    difference = Difference(expected, fall, fall.moves, sand, extra, missing)
    if got is None:
        return ShortTrace(*about, difference, trace.grains)

    why: Taken | Parting | None = None
    free_below = None
    if got in sand:
        why = Taken(indexOf(trace.tiles(), got) + 1)
    elif got not in truth.rock and truth.puzzle.source.y <= got.y < truth.puzzle.bottom:
        below = (move.after(got) for move in truth.puzzle.moves)
        free_below = next((t for t in below if not (t in sand or truth.is_solid(t))), None)
        if why := _parting(truth, fall, sand, got):
            difference = difference._replace(moves=why.tile.y - fall.top)
    line = trace.lines[grain - 1]
    return WrongGrain(*about, difference, grain, line, expected, got, why, free_below)


def _parting(truth: Truth, fall: Fall, sand: Bitmap, got: Point) -> Parting | None:
    if not truth.box.holds(got):
        return None
    leads_there = truth.leading_to(Bitmap.of_tile(got), truth.rock | sand)
    for moves in reversed(range(fall.moves)):
        if (tile := fall.tile(moves)) in leads_there:
            theirs = (move for move in truth.puzzle.moves if move.after(tile) in leads_there)
            return Parting(tile, Move(fall.columns[moves + 1] - tile.x), next(theirs, None))
    return None
