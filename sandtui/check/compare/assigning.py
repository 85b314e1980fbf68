"""The second stage: which pictures and traces end a pour, and which part each is of.

1. Sand only ever gathers, so a picture with less of it begins another pour. A pour's last picture
   counts, and also its last of part 1 if part 2 goes on from there. The others are frames.
   That picture must stand apart: by its count, by having no floor, or by a narrower grid.
2. A picture is of the part that its sand suggests.
3. Part 1's trace is the start of part 2's, so only a longer one, or a second, is of part 2.
4. With `--part`, the last picture and the last trace are of that part if no other is, unless its
   count is right.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from sandtui.check.compare.doubts import Doubt, Unsure
from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.reading import Reading
from sandtui.check.compare.reading.pictures import PrintedPicture
from sandtui.check.compare.reading.traces import NO_TRACE, Trace
from sandtui.check.compare.trace_diff import TraceDiff
from sandtui.check.compare.truth import Truth, Truths, of_part
from sandtui.check.compare.verdicts import Counts, Diff, is_counted_rightly, statements_of

_MOST_POURS = 50  # Counted from the end. It bounds the work on an output of endless pictures.

_Pour = Sequence[PrintedPicture]
"""The frames of one pour, in order."""


def assign(
    reading: Reading, truths: Truths, counts: Counts, part: int | None
) -> list[Diff | Unsure]:
    """Hold each picture and trace that ends a pour against its part, or give a doubt about it."""
    pictures = _assign_pictures(reading, truths, counts, part)
    traces = _assign_traces(reading, truths, counts, part)
    return [*pictures, *traces]


# Pictures.


def _assign_pictures(
    reading: Reading, truths: Truths, counts: Counts, part: int | None
) -> Sequence[PictureDiff | Unsure]:
    with_sand = [picture for picture in reading.pictures if picture.sand]
    pictures = with_sand or reading.pictures[-1:]  # Bare rock counts only if that is all there is.
    found: list[PictureDiff | Unsure] = []
    for pour in _pours(pictures):
        found += _ends_of(pour, counts, truths)
    doubts = [end for end in found if isinstance(end, Unsure)]
    ends = _latest([end for end in found if isinstance(end, PictureDiff)])
    if not ends:
        return []
    *earlier, last = ends
    if part:
        asked = [end for end in ends if end.truth.part == part]
        if asked or is_counted_rightly(part, counts):
            return asked
        return [PictureDiff(last.picture, of_part(truths, part))]
    return [*doubts, *earlier, _in_view_of_its_floor(last, truths)]


def _pours(pictures: Sequence[PrintedPicture]) -> Sequence[_Pour]:
    if not pictures:
        return []
    pours = [[pictures[0]]]
    for before, picture in pairwise(pictures):
        has_less_sand = len(picture.sand) < len(before.sand)
        if has_less_sand or not _share_a_row(before, picture):
            pours.append([])
        pours[-1].append(picture)
    return pours[-_MOST_POURS:]


def _ends_of(pour: _Pour, counts: Counts, truths: Truths) -> list[PictureDiff | Unsure]:
    """A pour's last picture, held against its part.

    If an earlier frame ends part 1, that comes first. If one only may, a doubt does.
    """
    last = _against_its_part(pour[-1], truths)
    if last.truth.part == 2:
        frames = _frames_like_part_one(pour, truths)
        if frames:
            end = _end_of_part_one(frames, pour, last, counts, truths)
            return [end, last] if end else [last]
    if last.truth.lost and _ends_by_redrawing(pour):
        return [Unsure(Doubt.PART_ONE_TWICE, last.lines), last]
    return [last]


def _frames_like_part_one(pour: _Pour, truths: Truths) -> _Pour:
    """The frames before the first that seems to be of part 2, found by bisection."""

    def part_of(picture: PrintedPicture) -> int:
        return _against_its_part(picture, truths).truth.part

    first_of_part_two = bisect_left(pour[:-1], 2, key=part_of)
    return pour[:first_of_part_two]


def _end_of_part_one(
    frames: _Pour, pour: _Pour, last: PictureDiff, counts: Counts, truths: Truths
) -> PictureDiff | Unsure | None:
    """The picture that ends part 1, among those `frames` of a pour that look like that part.

    None if they are only the first frames of part 2, which `last` ends.
    """
    # Part 2's first frames look like part 1, but they may be wider.
    narrower = [frame for frame in frames if frame.window.left != last.picture.window.left]
    end = _against_its_part(narrower[-1] if narrower else frames[-1], truths)
    is_counted = 1 in counts and any(one.value == end.grains for one in statements_of(counts[1]))
    comes_before_the_floor = end.floor_y is None and last.floor_y is not None
    if is_counted or comes_before_the_floor:
        return end
    stands_apart = bool(narrower) or len(pour) == 2  # Two may be one picture for each part.
    if not stands_apart:
        return None
    if not end.may_be_a_frame:
        return end
    return Unsure(Doubt.FRAME_OR_END, end.lines) if end.floor_y is None else None


def _ends_by_redrawing(pour: _Pour) -> bool:
    """Whether the last picture has the same sand again in a larger grid, as if for another part."""
    if len(pour) < 2:
        return False
    before, last = pour[-2:]
    return len(before.sand) == len(last.sand) and len(before.window) < len(last.window)


def _against_its_part(picture: PrintedPicture, truths: Truths) -> PictureDiff:
    """Hold a picture against the part that its sand suggests. In a tie, that is part 1."""
    diffs = [PictureDiff(picture, truth) for truth in truths]
    one = diffs[0]
    two = diffs[-1]  # The same, if only one part is within the limits.
    draws_a_floor = two.floor_y is not None
    if not two.faults and (draws_a_floor or one.faults):
        return two
    if one.faults and _has_outgrown_part_one(one, two):
        return two
    return min(diffs, key=lambda diff: diff.faults)


def _has_outgrown_part_one(one: PictureDiff, two: PictureDiff) -> bool:
    """Whether a picture has sand that only a floor could hold, however much else is wrong."""
    if not one.truth.lost:
        return False
    puzzle = one.truth.puzzle
    reaches_the_source = all(move.after(puzzle.source) in one.picture.sand for move in puzzle.moves)
    floor_y = two.truth.puzzle.bottom if one.floor_y is None else one.floor_y
    on_the_floor = one.extra_sand.rows.get(floor_y - 1, 0).bit_count()
    return reaches_the_source or on_the_floor > 1  # A lone grain there may be the lost one.


def _latest(ends: Sequence[PictureDiff]) -> list[PictureDiff]:
    """Leave out each picture whose part and rows a later one shows again."""
    kept: list[PictureDiff] = []
    for end in ends:
        kept = [earlier for earlier in kept if not _replaces(end, earlier)]
        kept.append(end)
    return kept


def _replaces(later: PictureDiff, earlier: PictureDiff) -> bool:
    return later.truth is earlier.truth and _share_a_row(later.picture, earlier.picture)


def _share_a_row(one: PrintedPicture, other: PrintedPicture) -> bool:
    """Whether both show some row. Two pieces of one picture, with text between them, do not."""
    return not one.window.rows.keys().isdisjoint(other.window.rows)


def _in_view_of_its_floor(last: PictureDiff, truths: Truths) -> PictureDiff | Unsure:
    """Think again about an output's last picture, if it has part 1's sand but also a floor."""
    if last.floor_y is None or last.truth.part == 2:
        return last
    # Some solvers draw a floor in part 1 too. Others stop part 2 where part 1 ends.
    is_right_for_part_one = not last.faults or last.shows_only_the_lost_grain
    if last.grains and is_right_for_part_one:
        return Unsure(Doubt.FLOOR_IN_PART_ONE, last.lines)
    return PictureDiff(last.picture, truths[-1])


# Traces.


def _assign_traces(
    reading: Reading, truths: Truths, counts: Counts, part: int | None
) -> list[TraceDiff]:
    asked = of_part(truths, part) if part else truths[0]
    if not reading.traces:
        # A pour in which the first grain is lost has an empty trace.
        is_rightly_empty = asked.total == 0 and _is_blank(reading)
        return [TraceDiff(NO_TRACE, asked)] if is_rightly_empty else []
    by_truth = _last_trace_of_each_part(reading, truths, counts)
    if part:
        if asked not in by_truth and is_counted_rightly(part, counts):
            return []
        return [TraceDiff(by_truth.get(asked, reading.traces[-1]), asked)]
    return [TraceDiff(trace, truth) for truth, trace in by_truth.items()]


def _last_trace_of_each_part(
    reading: Reading, truths: Truths, counts: Counts
) -> dict[Truth, Trace]:
    one = truths[0]
    two = truths[-1]
    if len(reading.traces) == 2:
        first, second = reading.traces
        if first.grains <= second.grains:
            return {one: first, two: second}
    by_truth = {}
    for trace in reading.traces:
        # Above part 1's right count, one grain more is the lost one, and not a start on part 2.
        lost_grains = 1 if is_counted_rightly(one.part, counts) else 0
        is_longer_than_part_one = trace.grains > one.total + lost_grains
        by_truth[two if is_longer_than_part_one else one] = trace
    return by_truth


def _is_blank(reading: Reading) -> bool:
    has_text = any(line.strip() for line in reading.text)
    return not (reading.pictures or reading.doubts or has_text)
