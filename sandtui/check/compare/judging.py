"""The verdict on each picture and trace.

1. Sand that differs from the true pile is wrong, unless one of the next two rules applies.
2. Beside a right count it is a doubt, since the fault may be in the printing. There the last grain
   is excused.
3. A picture that may be from the middle of the pour is a doubt, and so is one with no sand.
4. A piece of the pile passes only beside a right count. A grid that is too narrow looks like one.
"""

from sandtui.check.compare.answers import AnswerPlaces
from sandtui.check.compare.assigning import assign
from sandtui.check.compare.counts import judge_count
from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.printout import Printout
from sandtui.check.compare.reading import Reading
from sandtui.check.compare.verdicts import (
    Comparison,
    Counts,
    Diff,
    Sand,
    is_counted_as_shown,
    is_counted_rightly,
)
from sandtui.check.parts import other_part


def judge(printout: Printout, answers: AnswerPlaces, part: int | None) -> Comparison:
    """Give every verdict on one printout. `answers` are the places of its counts."""
    reading = printout.reading
    counts = {one: judge_count(printout, one, answers[one]) for one in answers}
    diffs = assign(reading, printout.truths, counts, part) if printout.truths else []
    return Comparison(reading, counts, {diff: judge_sand(diff, reading, counts) for diff in diffs})


def judge_sand(diff: Diff, reading: Reading, counts: Counts) -> Sand:
    part = diff.truth.part
    has_a_right_count = is_counted_rightly(part, counts)
    is_excused = has_a_right_count and diff.differs_in_its_last_grain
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
