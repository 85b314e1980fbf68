"""What the user has chosen to look at, and the scene that results."""

from dataclasses import dataclass

from sandtui.check.verdicts import Wrong
from sandtui.core.decision import Decision
from sandtui.core.geometry import Point
from sandtui.core.text import counted, quote
from sandtui.core.timeline import SOLID, Material
from sandtui.draw.ink import Mark
from sandtui.draw.lens import Zoom
from sandtui.draw.scene import Scene, differences
from sandtui.ui.playback import Playback, State
from sandtui.ui.playhead import Position

_STREAM_SPEED = 4  # Grains a second above which single grains blur into a stream.
_CANDIDATE_MARKS = {None: Mark.UNTRIED, Material.FREE: Mark.TAKEN}


@dataclass
class Session:
    playback: Playback
    name: str
    """The scan's name, already safe to print."""
    zoom: Zoom = Zoom.TILES
    following: bool = True
    cursor_leads: bool = False
    """Whether the view stays with the cursor for now, in place of following the sand."""
    explaining: bool = False
    """Whether the rule panel is open."""
    overview: bool | None = None
    """Whether to show the overview. None leaves that to the size of cave and window."""
    result_dismissed: bool = False
    finding: Wrong | None = None
    """How a solver's output differs, if that is why the app was opened."""
    notice: str = ""
    """A remark that stays until the next key."""

    def __post_init__(self) -> None:
        if skipped := self.playback.cave.skipped:
            line, text = skipped[0]
            self.notice = (
                f"Skipped {counted(len(skipped), 'line')}, from line {line}: {quote(text)}"
            )
        for tile in self.playback.breakpoints:
            self._check_breakpoint(tile)

    @property
    def cursor(self) -> Point | None:
        """The tile being inspected."""
        return self.playback.asked_about

    @property
    def camera_follows(self) -> bool:
        return self.following and not self.cursor_leads

    @property
    def is_streaming(self) -> bool:
        return self.playback.state is State.POURING and self.playback.speed > _STREAM_SPEED

    @property
    def shows_result(self) -> bool:
        return self.playback.state is State.FINISHED and not self.result_dismissed

    @property
    def shown_finding(self) -> Wrong | None:
        """The finding holds only for the part and the rules that were compared."""
        applies = self.finding and self.finding.puzzle == self.playback.timeline.puzzle
        return self.finding if applies else None

    @property
    def decision(self) -> Decision | None:
        """The decision to explain and to mark, if there is one that could be read."""
        return self.playback.head.decision if self.explaining and not self.is_streaming else None

    def inspect(self, tile: Point | None) -> None:
        """Put the cursor on a tile, or put it away."""
        self.playback.asked_about, self.cursor_leads = tile, tile is not None

    def watch_grain(self) -> None:
        """Keep the current grain in view, and explain it."""
        self.explaining, self.following, self.cursor_leads = True, True, False

    def toggle_breakpoint(self, tile: Point) -> None:
        self.playback.breakpoints ^= {tile}
        if tile in self.playback.breakpoints:
            self._check_breakpoint(tile)

    def _check_breakpoint(self, tile: Point) -> None:
        """Point out one that is plainly of no use. It stays, since another part may reach it."""
        timeline = self.playback.timeline
        may_fill = timeline.ending.pile.holds(tile) and timeline.number(tile) != SOLID
        if not (may_fill or (timeline.lost and timeline.lost.passes(tile))):
            self.notice = f"No grain of part {self.playback.part} enters the breakpoint at {tile}."

    def debug(self, finding: Wrong) -> None:
        """Open the debugger where a solver goes wrong."""
        where, fall = finding.difference, finding.difference.fall
        grain = fall.grain if fall else finding.total + 1
        self.finding, self.result_dismissed = finding, True  # The finding needs the room.
        self.playback.look_at(Position(grain - 1, where.moves))
        is_on_its_way = fall is not None and fall.passes(where.tile)
        self.explaining = is_on_its_way or grain <= finding.total
        if not is_on_its_way:  # Following the grain would not show the tile.
            self.inspect(where.tile)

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
                c.tile: _CANDIDATE_MARKS.get(c.material, Mark.BLOCKED) for c in decision.candidates
            }
        marks |= dict.fromkeys(self.playback.breakpoints, Mark.BREAKPOINT)
        if finding := self.shown_finding:
            marks |= differences(finding.difference.extra, finding.difference.missing)
        return marks
