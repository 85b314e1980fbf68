"""The mouse in the cave: a click inspects and a drag scrolls, or while editing they draw."""

from math import ceil, fmod

from sandtui.core.geometry import Point
from sandtui.playback.view_state import SCROLL_COLUMNS, SCROLL_ROWS, ViewState


class Mouse:
    """Places are characters, counted from the top left of the cave, inside the rulers."""

    def __init__(self, state: ViewState) -> None:
        self._state, self._camera, self._editor = state, state.camera, state.editor
        self._grip: Point | None = None
        self._has_dragged = False

    def press(self, at: Point, erases: bool = False) -> None:
        if min(at) < 0 or (erases and not self._editor.is_on):
            return
        self._grip, self._has_dragged, self._state.notice = at, False, ""
        if self._editor.is_on:
            tile = self._state.cursor = self._state.within_reach(self._camera.view.tile_at(at))
            if self._camera.view.scale.has_glyphs:
                self._editor.begin(tile, erases)
            self._camera.close_in(tile, at)
            self._camera.follow(None)

    def move(self, at: Point) -> None:
        self._state.pointer = at if min(at) >= 0 else None
        if self._grip is None or at == self._grip:
            return
        self._has_dragged = True
        if self._editor.is_on:
            tile = self._state.cursor = self._state.within_reach(self._camera.view.tile_at(at))
            self._editor.extend(tile)
            self._grip = at
        else:
            self._pan(self._grip, at)

    def release(self, at: Point) -> None:
        self.move(at)
        was_pressed, self._grip = self._grip is not None, None
        if was_pressed and self._editor.is_on:
            self._editor.finish()
        elif was_pressed and not self._has_dragged:
            upper = self._camera.view.tile_at(at)
            tile = self._camera.view.tile_at(at, is_lower=self._state.cursor == upper)
            self._state.inspect(tile, at)

    def wheel(self, at: Point, right: int, down: int) -> None:
        self._camera.scroll(right * SCROLL_COLUMNS, down * SCROLL_ROWS, at)

    def _pan(self, grip: Point, at: Point) -> None:
        """The view moves by whole tiles, so what is left over is kept for the next move."""
        width, height, *_ = self._camera.view.scale
        columns, rows = int(fmod(grip.x - at.x, width)), int(fmod(grip.y - at.y, ceil(height / 2)))
        self._grip = Point(at.x + columns, at.y + rows)
        self._camera.scroll(grip.x - self._grip.x, grip.y - self._grip.y, grip)
