"""Making a cave smaller for as long as it stays fair and the solver fails on it in the same way."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from math import isqrt

from sandtui.check.trials import fair
from sandtui.check.trials.fair import Paths
from sandtui.check.trials.solver import OutOfTimeError, Solver, Trial
from sandtui.check.trials.verdicts import (
    Crash,
    Failure,
    Hang,
    MostDepth,
    MostGrains,
    Threshold,
    WrongCount,
)
from sandtui.core.geometry import Point
from sandtui.core.scan import path_on

_MOST_RUNS, _MOST_HANGS = 120, 6
_DEEPEST_SHELF, _WIDEST_SHELF = 300, 100
_HASTE = 3  # That it hangs is known by now, so there is less need to wait.


class Shrinking:
    def __init__(self, solver: Solver, trial: Trial, failure: Failure) -> None:
        self._solver, self.trial, self.failure = solver, trial, failure
        self.threshold: Threshold | None = None
        self._tried: dict[Paths, Trial] = {}
        self._paths: Paths = tuple(
            tuple(path) for line in trial.scan.text.splitlines() if (path := path_on(line))
        )

    def shrink(self) -> None:
        """Whenever time runs out, the best so far stands."""
        with suppress(OutOfTimeError):
            if not self._find_threshold():
                self._step_by_step()

    def _find_threshold(self) -> bool:
        """A fault that needs size shows on a plain shelf too, if that is as deep or as full."""
        depth, grains = self.trial.scan.cave.box.bottom, self.trial.counts[1]
        if depth <= fair.SMALL:
            return False
        deep = [fair.shelf(y, reach=3) for y in range(7, min(depth, _DEEPEST_SHELF) + 1)]
        full = [fair.shelf(n + 4, reach=n) for n in range(3, min(isqrt(grains) + 2, _WIDEST_SHELF))]
        for shelves in deep, full:
            if shelves and self._fails(shelves[-1]):
                least = bisect_left(shelves, True, key=self._fails)
                if least and not self._solver.failure(passing := self._tried[shelves[least - 1]]):
                    self.threshold = (
                        MostDepth(passing.scan.cave.box.bottom)
                        if shelves is deep
                        else MostGrains(passing.counts[1])
                    )
                return True
        return False

    def _step_by_step(self) -> None:
        def may_go_on() -> bool:
            hangs = sum(trial.run.status is None for trial in self._tried.values())
            return len(self._tried) < _MOST_RUNS and hangs < _MOST_HANGS

        while any(may_go_on() and self._fails(paths) for paths in _simpler(self._paths)):
            pass

    def _fails(self, paths: Paths) -> bool:
        """If it does, that cave is the one to report."""
        if paths not in self._tried:
            haste = _HASTE if isinstance(self.failure, Hang) else 1
            self._tried[paths] = self._solver.run(fair.text_of(paths), haste=haste)
        failure = self._solver.failure(self._tried[paths])
        if failure is None or _kind(failure) != _kind(self.failure):
            return False
        self._paths, self.trial, self.failure = paths, self._tried[paths], failure
        return True


def _kind(failure: Failure) -> object:
    match failure:
        case Crash(status=status, error=error):
            return Crash, status, re.sub(r"\d+", "", error[-1]) if error else ""
        case WrongCount(part=part):
            return WrongCount, part
    return type(failure)


def _simpler(paths: Paths) -> Iterator[Paths]:
    """Fair caves that are a step smaller, those with the boldest step first."""
    candidates = (fair.fenced(lines) for lines in _steps(paths))
    return (cave for cave in candidates if _size(cave) < _size(paths) and fair.is_fair(cave))


def _size(paths: Paths) -> tuple[int, ...]:
    points = [point for path in paths for point in path]
    spread = sum(abs(x - fair.SOURCE.x) + y for x, y in points)
    return len(paths), len(points), max((y for _, y in points), default=0), spread


def _steps(paths: Paths) -> Iterator[Paths]:
    yield tuple(dict.fromkeys(paths))
    for count in dict.fromkeys(max(len(paths) >> n, 1) for n in range(1, 8)):
        yield from (paths[:at] + paths[at + count :] for at in range(0, len(paths), count))
    yield from ((path,) for path in paths)
    for at, path in enumerate(paths):
        pieces = [*pairwise(path), path[1:], path[:-1]] if len(path) > 2 else []
        yield from ((*paths[:at], piece, *paths[at + 1 :]) for piece in pieces)

    # Take out rows, or a column, and close up the gap.
    xs, ys = (
        sorted({*values}) for values in zip(*(p for path in paths for p in path), strict=True)
    )
    for above, below in pairwise([fair.HIGHEST_SAND, *ys]):
        for rows in dict.fromkeys([(below - above) // 2, 1]):
            yield tuple(
                tuple(Point(x, y - rows if y >= below else y) for x, y in path) for path in paths
            )
    for column in xs:
        side = 1 if column > fair.SOURCE.x else -1
        yield tuple(
            tuple(Point(x - side, y) if (x - column) * side >= 0 else Point(x, y) for x, y in path)
            for path in paths
        )
