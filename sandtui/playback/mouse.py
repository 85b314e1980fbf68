"""The mouse in the cave: a click inspects and a drag scrolls, or while editing they draw."""

from math import ceil, trunc

from sandtui.core.geometry import Point
from sandtui.playback.view_state import SCROLL_COLUMNS, SCROLL_ROWS, ViewState


class Mouse:
    """Owns the drag that is under way. It acts only by calling the state, as the keys do.

    Places are characters, counted from the top left of the cave, inside the rulers.
    """

    def __init__(self, state: ViewState) -> None:
        self._state = state
        self._grip: Point | None = None
        """Where the mouse holds the cave, while a button is down."""
        self._has_dragged = False

    def press(self, at: Point, erases: bool = False) -> None:
        state = self._state
        if _is_on_a_ruler(at) or (erases and not state.is_editing):
            return
        self._grip = at
        self._has_dragged = False
        state.clear_notice()
        if state.is_editing:
            state.put_pen_down(at, erases)

    def move(self, at: Point) -> None:
        self._state.hover(None if _is_on_a_ruler(at) else at)
        if self._grip is None or at == self._grip:
            return
        self._has_dragged = True
        if self._state.is_editing:
            self._state.drag_pen(at)
            self._grip = at
        else:
            self._pan(self._grip, at)

    def release(self, at: Point) -> None:
        self.move(at)
        if self._grip is None:
            return
        self._grip = None
        if self._state.is_editing:
            self._state.editor.finish()
        elif not self._has_dragged:
            self._inspect(at)

    def let_go(self) -> None:
        """End any drag, whose release will not be seen."""
        if self._grip is not None:
            self._grip = None
            self._state.editor.finish()

    def wheel(self, at: Point, right: int, down: int) -> None:
        self._state.scroll(right * SCROLL_COLUMNS, down * SCROLL_ROWS, at)

    def zoom(self, at: Point, way: int) -> None:
        self._state.zoom_by(way, at)

    def _inspect(self, at: Point) -> None:
        """Where a character holds two tiles, a second click picks the lower one."""
        view = self._state.camera.view
        is_second_click = self._state.cursor == view.tile_at(at)
        self._state.click(view.tile_at(at, is_lower=is_second_click))

    def _pan(self, grip: Point, at: Point) -> None:
        """The view moves by whole tiles, so what is left over is kept for the next move."""
        scale = self._state.camera.view.scale
        columns = _in_whole_steps(grip.x - at.x, scale.width)
        rows = _in_whole_steps(grip.y - at.y, ceil(scale.height / 2))
        self._grip = Point(grip.x - columns, grip.y - rows)
        self._state.scroll(columns, rows, grip)


def _is_on_a_ruler(at: Point) -> bool:
    return at.x < 0 or at.y < 0


def _in_whole_steps(distance: int, step: int) -> int:
    """The distance, rounded towards zero to a multiple of the step."""
    return trunc(distance / step) * step
