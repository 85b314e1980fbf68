"""Part 2 as the sequel of part 1, for a user who just watches."""

from sandtui.playback.activity import Activity, Watching
from sandtui.playback.events import Event
from sandtui.playback.playback import Playback


class Sequel:
    """Owns whether part 2 follows part 1 by itself."""

    def __init__(self, playback: Playback, activity: Activity, has_both_parts: bool) -> None:
        """`has_both_parts` is false if the user asked for one part."""
        self._playback = playback
        self._activity = activity
        self._has_both_parts = has_both_parts
        self._is_interrupted = False

    def tell(self, event: Event) -> None:
        if event in (Event.STEPPED, Event.JUMPED, Event.OPENED_AT_THE_END, Event.PART_CHANGED):
            self._is_interrupted = True
        elif event is Event.RESTARTED:
            self._is_interrupted = False

    @property
    def part_two_follows(self) -> bool:
        """Whether part 1's finale is on, and leads to part 2. It never does for a user at work."""
        has_only_watched = isinstance(self._activity.mode, Watching) and not self._is_interrupted
        is_at_the_finale = self._playback.finale is not None
        return self._has_both_parts and has_only_watched and is_at_the_finale
