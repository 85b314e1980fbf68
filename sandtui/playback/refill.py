"""Filling the room that an edit has made, where the user can see it happen.

1. The changed cave is shown from the last moment at which it holds no sand that was not there
   before. So whatever is new is still to come, and each frame is a true moment of that cave.
2. From there the pour starts gently, and gathers pace so as to end within a few seconds.
"""

from typing import NamedTuple

from sandtui.core.timeline import EMPTY, SOLID, Timeline
from sandtui.playback.flow import EASY_SPEED

_SECONDS = 4.0

# A real cave is well within these. Past them, the search would keep the keys waiting.
_MOST_GRAINS_TO_SEARCH = 50_000
_MOST_TILES_TO_SEARCH = 300_000


def moment_to_refill_from(before: Timeline, shown: int, after: Timeline) -> int:
    """Rule 1, for a pour that was `shown` up to some moment. A vast pile just keeps its moment."""
    latest = after.moment(shown)
    pile = after.ending.pile
    if shown > _MOST_GRAINS_TO_SEARCH or pile.width * pile.height > _MOST_TILES_TO_SEARCH:
        return latest
    before.record(shown)
    after.record(latest)
    first_new_grain = EMPTY
    for y in pile.rows:
        old_numbers = before.row(y, pile.left, pile.right)
        new_numbers = after.row(y, pile.left, pile.right)
        for old, new in zip(old_numbers, new_numbers, strict=True):
            if SOLID < new < first_new_grain and not SOLID < old <= shown:
                first_new_grain = new
    return min(first_new_grain - 1, latest)


class Refill(NamedTuple):
    """One instant of rule 2."""

    room: int
    """The grains that were still to come at the start."""
    seconds: float = 0

    def later(self, seconds: float) -> "Refill":
        return Refill(self.room, self.seconds + seconds)

    @property
    def speed(self) -> float:
        """Grains a second. What an easy pace would leave undone comes as the cube of the time."""
        rest = max(self.room - EASY_SPEED * _SECONDS, 0)
        return EASY_SPEED + 3 * rest * self.seconds**2 / _SECONDS**3
