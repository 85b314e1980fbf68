"""The second stage: which pictures and traces end a pour, and which part each is of.

1. Sand only ever gathers, so a picture with less of it begins another pour. A pour's last picture
   counts, and also its last of part 1 if part 2 goes on from there. The others are frames.
2. A picture is of the part that its sand suggests.
3. Part 1's trace is the start of part 2's, so only a longer one, or a second, is of part 2.
4. With `--part`, the last picture and the last trace are of that part if no other is.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from sandtui.check.compare.doubts import Doubt, Unsure
from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.reading import Reading
from sandtui.check.compare.reading.pictures import PrintedPicture
from sandtui.check.compare.reading.traces import NO_TRACE
from sandtui.check.compare.trace_diff import TraceDiff
from sandtui.check.compare.truth import Truths, of_part
from sandtui.check.compare.verdicts import Diff
from sandtui.core.geometry import Point

_MOST_POURS = 50


def assign(reading: Reading, truths: Truths, part: int | None) -> list[Diff | Unsure]:
    return [*_pictures(reading, truths, part), *_traces(reading, truths, part)]


def _pictures(reading: Reading, truths: Truths, part: int | None) -> Sequence[PictureDiff | Unsure]:
    sandy = [picture for picture in reading.pictures if picture.sand] or reading.pictures[-1:]
    found = [end for pour in _pours(sandy) for end in _ends(pour, reading, truths)]
    doubts = [one for one in found if isinstance(one, Unsure)]
    ends = [one for one in found if isinstance(one, PictureDiff)]
    ends = [end for n, end in enumerate(ends, 1) if not any(_replaces(e, end) for e in ends[n:])]
    if not ends:
        return []
    *earlier, last = ends
    if part:
        asked = [end for end in ends if end.truth.part == part]
        return asked or [PictureDiff(last.picture, of_part(truths, part))]
    if last.floor_y is None or last.truth.part == 2:
        return [*doubts, *ends]
    # Some solvers draw a floor in part 1 too. Others stop part 2 where part 1 ends.
    if last.picture.sand and (not last.faults or last.shows_only_the_lost_grain):
        return [*doubts, *earlier, Unsure(Doubt.FLOOR_IN_PART_ONE, last.lines)]
    return [*doubts, *earlier, PictureDiff(last.picture, truths[-1])]


def _pours(pictures: Sequence[PrintedPicture]) -> list[Sequence[PrintedPicture]]:
    starts = [
        index
        for index, (before, picture) in enumerate(pairwise(pictures), start=1)
        if len(picture.sand) < len(before.sand) or not _overlap(before, picture)
    ]
    pours = [pictures[start:stop] for start, stop in pairwise([0, *starts, len(pictures)])]
    return [pour for pour in pours if pour][-_MOST_POURS:]


def _ends(
    pour: Sequence[PrintedPicture], reading: Reading, truths: Truths
) -> Iterator[PictureDiff | Unsure]:
    last = _against_its_part(pour[-1], truths)

    def part_of(picture: PrintedPicture) -> int:
        return _against_its_part(picture, truths).truth.part

    if last.truth.part == 2 and (turn := bisect_left(pour[:-1], 2, key=part_of)):
        # Part 2's first frames look like part 1, but they may be wider.
        narrower = [p for p in pour[:turn] if p.window.left != last.picture.window.left]
        one = _against_its_part((narrower or pour[:turn])[-1], truths)
        is_counted = 1 in reading.labelled and reading.labelled[1].value == one.grains
        comes_before_the_floor = one.floor_y is None and last.floor_y is not None
        if is_counted or comes_before_the_floor or not one.may_be_a_frame:
            yield one
        elif one.floor_y is None and (narrower or len(pour) == 2):
            yield Unsure(Doubt.FRAME_OR_END, one.lines)
    elif len(pour) > 1 and last.truth.lost and _is_redrawn(*pour[-2:]):
        yield Unsure(Doubt.PART_ONE_TWICE, last.lines)
    yield last


def _against_its_part(picture: PrintedPicture, truths: Truths) -> PictureDiff:
    diffs = [PictureDiff(picture, truth) for truth in truths]
    one, two = diffs[0], diffs[-1]
    if not two.faults and (two.floor_y is not None or one.faults):
        return two
    x, y = one.truth.puzzle.source
    reaches_the_source = all(Point(x + step, y + 1) in picture.sand for step in (-1, 0, 1))
    floor_y = two.truth.puzzle.bottom if one.floor_y is None else one.floor_y
    lies_on_the_floor = one.extra_sand.rows.get(floor_y - 1, 0).bit_count() > 1
    if one.faults and one.truth.lost and (reaches_the_source or lies_on_the_floor):
        return two
    return min(diffs, key=lambda diff: diff.faults)


def _is_redrawn(one: PrintedPicture, other: PrintedPicture) -> bool:
    """Whether the same sand is shown again in a larger grid, as if for another part."""
    return len(one.sand) == len(other.sand) and len(one.window) < len(other.window)


def _replaces(later: PictureDiff, earlier: PictureDiff) -> bool:
    return later.truth is earlier.truth and _overlap(later.picture, earlier.picture)


def _overlap(one: PrintedPicture, other: PrintedPicture) -> bool:
    """Two pieces of a picture, with a line of text between them, do not."""
    return not one.window.rows.keys().isdisjoint(other.window.rows)


def _traces(reading: Reading, truths: Truths, part: int | None) -> list[TraceDiff]:
    traces, one, two = reading.traces, truths[0], truths[-1]
    asked = of_part(truths, part) if part else one
    if not traces:  # A pour in which the first grain is lost has an empty trace.
        is_empty = not (reading.pictures or reading.doubts or "".join(reading.text).strip())
        return [TraceDiff(NO_TRACE, asked)] if is_empty and not asked.total else []
    by_truth = {}
    for trace in traces:
        lost_grains = 1 if reading.has_right_count(trace.lines, one) else 0
        by_truth[two if trace.grains > one.total + lost_grains else one] = trace
    if len(traces) == 2 and traces[0].grains <= traces[1].grains:
        by_truth = {one: traces[0], two: traces[1]}
    if part:
        by_truth = {asked: by_truth.get(asked, traces[-1])}
    return [TraceDiff(trace, truth) for truth, trace in by_truth.items()]
