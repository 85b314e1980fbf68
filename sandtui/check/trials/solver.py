"""A solver on trial: running it on a cave, for as long as that run deserves."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple, Protocol

from sandtui.check.trials import fair, patience
from sandtui.check.trials.budget import Budget
from sandtui.check.trials.failures import is_repeated
from sandtui.check.trials.layout import Layout, paths_in
from sandtui.check.trials.record import Record
from sandtui.check.trials.solver_run import SolverRun
from sandtui.check.trials.trial import Origin, Trial
from sandtui.core.files import encoded
from sandtui.core.scan import EXAMPLE, Scan

_HASTE = 3  # Once a hang is known, the next is called so many times as soon.
_MOST_HANGS = 4  # In a search for a better cave to show. Each costs seconds.


class Runner(Protocol):
    """What runs the solver's command, in a copy of the user's project."""

    @property
    def grown_file(self) -> Path | None:
        """A file of the real project that grew during each of the first two runs."""

    def run(self, cave: bytes, seconds: float) -> SolverRun:
        """Run the command with `cave` in FILE's place, and stop it after so many seconds."""

    def renew(self) -> None:
        """Make the next run in a fresh copy of the project."""

    def widen(self) -> bool:
        """Take the folder above into the copy too. Returns whether that could be done."""

    def clock(self) -> float:
        """Seconds, from any starting point."""


class ProjectGrowsError(Exception):
    """Raised in place of any run but FILE's, once the solver seems to add to the real `file`."""

    def __init__(self, file: Path) -> None:
        self.file = file


class Progress(NamedTuple):
    """The latest run on a cave: its number, counted from 1, and the depth of the cave."""

    run: int
    depth: int


class Solver:
    """Runs a solver, enters the trials in its `record`, and charges their time to its `budget`.

    The `try_` methods keep a trial, and leave time for `end_on_own_cave`. `repeats` keeps none,
    and may run past the timeout.
    """

    def __init__(
        self, runner: Runner, own: Scan, as_saved: bytes, part: int | None, timeout: float
    ) -> None:
        """`own` is the user's cave, FILE, and `as_saved` its bytes. `part` is None for both."""
        self.own = own
        self.record = Record(part)
        self.budget = Budget(timeout, runner.clock)
        self.layout = Layout.of(own.text)
        self.progress: Progress | None = None
        self._runner = runner
        self._as_saved = as_saved
        self._last_if_own: Trial | None = None  # The latest run, if that was on FILE.

    @property
    def has_ended_on_own_cave(self) -> bool:
        """Whether the latest run was on FILE, and was not cut short."""
        return self._last_if_own is not None and not self._last_if_own.run.was_stopped

    @property
    def own_has_a_byte_order_mark(self) -> bool:
        return self._as_saved.startswith((BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE))

    def may_try_more(self, tried: Collection[Trial], most: int) -> bool:
        """Whether a search for a better cave to show may go on, after the trials that it made."""
        hangs = sum(trial.is_overdue for trial in tried)
        return len(tried) < most and hangs < _MOST_HANGS and self.budget.has_time_to_spare

    def widen_the_copy(self) -> bool:
        """Take the folder above into the copy too. Returns whether that could be done."""
        return self._runner.widen()

    def try_the_example(self) -> Trial:
        scan = self.layout.scan_of(paths_in(EXAMPLE))
        return self._try(Origin.EXAMPLE, scan, self.budget.seconds_for_the_example)

    def end_on_own_cave(self) -> Trial:
        """Make FILE the cave of the latest run, unless it is so already, and give that trial."""
        if self._last_if_own is None:
            self._last_if_own = self._try(Origin.OWN, self.own, self._seconds_for_own_cave())
        return self._last_if_own

    def try_made_up_cave(self, paths: fair.Paths) -> Trial:
        """Try a cave. A large one may take as long as FILE, so it is stopped once it is late."""
        scan = self.layout.scan_of(paths)
        if scan.cave.box.bottom <= fair.SMALL:
            seconds = self.budget.seconds_to_spare
        else:
            seconds = self.budget.seconds_for_made_up_caves
        return self._try(Origin.MADE_UP, scan, seconds)

    def try_near(self, fault: Trial, scan: Scan) -> Trial:
        """Try a cave that is like a fault's. If that was a hang, there is less need to wait."""
        haste = _HASTE if fault.is_overdue else 1
        return self._try(Origin.MADE_UP, scan, self.budget.seconds_to_spare, haste)

    def repeats(self, fault: Trial) -> bool:
        """Whether a trial that failed fails in the same way in a fresh copy."""
        self._runner.renew()
        run = self._run(fault.scan, patience.in_a_fresh_copy(fault, self.record.example))
        is_overdue = fault.is_overdue and run.was_stopped
        repeat = Trial(fault.origin, fault.scan, run, is_overdue)
        if fault.origin is Origin.OWN:
            self._last_if_own = repeat
        return is_repeated(self.record.failure(fault), self.record.failure(repeat))

    def _seconds_for_own_cave(self) -> float:
        """All the time that is left, or only its share if the solver is likely never to end."""
        share = self.budget.seconds_kept_for_own_cave
        has_hung = any(trial.is_overdue for trial in self.record.trials)
        if has_hung or self.record.example.run.was_stopped:
            return share
        earlier = [trial.run for trial in self.record.trials if trial.origin is Origin.OWN]
        to_end_again = [patience.ample_for(run.seconds) for run in earlier if not run.was_stopped]
        return max(share, self.budget.seconds_left, *to_end_again)

    def _try(self, origin: Origin, scan: Scan, seconds: float, haste: float = 1) -> Trial:
        seconds_to_a_hang = patience.before_a_hang(scan, self.record.trials) / haste
        run = self._run(scan, min(seconds, seconds_to_a_hang))
        had_time_enough = seconds >= seconds_to_a_hang
        trial = Trial(origin, scan, run, is_overdue=run.was_stopped and had_time_enough)
        self.record.add(trial)
        return trial

    def _run(self, scan: Scan, seconds: float) -> SolverRun:
        if seconds <= 0:
            return SolverRun()
        is_own = scan is self.own
        if self._runner.grown_file and not is_own:
            raise ProjectGrowsError(self._runner.grown_file)
        runs_so_far = self.progress.run if self.progress else 0
        self.progress = Progress(runs_so_far + 1, scan.cave.box.bottom)
        self._last_if_own = None
        run = self._runner.run(self._as_saved if is_own else encoded(scan.text), seconds)
        self.budget.spend(run.seconds)
        return run
