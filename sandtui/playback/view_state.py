"""All that the app shows, and all that a key or the mouse can do to it."""

from collections.abc import Sequence

from sandtui.check.compare.verdicts import Wrong
from sandtui.check.diagnose import Suspect
from sandtui.core.geometry import Box, Point
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle
from sandtui.core.text import counted, quote
from sandtui.core.timeline import EMPTY, SOLID
from sandtui.playback.camera import Camera, Subject, Zoom
from sandtui.playback.draft import Draft, Stroke
from sandtui.playback.editor import Editor
from sandtui.playback.playback import SEEK_BUDGET, Playback, State
from sandtui.playback.playhead import Position

_SCROLL_COLUMNS, _SCROLL_ROWS = 4, 2
_MOST_LIVE_GRAINS = 50_000  # A larger pile follows a line only once it is drawn.
_MOST_LIVE_TEXT = 100_000


class ViewState:
    def __init__(
        self, playback: Playback, editor: Editor, name: str, zoom: Zoom = Zoom.AUTO
    ) -> None:
        """`name` is the scan's, already safe to print."""
        self.playback, self.editor, self.name = playback, editor, name
        self.camera = Camera(playback.timeline, zoom)
        self.cursor: Point | None = None
        self.wants_overview: bool | None = None
        """None leaves that to the size of cave and window."""
        self.notice = ""
        """A remark that stays until the next key."""
        self._wrongs: dict[Puzzle, tuple[Wrong, Sequence[Suspect]]] = {}
        self._unvisited: set[Puzzle] = set()
        self._is_result_dismissed = False
        self._previewed: Stroke | None = None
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
        is_stale = self._previewed != self._stroke_to_preview
        return self.playback.is_busy or self.is_pouring_ahead or self.camera.is_gliding or is_stale

    @property
    def is_pouring_ahead(self) -> bool:
        """Whether it takes more pouring to know which grain fills the cursor's tile."""
        tile, timeline = self.cursor, self.playback.timeline
        if tile is None or timeline.recorded == timeline.total:
            return False
        return timeline.ending.pile.holds(tile) and timeline.number(tile) == EMPTY

    @property
    def shows_result(self) -> bool:
        is_wanted = not (self._is_result_dismissed or self.editor.is_on)
        return is_wanted and self.playback.state is State.FINISHED

    @property
    def wrong(self) -> Wrong | None:
        """How a solver's output differs, while the part and the rules are those compared."""
        return self._wrongs.get(self.playback.timeline.puzzle, (None, ()))[0]

    @property
    def suspects(self) -> Sequence[Suspect]:
        return self._wrongs.get(self.playback.timeline.puzzle, (None, ()))[1]

    @property
    def stroke(self) -> Stroke | None:
        """The line that is being drawn."""
        return self._stroke_to(self.cursor) if self.editor.anchor and self.cursor else None

    def advance(self, seconds: float = 0) -> None:
        """Let time pass, or with none, just bring the camera up to date."""
        playback, was = self.playback, self.playback.state
        if seconds and self._previewed != (stroke := self._stroke_to_preview):
            self._pour(self.editor.draft.after(stroke) if stroke else self.editor.draft)
            self._previewed = stroke
        elif seconds and self.is_pouring_ahead and was is not State.SEEKING:
            playback.timeline.record(playback.timeline.recorded + SEEK_BUDGET)
        elif seconds:
            playback.advance(seconds)
        if was is State.POURING and playback.state is State.BREAKPOINT:
            self._watch_grain()
        if playback.state is not State.FINISHED:
            self._is_result_dismissed = False
        has_arrived = was is State.SEEKING and playback.state is not was
        self.camera.track(playback, self.cursor, 0 if has_arrived else seconds)

    # Pouring.

    def toggle_pause(self) -> None:
        self.playback.toggle_pause()
        self.camera.stop()
        if not self.playback.paused:
            self._leave_the_grain()

    def set_part(self, part: int) -> None:
        try:
            self.playback.set_part(part)
        except InputError as error:
            self.notice = f"Staying in part {self.playback.part}: {error}"
        self._is_result_dismissed = False
        self._leave_the_grain()
        self._visit_what_is_wrong()

    def restart(self) -> None:
        self.playback.restart()
        self._leave_the_grain()

    def seek(self, share: float) -> None:
        """Go so far through the pour, from 0 to 1."""
        self.playback.seek(round(share * self.playback.timeline.total))
        self._is_result_dismissed = False
        self._leave_the_grain()

    def next_order(self) -> None:
        try:
            self.playback.next_order()
        except InputError as error:
            self.notice = f"Staying with this order: {error}"

    def _leave_the_grain(self) -> None:
        if self.camera.subject is Subject.GRAIN:
            self.camera.follow(Subject.CURSOR if self.editor.is_on else Subject.SAND)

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

    def debug(
        self, wrong: Wrong, suspects: Sequence[Suspect] = (), others: Sequence[Wrong] = ()
    ) -> None:
        """Open the debugger where a solver goes wrong. `others` wait until their part is chosen."""
        self._wrongs = {other.diff.truth.puzzle: (other, ()) for other in others}
        self._wrongs[wrong.diff.truth.puzzle] = wrong, suspects
        self._unvisited = {*self._wrongs}
        self._visit_what_is_wrong()

    def _visit_what_is_wrong(self) -> None:
        if not (wrong := self.wrong) or wrong.diff.truth.puzzle not in self._unvisited:
            return
        self._unvisited.remove(wrong.diff.truth.puzzle)
        tile, fall, moves, *_ = wrong.diff.place
        self.playback.look_at(
            Position(fall.grain - 1, moves) if fall else Position(wrong.diff.truth.total)
        )
        self._is_result_dismissed = True
        is_on_its_way = fall is not None and fall.passes(tile)
        if fall and (is_on_its_way or fall.grain <= wrong.diff.truth.total):
            self._watch_grain()
        if not is_on_its_way:  # Following the grain would not show the tile.
            self.cursor = tile
            self.camera.follow(Subject.CURSOR)

    def _watch_grain(self) -> None:
        self.playback.is_explaining = True
        self.camera.follow(Subject.GRAIN)

    # Looking and inspecting.

    def move(self, right: int, down: int, by_pages: bool = False) -> None:
        """Move the cursor if there is one, and otherwise the view."""
        view = self.camera.view
        if not self.cursor:
            columns, rows = view.size if by_pages else (_SCROLL_COLUMNS, _SCROLL_ROWS)
            self.camera.scroll(right * columns, down * rows)
            return
        # At least a pixel, so that it is seen to move.
        step = view.tiles if by_pages else view.lens.tiles_of(Box.around([view.origin]))
        x, y = self.cursor
        bounds = Box.around([*self.camera.bounds.corners, self.cursor])
        self.cursor = bounds.nearest(Point(x + right * step.width, y + down * step.height))
        self.camera.follow(Subject.CURSOR)

    def toggle_following(self) -> None:
        if self.camera.subject in (Subject.SAND, Subject.GRAIN):
            self.camera.close_in(Subject.NOTHING)
        else:
            self.camera.follow(Subject.SAND)

    def inspect(self, tile: Point | None = None) -> None:
        """Put the cursor on a tile, or else on the grain or in the middle of the view."""
        grain, view = self.playback.head.grain, self.camera.view.tiles
        middle = self.camera.bounds.nearest(view.centre)
        self.cursor = tile or (grain if grain and view.holds(grain) else middle)
        self.camera.follow(Subject.CURSOR)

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
        if self.editor.anchor:
            self.editor.anchor = None
        elif self.cursor:
            self.cursor, self.editor.is_on = None, False
            self.camera.hold(False)
            if self.camera.subject is Subject.CURSOR:
                is_stepping = self.playback.is_explaining and self.playback.paused
                self.camera.follow(Subject.GRAIN if is_stepping else Subject.SAND)
        elif self.shows_result:
            self._is_result_dismissed = True
        elif self.wrong:
            del self._wrongs[self.wrong.diff.truth.puzzle]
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
        self.editor.anchor = None
        if self.editor.is_on:
            self.close()
            return
        self.editor.is_on = True
        self.inspect(self.cursor)
        self.camera.close_in(Subject.CURSOR, always=True)
        self.camera.hold(True)

    def toggle_anchor(self) -> None:
        if self._may_edit():
            self.editor.anchor = None if self.editor.anchor else self.cursor

    def draw(self) -> None:
        """Draw or erase the cursor's tile, or the line to it from the anchor."""
        if self._may_edit() and self.cursor:
            draft = self.editor.draft.after(self._stroke_to(self.cursor))
            self.editor.anchor = None
            if self._pour(draft):
                self.editor.commit(draft)
                self._previewed = None

    def undo(self) -> None:
        self.editor.anchor = None
        if not self.editor.undo():
            self.notice = "Nothing to undo."
        elif not self._pour(self.editor.draft):
            self.editor.redo()

    def redo(self) -> None:
        self.editor.anchor = None
        if not self.editor.redo():
            self.notice = "Nothing to redo."
        elif not self._pour(self.editor.draft):
            self.editor.undo()

    @property
    def _stroke_to_preview(self) -> Stroke | None:
        is_quick = self.playback.timeline.box.height**2 <= _MOST_LIVE_GRAINS
        return self.stroke if is_quick and len(self.editor.draft.text) <= _MOST_LIVE_TEXT else None

    def _stroke_to(self, end: Point) -> Stroke:
        start, (width, height, *_) = self.editor.anchor or end, self.camera.view.scale
        is_level = abs(end.x - start.x) * width >= abs(end.y - start.y) * height  # As it looks.
        return self.editor.stroke_to(end, is_level)

    def _may_edit(self) -> bool:
        if not self.editor.is_on:
            self.notice = "Press c first, to edit the cave."
        elif not self.camera.view.scale.has_glyphs:
            self.camera.close_in(Subject.CURSOR, always=True)
            return False
        return self.editor.is_on

    def _pour(self, draft: Draft) -> bool:
        try:
            self.playback.set_cave(draft.cave)
        except InputError as error:
            self.notice = f"That edit is refused: {error}"
            return False
        return True
