"""Which pictures and traces end a pour, and which part each is of.

1. Sand only ever gathers, so a picture with less of it begins another pour. A pour's last picture
   counts, and also its last of part 1 if part 2 goes on from there. The others are frames.
   That picture must stand apart: by its count, by lacking a floor that the last has, by its left
   edge, or as the only other.
2. A picture is of the part that its sand suggests.
3. Part 2's first grains are part 1's, so a trace is of part 2 only if it is longer than part 1,
   or is the second and longer of two.
4. With `--part`, the last sand is of that part if no other is.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from sandtui.check.answers.judging import Counts, numbers_of
from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.reading import Reading
from sandtui.check.compare.reading.pictures import PrintedPicture
from sandtui.check.compare.reading.traces import Trace
from sandtui.check.compare.trace_diff import TraceDiff
from sandtui.check.compare.truth import Truths, of_part

_MOST_POURS = 50  # Counted from the end. It bounds the work on an output of endless pictures.

Diff = PictureDiff | TraceDiff
_Pour = Sequence[PrintedPicture]
"""The frames of one pour, in order."""


def assign(reading: Reading, truths: Truths, counts: Counts, part: int | None) -> list[Diff]:
    """Hold each picture and trace that ends a pour against its part."""
    pictures = _final_pictures(reading.pictures, truths, counts)
    traces = _final_traces(reading.traces, truths, counts)
    diffs: list[Diff] = [*pictures, *traces]
    if part is None:
        return diffs

    truth = of_part(truths, part)
    asked = [diff for diff in diffs if diff.truth is truth]
    if asked:
        return asked
    if pictures:
        return [PictureDiff(pictures[-1].picture, truth)]
    return [TraceDiff(trace, truth) for trace in reading.traces[-1:]]


def is_counted_as_shown(diff: Diff, counts: Counts) -> bool:
    """Whether the answer to a picture's part is the number of the grains in that picture."""
    count = counts.get(diff.truth.part)
    return count is not None and any(one.value == diff.grains for one in numbers_of(count))


# Pictures.


def _final_pictures(
    pictures: Sequence[PrintedPicture], truths: Truths, counts: Counts
) -> list[PictureDiff]:
    with_sand = [picture for picture in pictures if picture.sand]
    finals = {}
    for pour in _pours(with_sand or pictures[-1:]):  # Bare rock counts only if that is all.
        for end in _ends_of(pour, counts, truths):
            finals[end.truth] = end
    return list(finals.values())


def _pours(pictures: Sequence[PrintedPicture]) -> Sequence[_Pour]:
    if not pictures:
        return []
    pours = [[pictures[0]]]
    for before, picture in pairwise(pictures):
        if len(picture.sand) < len(before.sand):
            pours.append([])
        pours[-1].append(picture)
    return pours[-_MOST_POURS:]


def _ends_of(pour: _Pour, counts: Counts, truths: Truths) -> list[PictureDiff]:
    """A pour's last picture, held against its part, after any earlier one that ends part 1."""
    last = _against_its_part(pour[-1], truths)
    frames = _frames_like_part_one(pour, truths) if last.truth.part == 2 else []
    if not frames:
        return [last]
    # Part 2's first frames look like part 1, but they may be wider.
    narrower = [frame for frame in frames if frame.window.left != last.picture.window.left]
    end = _against_its_part(narrower[-1] if narrower else frames[-1], truths)
    is_counted = is_counted_as_shown(end, counts)
    comes_before_the_floor = end.floor_y is None and last.floor_y is not None
    is_one_of_a_pair = len(pour) == 2 and end.floor_y is None
    stands_apart = is_counted or comes_before_the_floor or is_one_of_a_pair or bool(narrower)
    return [end, last] if stands_apart else [last]


def _frames_like_part_one(pour: _Pour, truths: Truths) -> _Pour:
    """The frames before the first that seems to be of part 2, found by bisection."""

    def part_of(picture: PrintedPicture) -> int:
        return _against_its_part(picture, truths).truth.part

    first_of_part_two = bisect_left(pour[:-1], 2, key=part_of)
    return pour[:first_of_part_two]


def _against_its_part(picture: PrintedPicture, truths: Truths) -> PictureDiff:
    """Hold a picture against the part that its sand suggests. In a tie, that is part 1."""
    diffs = [PictureDiff(picture, truth) for truth in truths]
    one = diffs[0]
    two = diffs[-1]  # The same, if only one part is within the limits.
    if not one.faults or one.shows_only_the_lost_grain:  # Some draw a floor in part 1 too.
        return two if one.floor_y is not None and not two.faults else one
    if one.floor_y is not None or _has_outgrown_part_one(one, two):
        return two
    return min(diffs, key=lambda diff: diff.faults)


def _has_outgrown_part_one(one: PictureDiff, two: PictureDiff) -> bool:
    """Whether a picture has sand that only a floor could hold, however much else is wrong."""
    if not one.truth.lost:
        return False
    puzzle = one.truth.puzzle
    reaches_the_source = all(move.after(puzzle.source) in one.picture.sand for move in puzzle.moves)
    on_the_floor = one.extra_sand.rows.get(two.truth.puzzle.bottom - 1, 0).bit_count()
    return reaches_the_source or on_the_floor > 1  # A lone grain there may be the lost one.


# Traces.


def _final_traces(traces: Sequence[Trace], truths: Truths, counts: Counts) -> list[TraceDiff]:
    one = truths[0]
    two = truths[-1]
    if len(traces) == 2 and traces[0].grains < traces[1].grains:
        return [TraceDiff(traces[0], one), TraceDiff(traces[1], two)]
    # Beside an answer to part 1, one grain more is the lost one, and not a start on part 2.
    longest_of_part_one = one.total + 1 if one.part in counts else one.total
    last_of = {two if trace.grains > longest_of_part_one else one: trace for trace in traces}
    return [TraceDiff(trace, truth) for truth, trace in last_of.items()]
