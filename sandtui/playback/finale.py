"""The end of part 1, when it was reached by playing: for a few seconds the stream runs on."""

from typing import NamedTuple

from sandtui.core.timeline import Timeline
from sandtui.draw.stream import TimeLapse, way_into_the_abyss

_SECONDS = 4  # Time to read the count.
_ROWS_A_SECOND = 20
_ABYSS_ROWS = 100  # More than a window shows.


class Finale(NamedTuple):
    """One instant of a finale, in which sand runs down the lost grain's way into the abyss."""

    timeline: Timeline
    seconds: float = 0

    def later(self, seconds: float) -> "Finale | None":
        """The finale after so many more seconds, or None if it is over by then."""
        now = self.seconds + seconds
        return Finale(self.timeline, now) if now < _SECONDS else None

    @property
    def stream(self) -> TimeLapse | None:
        way = way_into_the_abyss(self.timeline, _ABYSS_ROWS)
        return TimeLapse([way], int(self.seconds * _ROWS_A_SECOND)) if way else None
