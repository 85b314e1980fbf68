"""Reading what a solver printed, and holding it against the rules. Both checks do it here.

It goes in stages, each a pure function of those before:

1. `reading` cuts an output into pictures, traces and stated numbers, which make a `Printout`;
2. `answers` finds the part that each number speaks for, and `assigning` that of the sand;
3. `judging` gives the verdicts: right, wrong, or in doubt.

`--compare` has one printout. `--test` finds the answers from many, and then judges each.
docs/checking.md has the four rules that the stages keep, and each module opens with its details.
"""

from sandtui.check.compare.answers import find_answers
from sandtui.check.compare.judging import judge
from sandtui.check.compare.printout import Printout
from sandtui.check.compare.verdicts import Comparison
from sandtui.core.cave import Cave
from sandtui.core.rules import Rules


def compare(cave: Cave, rules: Rules, part: int | None, output: str) -> Comparison:
    """Judge one output. Raises `InputError` if it or the cave is past a limit.

    Without a part, each count, trace and picture is held against the part that it seems to be of.
    """
    printout = Printout.of(cave, output, rules, part)
    answers = find_answers([printout], part)
    return judge(printout, answers, part)
