"""Making a cave smaller for as long as it stays fair and the solver fails on it in the same way.

1. A fault that first showed on a large cave may need only size. Then it shows on a plain shelf too,
   if that is as deep or as full, and the smallest such shelf is found by bisection.
2. Otherwise the cave is simplified a step at a time. If time runs out, the best so far stands.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import isqrt
from typing import NamedTuple

from sandtui.check.trials import caves, fair
from sandtui.check.trials.failures import are_alike
from sandtui.check.trials.fair import Paths
from sandtui.check.trials.simplifying import simpler_caves
from sandtui.check.trials.solver import Solver
from sandtui.check.trials.trial import Trial
from sandtui.check.trials.verdicts import Threshold
from sandtui.core.scan import path_on

_MOST_RUNS = 120
_MOST_HANGS = 4  # Each costs seconds.
_HASTE = 3  # That it hangs is known by now, so there is less need to wait.
_DEEPEST_SHELF = 300
_WIDEST_SHELF = 100


class Shrunk(NamedTuple):
    """The trial on the smallest cave that was found to fail."""

    trial: Trial
    threshold: Threshold | None = None
    """The size at which the fault begins, if size is all that it needs."""


def shrink(solver: Solver, fault: Trial) -> Shrunk:
    """Look for a smaller cave that fails like `fault`, which is given back if there is none."""
    shrinker = _Shrinker(solver, fault)
    if fault.depth > fair.SMALL:
        for shelves in _series_of_shelves(fault):
            if shelves and shrinker.fails(shelves[-1]):
                return shrinker.smallest_of(shelves)
    return Shrunk(shrinker.simplest())


class _Shrinker:
    """Owns the trials that were made to shrink one fault, so that no cave is run twice."""

    def __init__(self, solver: Solver, fault: Trial) -> None:
        self._solver = solver
        self._fault = fault
        self._failure = solver.failure(fault)
        self._haste = _HASTE if fault.is_overdue else 1
        self._tried: dict[Paths, Trial] = {}

    def fails(self, paths: Paths) -> bool:
        """Whether the solver fails on a cave in the same way as in the fault."""
        return are_alike(self._solver.failure(self._trial_on(paths)), self._failure)

    def smallest_of(self, shelves: Sequence[Paths]) -> Shrunk:
        """The first of ever larger shelves that fails. The last is known to."""
        first = bisect_left(shelves, True, hi=len(shelves) - 1, key=self.fails)
        failed = self._trial_on(shelves[first])
        if first > 0:
            before = self._trial_on(shelves[first - 1])
            if self._solver.is_right(before):
                return Shrunk(failed, Threshold(passed=before.scan.cave, failed=failed.scan.cave))
        return Shrunk(failed)

    def simplest(self) -> Trial:
        """Simplify the fault's cave a step at a time, until no simpler one fails."""
        best = self._fault
        while True:
            simpler = self._one_step_simpler(best)
            if simpler is None:
                return best
            best = simpler

    def _one_step_simpler(self, trial: Trial) -> Trial | None:
        for simpler in simpler_caves(_paths_in(trial)):
            if not self._may_go_on():
                return None
            if self.fails(simpler):
                return self._trial_on(simpler)
        return None

    def _may_go_on(self) -> bool:
        hangs = sum(trial.is_overdue for trial in self._tried.values())
        has_runs_to_spare = len(self._tried) < _MOST_RUNS and hangs < _MOST_HANGS
        return has_runs_to_spare and self._solver.has_time_to_spare

    def _trial_on(self, paths: Paths) -> Trial:
        if paths not in self._tried:
            self._tried[paths] = self._solver.try_made_up_cave(paths, self._haste)
        return self._tried[paths]


def _series_of_shelves(fault: Trial) -> Iterator[list[Paths]]:
    """Ever deeper shelves, down to the fault's depth. Then ever wider ones, up to its sand."""
    deepest = min(fault.depth, _DEEPEST_SHELF)
    depths = range(caves.LEAST_DEPTH, deepest + 1)
    yield [caves.shelf(caves.LEAST_REACH, depth) for depth in depths]

    reach_to_hold_more = isqrt(fault.counts[1]) + 1  # A shelf holds the square of its reach.
    reaches = range(caves.LEAST_REACH, min(reach_to_hold_more + 1, _WIDEST_SHELF))
    yield [caves.shelf(reach) for reach in reaches]


def _paths_in(trial: Trial) -> Paths:
    """The rock paths of a trial's scan. FILE may also have lines that hold none."""
    paths = [path_on(line) for line in trial.scan.text.splitlines()]
    return tuple(tuple(path) for path in paths if path)
