"""Which of the panels that lie over the cave are open.

1. The count panel is open at the end of a pour. It steps aside for a closer look.
2. The rule panel is open while moves are explained, unless the count panel has its place.
3. The overview is open if the user asked for it. Until they say, it is open if part of the cave is
   out of sight, and a large terminal has room for it beside the cave.
"""

from sandtui.draw.scale import Size
from sandtui.playback.activity import Activity
from sandtui.playback.camera.camera import Camera
from sandtui.playback.camera.framing import SIDE_PANELS
from sandtui.playback.finding import Findings
from sandtui.playback.playback import Playback

# The smallest terminals in which the rule panel and the overview open, and the overview by itself.
_ROOM_FOR_RULES = Size(52, 12)
_ROOM_FOR_OVERVIEW = Size(52, 18)
_ROOM_TO_SPARE = Size(120, 30)


class Panels:
    """Owns the terminal's size, and what the user has asked of the count panel and the overview."""

    def __init__(
        self, playback: Playback, activity: Activity, camera: Camera, findings: Findings
    ) -> None:
        self.terminal = Size(80, 24)
        self._playback = playback
        self._activity = activity
        self._camera = camera
        self._findings = findings
        self._is_result_dismissed = False
        self._has_looked_closer = False
        """Whether the user has zoomed or scrolled since the pour ended."""
        self._wants_overview: bool | None = None
        """None until the user has said."""

    @property
    def shows_result(self) -> bool:
        finding = self._findings.shown(self._playback.timeline.puzzle)
        is_in_the_way = self._has_looked_closer or self._activity.cursor or finding
        return self._playback.is_finished and not (is_in_the_way or self._is_result_dismissed)

    @property
    def shows_rules(self) -> bool:
        has_something_to_say = self._playback.decision_to_explain is not None
        return has_something_to_say and not self.shows_result and self._has_room(_ROOM_FOR_RULES)

    @property
    def shows_overview(self) -> bool:
        if self._wants_overview is not None:
            return self._shows_overview_as_asked
        is_of_use = not (self._camera.shows_all or self._activity.is_editing)
        return is_of_use and self._has_room(_ROOM_TO_SPARE) and self._camera.is_clear_of_panels

    @property
    def covered_columns(self) -> int:
        """How many columns on the right the camera must keep its subject out of."""
        return SIDE_PANELS if self.shows_rules or self._shows_overview_as_asked else 0

    def toggle_overview(self) -> None:
        is_on = self._wants_overview or self.shows_overview
        self._wants_overview = not is_on

    def dismiss_result(self) -> None:
        self._is_result_dismissed = True

    def offer_result_again(self) -> None:
        self._is_result_dismissed = False
        self._has_looked_closer = False

    def note_a_closer_look(self) -> None:
        """Take note that the user has zoomed or scrolled."""
        self._has_looked_closer = self._playback.is_finished and not self._camera.shows_all

    def end_the_closer_look(self) -> None:
        self._has_looked_closer = False

    @property
    def _shows_overview_as_asked(self) -> bool:
        return bool(self._wants_overview) and self._has_room(_ROOM_FOR_OVERVIEW)

    def _has_room(self, size: Size) -> bool:
        return size.columns <= self.terminal.columns and size.rows <= self.terminal.rows
