"""How the timeout of a test is shared among its runs."""

from collections.abc import Callable

_SHARE_FOR_THE_EXAMPLE = 1 / 4
_SHARE_FOR_MADE_UP_CAVES = 1 / 3  # FILE may take longer than all of them together.
_SHARE_FOR_OWN_CAVE = 1 / 4  # So much is always kept for the last run.


class Budget:
    """Owns the time that a test has used.

    The clock decides whether a run is begun. How long a run may take depends only on the time of
    earlier runs, so that copying and reading are never held against the solver.
    """

    def __init__(self, timeout: float, clock: Callable[[], float]) -> None:
        self.timeout = timeout
        self._clock = clock
        self._start = clock()
        self._seconds_run = 0.0

    def spend(self, seconds: float) -> None:
        self._seconds_run += seconds

    @property
    def seconds_left(self) -> float:
        return self.timeout - self._seconds_run

    @property
    def seconds_kept_for_own_cave(self) -> float:
        return self.timeout * _SHARE_FOR_OWN_CAVE

    @property
    def seconds_to_spare(self) -> float:
        """The time left for caves other than FILE."""
        return self.timeout - self.seconds_kept_for_own_cave - self._seconds_run

    @property
    def seconds_for_the_example(self) -> float:
        return min(self.timeout * _SHARE_FOR_THE_EXAMPLE, self.seconds_to_spare)

    @property
    def seconds_for_made_up_caves(self) -> float:
        return self.timeout * _SHARE_FOR_MADE_UP_CAVES - self._seconds_run

    @property
    def is_late(self) -> bool:
        """Whether the time for beginning made-up caves is over."""
        return self._share_gone > _SHARE_FOR_MADE_UP_CAVES

    @property
    def has_time_to_spare(self) -> bool:
        """Whether a run that is not essential may still be begun."""
        return self._share_gone < 1 - _SHARE_FOR_OWN_CAVE

    @property
    def _share_gone(self) -> float:
        return (self._clock() - self._start) / self.timeout
