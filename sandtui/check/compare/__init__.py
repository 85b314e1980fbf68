"""`--compare`: holding the pictures and traces that a solver printed against the rules.

It goes in three stages, each a pure function of the one before:

1. `reading` cuts the output into pictures, traces and other text;
2. `assigning` picks those that end a pour, and holds each against the part that it is of;
3. `judging` gives the verdicts, with the help of any answers in the text.

Where an output could come from a right solver as well as a wrong one, the verdict is a doubt.
"""

from contextlib import suppress

from sandtui.check.compare.assigning import assign
from sandtui.check.compare.judging import judge
from sandtui.check.compare.reading import read
from sandtui.check.compare.truth import Truth, Truths
from sandtui.check.compare.verdicts import Comparison
from sandtui.core.cave import Cave
from sandtui.core.limits import InputError
from sandtui.core.rules import PARTS, Puzzle, Rules


def compare(cave: Cave, rules: Rules, part: int | None, output: str) -> Comparison:
    """Judge a solver's output. Raises `InputError` if it or the cave is past a limit.

    Without a part, each trace and picture is held against the part that it seems to be of.
    """
    truths = _truths(cave, rules, part)
    reading = read(output, truths, part)
    assigned = assign(reading, truths, part)
    return judge(assigned, reading, truths, part)


def _truths(cave: Cave, rules: Rules, part: int | None) -> Truths:
    """The truth of both parts, even if only one is asked for, to tell their outputs apart.

    The other part is left out if it is past a limit.
    """
    asked = Truth(Puzzle.of(cave, part or 1, rules))
    truths = [asked]
    for other in set(PARTS) - {asked.part}:
        with suppress(InputError):
            truths.append(Truth(Puzzle.of(cave, other, rules), asked.rock))
    return sorted(truths, key=lambda truth: truth.part)
