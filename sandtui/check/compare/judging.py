"""The last stage: a verdict on each part's count, and on each picture and trace.

1. Each count is judged as `counts` says.
2. Sand that differs from the true pile is wrong, unless the way it was printed leaves a doubt.
3. A right count is not overruled by the last grain.
4. Sand that stops early is a doubt if it may be a mere frame: if a right count goes with it, or if
   other frames come before it.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sandtui.check.compare.answers import AnswerPlaces
from sandtui.check.compare.assigning import assign
from sandtui.check.compare.counts import judge_count
from sandtui.check.compare.doubts import Doubt, Unsure
from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.printout import Printout
from sandtui.check.compare.reading import Reading
from sandtui.check.compare.trace_diff import TraceDiff
from sandtui.check.compare.truth import Truths
from sandtui.check.compare.verdicts import (
    BareRock,
    Comparison,
    Counts,
    Diff,
    Judgement,
    Right,
    Wrong,
    is_counted_rightly,
    statements_of,
)

_NUMBER = re.compile(r"-?\d+")
_MOST_TRIMMED = 2  # Grains: one at each corner of the pile's foot. More than that is a crop.


def judge(printout: Printout, answers: AnswerPlaces, part: int | None) -> Comparison:
    """Give every verdict on one printout. `answers` are the places of its counts."""
    reading = printout.reading
    counts = {one: judge_count(printout, one, answers[one]) for one in answers}
    assigned = assign(reading, printout.truths, counts, part) if printout.truths else []
    asked = [truth for truth in printout.truths if part in (None, truth.part)]
    judgements: list[Judgement] = []
    doubts = []
    for diff in assigned:
        verdict = diff if isinstance(diff, Unsure) else _judge_diff(diff, reading, counts, asked)
        if isinstance(verdict, Unsure):
            doubts.append(verdict)
        else:
            judgements.append(verdict)
    doubts += reading.doubts

    text = {number: line for number, line in enumerate(reading.text, start=1) if line.strip()}
    has_only_right_counts = all(is_counted_rightly(one, counts) for one in counts)
    if has_only_right_counts and not (judgements or doubts):
        first_line = next(iter(text.values()), "")
        doubts.append(Unsure(Doubt.NOTHING_TO_READ, range(0), first_line))

    judged_pictures = sum(isinstance(diff, PictureDiff) for diff in assigned)
    count_lines = {one.line for count in counts.values() for one in statements_of(count)}
    return Comparison(
        counts,
        judgements,
        doubts,
        other_pictures=len(reading.pictures) - judged_pictures,
        other_lines=len(text.keys() - count_lines),
    )


class _Counted(NamedTuple):
    """How the solver counted the sand of a picture or a trace. Several may hold, or none."""

    rightly: bool
    """Whether it printed the true count."""
    as_shown: bool
    """Whether it printed the number of the grains that it shows."""
    only_in_part_two: bool
    """Whether the sand looks like part 1's, but all that it counted, rightly, is part 2."""


def _how_counted(diff: Diff, counts: Counts) -> _Counted:
    stated = [one.value for count in counts.values() for one in statements_of(count)]
    lacks_its_count = diff.truth.part not in counts
    return _Counted(
        rightly=is_counted_rightly(diff.truth.part, counts),
        as_shown=diff.grains in stated,
        only_in_part_two=lacks_its_count and is_counted_rightly(2, counts),
    )


def _judge_diff(diff: Diff, reading: Reading, counts: Counts, asked: Truths) -> Judgement | Unsure:
    """Judge one picture or trace. `asked` are the parts that a faulty solver may have meant."""
    counted = _how_counted(diff, counts)
    if isinstance(diff, TraceDiff):
        if counted.rightly and diff.is_some_of_the_pile_out_of_order:
            return Unsure(Doubt.NO_POUR, diff.lines)
        return _odd_line(diff, reading.text) or _judge_sand(diff, counted, asked)

    # A picture cannot show whether it is cropped. A count of just the sand drawn says no.
    if diff.grains and counted.as_shown and not counted.rightly:
        diff = PictureDiff(diff.picture, diff.truth, is_whole=True)
    doubt = _doubt_of_a_picture(diff, counted)
    if doubt:
        return Unsure(doubt, diff.lines)
    if not diff.grains and not diff.rock_faults:
        return BareRock(diff)
    verdict = _judge_sand(diff, counted, asked)
    if isinstance(verdict, Wrong) and _may_be_mid_pour(diff, counted, reading):
        return Unsure(Doubt.MID_POUR, diff.lines)
    return verdict


