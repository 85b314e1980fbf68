"""How long to wait for a run. Slow is never wrong, so every limit here is generous."""

import math
from collections.abc import Iterable, Mapping

from sandtui.check.trials import fair
from sandtui.check.trials.trial import Trial, counts_of
from sandtui.core.scan import Scan

_SPARE_SECONDS = 4  # For a busy machine, on which even the shortest run can be held up.
_SAFETY = 4  # Times what a run should take.
_BUILD_SAFETY = 2  # Times what a build took before.
_SLOWEST_GROWTH = 2.5  # The power of the count, for a solver that keeps its tiles in a list.


def ample_for(seconds: float) -> float:
    """Seconds that are ample for a run which should take so many."""
    return _SPARE_SECONDS + _SAFETY * seconds


def before_a_hang(scan: Scan, earlier: Iterable[Trial]) -> float:
    """The seconds after which a run on this cave is a hang.

    That is never for a large cave, or if no earlier run has ended. Otherwise each one that ended
    sets a bound, and the closest counts. Small caves go first, as a solver may animate only those.
    """
    ended = [trial for trial in earlier if not trial.run.was_stopped]
    if scan.cave.box.bottom > fair.SMALL or not ended:
        return math.inf
    small = [trial for trial in ended if trial.depth <= fair.SMALL]
    counts = counts_of(scan)
    return ample_for(min(_scaled_up(trial, counts) for trial in small or ended))


def in_a_fresh_copy(trial: Trial, example: Trial) -> float:
    """Seconds that are ample to repeat a trial in a fresh copy, which may need a new build."""
    to_build = 0 if example.run.was_stopped else example.run.seconds
    # A hang's own time already has the safety in it.
    to_run = trial.run.seconds if trial.is_overdue else _SAFETY * trial.run.seconds
    return _SPARE_SECONDS + _BUILD_SAFETY * to_build + to_run


def _scaled_up(trial: Trial, counts: Mapping[int, int]) -> float:
    """The most that a trial's run would have taken on a cave with these counts."""
    growth = 1.0  # A smaller cave may be no quicker, if the time goes into starting.
    for part, grains in counts.items():
        growth = max(growth, grains / max(trial.counts[part], 1))
    return trial.run.seconds * math.pow(growth, _SLOWEST_GROWTH)
