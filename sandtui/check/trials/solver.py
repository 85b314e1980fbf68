"""A solver on trial: running it, and keeping what the runs have shown."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from sandtui.check.compare.verdicts import Comparison
from sandtui.check.trials import fair, patience
from sandtui.check.trials.failures import Crash, Failure, WrongCount, are_alike
from sandtui.check.trials.habits import Habits
from sandtui.check.trials.layout import Layout, paths_in
from sandtui.check.trials.solver_run import SolverRun
from sandtui.check.trials.trial import Trial
from sandtui.check.trials.verdicts import Origin
from sandtui.core.files import encoded
from sandtui.core.scan import EXAMPLE, Scan

SAMPLES = 13
"""The runs from which to learn where the answers stand: the example and a dozen small caves."""

_SHARE_FOR_MADE_UP_CAVES = 1 / 3  # Of the timeout. FILE may take longer than all of them together.
_SHARE_FOR_OWN_CAVE = 1 / 4  # Of the timeout. So much is always kept for the last run.
_HASTE = 3  # Once a hang is known, the next is called so many times as soon.
_MOST_HANGS = 4  # In a search for a better cave to show. Each costs seconds.
_JUNK = b"no cave here\n"
_LEAST_SECONDS_FOR_JUNK = 1


class Runner(Protocol):
    """What runs the solver's command, in a copy of the user's project."""

    def run(self, cave: bytes, seconds: float) -> SolverRun:
        """Run the command with `cave` in FILE's place, and stop it after so many seconds."""

    def renew(self) -> None:
        """Make the next run in a fresh copy of the project."""

    def widen(self) -> bool:
        """Take the folder above into the copy too. Returns whether that could be done."""

    def clock(self) -> float:
        """Seconds, from any starting point."""


class Progress(NamedTuple):
    """The latest run on a cave: its number, counted from 1, and the depth of the cave."""

    run: int
    depth: int


