"""Is this number right, and if not, which known mistakes give it?"""

from collections.abc import Sequence
from typing import NamedTuple

from sandtui.check.finding import Suspect
from sandtui.check.mistakes import suspects
from sandtui.core.count import ending_of
from sandtui.core.rules import Puzzle


class Diagnosis(NamedTuple):
    is_right: bool
    lines: list[str]
    suspects: list[Suspect]


def diagnose(puzzles: Sequence[Puzzle], claimed: int) -> Diagnosis:
    answers = {puzzle.part: ending_of(puzzle).grains for puzzle in puzzles}
    if parts := [f"part {part}" for part, grains in answers.items() if grains == claimed]:
        return Diagnosis(True, [f"{claimed} is right for {' and '.join(parts)}."], [])
    lines = [
        f"{claimed} is {abs(claimed - grains)} too {'high' if claimed > grains else 'low'} "
        f"for part {part}, which is {grains}."
        for part, grains in sorted(answers.items(), key=lambda answer: abs(claimed - answer[1]))
    ]
    return Diagnosis(False, lines, suspects(puzzles, [claimed], lambda a: a.grains == claimed))
