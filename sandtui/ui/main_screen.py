"""The main screen. Keys, clicks and the clock go to the state, and the state is then drawn."""

from collections.abc import Callable
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import Screen

from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.text import whole_number
from sandtui.draw.scale import Size
from sandtui.playback.events import Event
from sandtui.playback.mouse import Mouse
from sandtui.playback.playback import Phase
from sandtui.playback.view_state import ViewState
from sandtui.ui import internals, keys, save_dialogs, status
from sandtui.ui.bars import Bar, TimelineBar
from sandtui.ui.cave import mouse_events
from sandtui.ui.cave.area import CaveArea
from sandtui.ui.cave.overview import Overview
from sandtui.ui.cave.viewport import Viewport
from sandtui.ui.dialogs import Prompt
from sandtui.ui.finding_panel import FindingPanel
from sandtui.ui.help import Help
from sandtui.ui.key_bar import key_bar
from sandtui.ui.panels import PADDING, Panel
from sandtui.ui.pixels.graphics import Graphics
from sandtui.ui.ticker import Ticker

_ROWS_OF_BARS = 3  # The status line, the timeline and the keys.
_SECONDS_A_TEXT_UPDATE = 1 / 8  # Text is costly to draw, and cannot be read any faster.


class MainScreen(Screen[None]):
    """Owns the widgets and the ticker. All that they show is read from the state."""

    BINDINGS: ClassVar[list[BindingType]] = keys.BINDINGS
    BLANK = True  # Its widgets cover it, so Textual need not style its lines for every frame.

    def __init__(self, state: ViewState, graphics: Graphics, clock: Callable[[], float]) -> None:
        super().__init__()
        self.state = state
        self._mouse = Mouse(state)
        self._graphics = graphics
        self.ticker = Ticker(clock, self._tick)
        self._seconds_to_text_update = 0.0
        self._status = Panel("status")
        self._cave = CaveArea(state, graphics)
        self._finding = FindingPanel()
        self._timeline = TimelineBar(id="timeline")
        self._keys = Panel("keys")

    def compose(self) -> ComposeResult:
        yield self._status
        yield self._cave
        yield self._finding
        yield self._timeline
        yield self._keys

    def on_mount(self) -> None:
        self.state.playback.add_listener(self._make_text_due)
        self.run_worker(self.ticker.run())

    # After a change.

    @on(events.Resize)
    @on(events.ScreenResume)
    @on(save_dialogs.Saved)
    def show(self) -> None:
        """Bring everything up to date, and run the ticker only while there is work for it."""
        self._fit_the_view()
        self.draw()
        if self._needs_ticks:
            self.ticker.start()
        else:
            self.ticker.stop()

    def _tick(self, seconds: float) -> None:
        """Let time pass. The last tick shows everything, so that nothing is left out of date."""
        if self.is_active:
            self.state.advance(seconds)
        if self._needs_ticks:
            self._show_frame(seconds)
        else:
            self.show()

    @property
    def _needs_ticks(self) -> bool:
        return self.state.is_busy and self.is_active

    def _show_frame(self, seconds: float) -> None:
        """Draw the cave at once, and all the text around it if that is due."""
        self._seconds_to_text_update -= seconds
        if self._seconds_to_text_update <= 0:
            self._fit_the_view()
            self.draw()
        else:
            self._draw_pour()
        internals.draw_now(self)

    def _make_text_due(self, _change: Event) -> None:
        """See to it that another pour is never drawn beside the text of the last one."""
        self._seconds_to_text_update = 0

    def _fit_the_view(self) -> None:
        """Tell the state how large the terminal is, and what the bars and panels leave of it."""
        state = self.state
        terminal = Size(*self.app.size)
        taken = Size(0, _ROWS_OF_BARS + self._finding.rows_for(state.finding))
        state.panels.terminal = terminal
        state.camera.set_window(self._cave.window_in(terminal.less(taken)))

    # Drawing, which only reads the state.

    def draw(self) -> None:
        """Fill every panel and bar, and draw the cave. What is the same is not written again."""
        self._seconds_to_text_update = _SECONDS_A_TEXT_UPDATE
        self._finding.show(self.state.finding)
        self._cave.show_panels()
        self._keys.show(key_bar(self.state, self._width_of_a_bar))
        self._draw_progress()
        self._draw_pour()

    def _draw_progress(self) -> None:
        """Draw the status line, the timeline, the scroll bars and the overview."""
        playback = self.state.playback
        timeline = playback.timeline
        is_seeking = playback.phase is Phase.SEEKING
        grains = timeline.recorded if is_seeking else playback.head.position.grains
        self._timeline.show(grains, timeline.total)
        self._status.show(status.status_line(self.state, self._width_of_a_bar))
        self._cave.show_whereabouts()

    def _draw_pour(self) -> None:
        self._cave.show_pour()
        self._graphics.flush()

    @property
    def _width_of_a_bar(self) -> int:
        return self.app.size.width - PADDING

    # Keys.

    async def action_press(self, names: str) -> None:
        """Do what the key with these names does."""
        does = keys.KEYS[names].does
        self.state.clear_notice()
        with self.state.acting():
            if isinstance(does, str):
                await self.run_action(does)
            else:
                does(self.state)
        self.show()

    async def action_help(self) -> None:
        await self.app.push_screen(Help())

    async def action_save(self) -> None:
        await save_dialogs.Save(self.app, self.state).start()

    async def action_go_to(self) -> None:
        last = self.state.playback.timeline.last_grain
        if last == 0:
            raise InputError("No grain can enter: the source lies in rock.")

        def read(text: str) -> int:
            grain = whole_number(text)
            if not grain or grain > last:
                raise InputError(f"Type a number from 1 to {last}.")
            return grain

        async def go(grain: int | None) -> None:
            if grain:
                self.state.go_to_grain(grain)
            self.show()

        await self.app.push_screen(Prompt("Go to grain", read, go, placeholder=f"1 to {last}"))

    # The mouse.

    @on(Viewport.Pointed)
    def _point(self, message: Viewport.Pointed) -> None:
        event = message.event
        inside_the_rulers = Point(event.x - self.state.camera.gutter, event.y - 1)
        with self.state.acting():
            mouse_events.pass_on(event, inside_the_rulers, self._mouse)
        is_hovering = isinstance(event, events.MouseMove) and not event.button
        if not is_hovering:
            self.show()

    @on(events.ScreenSuspend)
    def _make_way_for_a_dialog(self) -> None:
        with self.state.acting():
            self._mouse.let_go()
        self.show()

    @on(events.Leave)
    def _forget_the_pointer(self) -> None:
        self.state.hover(None)

    @on(Overview.Clicked)
    def _look_there(self, message: Overview.Clicked) -> None:
        self.state.look_at(message.tile)
        self.show()

    @on(Bar.Slid)
    def _slide(self, message: Bar.Slid) -> None:
        if message.bar is self._timeline:
            self.state.seek(message.share)
        else:
            self.state.scroll_to(message.share, message.bar.is_upright)
        self.show()
