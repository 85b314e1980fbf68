"""Finding the first grain that a trace gets wrong, and the decision at which it goes astray."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise, zip_longest
from operator import eq, indexOf

from sandtui.check.compare_counts import Stated, is_answered_rightly
from sandtui.check.diagnose import Claim
from sandtui.check.mistakes import FaultyRun
from sandtui.check.outputs.traces import NUMBER, Trace, TraceReader
from sandtui.check.truth import Truth, of_part
from sandtui.check.verdicts import (
    AlreadyFilled,
    Difference,
    Doubt,
    Finding,
    LongTrace,
    RightTrace,
    ShortTrace,
    Unsure,
    Verdict,
    WrongGrain,
    WrongTurn,
)
from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Point
from sandtui.core.pour import rests
from sandtui.core.rules import Move
from sandtui.core.timeline import Fall

_SAMPLE, _FEWEST_TO_TELL = 30, 9


def judge_traces(
    traces: Sequence[Trace],
    reader: TraceReader,
    lines: Sequence[str],
    stated: Stated,
    truths: Sequence[Truth],
    part: int | None,
) -> Iterator[Verdict]:
    for trace in traces:
        if not reader.is_like_a_pour(trace) or any(_is_rearranged(trace, t) for t in truths):
            yield Unsure(Doubt.NO_POUR, range(trace.lines[0], trace.lines[-1] + 1))
            return
    # Part 1's trace is the start of part 2's, so only a longer one, or a second, means part 2.
    most = truths[0].total + (1 if is_answered_rightly(stated, truths[0]) else 0)
    by_truth = {truths[-1] if t.grains > most else truths[0]: t for t in traces}
    if len(traces) == 2 and traces[0].grains <= traces[1].grains:
        by_truth = {truths[0]: traces[0], truths[-1]: traces[1]}
    if part and traces:
        asked = of_part(truths, part)
        by_truth = {asked: by_truth.get(asked, traces[-1])}
    starts = {trace.lines[0] for trace in traces}
    for truth, trace in by_truth.items():
        others = [] if part else [other for other in truths if other is not truth]
        finding = compare_trace(trace, truth, others)
        odd = _odd_line(finding, trace, lines)
        if odd and odd.lines.start not in starts:
            yield odd
        elif _has_only_its_end_wrong(finding) and is_answered_rightly(stated, truth):
            yield Unsure(Doubt.UNFINISHED, finding.lines)
        else:
            yield finding


def _is_rearranged(trace: Trace, truth: Truth) -> bool:
    """Whether it seems to be the right pile, but shifted, sorted, or in the order of a set."""
    tiles, right = [*islice(trace.tiles(), _SAMPLE)], [*islice(rests(truth.puzzle), _SAMPLE)]
    if trace.grains != truth.total or tiles == right or len(tiles) < _FEWEST_TO_TELL:
        return False
    if len({(a.x - b.x, a.y - b.y) for a, b in zip(tiles, right, strict=True)}) == 1:
        return True
    below = ((n, move.after(tile)) for n, tile in enumerate(tiles) for move in truth.puzzle.moves)
    unsupported = {n for n, tile in below if not (truth.is_solid(tile) or tile in tiles[:n])}
    is_bottom_up = all(upper <= lower for lower, upper in pairwise(trace.ys))
    is_no_pour = is_bottom_up or 3 * len(unsupported) > len(tiles)
    return is_no_pour and all(tile in truth.pile for tile in tiles)


def _has_only_its_end_wrong(finding: Finding) -> bool:
    """It stops early, or has the lost grain too."""
    has_one_more = isinstance(finding, LongTrace) and finding.grains == finding.total + 1
    return isinstance(finding, ShortTrace) or (has_one_more and not finding.puzzle.has_floor)


def _odd_line(finding: Finding, trace: Trace, lines: Sequence[str]) -> Unsure | None:
    """A line that was passed over just where a grain seems to be missing, and may be that grain."""
    if not isinstance(finding, ShortTrace | WrongGrain):
        return None
    before = finding.grains if isinstance(finding, ShortTrace) else finding.number - 1
    start = trace.lines[before - 1] if before else max(trace.lines[0] - 2, 0)
    stop = trace.lines[before] - 1 if before < trace.grains else start + 1
    for number, line in enumerate(lines[start:stop], start + 1):
        if set(map(str, finding.difference.tile)) & set(NUMBER.findall(line)):
            return Unsure(Doubt.ODD_LINE, range(number, number + 1), line)
    return None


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

    why: AlreadyFilled | WrongTurn | None = None
    free_below = None
    if got in sand:
        why = AlreadyFilled(indexOf(trace.tiles(), got) + 1)
    elif got not in truth.rock and truth.puzzle.source.y <= got.y < truth.puzzle.bottom:
        below = (move.after(got) for move in truth.puzzle.moves)
        free_below = next((t for t in below if not (t in sand or truth.is_solid(t))), None)
        if why := _wrong_turn(truth, fall, sand, got):
            difference = difference._replace(moves=why.tile.y - fall.top)
    line = trace.lines[grain - 1]
    return WrongGrain(*about, difference, grain, line, expected, got, why, free_below)


def _wrong_turn(truth: Truth, fall: Fall, sand: Bitmap, got: Point) -> WrongTurn | None:
    if not truth.box.holds(got):
        return None
    leads_there = truth.leading_to(Bitmap.of_tile(got), truth.rock | sand)
    for moves in reversed(range(fall.moves)):
        if (tile := fall.tile(moves)) in leads_there:
            theirs = (move for move in truth.puzzle.moves if move.after(tile) in leads_there)
            return WrongTurn(tile, Move(fall.columns[moves + 1] - tile.x), next(theirs, None))
    return None
