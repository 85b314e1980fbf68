"""A runner for solvers that are plain functions, with a clock that moves only when they sleep."""

from contextlib import nullcontext
from functools import cached_property
from io import StringIO

import sandtui
from sandtui.check.trials.solver_run import SolverRun

ABOVE = ".."
"""What a job's folder holds once the copy has been widened."""

EXAMPLE_DEPTH = 9
OWN_DEPTH = 60
"""The depth of the usual FILE. No made-up cave has it, so a solver can tell FILE by it."""

_SECONDS_TO_START = 0.02


class _StoppedError(Exception):
    pass


class Job:
    """What a solver is handed for one run: its cave, the true counts, and a folder to keep."""

    def __init__(self, text, folder, limit):
        self.text = text
        self.folder = folder
        """A dict that stands for the copy's files, and lasts until the copy is renewed."""
        self.limit = limit
        self.out = StringIO()
        self.err = StringIO()
        self.seconds = 0
        self.is_cut = False
        self.is_unknown_command = False
        self.seconds_to_read = 0
        """What its output costs the tester."""

    @cached_property
    def cave(self):
        return sandtui.parse(self.text)

    @property
    def lowest(self):
        return self.cave.box.bottom

    @cached_property
    def one(self):
        return sandtui.count(self.cave, 1)

    @cached_property
    def two(self):
        return sandtui.count(self.cave, 2)

    def print(self, *values, **options):
        print(*values, file=self.out, **options)

    def warn(self, *values):
        print(*values, file=self.err)

    def answer(self, *counts):
        for part, count in enumerate(counts, start=1):
            self.print(f"Part {part}: {count}")

    def sleep(self, seconds):
        self.seconds = min(self.seconds + seconds, self.limit)
        if self.seconds == self.limit:
            raise _StoppedError

    def spin(self):
        """Go on until the run is stopped."""
        self.sleep(self.limit)


class PretendRunner:
    """Stands in for `ShellRunner`, and keeps each cave and time limit that it is handed.

    A solver is a function of a `Job`. It may return an exit status, and crashes by raising.
    """

    left_out = ()
    grown_file = None
    paused = nullcontext

    def __init__(self, solver, folder=()):
        """`folder` is what each fresh copy holds."""
        self.caves = []
        self.limits = []
        self._solver = solver
        self._original = dict(folder)
        self._now = 0
        self.renew()

    def run(self, cave, seconds):
        self.caves.append(cave)
        self.limits.append(seconds)
        job = Job(cave.decode(), self._folder, seconds)
        status = self._status(job)
        self._now += job.seconds + job.seconds_to_read
        return SolverRun(
            out=job.out.getvalue(),
            err=job.err.getvalue(),
            status=status,
            seconds=job.seconds,
            is_cut=job.is_cut,
            is_unknown_command=job.is_unknown_command,
        )

    def _status(self, job):
        try:
            job.sleep(_SECONDS_TO_START)
            return self._solver(job) or 0
        except _StoppedError:
            return None
        except Exception as error:
            job.warn(f"{type(error).__name__}: {error}")
            return 1

    def renew(self):
        self._folder = dict(self._original)

    def widen(self):
        was_narrow = ABOVE not in self._original
        self._original[ABOVE] = []
        self.renew()
        return was_narrow

    def clock(self):
        return self._now

    def close(self):
        pass


def right(job):
    job.answer(job.one, job.two)
