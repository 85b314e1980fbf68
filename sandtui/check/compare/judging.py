"""The third stage: a verdict on each picture and trace, and on the answers beside them.

1. Sand that differs from the true pile is wrong, unless the way it was printed leaves a doubt.
2. A right count is not overruled by the last grain. Sand that stops sooner may be a mere frame.
3. A labelled answer must be right too.
"""

import re
from collections.abc import Iterator, Sequence

from sandtui.check.answers import is_close
from sandtui.check.compare.doubts import Doubt, Unsure
from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.reading import Reading
from sandtui.check.compare.trace_diff import TraceDiff
from sandtui.check.compare.truth import Truths, of_part
from sandtui.check.compare.verdicts import BareRock, Comparison, Diff, Miscount, Right, Wrong


def judge(
    assigned: Sequence[Diff | Unsure], reading: Reading, truths: Truths, part: int | None
) -> Comparison:
    asked = [of_part(truths, part)] if part else truths
    verdicts = [one if isinstance(one, Unsure) else _judge(one, reading, asked) for one in assigned]
    judgements = [verdict for verdict in verdicts if not isinstance(verdict, Unsure)]
    doubts = [*(verdict for verdict in verdicts if isinstance(verdict, Unsure)), *reading.doubts]
    explained = {
        judgement.diff.truth.part for judgement in judgements if isinstance(judgement, Wrong)
    }
    miscounts = [one for one in _miscounts(reading, truths) if one.puzzle.part not in explained]
    text = {number: line for number, line in enumerate(reading.text, start=1) if line.strip()}
    if not (judgements or doubts or miscounts):
        first = text[min(text)] if text else ""
        doubts = [Unsure(Doubt.NOTHING_TO_READ, range(0), first)]
    other_pictures = len(reading.pictures) - sum(isinstance(one, PictureDiff) for one in assigned)
    answer_lines = {part: answer.line for part, answer in reading.labelled.items()}
    other_lines = len(text.keys() - answer_lines.values())
    return Comparison([*judgements, *miscounts], doubts, answer_lines, other_pictures, other_lines)


def _judge(diff: Diff, reading: Reading, asked: Truths) -> Right | BareRock | Wrong | Unsure:
    """`asked` are the parts that a faulty solver may have meant."""
    truth = diff.truth
    is_counted_rightly = reading.has_right_count(diff.lines, truth)
    is_counted_as_shown = reading.has_under(diff.lines, truth, diff.grains)
    if isinstance(diff, PictureDiff):
        # A picture cannot show whether it is cropped. A count of just the sand drawn says no.
        if is_counted_as_shown and not is_counted_rightly and diff.grains:
            diff = PictureDiff(diff.picture, truth, is_whole=True)
        if unsure := _doubt_of_a_picture(diff, is_counted_rightly):
            return unsure
        if not (diff.rock_faults or diff.grains):
            return BareRock(diff)
    elif unsure := _odd_line(diff, reading.text):
        return unsure

    if not diff.faults:
        if is_counted_rightly:
            return Right(diff)
        claims = diff.claims(asked) if diff.covered < truth.total else ()
        return _near_miss(diff, reading) or Right(diff, claims)
    if is_counted_rightly and diff.differs_in_its_last_grain and not is_counted_as_shown:
        return Right(diff)
    if is_counted_rightly and (diff.differs_in_its_last_grain or diff.stops_early):
        return Unsure(Doubt.UNFINISHED, diff.lines)
    return Wrong(diff, diff.claims(asked))


def _doubt_of_a_picture(diff: PictureDiff, is_counted_rightly: bool) -> Unsure | None:
    """A reason why a solver could be right in spite of this picture, or wrong in spite of it."""
    picture, unseen = diff.picture, diff.truth.total - diff.covered
    is_faultless = bool(picture.sand) and not diff.faults
    doubts = {
        Doubt.SAND_AS_ROCK: diff.draws_sand_as_rock,
        Doubt.TOO_LITTLE_ROCK: not picture.rock and diff.faults == diff.rock_faults > 0,
        Doubt.LOST_GRAIN_DRAWN: (
            diff.shows_only_the_lost_grain and not (diff.is_whole or is_counted_rightly)
        ),
        Doubt.HELD_BY_WALLS: is_faultless and bool(diff.walled_off),
        # Trailing spaces and blank lines get lost, and the pile's outermost tiles with them.
        Doubt.TRIMMED: is_faultless and picture.legend.air == " " and 0 < unseen <= 2,
    }
    return next((Unsure(doubt, diff.lines) for doubt in doubts if doubts[doubt]), None)


def _odd_line(diff: TraceDiff, text: Sequence[str]) -> Unsure | None:
    """A line that was passed over just where a grain seems to be missing, and may be that grain."""
    if diff.expected is None:
        return None
    lines, right = diff.trace.line_numbers, diff.right_grains
    start = lines[right - 1] if right else max(lines[0] - 2, 0)
    stop = lines[right] - 1 if diff.got else start + 1
    for number, line in enumerate(text[start:stop], start + 1):
        if {*map(str, diff.expected)} & {*re.findall(r"-?\d+", line)}:
            return Unsure(Doubt.ODD_LINE, range(number, number + 1), line)
    return None


def _near_miss(diff: Diff, reading: Reading) -> Unsure | None:
    """A number under the sand that may be a wrong answer: a result, or a lone `693 units`."""
    if diff.truth.part in reading.labelled:
        return None
    under = reading.numbers_under(diff.lines, diff.truth)
    for kind, grains in under:
        may_be_the_answer = kind.is_called_a_result or (kind.is_a_bare_count and len(under) == 1)
        if may_be_the_answer and is_close(grains, diff.truth.total):
            return Unsure(Doubt.NEAR_COUNT, diff.lines, str(grains))
    return None


def _miscounts(reading: Reading, truths: Truths) -> Iterator[Miscount]:
    for part, number in reading.labelled.items():
        if number.value != reading.counts[part]:
            puzzle = truths[0].puzzle.as_part(part)
            yield Miscount(puzzle, reading.counts[part], number.value, number.line)
