"""Judging the answers that stand beside a picture or a trace. A right pile may be miscounted."""

from collections.abc import Iterator, Mapping, Sequence

from sandtui.check.diagnose import Claim
from sandtui.check.outputs.labels import Statement, statements
from sandtui.check.truth import Truth
from sandtui.check.verdicts import Doubt, Finding, Miscount, Unsure, Verdict, Wrong
from sandtui.core.count import count
from sandtui.core.rules import PARTS
from sandtui.core.scan import EXAMPLE, parse

Stated = Mapping[int, Statement]
"""The answer that is given for each part."""

_LINES_TO_CORRECT_IT = 4


def stated_answers(lines: Sequence[str], truths: Sequence[Truth]) -> Stated:
    """A right one if there is any, and otherwise the last that is surely meant for this part."""
    totals = {truth.puzzle.part: truth.total for truth in truths}
    # Labels get copied from one part to the other, and many solvers run the example as well.
    excused = {*totals.values(), *(count(parse(EXAMPLE), part) for part in PARTS)}
    found = [one for one in statements(lines) if one.part in totals]
    stated = {one.part: one for one in found if one.grains not in excused}
    for part, _, line in [*stated.values()]:
        below = " ".join(lines[line : line + _LINES_TO_CORRECT_IT]).split()
        if str(totals[part]) in below:  # It was a running count.
            del stated[part]
    return stated | {one.part: one for one in found if one.grains == totals[one.part]}


def is_answered_rightly(stated: Stated, truth: Truth) -> bool:
    return truth.puzzle.part in stated and stated[truth.puzzle.part].grains == truth.total


def judge_counts(
    stated: Stated, findings: Sequence[Finding], truths: Sequence[Truth]
) -> Iterator[Verdict]:
    for truth in truths:
        puzzle, total = truth.puzzle, truth.total
        of_this_part = [finding for finding in findings if finding.puzzle.part == puzzle.part]
        if puzzle.part not in stated or any(isinstance(f, Wrong) for f in of_this_part):
            continue
        _, claimed, line = stated[puzzle.part]
        lines = range(line, line + 1)
        if claimed != total and total / 2 <= claimed <= total * 2:
            yield Miscount(puzzle, total, lines, claimed, claims=[Claim(puzzle, claimed)])
        elif claimed != total and of_this_part:
            yield Unsure(Doubt.FAR_COUNT, lines, str(claimed))
