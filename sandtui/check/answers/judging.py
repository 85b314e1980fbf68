"""The verdict on the count that one printout gives for each part.

1. A running count gives way to any later number that speaks for its part.
2. If a labelled number is the last to speak, it decides. Otherwise all must be right, or all wrong.
   A mere `Result:` does not overrule a number that names its part.
3. A wrong number is only a doubt if it cannot accuse, or if its line has the true count too.
   One with no label is also a doubt if a like line has the true count, or if it ends a running
   count that may include the lost grain.
4. A missing answer is wrong if it could accuse, and the whole output lacks the true count.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sandtui.check.answers.finding import SLIP, Answer, Answers
from sandtui.check.answers.printout import MANY, Number, Printout, stands_in
from sandtui.core.rules import PARTS


class RightCount(NamedTuple):
    number: Number


class Miscount(NamedTuple):
    """A count that is surely wrong."""

    part: int
    expected: int
    number: Number | None
    """None if the solver gives this count for other caves, but not for this one."""


class Doubt(Enum):
    """Why a count is neither right nor surely wrong."""

    MAY_BE_NO_ANSWER = auto()
    RIVALS = auto()
    MISSING = auto()
    ONLY_NAMED = auto()


class UnsureCount(NamedTuple):
    part: int
    doubt: Doubt
    numbers: Sequence[Number] = ()


Count = RightCount | Miscount | UnsureCount
Counts = Mapping[int, Count]
"""The verdict for each part that the solver answers."""


def is_counted_rightly(part: int, counts: Counts) -> bool:
    return isinstance(counts.get(part), RightCount)


def numbers_of(count: Count) -> Sequence[Number]:
    """The numbers on which the verdict on a count rests."""
    if isinstance(count, UnsureCount):
        return count.numbers
    return [count.number] if count.number else []


def judge_counts(printout: Printout, answers: Answers) -> Counts:
    return {part: _judge(printout, part, found) for part, found in answers.of_part.items()}


def doubts_of_unanswered_parts(printout: Printout, answers: Answers) -> list[UnsureCount]:
    doubts = {
        part: UnsureCount(part, Doubt.ONLY_NAMED)
        for part in answers.wanted
        if answers.is_only_named(part)
    }
    last = answers.wanted[-1]
    stray = answers.stray_for(last)
    if stray and stray.place in printout.numbers:
        doubts[last] = UnsureCount(last, Doubt.MAY_BE_NO_ANSWER, [printout.numbers[stray.place]])
    return list(doubts.values())


def _judge(printout: Printout, part: int, answers: Sequence[Answer]) -> Count:
    expected = printout.counts[part]
    found = {_number_of(answer, printout): answer for answer in answers}
    given = {number: answer for number, answer in found.items() if number}
    if not printout.is_whole and None in found:
        return UnsureCount(part, Doubt.MISSING)
    if not given:
        if any(answer.can_accuse for answer in answers) and not printout.mentions(expected):
            return Miscount(part, expected, number=None)
        return UnsureCount(part, Doubt.MISSING)

    *earlier, last = sorted(given)
    heard = [last]
    is_labelled = given[last].series.label is not None
    is_named_earlier = any(given[number].series.label in PARTS for number in earlier)
    decides = given[last].series.label in PARTS or (is_labelled and not is_named_earlier)
    if not decides:
        heard = [number for number in earlier if not given[number].series.is_running] + heard
    wrong = [number for number in heard if number.value != expected]
    if not wrong:
        return RightCount(last)
    if wrong != heard:
        return UnsureCount(part, Doubt.RIVALS, heard)
    is_a_slip = last.is_running and abs(last.value - expected) <= SLIP
    like_values = printout.values_like(given[last].series.place)
    is_excused = not is_labelled and (is_a_slip or expected in like_values)
    if given[last].can_accuse and not is_excused and not stands_in(last.text, expected):
        return Miscount(part, expected, last)
    return UnsureCount(part, Doubt.MAY_BE_NO_ANSWER, heard)


def _number_of(answer: Answer, printout: Printout) -> Number | None:
    """An answer's number in a printout, unless lines are missing, so that another stands there."""
    number = printout.numbers.get(answer.series.place)
    if number is None or (answer.has_a_twin and number.like_lines == 1):
        return None
    may_go_on = number.like_lines == MANY or number.like_lines != answer.series.fewest_like_lines
    return None if may_go_on and not printout.is_whole else number
