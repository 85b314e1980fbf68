"""The app: keys, clicks and the clock go in, and the stage shows what comes of them."""

import os
from collections.abc import Callable, Mapping
from time import monotonic
from typing import ClassVar

from rich.console import Console
from textual import on
from textual.actions import ActionParseResult, SkipAction
from textual.app import App
from textual.binding import BindingType
from textual.dom import DOMNode
from textual.geometry import Offset

from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.draw.lens import Zoom
from sandtui.ui import keys
from sandtui.ui.camera import centre_of
from sandtui.ui.dialogs import GoTo, Help
from sandtui.ui.overview import Overview
from sandtui.ui.playback import State
from sandtui.ui.playhead import Position
from sandtui.ui.session import Session
from sandtui.ui.stage import Stage
from sandtui.ui.timeline_bar import TimelineBar
from sandtui.ui.viewport import Viewport

_FRAME = 1 / 60
_SCROLL_STEP = Offset(4, 2)


class SandApp(App[None]):
    TITLE = "sandtui"
    CSS_PATH = "app.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [*keys.BINDINGS]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False  # Dragging pans the cave and scrubs the timeline.

    def __init__(self, session: Session, clock: Callable[[], float] = monotonic) -> None:
        # Textual's own themes turn grey without colour, and white in sixteen colours.
        few_colours = Console(force_terminal=True).color_system not in ("truecolor", "256")
        super().__init__(ansi_color=few_colours or "NO_COLOR" in os.environ or None)
        if self.ansi_color:
            self.theme = "ansi-dark" if self.current_theme.dark else "ansi-light"
        self.animation_level = "none"
        self.session, self.playback = session, session.playback
        self._clock = clock
        self._last_tick: float | None = None

    def get_default_screen(self) -> Stage:
        self.stage = Stage(self.session)
        self.viewport = self.stage.viewport
        self._ticker = self.set_interval(_FRAME, self.tick, pause=True)
        return self.stage

    def on_mount(self) -> None:
        if self.session.cursor:
            self.viewport.centre_on(self.session.cursor)
        self._show()

    def tick(self) -> None:
        """Advance by the time that has passed, however many ticks Textual had to drop."""
        if self._last_tick is not None and (seconds := self._clock() - self._last_tick):
            self._last_tick += seconds
            was = self.playback.state
            self.playback.advance(seconds)
            if self.playback.state is not was:
                self.stage.camera.wake()
                if self.playback.state is State.BREAKPOINT:
                    self.session.watch_grain()
            self._show(seconds)

    def _show(self, seconds: float = 0) -> None:
        """Redraw, and run the clock only while there is work for it and no dialog is open."""
        if self.playback.state is not State.FINISHED:
            self.session.result_dismissed = False
        self.stage.show(seconds)
        if not self.playback.is_busy or self.screen.is_modal or not self.viewport.size:
            self._ticker.pause()
            self._last_tick = None
        elif self._last_tick is None:
            self._ticker.resume()
            self._last_tick = self._clock()

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        """Actions only change the session. Showing the change happens here, once for all."""
        self.session.notice = ""
        handled = await super().run_action(action, default_namespace, namespaces)
        self._show()
        return handled

    # Pouring.

    def action_pause(self) -> None:
        self.playback.toggle_pause()

    def action_faster(self) -> None:
        self.playback.faster()

    def action_slower(self) -> None:
        self.playback.slower()

    def action_auto_speed(self) -> None:
        self.playback.chosen_speed = None

    def action_part(self, part: int) -> None:
        try:
            self.playback.set_part(part)
        except InputError as error:
            self.session.notice = f"Staying in part {self.playback.part}: {error}"
        self.session.result_dismissed = False

    def action_restart(self) -> None:
        self.playback.restart()
        self.stage.camera.wake()

    def action_end(self) -> None:
        self.playback.seek(self.playback.timeline.total)
        self.session.result_dismissed = False

    @on(TimelineBar.Sought)
    def _seek(self, message: TimelineBar.Sought) -> None:
        self.playback.seek(message.moment)
        self.stage.camera.wake()
        self._show()

    # Looking.

    def action_move(self, right: int, down: int) -> None:
        if self.session.cursor:
            self._move_cursor(self.session.cursor, right, down)
        else:
            self.viewport.pan(Offset(right * _SCROLL_STEP.x, down * _SCROLL_STEP.y))

    def action_page(self, right: int, down: int) -> None:
        width, height = self.viewport.room - self.viewport.canvas.rulers
        if self.session.cursor:
            self._move_cursor(self.session.cursor, right * width, down * height)
        else:
            self.viewport.pan(Offset(right * width, down * height))

    def action_follow(self) -> None:
        self.session.following, self.session.cursor_leads = not self.session.camera_follows, False
        self.stage.camera.wake()

    def action_zoom(self) -> None:
        session, zooms = self.session, list(Zoom)
        session.zoom = zooms[(zooms.index(session.zoom) + 1) % len(zooms)]
        if session.cursor and session.cursor_leads:
            self.viewport.centre_on(session.cursor)

    def action_overview(self) -> None:
        self.session.overview = not self.stage.overview.display

    def action_theme(self) -> None:
        family = "ansi" if self.ansi_color else "textual"
        self.theme = f"{family}-{'light' if self.current_theme.dark else 'dark'}"

    @on(Overview.Clicked)
    def _look_there(self, message: Overview.Clicked) -> None:
        self.viewport.centre_on(message.tile)
        self.session.following = False
        self._show()

    @on(Stage.Uncovered)
    @on(Viewport.Changed)
    @on(Overview.Resized)
    def _show_again(self) -> None:
        self._show()

    # Stepping.

    def action_step_move(self, by: int) -> None:
        self.playback.step_move(by)
        self.session.watch_grain()

    def action_step_grain(self, by: int) -> None:
        self.playback.step_grain(by)
        self.session.watch_grain()

    async def action_go_to(self) -> None:
        if self.screen.is_modal:
            raise SkipAction
        timeline = self.playback.timeline
        if last := timeline.lost.grain if timeline.lost else timeline.total:
            await self.push_screen(GoTo(last), self._go_to)
        else:
            self.session.notice = "No grain can enter: the source lies in rock."

    def _go_to(self, grain: int | None) -> None:
        if grain:
            self.playback.look_at(Position(grain - 1))
            self.session.watch_grain()

    def action_explain(self) -> None:
        self.session.explaining = not self.session.explaining

    def action_next_order(self) -> None:
        self.playback.next_order()

    # Inspecting.

    def action_inspect(self) -> None:
        if self.session.cursor:
            self.session.inspect(None)
        else:
            grain, view = self.playback.head.grain, self.viewport.view
            self.session.inspect(grain if grain and view.holds(grain) else centre_of(view))

    @on(Viewport.Clicked)
    def _inspect_clicked(self, message: Viewport.Clicked) -> None:
        self.session.notice = ""
        upper, lower = message.tiles[0], message.tiles[-1]
        is_second_click = self.session.cursor == upper
        self.session.inspect(lower if is_second_click else upper)
        self._show()

    def _move_cursor(self, cursor: Point, right: int, down: int) -> None:
        lens = self.viewport.canvas.lens
        step = -(-lens.x.tiles // lens.x.pixels)  # At least a pixel, so that it is seen to move.
        target = Point(cursor.x + right * step, cursor.y + down * step)
        self.session.inspect(lens.box.nearest(target))
        self.stage.keep_cursor_in_view()

    def action_breakpoint(self) -> None:
        if self.session.cursor:
            self.session.toggle_breakpoint(self.session.cursor)
        else:
            self.action_inspect()
            self.session.notice = "Move the cursor to a tile, and press b again."

    def action_go_to_filler(self) -> None:
        timeline, cursor = self.playback.timeline, self.session.cursor
        if cursor and 0 < (grain := timeline.number(cursor)) <= timeline.total:
            self._go_to(grain)
        elif self.playback.is_finding_out:
            self.session.notice = "Still looking for this tile's grain."
        elif cursor:
            self.session.notice = f"No grain rests at {cursor}."

    def action_dismiss(self) -> None:
        session = self.session
        if session.cursor:
            session.inspect(None)
        elif session.shows_result:
            session.result_dismissed = True
        elif session.shown_finding:
            session.finding = None
        else:
            session.explaining = False

    def action_help(self) -> None:
        self.push_screen(Help())
