"""Judging all that a solver printed: each part's last picture, and any trace."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from sandtui.check.compare_picture import Tally, compare_picture, part_shown
from sandtui.check.compare_trace import compare_trace
from sandtui.check.outputs.pictures import USUAL_LEGEND, Picture, PictureReader
from sandtui.check.outputs.split import blocks, lines_of
from sandtui.check.outputs.traces import NUMBER, Trace, TraceReader
from sandtui.check.truth import Truth
from sandtui.check.verdicts import Comparison, Doubt, Finding, ShortTrace, Unsure, WrongGrain
from sandtui.core import limits
from sandtui.core.cave import Cave
from sandtui.core.limits import InputError
from sandtui.core.rules import PARTS, Puzzle, Rules

_MOST_ROWS = 2 * limits.DEPTH
_MOST_MISFITS = 50  # Blocks that prove to be no picture. Earlier ones are taken for text unread.
_LINES_UNDER_A_PICTURE = 4

_Verdict = Finding | Unsure


def compare(cave: Cave, rules: Rules, part: int | None, output: str) -> Comparison:
    """Without a part, each trace and picture is held against the part that it seems to be of."""
    truths = _truths(cave, rules, part)
    lines = lines_of(output)
    read = _read_pictures(lines, truths)
    pictures = [one for one in read if isinstance(one, Picture)]
    misfits = [one for one in read if isinstance(one, Unsure)]
    unread = _that_matter(misfits, pictures, lines)
    # A picture that is followed by one that cannot be read may be a mere frame.
    is_cut_short = unread and pictures and unread[-1].lines.start > pictures[0].lines.start
    verdicts = [] if is_cut_short else [*_judge_pictures(pictures, lines, truths, part)]
    judged = len(verdicts)

    for picture in pictures:
        lines[picture.lines.start - 1 : picture.lines.stop - 1] = [""] * len(picture.lines)
    reader = TraceReader(truths[-1])
    traces = reader.read((number, line) for number, line in enumerate(lines, 1) if line)
    if (pictures or misfits) and not any(map(reader.starts_rightly, traces)):
        traces = [t for t in traces if not (pictures or unread) and reader.is_like_a_pour(t)]
    verdicts += _judge_traces(traces, reader, lines, truths, part)
    verdicts += sorted(unread if unread or verdicts else misfits, key=lambda m: len(m.lines))[-1:]
    other_lines = sum(1 for line in lines if line.strip()) - sum(t.grains for t in traces)
    if not verdicts:
        verdicts = [_judge_nothing(lines, truths, part)]
    return Comparison(
        findings=[verdict for verdict in verdicts if isinstance(verdict, Finding)],
        doubts=[verdict for verdict in verdicts if isinstance(verdict, Unsure)],
        other_pictures=max(len(pictures) - judged, 0),
        other_lines=other_lines,
    )


def _truths(cave: Cave, rules: Rules, part: int | None) -> list[Truth]:
    """Both parts, to tell their outputs apart. One that is not asked for may be past a limit."""
    asked = Truth(Puzzle.of(cave, part or 1, rules))
    truths = [asked]
    for other in set(PARTS) - {asked.puzzle.part}:
        with suppress(InputError):
            truths.append(Truth(Puzzle.of(cave, other, rules), asked.rock))
    return sorted(truths, key=lambda truth: truth.puzzle.part)


def _of_part(truths: Sequence[Truth], part: int) -> Truth:
    return next(truth for truth in truths if truth.puzzle.part == part)


def _judge_nothing(lines: Sequence[str], truths: Sequence[Truth], part: int | None) -> _Verdict:
    first = next((line for line in lines if line.strip()), "")
    truth = _of_part(truths, part or 1)
    if not (first or truth.total):  # A pour in which the first grain is lost has an empty trace.
        return compare_trace(Trace((), (), (), is_y_first=False), truth)
    return Unsure(Doubt.NOTHING_TO_READ, range(0), first)


# Pictures.


def _read_pictures(lines: Sequence[str], truths: Sequence[Truth]) -> list[Picture | Unsure]:
    reader = PictureReader(truths)
    found = [block for block in blocks(lines) if len(block) >= reader.least_rows]
    if sum(map(len, found)) > _MOST_ROWS:
        raise InputError(f"the output has more than the limit of {_MOST_ROWS:,} rows of pictures")
    read, misfits = list[Picture | Unsure](), 0
    for block in reversed(found):
        rows = lines[block.start : block.stop]
        if len(rows) * max(map(len, rows)) > limits.BOX_TILES:
            raise InputError(f"a picture is larger than the limit of {limits.BOX_TILES:,} tiles")
        pictures = reader.read(rows, block.start + 1)
        read += reversed(pictures)
        misfits += not any(isinstance(picture, Picture) for picture in pictures)
        if misfits == _MOST_MISFITS:
            break
    return read[::-1]


def _that_matter(
    misfits: Sequence[Unsure], pictures: Sequence[Picture], lines: Sequence[str]
) -> list[Unsure]:
    """The blocks that could not be read, and may well be a part's last picture."""
    rock, sand, air, _ = pictures[-1].legend if pictures else USUAL_LEGEND

    def matters(misfit: Unsure) -> bool:
        symbols = set().union(*lines[misfit.lines.start - 1 : misfit.lines.stop - 1])
        if not pictures or misfit.lines.start > pictures[-1].lines.start:
            is_alike = bool(symbols & set(rock) and symbols & set(sand + air.strip()))
            return misfit.doubt is Doubt.UNKNOWN_SYMBOL or (is_alike and len(misfit.lines) > 2)
        is_a_frame = misfit.doubt is Doubt.UNKNOWN_SYMBOL and len(misfits) > 1  # With a marker.
        return bool(symbols & set(rock) and symbols & set(sand)) and not is_a_frame

    # Many solvers run the example as well.
    return [m for m in misfits if m.doubt is not Doubt.THE_EXAMPLE and matters(m)]


