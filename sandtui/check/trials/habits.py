"""What many runs show of a solver's printing, and what that makes of each run.

A run fails by the first of these that holds:

1. It hangs or crashes before its last answer. What it does after that is its own affair.
2. A count is wrong.
"""

from collections.abc import Sequence

from sandtui.check.compare.answers import AnswerPlaces, find_answers
from sandtui.check.compare.judging import judge
from sandtui.check.compare.verdicts import Comparison, is_counted_rightly
from sandtui.check.trials.failures import Crash, Failure, Hang, WrongCount
from sandtui.check.trials.trial import Trial


class Habits:
    """Owns what was learnt from some trials, and the verdicts on any trial that follow from it."""

    answers: AnswerPlaces
    """Where in its output each part's count stands."""

    def __init__(self, trials: Sequence[Trial], asked: int | None) -> None:
        """`asked` is the one part to judge, or None for both."""
        self._asked = asked
        self._last_part = asked or 2  # After its answer, the solver has nothing more to do.
        self._comparisons: dict[Trial, Comparison] = {}
        self.answers = find_answers([trial.printout for trial in trials], asked) if trials else {}

    def judge(self, trial: Trial) -> Comparison:
        if trial not in self._comparisons:
            self._comparisons[trial] = judge(trial.printout, self.answers, self._asked)
        return self._comparisons[trial]

    def counts_rightly(self, trial: Trial) -> bool:
        """Whether the solver answers some part, and got each one right in this trial."""
        counts = self.judge(trial).counts
        return bool(counts) and all(is_counted_rightly(part, counts) for part in counts)

    def confirms(self, trial: Trial) -> bool:
        """Whether each part is seen to be right, but for one that there is only a guess for."""
        counts = self.judge(trial).counts
        counted = {part for part in self.answers if is_counted_rightly(part, counts)}
        answered = {part for part in self.answers if any(one.is_sure for one in self.answers[part])}
        return bool(counted) and answered <= counted

    def failure(self, trial: Trial) -> Failure | None:
        """What the solver did wrong in a trial. None if it was right, or there is no telling."""
        run = trial.run
        comparison = self.judge(trial)
        is_finished = self.counts_rightly(trial) and self._last_part in self.answers
        if trial.is_overdue and not is_finished:
            return Hang(self._first_unanswered(trial), run.excerpt)
        if run.status and run.has_crashed and not is_finished:
            return Crash(self._first_unanswered(trial), run.status, run.excerpt)
        if comparison.miscounts:
            miscount = comparison.miscounts[0]
            return WrongCount(miscount.puzzle.part, miscount.expected, miscount.claimed)
        return None

    def _first_unanswered(self, trial: Trial) -> int:
        """The part that a run was at when it broke off."""
        if not self.answers:
            return self._asked or 1
        counts = self.judge(trial).counts
        not_right = [part for part in counts if not is_counted_rightly(part, counts)]
        # Of two answers in like lines, neither is read without the other.
        unstated = [part for part in not_right if not trial.printout.states(trial.counts[part])]
        return min(unstated or not_right, default=self._last_part)
