"""Where many runs show a solver's answers to stand, and what that makes of each run.

A run fails by the first of these that holds:

1. It hangs or crashes before its last answer, in whichever order it gives them. What it does after
   that is its own affair.
2. A count is wrong.
"""

from collections.abc import Sequence

from sandtui.check.answers.finding import Answers
from sandtui.check.answers.judging import (
    Count,
    Counts,
    Doubt,
    Miscount,
    RightCount,
    UnsureCount,
    is_counted_rightly,
    judge_counts,
)
from sandtui.check.trials.failures import Crash, Failure, Hang
from sandtui.check.trials.trial import Trial


class Habits:
    """Owns what was learnt from some trials, and the verdicts on any trial that follow from it."""

    def __init__(self, trials: Sequence[Trial], asked: int | None) -> None:
        """`asked` is the one part to judge, or None for both."""
        self._asked = asked
        self._counts: dict[Trial, Counts] = {}
        self.answers = Answers([trial.printout for trial in trials], asked)

    def counts(self, trial: Trial) -> Counts:
        if trial not in self._counts:
            self._counts[trial] = judge_counts(trial.printout, self.answers)
        return self._counts[trial]

    def right_parts(self, trial: Trial) -> list[int]:
        counts = self.counts(trial)
        return [part for part in counts if is_counted_rightly(part, counts)]

    def counts_rightly(self, trial: Trial) -> bool:
        """Whether the solver answers some part, and got each one right in this trial."""
        return 0 < len(self.right_parts(trial)) == len(self.answers.of_part)

    def failure(self, trial: Trial) -> Failure | None:
        """What the solver did wrong in a trial. None if it was right, or there is no telling."""
        run = trial.run
        counts = self.counts(trial)
        answered = [part for part in counts if isinstance(counts[part], RightCount | Miscount)]
        last_part = self._asked or 2
        lacks_an_answer = any(_is_missing(count) for count in counts.values())
        if last_part not in answered or lacks_an_answer:
            part = min(counts.keys() - answered, default=last_part)
            if trial.is_overdue:
                return Hang(part, run.excerpt)
            if run.status and run.has_crashed:
                return Crash(part, run.status, run.excerpt)
        return next((count for count in counts.values() if isinstance(count, Miscount)), None)


def _is_missing(count: Count) -> bool:
    return isinstance(count, UnsureCount) and count.doubt is Doubt.MISSING
