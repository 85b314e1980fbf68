"""Time passing in a pour: grains are released, fall a row a tick, and land."""

from collections import deque

from sandtui.core.timeline import Timeline
from sandtui.draw.stream import MEAN_GAP, ExactStream, TimeLapse, gaps, widest_falls
from sandtui.playback.playhead import Position

_GENTLE_FALL = 15  # Rows a second.
_LAPSE_FALL = 30  # Pixels a second.

EASY_SPEED = _LAPSE_FALL / MEAN_GAP
"""Grains a second at which an exact stream falls as fast as a time lapse."""


class Flow:
    """A stream that starts from one position."""

    def __init__(self, timeline: Timeline, start: Position, is_full: bool = False) -> None:
        """If it `is_full`, there are grains all along the way from the first frame."""
        self._timeline = timeline
        self._landed = start.grains
        # Sand goes on pouring after the first grain that is lost.
        self._last_grain = timeline.total + (timeline.lost.moves + 1 if timeline.lost else 0)
        self._tick = 0
        self._released = deque([-start.moves])
        """The tick at which each grain in the air was released, foremost first."""
        self._gaps, self._gap = gaps(), MEAN_GAP
        self._wait = 1.0
        """Mean gaps until the next release."""
        self._spare_time = self._spare_grains = self._phase = 0.0
        self._lapse_speed = EASY_SPEED if is_full else None
        self._lapse: TimeLapse | None = None

    @property
    def poured(self) -> int:
        """The grains that have left the source, not counting the foremost."""
        return self._landed + max(len(self._released) - 1, 0)

    @property
    def is_time_lapse(self) -> bool:
        return self._lapse_speed is not None

    @property
    def position(self) -> Position | None:
        """That of the foremost grain. None once the last has landed, or the lost one is gone."""
        fall, total = self._timeline.fall(self._landed + 1), self._timeline.total
        if fall is None or self._landed > total or (self._lapse_speed and self._landed == total):
            return None
        moves = self._tick - self._released[0] if self._released else 0
        if self._lapse_speed:
            moves = fall.moves
        elif fall is self._timeline.lost:
            moves = max(moves, 1)  # With that grain on the source, the pour would be at its end.
        return Position(self._landed, moves)

    @property
    def stream(self) -> ExactStream | TimeLapse | None:
        timeline = self._timeline
        if self._lapse_speed:
            if not self._lapse or self._lapse.phase != int(self._phase):
                falls = widest_falls(timeline, self._landed, self._lapse_speed)
                self._lapse = TimeLapse(falls, int(self._phase))
            return self._lapse
        fall = timeline.fall(self._landed + 1)
        return fall and ExactStream(fall, [self._tick - tick for tick in self._released], self._gap)

    def run_exactly(self, seconds: float, speed: float, one_at_a_time: bool = False) -> None:
        """At so many grains a second."""
        if not (fall := self._timeline.fall(self._landed + 1)):
            return
        if self._lapse_speed:  # Take over from a time lapse with the way still full.
            self._lapse_speed = None
            moves = range(fall.moves, -1, -round(MEAN_GAP))[: self._last_grain - self._landed]
            self._released = deque(self._tick - n for n in moves)
        alone = speed * (fall.moves + 1)  # Rows a second, if one grain were to do it all.
        one_at_a_time |= alone <= _GENTLE_FALL
        rows = alone if one_at_a_time else max(speed * MEAN_GAP, _GENTLE_FALL)
        ticks, self._spare_time = divmod(self._spare_time + seconds * rows, 1)
        for _ in range(int(ticks)):
            self.tick(None if one_at_a_time else rows / speed)

    def tick(self, gap: float | None) -> None:
        """Move each grain a row. Release one about every `gap` ticks, or else when none is left."""
        self._tick += 1
        fall = self._timeline.fall(self._landed + 1)
        if fall and self._released and self._tick - self._released[0] > fall.moves:
            self._released.popleft()
            self._landed += 1

        self._gap = gap or self._timeline.box.height
        if gap:
            self._wait -= 1 / gap
            is_clear = not self._released or self._tick - self._released[-1] >= 2
            is_due = is_clear and self._wait <= 0
        else:
            self._wait, is_due = 0, not self._released
        if is_due and self._landed + len(self._released) < self._last_grain:
            self._released.append(self._tick)
            self._wait = max(self._wait, -1 / self._gap) + next(self._gaps)

    def run_time_lapse(self, seconds: float, speed: float, most: int) -> None:
        """At so many grains a second, but no more than `most` grains."""
        self._lapse_speed = speed
        self._released.clear()
        self._phase += min(seconds * _LAPSE_FALL, MEAN_GAP)  # A late frame must not skip ahead.
        grains, self._spare_grains = divmod(self._spare_grains + min(speed * seconds, most), 1)
        self._landed += int(grains)