def _judge_pictures(
    pictures: Sequence[Picture], lines: Sequence[str], truths: Sequence[Truth], part: int | None
) -> Iterator[_Verdict]:
    sandy = [picture for picture in pictures if picture.sand] or pictures[-1:]
    ends: list[Tally] = []
    for pour in _pours(sandy):
        doubts = [*_add_ends(ends, pour, truths)]
        yield from () if part else doubts
    ends = [
        tally
        for index, tally in enumerate(ends, start=1)
        if not any(_replaces(later, tally) for later in ends[index:])
    ]
    if part and ends:
        asked = [tally for tally in ends if tally.truth.puzzle.part == part]
        ends = asked or [Tally(ends[-1].picture, _of_part(truths, part))]
    for tally in ends:
        picture, truth = tally.picture, tally.truth
        is_last_with_floor = tally.floor_y is not None and tally is ends[-1]
        if not part and is_last_with_floor and not truth.puzzle.has_floor:
            if picture.sand and (not tally.faults or tally.shows_only_the_lost_grain):
                yield Unsure(Doubt.FLOOR_IN_PART_ONE, picture.lines)
                continue
            tally = Tally(picture, truths[-1])
        under = lines[picture.lines.stop - 1 : picture.lines.stop + _LINES_UNDER_A_PICTURE]
        counts = {int(number) for line in under for number in NUMBER.findall(line[:200])}
        others = [] if part else [other for other in truths if other is not tally.truth]
        yield compare_picture(tally, counts, others)


def _pours(pictures: Sequence[Picture]) -> list[Sequence[Picture]]:
    """Sand only ever gathers, so a picture with less of it begins another pour."""
    starts = [
        index
        for index, (before, picture) in enumerate(pairwise(pictures), start=1)
        if len(picture.sand) < len(before.sand) or not _overlap(before, picture)
    ]
    pours = [pictures[start:stop] for start, stop in pairwise([0, *starts, len(pictures)])]
    return [pour for pour in pours if pour][-_MOST_MISFITS:]


def _add_ends(
    ends: list[Tally], pour: Sequence[Picture], truths: Sequence[Truth]
) -> Iterator[Unsure]:
    """Add a pour's last picture and, if part 2 goes on from part 1, the last of part 1."""
    last = part_shown(pour[-1], truths)

    def is_of_part_two(picture: Picture) -> bool:
        return part_shown(picture, truths).truth.puzzle.has_floor

    if last.truth.puzzle.has_floor and (turn := bisect_left(pour[:-1], True, key=is_of_part_two)):
        # Part 2's first frames look like part 1, but they may be wider.
        narrower = [p for p in pour[:turn] if p.window.left != last.picture.window.left]
        one = part_shown((narrower or pour[:turn])[-1], truths)
        is_a_frame = one.is_in_progress or one.shows_only_the_lost_grain
        if not is_a_frame or (one.floor_y is None and last.floor_y is not None):
            ends.append(one)
        elif one.floor_y is None and (narrower or len(pour) == 2):
            yield Unsure(Doubt.FRAME_OR_END, one.picture.lines)
    elif len(pour) > 1 and last.truth.lost and _is_redrawn(*pour[-2:]):
        yield Unsure(Doubt.PART_ONE_TWICE, last.picture.lines)
    ends.append(last)


def _is_redrawn(one: Picture, other: Picture) -> bool:
    """Whether the same sand is shown again in a larger grid, as if for another part."""
    return len(one.sand) == len(other.sand) and len(one.window) < len(other.window)


def _replaces(later: Tally, earlier: Tally) -> bool:
    return later.truth is earlier.truth and _overlap(later.picture, earlier.picture)


def _overlap(one: Picture, other: Picture) -> bool:
    """Two pieces of a picture, with a line of text between them, do not."""
    return not one.window.rows.keys().isdisjoint(other.window.rows)


# Traces.


def _judge_traces(
    traces: Sequence[Trace],
    reader: TraceReader,
    lines: Sequence[str],
    truths: Sequence[Truth],
    part: int | None,
) -> Iterator[_Verdict]:
    for trace in traces:
        if not reader.is_like_a_pour(trace):
            yield Unsure(Doubt.NO_POUR, range(trace.lines[0], trace.lines[-1] + 1))
            return
    # Part 1's trace is the start of part 2's, so only a longer one, or a second, means part 2.
    by_truth = {truths[-1] if t.grains > truths[0].total else truths[0]: t for t in traces}
    if len(traces) == 2 and traces[0].grains <= traces[1].grains:
        by_truth = {truths[0]: traces[0], truths[-1]: traces[1]}
    if part and traces:
        asked = _of_part(truths, part)
        by_truth = {asked: by_truth.get(asked, traces[-1])}
    starts = {trace.lines[0] for trace in traces}
    for truth, trace in by_truth.items():
        others = [] if part else [other for other in truths if other is not truth]
        finding = compare_trace(trace, truth, others)
        odd = _odd_line(finding, trace, lines)
        yield odd if odd and odd.lines.start not in starts else finding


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
