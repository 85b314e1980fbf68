"""Time passing in a pour: grains are released, fall a row a beat, and land.

A *beat* is the time in which a grain falls one row.

A slow pour is *exact*: each grain in the air is where it really is. A fast one is a *time lapse*:
the pile is exact, and a few grains run down at an easy pace to show where the sand is going.
"""

from collections import deque

from sandtui.core.timeline import Fall, Timeline
from sandtui.draw.stream import MEAN_GAP, ExactStream, TimeLapse, gaps, widest_falls
from sandtui.playback.playhead import Position

_GENTLE_ROWS_A_SECOND = 15
_LAPSE_PIXELS_A_SECOND = 30
_LEAST_GAP = 2  # Beats. Any closer, and a grain could get in the way of the next.

EASY_SPEED = _LAPSE_PIXELS_A_SECOND / MEAN_GAP
"""Grains a second at which an exact stream falls as fast as a time lapse."""


class Flow:
    """Owns the grains in the air, and how many have landed."""

    def __init__(self, timeline: Timeline, start: Position, is_full: bool = False) -> None:
        """If it `is_full`, there are grains all along the way from the first frame."""
        self._timeline = timeline
        self._landed = start.grains
        # Sand goes on pouring after the first grain that is lost.
        self._last_grain = timeline.total + (timeline.lost.moves + 1 if timeline.lost else 0)

        # For an exact stream.
        self._beat = 0
        self._released = deque([-start.moves])
        """The beat at which each grain in the air was released, foremost first."""
        self._gaps = gaps()
        self._mean_gap = MEAN_GAP
        self._wait = 1.0
        """Mean gaps until the next release."""
        self._part_of_a_beat = 0.0

        # For a time lapse.
        self._lapse_speed = EASY_SPEED if is_full else None
        self._phase = 0.0
        self._part_of_a_grain = 0.0
        self._lapse: TimeLapse | None = None
        """The last that was made. It is kept until its grains move."""

    def carried_over(self, timeline: Timeline, start: Position) -> "Flow":
        """A full stream in another cave. The grain that was nearly due here is so there too."""
        flow = Flow(timeline, start, is_full=True)
        flow._part_of_a_grain = self._part_of_a_grain
        return flow

    @property
    def poured(self) -> int:
        """The grains that have left the source, not counting the foremost."""
        return self._landed + max(len(self._released) - 1, 0)

    @property
    def is_time_lapse(self) -> bool:
        return self._lapse_speed is not None

    @property
    def position(self) -> Position | None:
        """Where the foremost grain is. None once the last has landed, or the lost one is gone."""
        fall = self._foremost_fall
        total = self._timeline.total
        if fall is None or self._landed > total:
            return None
        if self.is_time_lapse:
            return Position(self._landed, fall.moves) if self._landed < total else None
        moves = self._beat - self._released[0] if self._released else 0
        if fall is self._timeline.lost:
            moves = max(moves, 1)  # With that grain on the source, the pour would be at its end.
        return Position(self._landed, moves)

    @property
    def stream(self) -> ExactStream | TimeLapse | None:
        """The grains to draw in the air."""
        if self._lapse_speed:
            phase = int(self._phase)
            if not self._lapse or self._lapse.phase != phase:
                falls = widest_falls(self._timeline, self._landed, self._lapse_speed)
                self._lapse = TimeLapse(falls, phase)
            return self._lapse
        fall = self._foremost_fall
        airborne = [self._beat - released for released in self._released]
        return ExactStream(fall, airborne, self._mean_gap) if fall else None

    @property
    def _foremost_fall(self) -> Fall | None:
        return self._timeline.fall(self._landed + 1)

    def run_exactly(self, seconds: float, speed: float, one_at_a_time: bool = False) -> None:
        """Let time pass in an exact stream of so many grains a second."""
        fall = self._foremost_fall
        if fall is None:
            return
        if self.is_time_lapse:
            self._end_time_lapse(fall)
        rows_for_one_grain = speed * (fall.moves + 1)  # A second, if one were to do it all.
        if one_at_a_time or rows_for_one_grain <= _GENTLE_ROWS_A_SECOND:
            rows_a_second = rows_for_one_grain
            gap = None
        else:
            rows_a_second = max(speed * MEAN_GAP, _GENTLE_ROWS_A_SECOND)
            gap = rows_a_second / speed
        beats, self._part_of_a_beat = divmod(self._part_of_a_beat + seconds * rows_a_second, 1)
        for _ in range(int(beats)):
            self.beat(gap)

    def _end_time_lapse(self, fall: Fall) -> None:
        """Put real grains all along the way, so that the stream does not break off."""
        self._lapse_speed = None
        grains_left = self._last_grain - self._landed
        moves_made = range(fall.moves, -1, -round(MEAN_GAP))[:grains_left]
        self._released = deque(self._beat - moves for moves in moves_made)

    def beat(self, gap: float | None) -> None:
        """Move each grain a row. Release one about every `gap` beats, or else when none is left."""
        self._beat += 1
        fall = self._foremost_fall
        if fall and self._released and self._beat - self._released[0] > fall.moves:
            self._released.popleft()
            self._landed += 1

        if gap:
            self._mean_gap = gap
            self._wait -= 1 / gap
            is_clear = not self._released or self._beat - self._released[-1] >= _LEAST_GAP
            is_due = is_clear and self._wait <= 0
        else:
            self._mean_gap = self._timeline.box.height
            self._wait = 0
            is_due = not self._released
        if is_due and self._landed + len(self._released) < self._last_grain:
            self._release()

    def _release(self) -> None:
        self._released.append(self._beat)
        lateness = min(-self._wait, 1 / self._mean_gap)  # At most a beat is made up for.
        self._wait = next(self._gaps) - lateness

    def run_time_lapse(self, seconds: float, speed: float, most: int) -> None:
        """Let time pass at so many grains a second, but land no more than `most` grains."""
        self._lapse_speed = speed
        self._released.clear()
        self._phase += lapse_pixels(seconds)
        due = self._part_of_a_grain + min(speed * seconds, most)
        grains, self._part_of_a_grain = divmod(due, 1)
        self._landed += int(grains)


def lapse_pixels(seconds: float) -> float:
    """How far the grains of a time lapse move in a frame. A late frame must not skip ahead."""
    return min(seconds * _LAPSE_PIXELS_A_SECOND, MEAN_GAP)
