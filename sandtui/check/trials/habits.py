"""What many runs show of a solver's printing, and what that makes of each run.

Each output is judged just as `--compare` would judge it, but with the answers found from many.
A run fails by the first of these that holds:

1. It hangs or crashes before its last answer. What it does after that is its own affair.
2. A count is wrong.
3. A part's sand is wrong, and its count is not right. Wrong sand beside right counts is only a
   doubt, since so many right counts are no accident.
"""

from collections import Counter
from collections.abc import Sequence

from sandtui.check.compare.answers import AnswerPlaces, find_answers
from sandtui.check.compare.judging import judge
from sandtui.check.compare.verdicts import Comparison, Diff, Right, Wrong, is_counted_rightly
from sandtui.check.trials.failures import Crash, Failure, Hang, WrongCount, WrongSand
from sandtui.check.trials.trial import Trial


class Habits:
    """Owns what was learnt from some trials, and the verdicts on any trial that follow from it."""

    answers: AnswerPlaces
    """Where in its output each part's count stands."""
    drawn: set[int]
    """The parts of which it prints the sand, for most caves."""

    def __init__(self, trials: Sequence[Trial], asked: int | None) -> None:
        """`asked` is the one part to judge, or None for both."""
        self._asked = asked
        self._last_part = asked or 2  # After its answer, the solver has nothing more to do.
        self._comparisons: dict[Trial, Comparison] = {}
        self.answers = find_answers([trial.printout for trial in trials], asked) if trials else {}
        times_shown = Counter(shown for trial in trials for shown in self._sand_shown(trial))
        self._usual_sand = {shown for shown in times_shown if times_shown[shown] > len(trials) / 2}
        self.drawn = {part for part, _ in self._usual_sand}

    def judge(self, trial: Trial) -> Comparison:
        if trial not in self._comparisons:
            self._comparisons[trial] = judge(trial.printout, self.answers, self._asked)
        return self._comparisons[trial]

    def counts_rightly(self, trial: Trial) -> bool:
        """Whether the solver answers some part, and got each one right in this trial."""
        counts = self.judge(trial).counts
        return bool(counts) and all(is_counted_rightly(part, counts) for part in counts)

    def confirms(self, trial: Trial) -> bool:
        """Whether each part is seen to be right: by its count, or if it has none, by its sand.

        A part for which there is only a guess is left aside, since the solver may not have it.
        """
        comparison = self.judge(trial)
        counted = {part for part in self.answers if is_counted_rightly(part, comparison.counts)}
        shown = {one.diff.truth.part for one in comparison.judgements if isinstance(one, Right)}
        only_drawn = self.drawn - self.answers.keys()
        answered = {part for part in self.answers if any(one.is_sure for one in self.answers[part])}
        return bool(counted or shown) and answered <= counted and only_drawn <= shown

    def wrong_sand(self, trial: Trial) -> list[Wrong]:
        """A trial's wrong pictures and traces. One that most caves lack is a misreading."""
        return [
            wrong
            for wrong in self.judge(trial).wrong_sand
            if wrong.diff.grains and _kind_of(wrong.diff) in self._usual_sand
        ]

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
        for wrong in self.wrong_sand(trial):
            part = wrong.diff.truth.part
            if not is_counted_rightly(part, comparison.counts):
                return WrongSand(part)
        return None

    def _sand_shown(self, trial: Trial) -> set[tuple[int, type[Diff]]]:
        return {_kind_of(diff) for diff in self.judge(trial).diffs if diff.grains}

    def _first_unanswered(self, trial: Trial) -> int:
        """The part that a run was at when it broke off."""
        if not self.answers:
            return self._asked or 1
        counts = self.judge(trial).counts
        not_right = [part for part in counts if not is_counted_rightly(part, counts)]
        # Of two answers in like lines, neither is read without the other.
        unstated = [part for part in not_right if not trial.printout.states(trial.counts[part])]
        return min(unstated or not_right, default=self._last_part)


def _kind_of(diff: Diff) -> tuple[int, type[Diff]]:
    """The part that some sand is of, and whether it is a picture or a trace."""
    return diff.truth.part, type(diff)
