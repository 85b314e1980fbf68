"""The middle of the screen: the cave, its scroll bars, and the panels that lie over it."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from sandtui.draw.scale import Size
from sandtui.playback.camera.camera import Window
from sandtui.playback.camera.framing import SIDE_PANELS
from sandtui.playback.current_scene import scene_of
from sandtui.playback.view_state import ViewState
from sandtui.ui import panels, status
from sandtui.ui.bars import ScrollBar
from sandtui.ui.cached_widget import CachedWidget
from sandtui.ui.cave.overview import Overview
from sandtui.ui.cave.viewport import Viewport
from sandtui.ui.panels import BORDERS, Panel
from sandtui.ui.pixels.graphics import Graphics

RULE_PANEL_ROWS = 9

_SCROLL_BARS = Size(1, 1)
_RULER_ROWS = 1


class _Frame(CachedWidget, Vertical):
    """A border round another widget."""


class CaveArea(Vertical):
    """Owns the widgets between the bars. All that they show is read from the state."""

    BLANK = True  # Its widgets cover it, so Textual need not style its lines for every frame.

    def __init__(self, state: ViewState, graphics: Graphics) -> None:
        super().__init__()
        self._state = state
        self._graphics = graphics
        self._viewport = Viewport(graphics)
        self._across = ScrollBar(id="across")
        self._down = ScrollBar(id="down", classes="upright")
        self._overview = Overview(graphics)
        self._overview_frame = _Frame(self._overview, id="overview")
        self._overview_frame.border_title = "Overview"
        self._rule = Panel("rule")
        self._result = Panel("result")
        self._remarks = Panel("remarks")

    def compose(self) -> ComposeResult:
        yield self._viewport
        yield self._across
        yield self._down
        for panel in self._overview_frame, self._rule, self._result, self._remarks:
            yield panel.add_class("over-the-cave")  # By which a picture knows to go round it.

    def window_in(self, room: Size) -> Window:
        """What the scroll bars and the open panels leave of this room for the cave."""
        remark_rows = self._rows_for(self._text_of_remarks())
        covered = Size(
            columns=self._state.panels.covered_columns,
            rows=max(remark_rows - 1, 0),  # The last remark lies over the scroll bar.
        )
        has_pixels = self._graphics.protocol is not None
        return Window(room.less(_SCROLL_BARS), covered, has_pixels)

    def show_panels(self) -> None:
        """Open, close and fill the panels."""
        state = self._state
        remarks = self._text_of_remarks()
        self._remarks.show(remarks or None)
        self._remarks.styles.height = self._rows_for(remarks)
        self._result.show(panels.result_panel(state) if state.panels.shows_result else None)
        self._result.set_class(self._would_result_cover_the_stream(), "left")
        self._rule.display = state.panels.shows_rules
        self._overview_frame.display = state.panels.shows_overview

    def show_pour(self) -> None:
        """Draw what changes from frame to frame."""
        camera = self._state.camera
        self._viewport.show(camera.view, scene_of(self._state), camera.gutter)
        if self._rule.display:
            self._rule.show(panels.rule_panel(self._state.playback))

    def show_whereabouts(self) -> None:
        """Draw what tells where in the cave the view is: the scroll bars and the overview."""
        camera = self._state.camera
        seen = camera.view.tiles
        bounds = camera.bounds
        self._down.show(seen.rows, bounds.rows, camera.window.size.rows)
        self._across.show(seen.columns, bounds.columns, camera.window.size.columns)
        if self._overview_frame.display:
            self._show_overview()

    def _show_overview(self) -> None:
        """Draw it below the place of the rule panel, so that it never has to make way."""
        camera = self._state.camera
        clear = camera.window.size.less(Size(SIDE_PANELS, camera.window.covered.rows))
        top = _RULER_ROWS + RULE_PANEL_ROWS
        room = Size(SIDE_PANELS, clear.rows - top).less(BORDERS)
        self._overview.show_cave(self._state.playback, camera.view.tiles, room)
        self._overview_frame.offset = clear.columns, top

    def _text_of_remarks(self) -> Content:
        return panels.lines(*status.remarks(self._state))

    def _rows_for(self, remarks: Content) -> int:
        """As many as they need when wrapped, up to a third of the terminal."""
        width = max(self.app.size.width - panels.PADDING, 1)
        return min(remarks.get_height({}, width), max(self.app.size.height // 3, 1))

    def _would_result_cover_the_stream(self) -> bool:
        lost = self._state.playback.timeline.lost
        camera = self._state.camera
        is_on_the_right = lost is not None and lost.end.x > camera.view.tiles.centre.x
        return is_on_the_right and not camera.is_clear_of_panels
