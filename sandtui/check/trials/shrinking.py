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
from sandtui.check.trials.changes import Change
from sandtui.check.trials.failures import are_alike
from sandtui.check.trials.fair import Paths
from sandtui.check.trials.layout import paths_in
from sandtui.check.trials.simplifying import simpler_caves
from sandtui.check.trials.solver import Solver
from sandtui.check.trials.trial import Trial
from sandtui.check.trials.verdicts import Contrast

_MOST_RUNS = 120
_DEEPEST_SHELF = 300
_WIDEST_SHELF = 100


class Shrunk(NamedTuple):
    """The trial on the smallest cave that was found to fail."""

    trial: Trial
    contrast: Contrast | None = None
    """The cave of the next size down, if size is all that the fault needs."""


def shrink(solver: Solver, fault: Trial) -> Shrunk:
    """Look for a smaller cave that fails like `fault`, which is given back if there is none."""
    shrinker = _Shrinker(solver, fault)
    if fault.depth > fair.SMALL:
        for change, shelves in _series_of_shelves(fault):
            if shelves and shrinker.fails(shelves[-1]):
                return shrinker.smallest_of(shelves, change)
    return Shrunk(shrinker.simplest())


class _Shrinker:
    """Owns the trials that were made to shrink one fault, so that no cave is run twice."""

    def __init__(self, solver: Solver, fault: Trial) -> None:
        self._solver = solver
        self._fault = fault
        self._failure = solver.record.failure(fault)
        self._tried: dict[Paths, Trial] = {}

    def fails(self, paths: Paths) -> bool:
        """Whether the solver fails on a cave in the same way as in the fault."""
        return are_alike(self._solver.record.failure(self._trial_on(paths)), self._failure)

    def smallest_of(self, shelves: Sequence[Paths], change: Change) -> Shrunk:
        """The first of ever larger shelves that fails. The last is known to.

        `change` leads from each shelf to the one before it.
        """
        first = bisect_left(shelves, True, hi=len(shelves) - 1, key=self.fails)
        failed = self._trial_on(shelves[first])
        if first > 0:
            before = self._trial_on(shelves[first - 1])
            if self._solver.record.passes(before):
                return Shrunk(failed, Contrast(before.scan, change))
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
        for simpler in simpler_caves(paths_in(trial.scan.text)):
            if not self._solver.may_try_more(self._tried.values(), _MOST_RUNS):
                return None
            if self.fails(simpler):
                return self._trial_on(simpler)
        return None

    def _trial_on(self, paths: Paths) -> Trial:
        if paths not in self._tried:
            scan = self._solver.layout.scan_of(paths)
            self._tried[paths] = self._solver.try_near(self._fault, scan)
        return self._tried[paths]


def _series_of_shelves(fault: Trial) -> Iterator[tuple[Change, list[Paths]]]:
    """Ever deeper shelves, down to the fault's depth. Then ever wider ones, up to its sand."""
    deepest = min(fault.depth, _DEEPEST_SHELF)
    depths = range(caves.LEAST_DEPTH, deepest + 1)
    yield Change.SHALLOWER, [caves.shelf(caves.LEAST_REACH, depth) for depth in depths]

    reach_to_hold_more = isqrt(fault.counts[1]) + 1  # A shelf holds the square of its reach.
    reaches = range(caves.LEAST_REACH, min(reach_to_hold_more + 1, _WIDEST_SHELF))
    yield Change.NARROWER, [caves.shelf(reach) for reach in reaches]
