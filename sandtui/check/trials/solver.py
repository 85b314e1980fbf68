"""A solver on trial. This owns all that is known of it: its runs, its answers and its time."""

from collections.abc import Mapping
from math import pow
from typing import Protocol

from sandtui.check.answers import Answer, find_answers
from sandtui.check.trials import fair
from sandtui.check.trials.trial import Failure, SolverRun, Trial, WrongCount, counts_of, kind_of
from sandtui.core.scan import Scan, parse
from sandtui.core.text import line_end_of

SAMPLES, FEWEST_SAMPLES = 13, 3
"""Caves from which to learn where the answers stand."""

_SLOWEST_GROWTH = 2.5  # The power of the count, for a solver that keeps its tiles in a list.
_LEAST_PATIENCE, _SAFETY = 4, 4  # Seconds, and times what a run should take.


class Runner(Protocol):
    def run(self, cave: bytes, seconds: float) -> SolverRun: ...

    def renew(self) -> None:
        """Make the next run in a fresh copy of the project."""

    def widen(self) -> bool:
        """Take the folder above into the copy too, if that can be done."""

    def clock(self) -> float: ...


def time_to_repeat(run: SolverRun) -> float:
    """Seconds that are ample for another run like this one."""
    return _LEAST_PATIENCE + _SAFETY * run.seconds


class Solver:
    def __init__(
        self, runner: Runner, own: Scan, as_saved: bytes, part: int | None, seconds: float
    ) -> None:
        """`own` is the user's cave, and `as_saved` its file's bytes."""
        self.runner, self.own, self.part, self.seconds = runner, own, part, seconds
        self.trials: list[Trial] = []
        self.answers: Mapping[int, Answer] = {}
        self.needs_fresh_copies = False
        self.doing = "Copying the folder"
        self._as_saved, self._runs = as_saved, 0
        self._start = runner.clock()
        self._seconds_run = 0.0

    @property
    def seconds_left(self) -> float:
        """The time that its runs may still take. Copying and reading their output cost none."""
        return self.seconds - self._seconds_run

    @property
    def share_of_time_gone(self) -> float:
        """How far the whole search is through its time. From 1 on, only what must be done is."""
        return (self.runner.clock() - self._start) / self.seconds

    def scan_of(self, text: str) -> Scan:
        """With the line ends and the final newline of the user's own."""
        like = self.own.text
        text = line_end_of(like).join(text.splitlines()) + like[len(like.rstrip("\r\n")) :]
        return Scan(parse(text), text)

    def try_on(self, scan: Scan, seconds: float | None = None, haste: float = 1) -> Trial:
        """Within `seconds`, and the time that is left. Only a small cave can show a hang."""
        limit = min(self.seconds_left, seconds or self.seconds)
        patience = self._patience(scan) / haste
        run = self._run(scan, min(limit, patience))
        self.trials.append(Trial(scan, run, is_overdue=run.status is None and patience <= limit))
        return self.trials[-1]

    def run_on_junk(self, seconds: float) -> SolverRun:
        """Run it on a file that is no scan. This may run past the deadline."""
        return self._timed(b"no cave here\n", max(seconds, 1))

    def run_again(self, scan: Scan, seconds: float) -> SolverRun:
        """Run it on a cave without keeping a trial. This may run past the deadline."""
        return self._run(scan, seconds)

    def learn_answers(self) -> None:
        """From the runs that ended well, or if those are few, from any that printed a number."""
        trials = [trial for trial in self.trials if trial.run.has_ended_well]
        if len(trials) < FEWEST_SAMPLES:
            trials = [trial for trial in self.trials if trial.sample.numbers] or self.trials
        self.answers = find_answers([trial.sample for trial in trials[:SAMPLES]], self.part)

    def failure(self, trial: Trial) -> Failure | None:
        # A menu that asks again, after part 1, finds its input at an end.
        asks_again = 2 not in self.answers and "EOFError" in trial.run.err
        return trial.failure(self.answers, last_part=1 if self.part == 1 or asks_again else 2)

    def repeats(self, trial: Trial) -> bool:
        """Whether it fails just so in a fresh copy. This may run past the deadline."""
        self.runner.renew()
        to_build = self.trials[0].run.seconds if self.trials[0].run.status is not None else 0
        to_run = trial.run.seconds * (1 if trial.is_overdue else _SAFETY)
        run = self._run(trial.scan, _LEAST_PATIENCE + 2 * to_build + to_run)
        again = self.failure(Trial(trial.scan, run, trial.is_overdue and run.status is None))
        failure = self.failure(trial)
        if isinstance(failure, WrongCount) and not self.needs_fresh_copies:
            return again == failure  # Another number may be due to what earlier runs left.
        return kind_of(again) == kind_of(failure)

    def _patience(self, scan: Scan) -> float:
        """Each run that ended sets a bound, and the closest counts."""
        ended = [trial for trial in self.trials if trial.run.status is not None]
        if scan.cave.box.bottom > fair.SMALL or not ended:
            return float("inf")
        counts = counts_of(scan)

        def bound(trial: Trial) -> float:
            growth = max(1, *(counts[part] / max(trial.counts[part], 1) for part in counts))
            return trial.run.seconds * pow(growth, _SLOWEST_GROWTH)

        return _LEAST_PATIENCE + _SAFETY * min(map(bound, ended))

    def _run(self, scan: Scan, seconds: float) -> SolverRun:
        if seconds <= 0:
            return SolverRun()
        if self.needs_fresh_copies:
            self.runner.renew()
        self._runs += 1
        self.doing = f"Run {self._runs}, on a cave {scan.cave.box.bottom} rows deep"
        return self._timed(self._as_saved if scan is self.own else scan.text.encode(), seconds)

    def _timed(self, cave: bytes, seconds: float) -> SolverRun:
        run = self.runner.run(cave, seconds)
        self._seconds_run += run.seconds
        return run
