"""A runner for solvers that are plain functions, with a clock that moves only when they sleep."""

from contextlib import nullcontext
from functools import cached_property
from io import StringIO

import sandtui
from sandtui.check.trials.solver_run import SolverRun

ABOVE = ".."
"""What a job's folder holds once the copy has been widened."""

_SECONDS_TO_START = 0.02


class _StoppedError(Exception):
    pass


class Job:
    """What a solver is handed for one run: its cave, the true counts, and a folder to keep."""

    def __init__(self, text, folder, limit):
        self.text, self.folder, self._limit = text, folder, limit
        self.out, self.err = StringIO(), StringIO()
        self.seconds = self.busy_seconds = 0
        self.is_cut = False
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
        self.seconds = min(self.seconds + seconds, self._limit)
        if self.seconds == self._limit:
            raise _StoppedError

    def spin(self):
        self.busy_seconds = self._limit - self.seconds
        self.sleep(self._limit)


class PretendRunner:
    left_out = ()
    paused = nullcontext

    def __init__(self, solver, folder=()):
        """`folder` is what each fresh copy holds."""
        self._solver, self._original = solver, dict(folder)
        self._now, self.caves = 0, []
        self.renew()

    def run(self, cave, seconds):
        self.caves.append(cave)
        job = Job(cave.decode("utf-8-sig"), self._folder, seconds)
        status = self._status(job)
        self._now += job.seconds + job.seconds_to_read
        out, err = job.out.getvalue(), job.err.getvalue()
        return SolverRun(out, err, status, job.seconds, job.busy_seconds, job.is_cut)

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
