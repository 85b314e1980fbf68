"""`--compare`: holding what a solver printed against the rules.

`reading` cuts an output into pictures, traces and other text, whose numbers go to `check.answers`.
`assigning` finds the part that each picture and trace is of, and `judging` gives the verdicts.
"""

from contextlib import suppress

from sandtui.check.answers.finding import Answers
from sandtui.check.answers.judging import doubts_of_unanswered_parts, judge_counts
from sandtui.check.answers.printout import Printout
from sandtui.check.compare.assigning import assign
from sandtui.check.compare.judging import Comparison, is_settled_by_sand, judge_sand
from sandtui.check.compare.reading import read
from sandtui.check.compare.truth import Truth
from sandtui.check.parts import other_part
from sandtui.core.cave import Cave
from sandtui.core.count import count
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle, Rules


def compare(cave: Cave, rules: Rules, part: int | None, output: str) -> Comparison:
    """Judge one output. Raises `InputError` if it or the cave is past a limit.

    Without a part, each count, trace and picture is held against the part that it seems to be of.
    """
    asked = Truth(Puzzle.of(cave, part or 1, rules))
    truths = [asked]
    true_counts = {asked.part: asked.total}
    other = other_part(asked.part)  # It is needed to tell the parts apart.
    with suppress(InputError):
        true_counts[other] = count(cave, other, rules)
        truths.append(Truth(Puzzle.of(cave, other, rules), asked.rock))
    truths.sort(key=lambda truth: truth.part)

    reading = read(output, truths)
    printout = Printout(reading.text, true_counts, is_whole=True)
    answers = Answers([printout], part)
    counts = judge_counts(printout, answers)
    diffs = assign(reading, truths, counts, part)
    doubts = doubts_of_unanswered_parts(printout, answers)
    return Comparison(
        counts,
        unanswered=[doubt for doubt in doubts if not is_settled_by_sand(doubt, diffs)],
        sand={diff: judge_sand(diff, reading, counts) for diff in diffs},
        misfit=reading.misfit,
    )
