"""The verdict on the count that one printout gives for a part.

1. Only the weightiest of its answers are heard: labelled ones, or else plain ones, or else the
   ends of running counts.
2. If they are all right, so is the count. If they are all wrong and one is sure, it is wrong.
   Anything else is a doubt.
3. A wrong label does not overrule a right plain number if it may be a title, or mere progress.
4. A sure answer that is missing from a whole output is wrong, unless the count stands elsewhere.
"""

from collections.abc import Sequence

from sandtui.check.compare.answers import AnswerPlace, Weight
from sandtui.check.compare.doubts import Doubt
from sandtui.check.compare.printout import IN_A_TITLE, Printout
from sandtui.check.compare.reading.statements import Statement
from sandtui.check.compare.verdicts import Count, Miscount, RightCount, UnsureCount


def judge_count(printout: Printout, part: int, answers: Sequence[AnswerPlace]) -> Count:
    """Apply the rules of this module to the places that speak for a part."""
    expected = printout.counts[part]
    puzzle = printout.puzzle.as_part(part)
    given = {answer: answer.statement_in(printout) for answer in answers}
    present = {answer: statement for answer, statement in given.items() if statement}
    if not present:
        is_sure = any(answer.is_sure for answer in answers)
        if is_sure and printout.is_whole and not printout.mentions(expected):
            return Miscount(puzzle, expected, statement=None)
        return UnsureCount(part, Doubt.COUNT_MISSING, [])

    heaviest = max(answer.weight for answer in present)
    heard = {answer: present[answer] for answer in present if answer.weight == heaviest}
    statements = sorted(heard.values())
    wrong = [statement for statement in statements if statement.value != expected]
    if not wrong:
        return RightCount(statements[-1])
    if wrong != statements:
        return UnsureCount(part, Doubt.RIVAL_COUNTS, statements)
    plain = [present[answer] for answer in present if answer.weight is Weight.PLAIN]
    is_right_elsewhere = any(statement.value == expected for statement in plain)
    if is_right_elsewhere and _may_be_a_false_label(statements, answers):
        return UnsureCount(part, Doubt.RIVAL_COUNTS, sorted([*statements, *plain]))
    sure = [statement for answer, statement in heard.items() if answer.is_sure]
    if sure and not _may_be_both_counts(max(sure).value, printout):
        return Miscount(puzzle, expected, max(sure))
    return UnsureCount(part, Doubt.UNLABELLED_COUNT, statements)


def _may_be_a_false_label(labelled: Sequence[Statement], answers: Sequence[AnswerPlace]) -> bool:
    """Whether labelled numbers are like `Solution: 14`, or like `Part 2: 50 so far` and its kin."""
    has_kin = sum(answer.form.label is not None for answer in answers) > 1
    return has_kin or labelled[0].value in (0, *IN_A_TITLE)


def _may_be_both_counts(number: int, printout: Printout) -> bool:
    """Whether a number read as thousands may be the two right counts, as `24,193` may."""
    return str(number) == "".join(str(count) for _, count in sorted(printout.counts.items()))
