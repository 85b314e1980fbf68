"""All that the app shows, and all that a key or the mouse can do to it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from sandtui.core.geometry import Box, Point
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle
from sandtui.core.scan import Scan
from sandtui.core.text import counted, quote
from sandtui.core.timeline import EMPTY, SOLID
from sandtui.playback.camera.camera import Camera, Zoom
from sandtui.playback.camera.subjects import Subject
from sandtui.playback.editor.editor import Editor
from sandtui.playback.editor.scan_file import ScanFile
from sandtui.playback.finding import Finding
from sandtui.playback.playback import SEEK_BUDGET, Playback, State
from sandtui.playback.playhead import Position

SCROLL_COLUMNS, SCROLL_ROWS = 4, 2
_CURSOR_BELOW_SOURCE = 3  # On the source, the first stroke would stop all the sand.


class ViewState:
    def __init__(
        self, playback: Playback, scan: Scan, path: Path, title: str, zoom: Zoom = Zoom.AUTO
    ) -> None:
        self.playback, self.editor = playback, Editor(scan, playback)
        self.file = ScanFile(path, title, self.editor.opened)
        self.camera = Camera(playback, zoom)
        self.cursor: Point | None = None
        self.pointer: Point | None = None
        """The character of the cave that the mouse is over."""
        self.wants_overview: bool | None = None
        """None leaves that to the size of cave and window."""
        self.may_go_on = False
        """Whether part 2 may follow part 1 unasked."""
        self.notice = ""
        """A remark that stays until the next key."""
        self._findings: dict[Puzzle, Finding] = {}
        self._unvisited: set[Puzzle] = set()
        self._is_finding_closed = False
        self._is_result_dismissed = False
        if skipped := playback.cave.skipped:
            line, text = skipped[0]
            self.notice = (
                f"Skipped {counted(len(skipped), 'line')}, from line {line}: {quote(text)}"
            )
        for tile in playback.breakpoints:
            self._check_breakpoint(tile)
        if playback.state is State.BREAKPOINT:
            self._watch_grain()

    @property
    def is_busy(self) -> bool:
        """Whether `advance` has anything to do."""
        is_catching_up = self.is_pouring_ahead or self.camera.is_gliding or self.editor.is_behind
        return self.playback.is_busy or is_catching_up

    @property
    def is_pouring_ahead(self) -> bool:
        """Whether it takes more pouring to know which grain fills the cursor's tile."""
        tile, timeline = self.cursor, self.playback.timeline
        if tile is None or timeline.recorded == timeline.total:
            return False
        return timeline.ending.pile.holds(tile) and timeline.number(tile) == EMPTY

    @property
    def has_unsaved_work(self) -> bool:
        return self.file.lacks(self.editor.draft)

    @property
    def shows_result(self) -> bool:
        is_wanted = not (self._is_result_dismissed or self.editor.is_on or self.finding)
        return is_wanted and self.playback.is_finished

    @property
    def will_go_on(self) -> bool:
        """Whether part 2 follows this finale. It never takes over from a user who is at work."""
        playback = self.playback
        is_watching = self.may_go_on and playback.is_undisturbed and not self.cursor
        return is_watching and playback.finale is not None and playback.can_go_on

    @property
    def finding(self) -> Finding | None:
        """The one to show, while the cave, the part and the rules are those that were checked."""
        return (
            None if self._is_finding_closed else self._findings.get(self.playback.timeline.puzzle)
        )

    @property
    def has_hidden_finding(self) -> bool:
        return self._is_finding_closed and self.playback.timeline.puzzle in self._findings

    def advance(self, seconds: float) -> None:
        playback, was, was_to_go_on = self.playback, self.playback.state, self.will_go_on
        if self.editor.is_behind:
            with self.noting_refusal():
                self.editor.catch_up()
        elif self.is_pouring_ahead and was is not State.SEEKING:
            playback.timeline.record(playback.timeline.recorded + SEEK_BUDGET)
        else:
            playback.advance(seconds)
        if was_to_go_on and not playback.finale:
            with self.noting_refusal():
                self.set_part(2)
        if not playback.is_finished:
            self._is_result_dismissed = False

        if was is State.POURING and playback.state is State.BREAKPOINT:
            self._watch_grain()
        elif was is State.SEEKING:
            self.camera.jump()
        else:
            self.camera.advance(seconds)

    @contextmanager
    def noting_refusal(self) -> Iterator[None]:
        """For anything that a key or the mouse does. It may change the cave, or be refused."""
        try:
            yield
        except InputError as error:
            self.notice = str(error)[:1].upper() + str(error)[1:]
        if self.camera.view.timeline is not self.playback.timeline:
            self.camera.jump()

    # Pouring.

    def toggle_pause(self) -> None:
        self.playback.toggle_pause()
        if not self.playback.paused and self.camera.subject is Subject.GRAIN:
            self._leave_the_grain()
        elif self.camera.subject is Subject.SAND:
            self.camera.advance(0)

    def set_part(self, part: int) -> None:
        goes_on = part == 2 and self.playback.can_go_on
        if goes_on:
            self.playback.go_on()
        else:
            self.playback.set_part(part)
        if goes_on and self.camera.subject is Subject.SAND and not self.editor.is_on:
            self.camera.stay()
        else:
            self.camera.hold(self.editor.is_on)
            self._leave_the_grain()
        self._visit_finding()

    def restart(self) -> None:
        self.playback.restart()
        self._leave_the_grain()

    def seek(self, share: float) -> None:
        """Go so far through the pour, from 0 to 1."""
        self.playback.seek(round(share * self.playback.timeline.total))
        self._leave_the_grain()

    def _leave_the_grain(self) -> None:
        self._is_result_dismissed, subject = False, self.camera.subject
        if subject is Subject.GRAIN:
            subject = self.cursor if self.editor.is_on else Subject.SAND
        self.camera.follow(subject)

    # Stepping.

    def step_move(self, by: int) -> None:
        self.playback.step_move(by)
        self._watch_grain()

    def step_grain(self, by: int) -> None:
        self.playback.step_grain(by)
        self._watch_grain()

    def go_to_grain(self, grain: int) -> None:
        self.playback.look_at(Position(grain - 1))
        self._watch_grain()

    def open_at(self, moment: int) -> None:
        self.playback.look_at(Position(moment))
        self.camera.follow(Subject.GRAIN if moment < self.playback.timeline.total else Subject.SAND)

    def toggle_rules(self) -> None:
        self.playback.is_explaining = not self.playback.is_explaining

    def debug(self, findings: Sequence[Finding]) -> None:
        """Open where a solver goes wrong. Each finding waits until its part is chosen."""
        self._findings = {finding.puzzle: finding for finding in findings}
        self._unvisited = {*self._findings}
        self._visit_finding()

    def toggle_finding(self) -> None:
        if self.playback.timeline.puzzle not in self._findings:
            raise InputError("No check has found anything in this pour.")
        self._is_finding_closed, self._is_result_dismissed = not self._is_finding_closed, True

    def _visit_finding(self) -> None:
        if (puzzle := self.playback.timeline.puzzle) not in self._unvisited:
            return
        self._unvisited.remove(puzzle)
        self._is_finding_closed = False
        grain, tile = self._findings[puzzle].place
        self.playback.look_at(grain or self.playback.head.end)
        if grain:
            self._watch_grain()
        else:
            self.camera.follow(Subject.SAND)
        if tile:
            self.inspect(tile)

    def _watch_grain(self) -> None:
        self.playback.is_explaining = True
        self.camera.follow(Subject.GRAIN)

    # Looking and inspecting.

    def move(self, right: int, down: int, by_pages: bool = False) -> None:
        """Move the cursor if there is one, and otherwise the view."""
        view, self.pointer = self.camera.view, None
        if not self.cursor:
            columns, rows = view.size if by_pages else (SCROLL_COLUMNS, SCROLL_ROWS)
            self.camera.scroll(right * columns, down * rows)
            return
        # At least a pixel, so that it is seen to move.
        step = view.tiles if by_pages else view.lens.tiles_of(Box.around([view.origin]))
        x, y = self.cursor
        goal = Point(x + right * step.width, y + down * step.height)
        self.inspect(Box.around([self.cursor, self.within_reach(goal)]).nearest(goal))

    def within_reach(self, tile: Point) -> Point:
        return self.camera.bounds._replace(top=self.playback.timeline.box.top).nearest(tile)

    def zoom_by(self, way: int) -> None:
        grain = self.playback.head.grain if self.camera.subject is Subject.GRAIN else None
        self.camera.zoom_by(way, self.pointer, grain or self.cursor)

    def toggle_auto_zoom(self) -> None:
        camera = self.camera
        camera.set_zoom(Zoom.FIT if camera.zoom is Zoom.AUTO else Zoom.AUTO)
        if camera.zoom is Zoom.AUTO and not camera.subject:  # It would have nothing to frame.
            camera.follow(self.cursor or Subject.SAND)

    def toggle_following(self) -> None:
        self.camera.follow(None if isinstance(self.camera.subject, Subject) else Subject.SAND)

    def inspect(self, tile: Point | None = None, pointer: Point | None = None) -> None:
        """Put the cursor on a tile, or else on the grain or in the middle of the view."""
        grain, view = self.playback.head.grain, self.camera.view.tiles
        usual = grain if grain and view.holds(grain) else self.within_reach(view.centre)
        self.cursor = tile or usual
        self.editor.stretch(self.cursor)
        self.camera.follow(self.cursor, pointer)

    def toggle_inspecting(self) -> None:
        if self.cursor:
            self.close()
        else:
            self.inspect()

    def toggle_breakpoint(self) -> None:
        if not self.cursor:
            self.inspect()
            self.notice = "Move the cursor to a tile, and press b again."
            return
        self.playback.breakpoints ^= {self.cursor}
        if self.cursor in self.playback.breakpoints:
            self._check_breakpoint(self.cursor)

    def go_to_grain_at_cursor(self) -> None:
        timeline = self.playback.timeline
        if self.cursor and SOLID < (grain := timeline.number(self.cursor)) <= timeline.total:
            self.go_to_grain(grain)
        elif self.is_pouring_ahead:
            self.notice = "Still looking for this tile's grain."
        elif self.cursor:
            self.notice = f"No grain rests at {self.cursor}."

    def close(self) -> None:
        """Put away whatever came last: a line, the editor, the cursor, or a panel."""
        if self.editor.stroke:
            self.editor.stroke = None
        elif self.cursor:
            self.cursor, self.editor.is_on, self.editor.has_eraser = None, False, False
            self.camera.hold(False)
            if isinstance(self.camera.subject, Point):
                is_stepping = self.playback.is_explaining and self.playback.paused
                self.camera.follow(Subject.GRAIN if is_stepping else Subject.SAND)
        elif self.shows_result:
            self._is_result_dismissed = True
        elif self.finding:
            self.toggle_finding()
        else:
            self.playback.is_explaining = False

    def _check_breakpoint(self, tile: Point) -> None:
        """Point out one that is plainly of no use. It stays, since another part may reach it."""
        timeline = self.playback.timeline
        may_fill = timeline.ending.pile.holds(tile) and timeline.number(tile) != SOLID
        if not (may_fill or (timeline.lost and timeline.lost.passes(tile))):
            self.notice = f"No grain of part {self.playback.part} enters the breakpoint at {tile}."

    # Editing.

    def toggle_editing(self) -> None:
        self.editor.stroke = None
        if self.editor.is_on:
            self.close()
        else:
            self.inspect(self.cursor)
            if self.cursor == (source := self.playback.timeline.puzzle.source):
                self.inspect(source._replace(y=source.y + _CURSOR_BELOW_SOURCE))
            self.camera.close_in(self.cursor)
            self.editor.is_on = True
            self.camera.hold(True)

    def toggle_line(self) -> None:
        if self.editor.stroke:
            self.editor.stroke = None
        else:
            self.editor.begin(self._tile_to_edit())

    def toggle_eraser(self) -> None:
        self._tile_to_edit()
        editor = self.editor
        editor.has_eraser = not editor.has_eraser
        editor.stroke = editor.stroke and editor.stroke._replace(erases=editor.has_eraser)

    def draw(self) -> None:
        """End the line, or without one draw or erase the cursor's tile."""
        if not self.editor.stroke:
            self.editor.begin(self._tile_to_edit())
        self.editor.finish()

    def _tile_to_edit(self) -> Point:
        if not (self.editor.is_on and self.cursor):
            raise InputError("Press c first, to edit the cave.")
        self.camera.close_in(self.cursor)
        return self.cursor
