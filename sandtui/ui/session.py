"""What the user has chosen to look at, and the scene that results."""

from dataclasses import dataclass

from sandtui.check.finding import Finding
from sandtui.core.decision import Decision
from sandtui.core.geometry import Point
from sandtui.core.timeline import Content
from sandtui.draw.ink import Mark
from sandtui.draw.lens import Zoom
from sandtui.draw.scene import Scene, differences
from sandtui.ui.playback import Playback, State
from sandtui.ui.playhead import Position

_STREAM_SPEED = 4  # Grains a second above which single grains blur into a stream.
_CANDIDATE_MARKS = {None: Mark.UNTRIED, Content.FREE: Mark.TAKEN}


@dataclass
class Session:
    playback: Playback
    name: str
    """The scan's name, already safe to print."""
    zoom: Zoom = Zoom.TILES
    following: bool = True
    explaining: bool = False
    """Whether the rule panel is open."""
    overview: bool | None = None
    """Whether to show the overview. None leaves that to the size of cave and window."""
    result_dismissed: bool = False
    finding: Finding | None = None
    """How a solver's output differs, if that is why the app was opened."""

    @property
    def cursor(self) -> Point | None:
        """The tile being inspected."""
        return self.playback.asked_about

    @cursor.setter
    def cursor(self, tile: Point | None) -> None:
        self.playback.asked_about = tile

    @property
    def is_streaming(self) -> bool:
        return self.playback.state is State.POURING and self.playback.speed > _STREAM_SPEED

    @property
    def shows_result(self) -> bool:
        return self.playback.state is State.FINISHED and not self.result_dismissed

    @property
    def shown_finding(self) -> Finding | None:
        """The finding holds only for the part and the rules that were compared."""
        applies = self.finding and self.finding.timeline.puzzle == self.playback.timeline.puzzle
        return self.finding if applies else None

    @property
    def decision(self) -> Decision | None:
        """The decision to explain and to mark, if there is one that could be read."""
        return self.playback.head.decision if self.explaining and not self.is_streaming else None

    def debug(self, finding: Finding) -> None:
        """Open the debugger where a solver goes wrong."""
        assert finding.difference is not None
        self.finding, self.explaining = finding, True
        tile, grain, moves = finding.difference[:3]
        self.playback.look_at(Position(grain - 1, moves))
        if self.playback.timeline.puzzle.cave.has_rock(tile) or grain > finding.timeline.total:
            self.cursor, self.following = tile, False

    def scene(self) -> Scene:
        head = self.playback.head
        stream, grain = head.fall, None
        if stream and not (self.is_streaming or head.is_finished):
            moves = head.position.moves
            stream = stream._replace(columns=stream.columns[: moves + 1])
            grain = stream.end if moves else None  # A grain that waits on the source shows as `+`.
        return Scene(head.position.grains, stream, grain, self._marks(), self.cursor)

    def _marks(self) -> dict[Point, Mark]:
        marks = {}
        if decision := self.decision:
            marks = {
                c.tile: _CANDIDATE_MARKS.get(c.content, Mark.BLOCKED) for c in decision.candidates
            }
        marks |= dict.fromkeys(self.playback.breakpoints, Mark.BREAKPOINT)
        if (finding := self.shown_finding) and finding.difference:
            marks |= differences(finding.difference.extra, finding.difference.missing)
        return marks
