"""The end of part 1, when it was reached by playing: for a few seconds the stream runs on."""

from typing import NamedTuple

from sandtui.core.timeline import Timeline
from sandtui.draw.stream import TimeLapse, way_into_the_abyss

_LEAD_SECONDS = 1.0  # Before the ride down, for the camera to get to the top, and again after it.
_SHORTEST_RIDE_SECONDS = 2.0
_LONGEST_RIDE_SECONDS = 6.0
_GENTLE_ROWS_A_SECOND = 15
_QUICK_ROWS_A_SECOND = 30
_ABYSS_ROWS = 100  # More than a window shows.


class Finale(NamedTuple):
    """One instant of a finale, in which the camera rides down with a lost grain."""

    timeline: Timeline
    seconds: float = 0

    def later(self, seconds: float) -> "Finale | None":
        """The finale after so many more seconds, or None if it is over by then."""
        now = self.seconds + seconds
        is_over = now >= self._ride_seconds + 2 * _LEAD_SECONDS
        return None if is_over else Finale(self.timeline, now)

    @property
    def moves(self) -> int:
        """How far the lost grain that the camera rides with has fallen by now."""
        share = (self.seconds - _LEAD_SECONDS) / self._ride_seconds
        return round(self._depth * min(max(share, 0), 1))

    @property
    def stream(self) -> TimeLapse | None:
        way = way_into_the_abyss(self.timeline, _ABYSS_ROWS)
        ride_speed = self._depth / self._ride_seconds
        speed = min(max(ride_speed, _GENTLE_ROWS_A_SECOND), _QUICK_ROWS_A_SECOND)
        return TimeLapse([way], int(self.seconds * speed)) if way else None

    @property
    def _depth(self) -> int:
        return self.timeline.lost.moves if self.timeline.lost else 0

    @property
    def _ride_seconds(self) -> float:
        seconds = self._depth / _QUICK_ROWS_A_SECOND
        return min(max(seconds, _SHORTEST_RIDE_SECONDS), _LONGEST_RIDE_SECONDS)
