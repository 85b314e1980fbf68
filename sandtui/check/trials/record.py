"""What the trials of a solver have shown so far."""

from collections.abc import Sequence

from sandtui.check.trials import fair
from sandtui.check.trials.failures import Crash, Failure
from sandtui.check.trials.habits import Habits
from sandtui.check.trials.trial import Trial
from sandtui.check.trials.verdicts import Origin
from sandtui.core.scan import Scan

SAMPLES = 13
"""The runs from which to learn where the answers stand: the example and a dozen small caves."""


class Record:
    """Owns the trials of a solver, and the habits of printing that were learnt from them."""

    def __init__(self, own: Scan, part: int | None) -> None:
        """`own` is the user's cave, FILE. `part` is None for both."""
        self.own = own
        self.part = part
        self.habits = Habits([], part)
        """What it prints for each part, as of the last `learn_habits`."""
        self._trials: list[Trial] = []

    def add(self, trial: Trial) -> None:
        self._trials.append(trial)

    def begin_anew(self, example: Trial) -> None:
        """Forget all trials but this one, which is on the puzzle's example."""
        self._trials = [example]

    @property
    def trials(self) -> Sequence[Trial]:
        """The trials in the order in which they were run. The example's is the first."""
        return self._trials

    @property
    def example(self) -> Trial:
        return self._trials[0]

    @property
    def made_up(self) -> list[Trial]:
        """The trials on caves other than the example and FILE."""
        return [
            trial for trial in self._trials if trial is not self.example and not self.is_own(trial)
        ]

    def is_own(self, trial: Trial) -> bool:
        """Whether a trial was handed FILE itself."""
        return trial.scan is self.own

    def origin_of(self, trial: Trial) -> Origin:
        if trial is self.example:
            return Origin.EXAMPLE
        return Origin.OWN if self.is_own(trial) else Origin.MADE_UP

    def passes(self, trial: Trial) -> bool:
        """Whether a trial ran to its end, and each part that the solver has is seen to be right.

        It is also judged by itself, since it may get further than the trials that were learnt from.
        """
        by_itself = Habits([trial], self.part)
        if self.failure(trial) or by_itself.failure(trial) or not trial.printout.is_whole:
            return False
        return (self.habits if self.habits.answers.of_part else by_itself).counts_rightly(trial)

    def failure(self, trial: Trial) -> Failure | None:
        """What the solver did wrong in a trial. None if it was right, or there is no telling."""
        return self.habits.failure(trial)

    def first_fault(self) -> Trial | None:
        """The first trial that failed, of those on a usual cave if there are any. FILE's is last.

        A fault that needs the lost grain to pass the outermost rock may hide a commoner one.
        """
        faults = [trial for trial in self._trials if self.failure(trial)]
        faults.sort(key=lambda fault: (self.is_own(fault), not self.is_on_a_usual_cave(fault)))
        return next(iter(faults), None)

    def is_on_a_usual_cave(self, trial: Trial) -> bool:
        """Whether a trial's cave is the example, or has rock beyond the lost grain's way."""
        return trial is self.example or fair.way_out(trial.scan.cave) is None

    def always_crashes(self) -> bool:
        """Whether each trial crashed, apart from any that there was no time to finish."""
        told = [trial for trial in self._trials if trial.is_overdue or not trial.run.was_stopped]
        return bool(told) and all(isinstance(self.failure(trial), Crash) for trial in told)

    def learn_habits(self) -> None:
        """Find what it prints for each part, from the trials so far.

        The runs that ended well are used, or if there are none, any that printed a number.
        """
        ended_well = [trial for trial in self._trials if trial.run.has_ended_well]
        with_numbers = [trial for trial in self._trials if trial.values]
        trials = ended_well or with_numbers or self._trials
        self.habits = Habits(trials[:SAMPLES], self.part)