def _judge_sand(diff: Diff, counted: _Counted, asked: Truths) -> Right | Wrong | Unsure:
    if counted.rightly:
        is_last_grain_excused = diff.differs_in_its_last_grain and not counted.as_shown
        if not diff.faults or is_last_grain_excused:
            return Right(diff)
        if diff.differs_in_its_last_grain or diff.stops_early:
            return Unsure(Doubt.UNFINISHED, diff.lines)
    if counted.only_in_part_two and diff.stops_early:
        return Unsure(Doubt.FRAME_OR_END, diff.lines)
    if diff.faults:
        return Wrong(diff, diff.claims(asked))
    may_be_too_narrow = isinstance(diff, PictureDiff) and diff.unseen > 0
    return Right(diff, diff.claims(asked) if may_be_too_narrow else ())


def _may_be_mid_pour(diff: PictureDiff, counted: _Counted, reading: Reading) -> bool:
    """Whether a picture that differs from the final pile may be a frame, and no final picture."""
    if not diff.may_be_a_frame:
        return False
    if counted.rightly or counted.only_in_part_two:
        return True
    return _follows_other_frames(diff, reading) and not counted.as_shown


def _follows_other_frames(diff: PictureDiff, reading: Reading) -> bool:
    """Whether pictures with less sand lead up to this one. One may be just the end of part 1."""
    earlier = [one for one in reading.pictures if one.sand and one.lines.start < diff.lines.start]
    return len(earlier) >= diff.truth.part and len(earlier[-1].sand) <= diff.grains


def _doubt_of_a_picture(diff: PictureDiff, counted: _Counted) -> Doubt | None:
    """A reason why a solver could be right in spite of this picture, or wrong in spite of it."""
    if diff.draws_sand_as_rock:
        return Doubt.SAND_AS_ROCK

    only_the_rock_differs = diff.rock_faults > 0 and diff.faults == diff.rock_faults
    if only_the_rock_differs and not diff.picture.rock:
        return Doubt.TOO_LITTLE_ROCK

    has_a_count = diff.is_whole or counted.rightly
    if diff.shows_only_the_lost_grain and not has_a_count:
        return Doubt.LOST_GRAIN_DRAWN

    seems_right = diff.grains > 0 and not diff.faults
    if seems_right and diff.walled_off:
        return Doubt.HELD_BY_WALLS

    # Trailing spaces and blank lines get lost, and the pile's outermost tiles with them.
    may_be_trimmed = diff.picture.legend.air == " " and 0 < diff.unseen <= _MOST_TRIMMED
    if seems_right and may_be_trimmed:
        return Doubt.TRIMMED
    return None


def _odd_line(diff: TraceDiff, text: Sequence[str]) -> Unsure | None:
    """A doubt about a line that was passed over just where a grain seems to be missing.

    The line may be that grain if it has one of its coordinates, as in `NaN,8`.
    """
    if diff.expected is None:
        return None
    coordinates = {str(diff.expected.x), str(diff.expected.y)}
    for number in _lines_in_the_gap(diff):
        if 1 <= number <= len(text):
            line = text[number - 1]
            if coordinates.intersection(_NUMBER.findall(line)):
                return Unsure(Doubt.ODD_LINE, range(number, number + 1), line)
    return None


def _lines_in_the_gap(diff: TraceDiff) -> range:
    """The numbers of the lines between the last right grain and the first wrong one.

    At either end of the trace, that is the one line next to it, which the output may not have.
    """
    lines = diff.trace.line_numbers
    right = diff.right_grains
    if right == 0:
        return range(lines[0] - 1, lines[0])
    if diff.got is None:
        return range(lines[-1] + 1, lines[-1] + 2)
    return range(lines[right - 1] + 1, lines[right])