class Solver:
    """Owns all that is known of a solver: its trials, its habits of printing, and its time.

    The `try_` methods keep a trial, and leave time for `end_on_own_cave`. The `run_` methods and
    `repeats` only settle a doubt: they keep no trial, and may run past the timeout.
    """

    def __init__(
        self, runner: Runner, own: Scan, as_saved: bytes, part: int | None, timeout: float
    ) -> None:
        """`own` is the user's cave, FILE, and `as_saved` its bytes. `part` is None for both."""
        self.own = own
        self.layout = Layout.of(own.text)
        self.part = part
        self.timeout = timeout
        self.habits = Habits([], part)
        """What it prints for each part, as of the last `learn_habits`."""
        self.progress: Progress | None = None
        self._runner = runner
        self._as_saved = as_saved
        self._trials: list[Trial] = []
        self._last_if_own: Trial | None = None  # The latest run, if that was on FILE.
        self._needs_fresh_copies = False
        self._start = runner.clock()
        self._seconds_run = 0.0

    # What is known.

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

    @property
    def has_ended_on_own_cave(self) -> bool:
        """Whether the latest run was on FILE, and was not cut short."""
        return self._last_if_own is not None and not self._last_if_own.run.was_stopped

    def comparison(self, trial: Trial) -> Comparison:
        """The verdicts on what a trial printed."""
        return self.habits.judge(trial)

    def counts_rightly(self, trial: Trial) -> bool:
        """Whether the solver answers some part, and got each one right in this trial."""
        return self.habits.counts_rightly(trial)

    def passes(self, trial: Trial) -> bool:
        """Whether a trial ran to its end, and each part that the solver has is seen to be right.

        It is also judged by itself, since it may get further than the trials that were learnt from.
        """
        by_itself = Habits([trial], self.part)
        if self.failure(trial) or by_itself.failure(trial) or not trial.printout.is_whole:
            return False
        knows_its_habits = self.habits.answers or self.habits.drawn
        return (self.habits if knows_its_habits else by_itself).confirms(trial)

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
        return all(isinstance(self.failure(trial), Crash) for trial in self._trials)

    def learn_habits(self) -> None:
        """Find what it prints for each part, from the trials so far.

        The runs that ended well are used, or if there are none, any that printed a number.
        """
        ended_well = [trial for trial in self._trials if trial.run.has_ended_well]
        with_numbers = [trial for trial in self._trials if trial.has_numbers]
        trials = ended_well or with_numbers or self._trials
        self.habits = Habits(trials[:SAMPLES], self.part)

    # Its time.

    @property
    def _seconds_to_spare(self) -> float:
        """The time left for caves other than FILE. Copying and reading their output cost none."""
        return self.timeout * (1 - _SHARE_FOR_OWN_CAVE) - self._seconds_run

    @property
    def share_of_time_gone(self) -> float:
        """How far the whole search is through the timeout, with copying and reading included."""
        return (self._runner.clock() - self._start) / self.timeout

    @property
    def is_late(self) -> bool:
        """Whether the time for beginning made-up caves is over."""
        return self.share_of_time_gone > _SHARE_FOR_MADE_UP_CAVES

    @property
    def has_time_to_spare(self) -> bool:
        """Whether a run that is not essential may still be begun."""
        return self.share_of_time_gone < 1 - _SHARE_FOR_OWN_CAVE

    def may_try_more(self, tried: Collection[Trial], most: int) -> bool:
        """Whether a search for a better cave to show may go on, after the trials that it made."""
        hangs = sum(trial.is_overdue for trial in tried)
        return len(tried) < most and hangs < _MOST_HANGS and self.has_time_to_spare

    # Its copy of the project.

    def widen_the_copy(self) -> bool:
        """Take the folder above into the copy too. Returns whether that could be done."""
        return self._runner.widen()

    def use_fresh_copies(self) -> None:
        """From now on, let no run on a cave see what an earlier one left."""
        self._needs_fresh_copies = True

    # Running it.

    def try_the_example(self, seconds: float, must_end: bool = False) -> Trial:
        """Forget all trials, and begin anew. With `must_end`, a run that is stopped is a hang."""
        scan = self.layout.scan_of(paths_in(EXAMPLE))
        run = self._run(scan, min(seconds, self._seconds_to_spare))
        self._trials = [Trial(scan, run, is_overdue=must_end and run.was_stopped)]
        return self.example

    def end_on_own_cave(self) -> Trial:
        """Make FILE the cave of the latest run, unless it is so already, and give that trial."""
        if self._last_if_own is None:
            self._last_if_own = self._try(self.own, self._seconds_for_own_cave())
        return self._last_if_own

    def try_made_up_cave(self, paths: fair.Paths) -> Trial:
        """Try a cave. A large one may take as long as FILE, so it is stopped once it is late."""
        scan = self.layout.scan_of(paths)
        if scan.cave.box.bottom <= fair.SMALL:
            return self._try(scan, self._seconds_to_spare)
        return self._try(scan, self.timeout * _SHARE_FOR_MADE_UP_CAVES - self._seconds_run)

    def try_near(self, fault: Trial, scan: Scan) -> Trial:
        """Try a cave that is like a fault's. If that was a hang, there is less need to wait."""
        return self._try(scan, self._seconds_to_spare, _HASTE if fault.is_overdue else 1)

    def run_on_junk(self, seconds: float) -> SolverRun:
        """Run it on a file that is no scan."""
        return self._timed(_JUNK, max(seconds, _LEAST_SECONDS_FOR_JUNK))

    def run_again(self, trial: Trial, seconds: float) -> SolverRun:
        """Run it on a trial's cave once more."""
        return self._run(trial.scan, seconds)

    def repeats(self, fault: Trial) -> bool:
        """Whether a trial that failed fails in the same way in a fresh copy."""
        self._runner.renew()
        run = self._run(fault.scan, patience.in_a_fresh_copy(fault, self.example))
        repeat = Trial(fault.scan, run, is_overdue=fault.is_overdue and run.was_stopped)
        if self.is_own(fault):
            self._last_if_own = repeat
        before = self.failure(fault)
        again = self.failure(repeat)
        if isinstance(before, WrongCount) and not self._needs_fresh_copies:
            return again == before  # Another number may be due to what earlier runs left.
        return are_alike(again, before)

    def _seconds_for_own_cave(self) -> float:
        """All the time that is left, or only its share if the solver is likely never to end."""
        share = self.timeout * _SHARE_FOR_OWN_CAVE
        if self.example.run.was_stopped or any(trial.is_overdue for trial in self._trials):
            return share
        left = self.timeout - self._seconds_run
        earlier = [trial.run for trial in self._trials if self.is_own(trial)]
        to_end_again = [patience.ample_for(run.seconds) for run in earlier if not run.was_stopped]
        return max(share, left, *to_end_again)

    def _try(self, scan: Scan, seconds: float, haste: float = 1) -> Trial:
        seconds_to_a_hang = patience.before_a_hang(scan, self._trials) / haste
        run = self._run(scan, min(seconds, seconds_to_a_hang))
        had_time_enough = seconds >= seconds_to_a_hang
        trial = Trial(scan, run, is_overdue=run.was_stopped and had_time_enough)
        self._trials.append(trial)
        return trial

    def _run(self, scan: Scan, seconds: float) -> SolverRun:
        if seconds <= 0:
            return SolverRun()
        if self._needs_fresh_copies:
            self._runner.renew()
        runs_so_far = self.progress.run if self.progress else 0
        self.progress = Progress(runs_so_far + 1, scan.cave.box.bottom)
        content = self._as_saved if scan is self.own else encoded(scan.text)
        return self._timed(content, seconds)

    def _timed(self, content: bytes, seconds: float) -> SolverRun:
        self._last_if_own = None
        run = self._runner.run(content, seconds)
        self._seconds_run += run.seconds
        return run
