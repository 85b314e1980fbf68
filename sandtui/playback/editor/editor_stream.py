"""The stream in the editor, which runs for as long as the source is free."""

from sandtui.draw.stream import TimeLapse, way_into_the_abyss, widest_falls
from sandtui.playback.activity import Activity
from sandtui.playback.flow import lapse_pixels
from sandtui.playback.playback import Playback


class EditorStream:
    """Owns how far the stream has run, so that it moves on smoothly from stroke to stroke."""

    def __init__(self, playback: Playback, activity: Activity) -> None:
        self._playback = playback
        self._activity = activity
        self._phase = 0.0

    @property
    def is_overflowing(self) -> bool:
        """Whether the pile in the editor is full, and the stream goes over it into the abyss."""
        playback = self._playback
        return self._activity.is_editing and playback.is_finished and bool(playback.timeline.lost)

    @property
    def is_running(self) -> bool:
        return (self.is_overflowing or self._is_filling) and not self._playback.paused

    @property
    def _is_filling(self) -> bool:
        return self._playback.is_refilling and self._playback.shown_flow is not None

    def advance(self, seconds: float) -> None:
        if self.is_running:
            self._phase += lapse_pixels(seconds)

    def in_the_air(self, lowest_row: int) -> TimeLapse | None:
        """The grains in the air, down to a row. None if the pour shows a stream of its own."""
        playback = self._playback
        timeline = playback.timeline
        if self._is_filling:
            falls = widest_falls(timeline, playback.head.position.grains, playback.speed)
            return TimeLapse(falls, int(self._phase))
        if not self.is_overflowing:
            return None
        way = way_into_the_abyss(timeline, rows=lowest_row + 1 - timeline.puzzle.bottom)
        return TimeLapse([way], int(self._phase)) if way else None
