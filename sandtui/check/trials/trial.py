"""One run of a solver on one cave, and what it did wrong there."""

from collections.abc import Mapping
from itertools import chain

from sandtui.check.compare.answers import Answer, Sample
from sandtui.check.trials.failures import Crash, Failure, Hang, WrongCount
from sandtui.check.trials.solver_run import SolverRun
from sandtui.core.count import count
from sandtui.core.rules import PARTS
from sandtui.core.scan import Scan


def counts_of(scan: Scan) -> dict[int, int]:
    """The right answer to each part."""
    return {part: count(scan.cave, part) for part in PARTS}


class Trial:
    """A cave, its right answers and a solver's run on it. A trial never changes.

    Which of the printed numbers are the answers is learnt from many trials, so the methods that
    judge one are handed that knowledge as `answers`.
    """

    def __init__(self, scan: Scan, run: SolverRun, is_overdue: bool = False) -> None:
        """`is_overdue` tells a hang from a run that was merely not given time to finish."""
        self.scan = scan
        self.run = run
        self.is_overdue = is_overdue
        self.counts = counts_of(scan)
        self.depth = scan.cave.box.bottom
        coordinates = set(chain.from_iterable(scan.cave.segments))
        self.sample = Sample(run.numbers(self.counts.values()), self.counts, coordinates)

    @property
    def has_a_right_count(self) -> bool:
        """Whether either part's count is anywhere among the numbers that it printed."""
        for alike in self.sample.numbers.values():
            if any(number.value in self.counts.values() for number in alike):
                return True
        return False

    def given(self, answers: Mapping[int, Answer]) -> dict[int, int | None]:
        """What the solver answered to each part, or None where that answer is missing."""
        numbers = self.sample.numbers
        return {part: answer.given(numbers, self.counts[part]) for part, answer in answers.items()}

    def is_right(self, answers: Mapping[int, Answer]) -> bool:
        """Whether the solver answers some part, and got each one right here."""
        return bool(answers) and not self._wrong_parts(answers)

    def failure(self, answers: Mapping[int, Answer], last_part: int) -> Failure | None:
        """What the solver did wrong here. None if it was right, but also if there is no telling.

        `last_part` is the part after whose answer the solver has nothing more to do.
        """
        if self.is_right(answers) and last_part in answers:
            return None  # What it does after its last answer is its own affair.
        run = self.run
        wrong_parts = self._wrong_parts(answers)
        if wrong_parts:
            unanswered = min(wrong_parts)
        elif answers:
            unanswered = last_part
        else:
            unanswered = 1
        if self.is_overdue:
            return Hang(unanswered, run.excerpt)
        if run.status and run.has_crashed:
            return Crash(unanswered, run.status, run.excerpt)
        for part in wrong_parts:
            if self._shows_for_sure(answers[part]):
                got = self.given(answers)[part]
                return WrongCount(part, self.counts[part], got)
        return None

    def _wrong_parts(self, answers: Mapping[int, Answer]) -> list[int]:
        return [part for part, got in self.given(answers).items() if got != self.counts[part]]

    def _shows_for_sure(self, answer: Answer) -> bool:
        """Whether the output has this answer as the solver meant it, even if some is missing."""
        is_a_running_count = not answer.alike
        if self.run.was_stopped and is_a_running_count:
            return False  # It would have gone on.
        if self.run.was_stopped or self.run.is_cut:
            return answer.is_whole_in(self.sample.numbers)
        return True
