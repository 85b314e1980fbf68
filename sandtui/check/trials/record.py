"""What the trials of a solver have shown so far."""

from sandtui.check.trials import fair
from sandtui.check.trials.failures import Crash, Failure
from sandtui.check.trials.habits import Habits
from sandtui.check.trials.trial import Origin, Trial
from sandtui.check.trials.verdicts import OnOwnCave
from sandtui.core.rules import PARTS

SAMPLES = 13
"""The runs from which to learn where the answers stand: the example and a dozen small caves."""


class Record:
    """Owns the trials of a solver, and the habits of printing that were learnt from them."""

    def __init__(self, part: int | None) -> None:
        """`part` is None for both."""
        self.part = part
        self.trials: list[Trial] = []
        """In the order in which they were run."""
        self.habits = Habits([], part)
        """Where its answers stand, as of the last `learn_habits`."""

    def add(self, trial: Trial) -> None:
        """Enter a trial. One on the example drops all earlier trials but those on FILE."""
        if trial.origin is Origin.EXAMPLE:
            self.trials = [earlier for earlier in self.trials if earlier.origin is Origin.OWN]
        self.trials.append(trial)

    def learn_habits(self) -> None:
        """Learn from the runs that ended well, or if there are none, from any with a number."""
        ended_well = [trial for trial in self.trials if trial.run.has_ended_well]
        with_numbers = [trial for trial in self.trials if trial.values]
        trials = ended_well or with_numbers
        self.habits = Habits(trials[:SAMPLES], self.part)

    @property
    def example(self) -> Trial:
        return next(trial for trial in self.trials if trial.origin is Origin.EXAMPLE)

    @property
    def made_up(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.origin is Origin.MADE_UP]

    def failure(self, trial: Trial) -> Failure | None:
        """What the solver did wrong in a trial. None if it was right, or there is no telling."""
        return self.habits.failure(trial)

    def passes(self, trial: Trial) -> bool:
        """Whether a trial ran to its end, and each part that the solver has is seen to be right.

        It is also judged by itself, since it may get further than the trials that were learnt from.
        """
        if not trial.printout.is_whole or Habits([trial], self.part).failure(trial):
            return False
        return self._habits_for(trial).counts_rightly(trial)

    def on_own_cave(self, own: Trial) -> OnOwnCave:
        habits = self._habits_for(own)
        right_parts = habits.right_parts(own)
        is_all_right = right_parts == ([self.part] if self.part else list(PARTS))
        return OnOwnCave(habits.failure(own), right_parts, is_all_right, own.run.was_stopped)

    def first_fault(self) -> Trial | None:
        """The first trial that failed, on a usual cave if any did. FILE's comes last."""
        faults = [trial for trial in self.trials if self.failure(trial)]
        faults.sort(key=lambda fault: (fault.origin is Origin.OWN, not is_on_a_usual_cave(fault)))
        return next(iter(faults), None)

    def always_crashes(self) -> bool:
        """Whether each trial crashed, apart from any that there was no time to finish."""
        told = [trial for trial in self.trials if trial.is_overdue or not trial.run.was_stopped]
        return bool(told) and all(isinstance(self.failure(trial), Crash) for trial in told)

    def _habits_for(self, trial: Trial) -> Habits:
        """Those that were learnt, or else what a trial shows by itself."""
        return self.habits if self.habits.answers.of_part else Habits([trial], self.part)


def is_on_a_usual_cave(trial: Trial) -> bool:
    """Whether a trial's cave is the example, or has rock beyond the lost grain's way.

    A fault that needs the lost grain to pass the outermost rock may hide a commoner one.
    """
    return trial.origin is Origin.EXAMPLE or fair.way_out(trial.scan.cave) is None
