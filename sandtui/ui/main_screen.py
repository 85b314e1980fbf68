"""The main screen. Keys, clicks and the clock go to the state, and the state is then drawn."""

from collections.abc import Callable
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.geometry import Offset
from textual.screen import Screen

from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.text import whole_number
from sandtui.draw.scale import Size
from sandtui.playback.camera import SIDE_PANELS, Zoom
from sandtui.playback.playback import State
from sandtui.playback.pointer import Pointer
from sandtui.playback.scenes import scene_of
from sandtui.playback.view_state import ViewState
from sandtui.ui import keys, panels, saving, status
from sandtui.ui.bars import Bar, ScrollBar, TimelineBar
from sandtui.ui.cave.overview import Overview
from sandtui.ui.cave.painter import has_blocks
from sandtui.ui.cave.viewport import Viewport
from sandtui.ui.dialogs import Help, Prompt
from sandtui.ui.panels import Panel

_FRAME = 1 / 60
_LONGEST_TICK = 0.25  # Seconds. After a stall or a suspension, the pour goes on where it was.
_BARS = Size(1, 4)  # The scroll bars, the status line, the timeline and the keys.
_RULE_PANEL_ROWS = 9
_ROOM_FOR_SIDE, _ROOM_FOR_OVERVIEW = Size(52, 12), Size(120, 30)


class MainScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = keys.BINDINGS

    def __init__(self, state: ViewState, clock: Callable[[], float]) -> None:
        super().__init__()
        self.state, self._pointer, self._clock = state, Pointer(state), clock
        self._last_tick: float | None = None
        self._viewport, self._overview = Viewport(), Overview()
        self._down, self._across = ScrollBar(id="down", classes="upright"), ScrollBar(id="across")
        self._timeline = TimelineBar(id="timeline")
        self._status, self._keys, self._remarks = map(Panel, ("status", "keys", "remarks"))
        self._rule, self._result = Panel("rule"), Panel("result")

    def compose(self) -> ComposeResult:
        yield self._status
        with Vertical(id="cave"):
            yield from (self._viewport, self._across, self._down)
            yield from (self._overview, self._rule, self._result, self._remarks)
        yield from (self._timeline, self._keys)

    def on_mount(self) -> None:
        self._ticker = self.set_interval(_FRAME, self.tick, pause=True)

    def on_resize(self) -> None:
        self.show()

    def on_screen_resume(self) -> None:
        self.show()

    # Drawing.

    @property
    def is_ticking(self) -> bool:
        return self._last_tick is not None

    def tick(self) -> None:
        """Advance by the time that has passed, however many ticks Textual had to drop."""
        if self._last_tick is None or (now := self._clock()) == self._last_tick:
            return
        state, seconds, self._last_tick = self.state, now - self._last_tick, now
        before = self._outline()
        if self.is_active:
            state.advance(min(seconds, _LONGEST_TICK))
        if self._outline() != before or state.cursor or not state.is_busy or not self.is_active:
            self.show()
        else:
            self._show_the_pour()

    def _outline(self) -> object:
        """What the panels depend on, of all that a tick can change."""
        return self.state.playback.state, self.state.camera.is_pulled_back

    def show(self) -> None:
        """Bring everything up to date, and run the clock only while there is work for it."""
        state, playback, (width, height) = self.state, self.state.playback, self.app.size
        window = Size(width - _BARS.columns, height - _BARS.rows)
        has_rules = playback.is_explaining and self._has_room(_ROOM_FOR_SIDE)
        remarks = panels.lines(*status.remarks(state))
        rows = min(remarks.get_height({}, max(width - 2, 1)), max(height // 3, 1))
        covered = Size(SIDE_PANELS if has_rules or self._overview.display else 0, max(rows - 1, 0))
        state.camera.set_window(window, covered, whole_rows=not has_blocks(self))
        state.advance()

        self._status.show(status.status_line(state, width - 2))
        self._keys.show(keys.key_bar(state, width - 2))
        self._remarks.show(remarks or None)
        self._remarks.styles.height = rows
        self._result.show(panels.result_panel(playback) if state.shows_result else None)
        self._result.set_class(self._is_stream_on_the_right(), "left")
        self._rule.display = has_rules and not state.shows_result
        self._overview.display = self._wants_overview()
        self._overview.set_class(has_rules or state.shows_result, "lowered")
        self._show_the_pour()

        if not (state.is_busy and self.is_active):
            self._ticker.pause()
            self._last_tick = None
        elif not self.is_ticking:
            self._ticker.resume()
            self._last_tick = self._clock()

    def _show_the_pour(self) -> None:
        state, playback, camera = self.state, self.state.playback, self.state.camera
        timeline, moment, view = playback.timeline, playback.head.position.grains, camera.view
        is_seeking = playback.state is State.SEEKING
        self._timeline.progress = timeline.recorded if is_seeking else moment, timeline.total
        self._viewport.show(view.lines(scene_of(state), camera.gutter), view.scale)
        seen, bounds = view.tiles, camera.bounds
        self._down.show(seen.rows, bounds.rows, view.size.rows + 1)
        self._across.show(seen.columns, bounds.columns, self.app.size.width)
        if self._rule.display:
            self._rule.show(panels.rule_panel(playback))
        if self._overview.display:
            above = _RULE_PANEL_ROWS if self._overview.has_class("lowered") else 0
            size = Size(SIDE_PANELS, max(view.size.rows - above, 1))
            self._overview.show_map(timeline, moment, seen, size)

    def _wants_overview(self) -> bool:
        state, camera = self.state, self.state.camera
        if state.wants_overview is not None:
            return state.wants_overview and self._has_room(_ROOM_FOR_SIDE)
        pulls_back = camera.zoom is Zoom.AUTO and state.playback.part == 2
        is_of_use = not (
            camera.shows_all or camera.is_pulled_back or pulls_back or state.editor.is_on
        )
        return is_of_use and self._has_room(_ROOM_FOR_OVERVIEW)

    def _is_stream_on_the_right(self) -> bool:
        """Whether the final panel would cover the stream there."""
        lost, seen = self.state.playback.timeline.lost, self.state.camera.view.tiles
        x = lost.columns[min(max(seen.top - lost.top, 0), lost.moves)] if lost else seen.left
        return 3 * (x - seen.left) > 2 * seen.width

    def _has_room(self, size: Size) -> bool:
        return size.columns <= self.app.size.width and size.rows <= self.app.size.height

    # Keys.

    def action_press(self, names: str) -> None:
        self.state.notice = ""
        if callable(does := keys.KEYS[names].does):
            does(self.state)
        self.show()

    def action_overview(self) -> None:
        self.state.wants_overview = not self._overview.display
        self.show()

    def action_theme(self) -> None:
        family = "ansi" if self.app.ansi_color else "textual"
        self.app.theme = f"{family}-{'light' if self.app.current_theme.dark else 'dark'}"

    async def action_help(self) -> None:
        await self.app.push_screen(Help())

    async def action_save(self) -> None:
        await saving.ask_where(self.app, self.state)
        self.show()

    async def action_go_to(self) -> None:
        timeline = self.state.playback.timeline
        last = timeline.lost.grain if timeline.lost else timeline.total

        def read(text: str) -> int:
            if not (grain := whole_number(text)) or grain > last:
                raise InputError(f"Type a number from 1 to {last}.")
            return grain

        def go(grain: int | None) -> None:
            if grain:
                self.state.go_to_grain(grain)
            self.show()

        if last:
            await self.app.push_screen(Prompt("Go to grain", read, placeholder=f"1 to {last}"), go)
        else:
            self.state.notice = "No grain can enter: the source lies in rock."
            self.show()

    # The mouse.

    @on(Viewport.Pointed)
    def _point(self, message: Viewport.Pointed) -> None:
        at = Point(*message.at - Offset(self.state.camera.gutter, 1))
        match message:
            case Viewport.Pressed() if min(at) >= 0:
                self.state.notice = ""
                self._pointer.press(at)
            case Viewport.Dragged():
                self._pointer.drag(at)
            case Viewport.Released():
                self._pointer.release(at)
            case Viewport.Wheeled(by=by):
                self.state.camera.scroll(*by, at)
        self.show()

    @on(Overview.Clicked)
    def _look_there(self, message: Overview.Clicked) -> None:
        self.state.camera.look_at(message.tile)
        self.show()

    @on(Bar.Slid)
    def _slide(self, message: Bar.Slid) -> None:
        if message.bar is self._timeline:
            self.state.seek(message.share)
        else:
            self.state.camera.scroll_to(message.share, message.bar.is_upright)
        self.show()
