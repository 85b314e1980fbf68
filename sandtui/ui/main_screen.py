"""The main screen. Keys, clicks and the clock go to the state, and the state is then drawn."""

from collections.abc import Callable
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import Screen

from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.text import whole_number
from sandtui.draw.scale import Size
from sandtui.playback.camera.camera import Window
from sandtui.playback.camera.framing import SIDE_PANELS
from sandtui.playback.current_scene import scene_of
from sandtui.playback.mouse import Mouse
from sandtui.playback.playback import State
from sandtui.playback.view_state import ViewState
from sandtui.ui import keys, panels, save_dialogs, status
from sandtui.ui.bars import Bar, ScrollBar, TimelineBar
from sandtui.ui.cave.overview import Overview
from sandtui.ui.cave.viewport import Viewport
from sandtui.ui.dialogs import Help, Prompt
from sandtui.ui.panels import Panel
from sandtui.ui.pixels.graphics import Graphics

_FRAME = 1 / 60
_LONGEST_TICK = 0.25  # Seconds. After a stall or a suspension, the pour goes on where it was.
_SECONDS_A_REMARK = 10
_BARS = Size(1, 4)  # The scroll bars, the status line, the timeline and the keys.
_RULE_PANEL_ROWS, _BORDERS = 9, Size(2, 2)
_AROUND_THE_FINDING = Size(5, 0)  # Its border, padding and scroll bar.
_LEFT_BUTTON, _RIGHT_BUTTON = 1, 3
_WHEEL = (
    events.MouseScrollUp,
    events.MouseScrollDown,
    events.MouseScrollLeft,
    events.MouseScrollRight,
)
_ROOM_FOR_RULES, _ROOM_FOR_OVERVIEW, _ROOM_TO_SPARE = Size(52, 12), Size(52, 18), Size(120, 30)


class MainScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = keys.BINDINGS

    def __init__(self, state: ViewState, graphics: Graphics, clock: Callable[[], float]) -> None:
        super().__init__()
        self.state, self._pointer, self._clock = state, Mouse(state), clock
        self._wants_overview: bool | None = None
        self._last_tick: float | None = None
        self._viewport, self._overview = Viewport(graphics), Overview(graphics)
        self._graphics = graphics
        self._overview_frame = Vertical(self._overview, id="overview")
        self._overview_frame.border_title = "Overview"
        self._down, self._across = ScrollBar(id="down", classes="upright"), ScrollBar(id="across")
        self._timeline = TimelineBar(id="timeline")
        self._status, self._keys, self._remarks = map(Panel, ("status", "keys", "remarks"))
        self._rule, self._result = Panel("rule"), Panel("result")
        self._finding = Panel("finding")
        self._finding_frame = VerticalScroll(self._finding, id="finding-frame", can_focus=False)
        self._finding_frame.border_title = "What is wrong"
        self._finding_frame.border_subtitle = "s saves this cave, esc closes"
        for panel in self._overview_frame, self._rule, self._result, self._remarks:
            panel.add_class("over-the-cave")

    def compose(self) -> ComposeResult:
        yield self._status
        with Vertical(id="cave"):
            yield from (self._viewport, self._across, self._down)
            yield from (self._overview_frame, self._rule, self._result, self._remarks)
        yield from (self._finding_frame, self._timeline, self._keys)

    def on_mount(self) -> None:
        self._ticker = self.set_interval(_FRAME, self.tick, pause=True)

    @on(events.Resize)
    @on(events.ScreenResume)
    @on(events.ScreenSuspend)
    @on(save_dialogs.Saved)
    def _show_again(self) -> None:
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
        playback = self.state.playback
        return playback.state, playback.part, not playback.finale, self.state.camera.view.scale

    def show(self) -> None:
        """Bring everything up to date, and run the clock only while there is work for it."""
        state, playback, (width, height) = self.state, self.state.playback, self.app.size
        self._pass_on_remark_about_pixels()
        has_rules = playback.is_explaining and not state.shows_result
        self._rule.display = has_rules and self._has_room(_ROOM_FOR_RULES)
        asks_for_overview = bool(self._wants_overview) and self._has_room(_ROOM_FOR_OVERVIEW)
        remarks = panels.lines(*status.remarks(state))
        rows = min(remarks.get_height({}, max(width - 2, 1)), max(height // 3, 1))
        columns = SIDE_PANELS if self._rule.display or asks_for_overview else 0
        covered = Size(columns, max(rows - 1, 0))  # The last remark lies over the scroll bar.
        room = Size(width, height - self._show_the_finding()).less(_BARS)
        has_pixels = self._graphics.protocol is not None
        state.camera.set_window(Window(room, covered, has_pixels))

        self._keys.show(keys.key_bar(state, width - 2))
        self._remarks.show(remarks or None)
        self._remarks.styles.height = rows
        self._result.show(panels.result_panel(state) if state.shows_result else None)
        self._result.set_class(self._would_cover_the_stream(), "left")
        self._overview_frame.display = asks_for_overview or self._has_use_for_overview()
        self._show_the_pour()

        if not (state.is_busy and self.is_active):
            self._ticker.pause()
            self._last_tick = None
        elif not self.is_ticking:
            self._ticker.resume()
            self._last_tick = self._clock()

    def _pass_on_remark_about_pixels(self) -> None:
        """It waits for the line to be free, and goes by itself, since a watcher presses no key."""
        if self.state.notice:
            return
        remark = self._graphics.take_remark(self.state.camera.view.scale.is_shrunk)

        def take_back() -> None:
            if self.state.notice == remark:
                self.state.clear_notice()
                self.show()

        if remark:
            self.state.say(remark)
            self.set_timer(_SECONDS_A_REMARK, take_back)

    def _show_the_finding(self) -> int:
        """Returns the rows that it takes."""
        self._finding_frame.display = (finding := self.state.finding) is not None
        if not finding:
            return 0
        self._finding.show(text := panels.finding_panel(finding, not self.app.no_color))
        width, height = Size(*self.app.size).less(_AROUND_THE_FINDING)
        rows = min(text.get_height({}, width), max(height // 3 - 1, 1)) + _BORDERS.rows
        self._finding_frame.styles.height = rows
        return rows

    def _show_the_pour(self) -> None:
        state, playback, camera = self.state, self.state.playback, self.state.camera
        timeline, moment, view = playback.timeline, playback.head.position.grains, camera.view
        is_seeking = playback.state is State.SEEKING
        self._timeline.progress = timeline.recorded if is_seeking else moment, timeline.total
        self._status.show(status.status_line(state, self.app.size.width - 2))
        self._viewport.show(view, scene_of(state), camera.gutter)
        seen, bounds = view.tiles, camera.bounds
        self._down.show(seen.rows, bounds.rows, view.size.rows + 1)
        self._across.show(seen.columns, bounds.columns, self.app.size.width)
        if self._rule.display:
            self._rule.show(panels.rule_panel(playback))
        if self._overview_frame.display:
            clear = camera.window.size.less(camera.window.covered._replace(columns=SIDE_PANELS))
            room = Size(SIDE_PANELS, clear.rows - 1 - _RULE_PANEL_ROWS).less(_BORDERS)
            self._overview.show_cave(playback, seen, room)
            self._overview_frame.offset = clear.columns, 1 + _RULE_PANEL_ROWS
        self._graphics.flush()

    def _has_use_for_overview(self) -> bool:
        """It opens by itself where part of the cave is out of sight, if it would hide none."""
        state, camera = self.state, self.state.camera
        is_free = self._wants_overview is None and self._has_room(_ROOM_TO_SPARE)
        return is_free and camera.is_clear_of_panels and not (camera.shows_all or state.is_editing)

    def _would_cover_the_stream(self) -> bool:
        lost, camera = self.state.playback.timeline.lost, self.state.camera
        is_on_the_right = lost is not None and lost.end.x > camera.view.tiles.centre.x
        return is_on_the_right and not camera.is_clear_of_panels

    def _has_room(self, size: Size) -> bool:
        return size.columns <= self.app.size.width and size.rows <= self.app.size.height

    # Keys.

    async def action_press(self, names: str) -> None:
        self.state.clear_notice()
        does = keys.KEYS[names].does
        with self.state.noting_refusal():
            if isinstance(does, str):
                await self.run_action(does)
            else:
                does(self.state)
        self.show()

    def action_overview(self) -> None:
        self._wants_overview = not self._overview_frame.display

    async def action_help(self) -> None:
        await self.app.push_screen(Help())

    async def action_save(self) -> None:
        await save_dialogs.ask_where(self.app, self.state)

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

        if not last:
            raise InputError("No grain can enter: the source lies in rock.")
        await self.app.push_screen(Prompt("Go to grain", read, placeholder=f"1 to {last}"), go)

    # The mouse.

    @on(Viewport.Pointed)
    def _point(self, message: Viewport.Pointed) -> None:
        event, pointer = message.event, self._pointer
        at = Point(event.x - self.state.camera.gutter, event.y - 1)
        way = -1 if isinstance(event, events.MouseScrollUp | events.MouseScrollLeft) else 1
        with self.state.noting_refusal():
            match event:
                case events.MouseDown() if event.button in (_LEFT_BUTTON, _RIGHT_BUTTON):
                    pointer.press(at, erases=event.button == _RIGHT_BUTTON)
                case events.MouseMove():
                    pointer.move(at)
                case events.MouseUp():
                    pointer.release(at)
                case events.MouseScrollUp(ctrl=True) | events.MouseScrollDown(ctrl=True):
                    self.state.camera.zoom_by(way, at)
                case events.MouseScrollUp(shift=False) | events.MouseScrollDown(shift=False):
                    pointer.wheel(at, 0, way)
                case _ if isinstance(event, _WHEEL):
                    pointer.wheel(at, way, 0)
        if event.button or not isinstance(event, events.MouseMove):
            self.show()

    @on(events.Leave)
    def _forget_the_pointer(self) -> None:
        self.state.hover(None)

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
