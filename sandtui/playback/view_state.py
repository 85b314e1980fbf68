"""All that the app shows, and all that a key or the mouse can do to it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from sandtui.core.emptiness import Emptiness, why_empty
from sandtui.core.geometry import Box, Point
from sandtui.core.limits import InputError
from sandtui.core.scan import Scan
from sandtui.core.text import as_a_sentence, counted, quote
from sandtui.core.timeline import EMPTY, SOLID
from sandtui.playback.activity import Activity, Inspecting
from sandtui.playback.camera.camera import Camera
from sandtui.playback.camera.subjects import Subject
from sandtui.playback.camera.zooming import Zoom
from sandtui.playback.editor.editor import Editor
from sandtui.playback.editor.editor_stream import EditorStream
from sandtui.playback.editor.scan_file import ScanFile
from sandtui.playback.events import Event
from sandtui.playback.finding import Finding, Findings
from sandtui.playback.panels import Panels
from sandtui.playback.part import SEEK_BUDGET
from sandtui.playback.pixel_hint import PixelHint
from sandtui.playback.playback import Phase, Playback
from sandtui.playback.playhead import Position
from sandtui.playback.sequel import Sequel

SCROLL_COLUMNS = 4
SCROLL_ROWS = 2
_CURSOR_BELOW_SOURCE = 3  # On the source, the first stroke would stop all the sand.


class ViewState:
    """Joins the objects that own the app's state, for actions that concern several of them.

    It owns only the notice and the mouse's place. Zooming and scrolling go straight to the camera.
    All else that happens is announced as an `Event` to the camera and the sequel, and they decide
    what follows.
    """

    def __init__(
        self,
        playback: Playback,
        scan: Scan,
        path: Path,
        title: str,
        zoom: Zoom = Zoom.AUTO,
        has_both_parts: bool = False,
    ) -> None:
        """With `has_both_parts`, part 2 may follow part 1 by itself."""
        self.playback = playback
        self.activity = Activity()
        self.editor = Editor(scan, playback, self.activity)
        self.editor_stream = EditorStream(playback, self.activity)
        self.file = ScanFile(path, title, self.editor.opened)
        self.camera = Camera(playback, self.activity, zoom)
        self.sequel = Sequel(playback, self.activity, has_both_parts)
        self._findings = Findings()
        self.panels = Panels(playback, self.activity, self.camera, self._findings)
        self.pixel_hint = PixelHint(self.camera)
        self._notice = ""
        self._hovered: Point | None = None
        playback.add_listener(self._announce)
        self._note_skipped_lines()
        for tile in playback.breakpoints:
            self._note_useless_breakpoint(tile)
        if playback.phase is Phase.BREAKPOINT:
            self._explain_the_grain()

    # What is shown.

    @property
    def cursor(self) -> Point | None:
        return self.activity.cursor

    @property
    def is_editing(self) -> bool:
        return self.activity.is_editing

    @property
    def has_unsaved_work(self) -> bool:
        return self.file.lacks(self.editor.draft)

    @property
    def has_a_scan_to_save(self) -> bool:
        """Whether a user who saves is likelier to want the cave than a picture of it."""
        return self.has_unsaved_work or self._findings.have_an_unsaved_cave

    @property
    def emptiness(self) -> Emptiness | None:
        """Why the inspected tile stays empty, once it is known that it does."""
        timeline = self.playback.timeline
        if self.cursor is None or self.is_editing or self.is_pouring_ahead:
            return None
        return why_empty(timeline, self.cursor) if timeline.number(self.cursor) == EMPTY else None

    @property
    def finding(self) -> Finding | None:
        return self._findings.shown(self.playback.timeline.puzzle)

    @property
    def has_hidden_finding(self) -> bool:
        return self._findings.is_hidden(self.playback.timeline.puzzle)

    # The notice.

    @property
    def notice(self) -> str:
        """A remark to the user, which stays until the next key."""
        return self._notice

    def say(self, notice: str) -> None:
        self._notice = notice

    def clear_notice(self) -> None:
        self._notice = ""

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Wrap an action that may be refused, so that the refusal becomes the notice."""
        try:
            yield
        except InputError as error:
            self.say(as_a_sentence(str(error)))

    def _note_skipped_lines(self) -> None:
        if skipped := self.playback.cave.skipped:
            first = skipped[0]
            how_many = counted(len(skipped), "line")
            self.say(f"Skipped {how_many}, from line {first.line}: {quote(first.text)}")

    def _note_useless_breakpoint(self, tile: Point) -> None:
        """Point out one that is plainly of no use. It stays, since another part may reach it."""
        timeline = self.playback.timeline
        may_be_filled = timeline.ending.pile.holds(tile) and timeline.number(tile) != SOLID
        is_on_the_lost_way = timeline.lost is not None and timeline.lost.passes(tile)
        if not (may_be_filled or is_on_the_lost_way):
            self.say(f"No grain of part {self.playback.part} enters the breakpoint at {tile}.")

    # Time.

    @property
    def is_busy(self) -> bool:
        """Whether `advance` has anything to do."""
        is_catching_up = self.is_pouring_ahead or self.camera.is_gliding or self.editor.is_behind
        is_sand_moving = self.playback.is_busy or self.editor_stream.is_running
        return is_sand_moving or is_catching_up or bool(self.pixel_hint.shown)

    @property
    def is_pouring_ahead(self) -> bool:
        """Whether it takes more pouring to know which grain fills the cursor's tile."""
        timeline = self.playback.timeline
        if self.cursor is None or timeline.recorded == timeline.total:
            return False
        return timeline.ending.pile.holds(self.cursor) and timeline.number(self.cursor) == EMPTY

    def advance(self, seconds: float) -> None:
        """Let time pass."""
        playback = self.playback
        phase_before = playback.phase
        if self.editor.is_behind:
            with self.acting():
                self.editor.catch_up()
        elif self.is_pouring_ahead and not (phase_before is Phase.SEEKING or playback.is_refilling):
            playback.timeline.record(playback.timeline.recorded + SEEK_BUDGET)
        if not playback.is_finished:
            self.panels.offer_result_again()
        self._play(seconds)
        self.editor_stream.advance(seconds)
        self.pixel_hint.advance(seconds)

        has_stopped_itself = phase_before is Phase.POURING and playback.paused
        if has_stopped_itself:
            self._explain_the_grain()
        elif phase_before is Phase.SEEKING:
            self._announce(Event.SEEK_WENT_ON)
        else:
            self.camera.advance(seconds)

    def _play(self, seconds: float) -> None:
        part_two_follows = self.sequel.part_two_follows
        was_pouring = self.playback.phase is Phase.POURING
        self.playback.advance(seconds)
        if was_pouring and self.playback.is_finished:
            self._close_a_stray_cursor()
        has_the_finale_just_ended = part_two_follows and self.playback.finale is None
        if has_the_finale_just_ended:
            with self.acting():
                self.set_part(2)

    def _close_a_stray_cursor(self) -> None:
        """Close a cursor that a watcher only clicked. It would keep back the counts and part 2."""
        if isinstance(self.activity.mode, Inspecting) and self.camera.subject is Subject.SAND:
            self.activity.watch()

    def _announce(self, event: Event, pointer: Point | None = None) -> None:
        """`pointer` is the character under the mouse, if the mouse did it."""
        if event in (Event.JUMPED, Event.RESTARTED, Event.PART_CHANGED):
            self.panels.offer_result_again()
        self.sequel.tell(event)
        self.camera.tell(event, pointer)

    # Pouring.

    def toggle_pause(self) -> None:
        self.playback.toggle_pause(even_at_the_end=self.is_editing)
        self._announce(Event.PAUSED if self.playback.paused else Event.RESUMED)

    def set_part(self, part: int) -> None:
        if part == self.playback.part:
            return
        if part == 2 and self.playback.has_a_pile_to_pass_on:
            self.playback.pass_the_pile_on()
            if self.playback.is_stepping:
                self._announce(Event.STEPPED)
        else:
            self.playback.set_part(part)
        self._visit_finding()

    def restart(self) -> None:
        self.playback.restart()
        self._announce(Event.RESTARTED)

    def seek(self, share: float) -> None:
        """Go so far through the pour, from 0 to 1, to look at the pile and not at one grain."""
        self.playback.explain(False)
        self.playback.seek(round(share * self.playback.timeline.total))
        self._announce(Event.JUMPED)

    def open_at(self, moment: int) -> None:
        """Pause when so many grains have come to rest."""
        if moment < self.playback.timeline.total:
            self.playback.hold_at(Position(moment))
            self._announce(Event.STEPPED)
        else:
            self.playback.pause_at_the_end()
            self._announce(Event.OPENED_AT_THE_END)

    # Stepping.

    def step_move(self, by: int) -> None:
        self.playback.step_move(by)
        self._explain_the_grain()

    def step_grain(self, by: int) -> None:
        self.playback.step_grain(by)
        self._explain_the_grain()

    def go_to_grain(self, grain: int) -> None:
        self.playback.cue_replay(grain)
        self._explain_the_grain()

    def toggle_rules(self) -> None:
        """Open or close the rule panel. It holds the grain, unless that is falling slowly."""
        playback = self.playback
        if playback.is_explaining and not playback.is_finished:
            playback.explain(False)
        elif playback.phase is Phase.POURING and not playback.is_too_fast_to_explain:
            playback.explain(True)
        else:
            playback.stop_to_look()
            self._explain_the_grain()

    def _note_if_no_grain_is_left(self) -> None:
        if self.playback.head.fall is None:
            why = "sand" if self.playback.timeline.total else "rock"
            self.say(f"No more grains can enter: the source is blocked by {why}.")

    def _explain_the_grain(self) -> None:
        self.playback.explain(True)
        self._note_if_no_grain_is_left()
        self._announce(Event.STEPPED)

    # A check's findings.

    def debug(self, findings: Sequence[Finding]) -> None:
        """Open where a solver goes wrong. Each finding waits until its part is chosen."""
        self._findings.add(findings)
        self._visit_finding()

    def toggle_finding(self) -> None:
        self._findings.toggle(self.playback.timeline.puzzle)
        self.panels.dismiss_result()

    def _visit_finding(self) -> None:
        finding = self._findings.visit(self.playback.timeline.puzzle)
        if finding is None:
            return
        opening = finding.opening
        if opening.grain:
            self.playback.hold_at(opening.grain)
            self._explain_the_grain()
        else:
            self.open_at(self.playback.timeline.total)
        if opening.tiles:
            self.camera.frame(opening.tiles)

    # Looking and inspecting.

    def hover(self, character: Point | None) -> None:
        """Take note of the character of the cave that the mouse is over, to zoom about it."""
        self._hovered = character

    def zoom_by(self, way: int, pointer: Point | None = None) -> None:
        """Zoom a rung out (1) or in (-1)."""
        self.camera.zoom_by(way, pointer or self._hovered)
        self.panels.note_a_closer_look()

    def use_auto_zoom(self) -> None:
        self.camera.use_auto_zoom()
        self.panels.end_the_closer_look()

    def scroll(self, columns: int, rows: int, pointer: Point | None = None) -> None:
        self.camera.scroll(columns, rows, pointer)
        self.panels.note_a_closer_look()

    def scroll_to(self, share: float, is_down: bool) -> None:
        self.camera.scroll_to(share, is_down)
        self.panels.note_a_closer_look()

    def look_at(self, tile: Point) -> None:
        self.camera.look_at(tile)
        self.panels.note_a_closer_look()

    def move(self, right: int, down: int, by_pages: bool = False) -> None:
        """Move the cursor if there is one, and otherwise the view."""
        self._hovered = None
        view = self.camera.view
        if self.cursor is None:
            columns, rows = view.size if by_pages else (SCROLL_COLUMNS, SCROLL_ROWS)
            self.scroll(right * columns, down * rows)
            return
        one_pixel = view.lens.tiles_of(Box.around([view.origin]))  # So that it is seen to move.
        step = view.tiles if by_pages else one_pixel
        goal = Point(self.cursor.x + right * step.width, self.cursor.y + down * step.height)
        # A click can leave the cursor out of reach. From there it may only come closer.
        allowed = Box.around([self.cursor, self._within_reach(goal)])
        self.inspect(allowed.nearest(goal))

    def inspect(self, tile: Point) -> None:
        """Put the cursor on a tile, and have the camera follow it."""
        self.activity.point_at(tile)
        self.editor.stretch(tile)
        self._announce(Event.CURSOR_MOVED)

    def click(self, tile: Point) -> None:
        """Put the cursor on a tile, and leave the view as it is."""
        self.activity.point_at(tile)
        self._announce(Event.CLICKED)

    def toggle_inspecting(self) -> None:
        if self.cursor:
            self.close()
        else:
            self.inspect(self._first_tile_to_inspect())

    def toggle_breakpoint(self) -> None:
        if self.cursor is None:
            self.toggle_inspecting()
            self.say("Move the cursor to a tile, and press b again.")
            return
        self.playback.toggle_breakpoint(self.cursor)
        if self.cursor in self.playback.breakpoints:
            self._note_useless_breakpoint(self.cursor)

    def accept(self) -> None:
        """Do what enter does: end a line, go to the cursor's grain, or end this grain's fall."""
        is_still = self.playback.phase not in (Phase.POURING, Phase.SEEKING)
        if self.is_editing:
            self.editor.finish()
        elif self.cursor:
            self._go_to_the_grain_on(self.cursor)
        elif is_still:
            self.playback.step_to_the_end_of_the_fall()
            self._explain_the_grain()

    def _go_to_the_grain_on(self, tile: Point) -> None:
        number = self.playback.timeline.number(tile)
        if number not in (SOLID, EMPTY):
            self.go_to_grain(number)
        elif self.is_pouring_ahead:
            self.say("Still looking for this tile's grain.")
        else:
            self.say(f"No grain rests at {tile}.")

    def close(self) -> None:
        """Put one thing away, as escape does: the first of these that is open."""
        if self.activity.stroke:
            self.editor.drop_stroke()
        elif self.cursor:
            self._close_the_cursor()
        elif self.finding:
            self.toggle_finding()
        elif self.panels.shows_overview:
            self.panels.toggle_overview()
        elif self.panels.shows_result:
            self.panels.dismiss_result()
        else:
            self.playback.explain(False)

    def _close_the_cursor(self) -> None:
        was_editing = self.is_editing
        self.activity.watch()
        if was_editing:
            self._calm_the_sand()
        self._announce(Event.CURSOR_CLOSED)

    def _calm_the_sand(self) -> None:
        """Outside the editor, a pour goes at its usual pace, and a finished one stays still."""
        if self.editor.is_behind:
            self.editor.catch_up()
        self.playback.calm_down()

    def _first_tile_to_inspect(self) -> Point:
        """The grain if it is in view, and otherwise the middle of the view."""
        grain = self.playback.head.grain
        seen = self.camera.view.tiles
        return grain if grain and seen.holds(grain) else self._within_reach(seen.centre)

    def _within_reach(self, tile: Point) -> Point:
        """The nearest tile that can be scrolled to, and is not above the cave."""
        reach = self.camera.bounds._replace(top=self.playback.timeline.box.top)
        return reach.nearest(tile)

    # Editing.

    def toggle_editing(self) -> None:
        if self.is_editing:
            self.editor.drop_stroke()
            self.close()
        else:
            self.edit(self.cursor or self._first_tile_to_inspect())

    def edit(self, tile: Point) -> None:
        """Open the editor with the cursor on a tile, or just under it if that is the source."""
        if tile == self.playback.timeline.puzzle.source:
            tile = Point(tile.x, tile.y + _CURSOR_BELOW_SOURCE)
        self.activity.edit(tile)
        self._announce(Event.EDITING_BEGAN)

    def toggle_line(self) -> None:
        if self.activity.stroke:
            self.editor.drop_stroke()
        else:
            self._begin_at_the_cursor()

    def toggle_eraser(self) -> None:
        self.editor.toggle_eraser()
        self._announce(Event.PEN_USED)

    def draw(self) -> None:
        """End the line, or without one draw or erase the cursor's tile."""
        if not self.activity.stroke:
            self._begin_at_the_cursor()
        self.editor.finish()

    def _begin_at_the_cursor(self) -> None:
        self.editor.begin(self.activity.editing().cursor)
        self._announce(Event.PEN_USED)

    def put_pen_down(self, character: Point, erases: bool) -> None:
        """Begin a stroke with the mouse. From too far off to hit a tile, only come closer."""
        tile = self._within_reach(self.camera.view.tile_at(character))
        self.activity.point_at(tile)
        if self.camera.view.scale.has_glyphs:
            self.editor.begin(tile, erases)
        self._announce(Event.MOUSE_DREW, character)

    def drag_pen(self, character: Point) -> None:
        tile = self._within_reach(self.camera.view.tile_at(character))
        self.activity.point_at(tile)
        self.editor.extend(tile)
