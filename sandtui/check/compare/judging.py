"""The verdict on each picture and trace.

1. Sand that differs from the true pile is wrong, unless a later rule applies.
2. Beside a right count it is a doubt, since the fault may be in the printing. There the last grain
   is excused.
3. A picture that may be from the middle of the pour is a doubt, and so is one with no sand.
4. A trace is a doubt if the grain that it lacks stands in its place, on a line of another form.
   So is one with the right number of grains: it may be the right pile, sorted or shifted.
5. A piece of the pile passes only beside a right count. A grid that is too narrow looks like one.
6. Likewise a picture with an unknown symbol, which hides its tiles. That never convicts.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sandtui.check.answers.judging import Counts, Miscount, UnsureCount, is_counted_rightly
from sandtui.check.answers.printout import stands_in
from sandtui.check.compare.assigning import Diff, is_counted_as_shown
from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.reading import Reading
from sandtui.check.compare.trace_diff import TraceDiff
from sandtui.check.parts import other_part


class Sand(Enum):
    """The verdict on a picture or a trace. All but the first two are doubts."""

    RIGHT = auto()
    WRONG = auto()
    UNKNOWN_SYMBOL = auto()
    NONE_DRAWN = auto()
    ONLY_A_PIECE = auto()
    BESIDE_A_RIGHT_COUNT = auto()
    MID_POUR = auto()
    ON_ANOTHER_LINE = auto()
    RIGHT_LENGTH = auto()


class Comparison(NamedTuple):
    """All that was found in one output."""

    counts: Counts
    unanswered: Sequence[UnsureCount]
    """The doubts about parts that have no answer."""
    sand: Mapping[Diff, Sand]
    misfit: range | None
    """The lines of a picture that could not be read."""

    @property
    def wrong_sand(self) -> list[Diff]:
        return [diff for diff, verdict in self.sand.items() if verdict is Sand.WRONG]

    @property
    def miscounts(self) -> list[Miscount]:
        return [count for count in self.counts.values() if isinstance(count, Miscount)]

    @property
    def unsure_counts(self) -> list[UnsureCount]:
        unsure = [count for count in self.counts.values() if isinstance(count, UnsureCount)]
        return [*unsure, *self.unanswered]

    @property
    def faults(self) -> list[Diff | Miscount]:
        return [*self.wrong_sand, *self.miscounts]

    @property
    def is_right(self) -> bool:
        """Whether some sand was found right, and nothing is wrong or in doubt."""
        if self.miscounts or self.unsure_counts or self.misfit:
            return False
        return set(self.sand.values()) == {Sand.RIGHT}


def is_settled_by_sand(doubt: UnsureCount, diffs: Sequence[Diff]) -> bool:
    """Whether a part without an answer has sand instead, or its stray number comes before some."""
    if doubt.numbers:
        return any(diff.lines.start > doubt.numbers[-1].line for diff in diffs)
    return any(diff.truth.part == doubt.part for diff in diffs)


def judge_sand(diff: Diff, reading: Reading, counts: Counts) -> Sand:
    part = diff.truth.part
    has_a_right_count = is_counted_rightly(part, counts)
    is_excused = has_a_right_count and diff.differs_in_its_last_grain
    if isinstance(diff, PictureDiff) and diff.picture.unknown:
        is_confirmed = has_a_right_count and diff.grains and not diff.faults
        return Sand.RIGHT if is_confirmed else Sand.UNKNOWN_SYMBOL
    if isinstance(diff, PictureDiff) and _is_bare(diff):
        return Sand.NONE_DRAWN
    if not diff.faults or is_excused:
        is_a_piece = isinstance(diff, PictureDiff) and diff.unseen > 0
        return Sand.ONLY_A_PIECE if is_a_piece and not has_a_right_count else Sand.RIGHT

    # Sand that has no count of its own may have been taken for the wrong part's.
    nearest_count = part if part in counts else other_part(part)
    if is_counted_rightly(nearest_count, counts):
        return Sand.BESIDE_A_RIGHT_COUNT
    if isinstance(diff, PictureDiff) and _may_be_mid_pour(diff, reading, counts):
        return Sand.MID_POUR
    if isinstance(diff, TraceDiff) and _has_the_grain_on_another_line(diff, reading):
        return Sand.ON_ANOTHER_LINE
    if isinstance(diff, TraceDiff) and diff.grains == diff.truth.total:
        return Sand.RIGHT_LENGTH
    return Sand.WRONG


def _is_bare(diff: PictureDiff) -> bool:
    """Whether a picture has none of the pile's sand, and lacks no rock that would explain that."""
    return diff.truth.total > 0 and not diff.grains and not diff.missing_rock


def _may_be_mid_pour(diff: PictureDiff, reading: Reading, counts: Counts) -> bool:
    """Whether a picture shows a true moment, with a grain in the air or with other frames.

    Otherwise a pile that stops early is the solver's last word, as is one that it has counted.
    """
    if not diff.may_be_a_frame or is_counted_as_shown(diff, counts):
        return False
    with_sand = [picture for picture in reading.pictures if picture.sand]
    has_other_frames = len(with_sand) > diff.truth.part  # Part 2's may follow part 1's last.
    return has_other_frames or bool(diff.extra_sand)


def _has_the_grain_on_another_line(diff: TraceDiff, reading: Reading) -> bool:
    """Whether the right tile is named after the last right grain, and before the trace's next."""
    if diff.expected is None:
        return False
    x, y = diff.expected
    lines = diff.trace.line_numbers
    start = lines[diff.right_grains - 1] if diff.right_grains else 0
    stop = lines[diff.right_grains] if diff.got else None
    return any(stands_in(line, x) and stands_in(line, y) for line in reading.text[start:stop])
