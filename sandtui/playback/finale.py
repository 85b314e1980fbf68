"""The end of part 1, when it was reached by playing: for a few seconds the stream runs on."""

from typing import NamedTuple

from sandtui.core.timeline import Fall, Timeline
from sandtui.draw.stream import TimeLapse

_LEAD_IN = 1.0  # Seconds, for the camera to get to the top.
_SHORTEST, _LONGEST = 4.0, 8.0
_GENTLE_FALL, _QUICK_FALL = 15, 30  # Rows a second.
_ABYSS_ROWS = 100  # More than a window shows.


class Finale(NamedTuple):
    timeline: Timeline
    seconds: float = 0

    @property
    def is_over(self) -> bool:
        return self.seconds >= self._length

    @property
    def moves(self) -> int:
        """How far the lost grain that the camera rides with has fallen by now."""
        share = (self.seconds - _LEAD_IN) / (self._length - 2 * _LEAD_IN)
        return round(self._depth * min(max(share, 0), 1))

    @property
    def stream(self) -> TimeLapse | None:
        if not (lost := self.timeline.lost):
            return None
        drift = self.timeline.puzzle.moves[0].value
        below = (lost.end.x + drift * rows for rows in range(1, _ABYSS_ROWS))
        speed = min(max(self._depth / (self._length - 2 * _LEAD_IN), _GENTLE_FALL), _QUICK_FALL)
        way = Fall(lost.grain, lost.top, [*lost.columns, *below])
        return TimeLapse([way], int(self.seconds * speed))

    @property
    def _depth(self) -> int:
        return self.timeline.lost.moves if self.timeline.lost else 0

    @property
    def _length(self) -> float:
        return min(max(self._depth / _QUICK_FALL + 2 * _LEAD_IN, _SHORTEST), _LONGEST)
