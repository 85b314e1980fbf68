"""The third stage: a verdict on each picture and trace, and on the answers beside them.

1. Sand that differs from the true pile is wrong, unless the way it was printed leaves a doubt.
2. A right count is not overruled by the last grain. Sand that stops sooner may be a mere frame.
3. A labelled answer must be right too.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sandtui.check.compare.answers import is_close
from sandtui.check.compare.doubts import Doubt, Unsure
from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.reading import Reading
from sandtui.check.compare.trace_diff import TraceDiff
from sandtui.check.compare.truth import Truths, of_part
from sandtui.check.compare.verdicts import (
    BareRock,
    Comparison,
    Diff,
    Judgement,
    Miscount,
    Right,
    Wrong,
)

_NUMBER = re.compile(r"-?\d+")
_MOST_TRIMMED = 2  # Grains: one at each corner of the pile's foot. More than that is a crop.


def judge(
    assigned: Sequence[Diff | Unsure], reading: Reading, truths: Truths, part: int | None
) -> Comparison:
    """Give a verdict on each assigned picture and trace, and on each labelled answer."""
    asked = [of_part(truths, part)] if part else truths
    judgements: list[Judgement] = []
    doubts = []
    for diff in assigned:
        verdict = diff if isinstance(diff, Unsure) else _judge_diff(diff, reading, asked)
        if isinstance(verdict, Unsure):
            doubts.append(verdict)
        else:
            judgements.append(verdict)
    doubts += reading.doubts
    judgements += _unexplained_miscounts(reading, truths, judgements)

    text = {number: line for number, line in enumerate(reading.text, start=1) if line.strip()}
    if not (judgements or doubts):
        first_line = next(iter(text.values()), "")
        doubts.append(Unsure(Doubt.NOTHING_TO_READ, range(0), first_line))

    judged_pictures = sum(isinstance(diff, PictureDiff) for diff in assigned)
    answer_lines = {answered: answer.line for answered, answer in reading.labelled.items()}
    return Comparison(
        judgements,
        doubts,
        answer_lines,
        other_pictures=len(reading.pictures) - judged_pictures,
        other_lines=len(text.keys() - answer_lines.values()),
    )


class _Counted(NamedTuple):
    """How the solver counted the sand of a picture or a trace. Both may hold, or neither."""

    rightly: bool
    """Whether it printed the true count."""
    as_shown: bool
    """Whether it printed the number of the grains that it shows."""


def _judge_diff(diff: Diff, reading: Reading, asked: Truths) -> Judgement | Unsure:
    """Judge one picture or trace. `asked` are the parts that a faulty solver may have meant."""
    counted = _Counted(
        rightly=reading.has_right_count(diff.lines, diff.truth),
        as_shown=reading.has_under(diff.lines, diff.truth, diff.grains),
    )
    if isinstance(diff, TraceDiff):
        return _odd_line(diff, reading.text) or _judge_sand(diff, counted, reading, asked)

    # A picture cannot show whether it is cropped. A count of just the sand drawn says no.
    if diff.grains and counted.as_shown and not counted.rightly:
        diff = PictureDiff(diff.picture, diff.truth, is_whole=True)
    doubt = _doubt_of_a_picture(diff, counted)
    if doubt:
        return Unsure(doubt, diff.lines)
    if not diff.grains and not diff.rock_faults:
        return BareRock(diff)
    return _judge_sand(diff, counted, reading, asked)


def _judge_sand(
    diff: Diff, counted: _Counted, reading: Reading, asked: Truths
) -> Right | Wrong | Unsure:
    if counted.rightly:
        is_last_grain_excused = diff.differs_in_its_last_grain and not counted.as_shown
        if not diff.faults or is_last_grain_excused:
            return Right(diff)
        if diff.differs_in_its_last_grain or diff.stops_early:
            return Unsure(Doubt.UNFINISHED, diff.lines)
    if diff.faults:
        return Wrong(diff, diff.claims(asked))
    may_be_too_narrow = isinstance(diff, PictureDiff) and diff.unseen > 0
    claims = diff.claims(asked) if may_be_too_narrow else ()
    return _near_miss(diff, reading) or Right(diff, claims)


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


def _near_miss(diff: Diff, reading: Reading) -> Unsure | None:
    """A doubt about a number under right sand that may be a wrong answer, as `693 units` may."""
    if diff.truth.part in reading.labelled:
        return None
    under = reading.numbers_under(diff.lines, diff.truth)
    for kind, grains in under:
        is_a_lone_count = kind.is_a_bare_count and len(under) == 1
        may_be_the_answer = kind.is_called_a_result or is_a_lone_count
        if may_be_the_answer and is_close(grains, diff.truth.total):
            return Unsure(Doubt.NEAR_COUNT, diff.lines, str(grains))
    return None


def _unexplained_miscounts(
    reading: Reading, truths: Truths, judgements: Sequence[Judgement]
) -> list[Miscount]:
    """The wrong answers, in the parts whose sand has not been found wrong already."""
    explained = {wrong.diff.truth.part for wrong in judgements if isinstance(wrong, Wrong)}
    miscounts = []
    for part, answer in reading.labelled.items():
        expected = reading.counts[part]
        if answer.value != expected and part not in explained:
            puzzle = truths[0].puzzle.as_part(part)
            miscounts.append(Miscount(puzzle, expected, answer.value, answer.line))
    return miscounts
