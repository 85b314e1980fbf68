"""Making a cave smaller for as long as it stays fair and the solver fails on it in the same way."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise, takewhile
from math import isqrt

from sandtui.check.trials import fair
from sandtui.check.trials.fair import Paths
from sandtui.check.trials.solver import Solver
from sandtui.check.trials.trial import Trial, kind_of
from sandtui.check.trials.verdicts import Threshold
from sandtui.core.geometry import Point
from sandtui.core.scan import path_on

_MOST_RUNS, _MOST_HANGS = 120, 4
_DEEPEST_SHELF, _WIDEST_SHELF = 300, 100
_HASTE = 3  # That it hangs is known by now, so there is less need to wait.


def shrunk(solver: Solver, fault: Trial) -> tuple[Trial, Threshold | None]:
    """Whenever time runs out, the best so far stands."""
    kind, haste = kind_of(solver.failure(fault)), _HASTE if fault.is_overdue else 1
    tried: dict[Paths, Trial] = {}

    def fails(paths: Paths) -> bool:
        if paths not in tried:
            tried[paths] = solver.try_on(solver.scan_of(fair.text_of(paths)), haste=haste)
        return kind_of(solver.failure(tried[paths])) == kind

    def may_go_on() -> bool:
        hangs = sum(trial.is_overdue for trial in tried.values())
        has_time = solver.share_of_time_gone < 1
        return has_time and len(tried) < _MOST_RUNS and hangs < _MOST_HANGS

    for shelves in _shelves(fault):
        if shelves and fails(shelves[-1]):
            least = bisect_left(shelves, True, hi=len(shelves) - 1, key=fails)
            below = tried[shelves[least - 1]] if least else None
            smallest = tried[shelves[least]]
            if below and below.is_right(solver.answers):
                return smallest, Threshold(below.scan.cave, smallest.scan.cave)
            return smallest, None

    paths = tuple(tuple(path) for line in fault.scan.text.splitlines() if (path := path_on(line)))
    while simpler := next(filter(fails, takewhile(lambda _: may_go_on(), _simpler(paths))), None):
        paths, fault = simpler, tried[simpler]
    return fault, None


def _shelves(fault: Trial) -> Iterator[list[Paths]]:
    """A fault that needs size shows on a plain shelf too, if that is as deep or as full."""
    if fault.depth > fair.SMALL:
        depths = range(fair.LEAST_DEPTH, min(fault.depth, _DEEPEST_SHELF) + 1)
        yield [fair.shelf(3, depth) for depth in depths]
        reaches = range(3, min(isqrt(fault.counts[1]) + 2, _WIDEST_SHELF))
        yield [fair.shelf(reach) for reach in reaches]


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
    for above, below in pairwise([fair.SLOPE_GAP, *ys]):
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
