"""The app: its colours, its one screen, and the ways out of it."""

from collections.abc import Callable, Iterable
from time import monotonic
from typing import ClassVar

from rich.console import RenderableType
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region

from sandtui.playback.camera.framing import SIDE_PANELS
from sandtui.playback.view_state import ViewState
from sandtui.ui import colours, internals, save_dialogs, terminal
from sandtui.ui.cave.area import RULE_PANEL_ROWS
from sandtui.ui.charset import has_unicode
from sandtui.ui.colours import Depth
from sandtui.ui.dialogs import Dialog, Question
from sandtui.ui.main_screen import MainScreen
from sandtui.ui.pixels.graphics import Graphics


class SandApp(internals.HookedApp):
    TITLE = "sandtui"
    CSS_PATH = "app.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "leave_at_once", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False  # Dragging pans the cave and scrubs the timeline.

    def __init__(
        self, state: ViewState, pixels: str = "off", clock: Callable[[], float] = monotonic
    ) -> None:
        colours.mend_environment()
        self._depth = colours.detect_depth()
        super().__init__(ansi_color=self._depth is Depth.SIXTEEN)
        self._use_theme(self.current_theme.dark)
        self.animation_level = "none"
        self.state = state
        self._clock = clock
        may_have_pixels = self._depth is not Depth.SIXTEEN and has_unicode()
        self.graphics = Graphics(self, pixels if may_have_pixels else "off")
        internals.filter_keyboard(self.graphics.replies.keys_in)

    def get_css_variables(self) -> dict[str, str]:
        """Textual's own, and the sizes that both the code and the style sheet go by."""
        sizes = {"side-panel-width": str(SIDE_PANELS), "rule-panel-height": str(RULE_PANEL_ROWS)}
        return super().get_css_variables() | sizes

    def get_default_screen(self) -> MainScreen:
        self.main_screen = MainScreen(self.state, self.graphics, self._clock)
        return self.main_screen

    def on_mount(self) -> None:
        if not self.is_headless:
            terminal.take_over_job_control(self)
        self.graphics.start(self._take_up_graphics)

    def _take_up_graphics(self, remark: str) -> None:
        self.state.pixel_hint.offer(remark)
        self.main_screen.show()

    async def on_event(self, event: events.Event) -> None:
        """Hand typed text straight to a dialog, so that later keys cannot overtake it."""
        text = _text_of(event)
        if text and isinstance(self.screen, Dialog):
            is_taken = await self.screen.take_text(text)
            if is_taken:
                return
        await super().on_event(event)

    def text_written(self, regions: Iterable[Region]) -> None:
        self.graphics.note_text(regions)

    async def action_quit(self) -> None:
        if not self.state.has_unsaved_work:
            self.exit()
        elif not isinstance(self.screen, Question):
            await save_dialogs.ask_before_leaving(self, self.state)

    def action_toggle_dark(self) -> None:
        self._use_theme(not self.current_theme.dark)

    def _use_theme(self, is_dark: bool) -> None:
        theme = colours.theme(self._depth, is_dark)
        self.register_theme(theme)
        self.theme = theme.name

    def action_leave_at_once(self) -> None:
        self.exit()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leave ctrl+z to the editor while that is open, where it undoes."""
        return not (action == "suspend_process" and self.state.is_editing)

    def action_suspend_process(self) -> None:
        terminal.suspend(self)

    def panic(self, *renderables: RenderableType) -> None:
        """End as a crash. Textual would show the cause, and then exit 0."""
        self.exit(return_code=terminal.CRASH_CODE)
        super().panic(*renderables)


def _text_of(event: events.Event) -> str | None:
    """What an event from the terminal types or pastes, if anything."""
    if event.is_forwarded:  # It has been to a screen already, and come back unused.
        return None
    if isinstance(event, events.Key) and event.is_printable:
        return event.character
    return event.text if isinstance(event, events.Paste) else None
