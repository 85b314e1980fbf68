"""The mouse in the cave: a click inspects and a drag scrolls, or while editing they draw."""

from sandtui.core.geometry import Point
from sandtui.playback.camera import Subject
from sandtui.playback.view_state import ViewState


class Pointer:
    """Places are characters, counted from the top left of the cave, inside the rulers."""

    def __init__(self, state: ViewState) -> None:
        self._state = state
        self._grip: Point | None = None
        self._has_dragged = False

    def press(self, at: Point) -> None:
        state, camera = self._state, self._state.camera
        self._grip, self._has_dragged = at, False
        if state.editor.is_on:
            could_point = camera.view.scale.has_glyphs
            camera.close_in(Subject.NOTHING, at, always=True)
            state.cursor = self._tile_to_edit(at)
            state.editor.anchor = state.cursor if could_point else None

    def drag(self, at: Point) -> None:
        state = self._state
        if self._grip is None or at == self._grip:
            return
        if state.editor.is_on:
            state.cursor, self._grip = self._tile_to_edit(at), at
            return
        self._has_dragged = True
        width, height, *_ = state.camera.view.scale
        # The view moves by whole pixels, so keep what is left over for the next move.
        across, down = int((self._grip.x - at.x) / width), int((self._grip.y - at.y) * 2 / height)
        state.camera.scroll(across * width, down * height / 2, self._grip)
        self._grip = Point(self._grip.x - across * width, at.y if down else self._grip.y)

    def release(self, at: Point) -> None:
        state, camera = self._state, self._state.camera
        self.drag(at)
        was_pressed, self._grip = self._grip is not None, None
        if was_pressed and state.editor.anchor:
            state.draw()
        elif was_pressed and not (state.editor.is_on or self._has_dragged):
            upper, lower = map(camera.view.lens.tile_at, camera.view.pixels_at(*at))
            is_second_click = state.cursor == upper
            state.cursor = lower if is_second_click else upper
            camera.close_in(Subject.CURSOR, at)

    def _tile_to_edit(self, at: Point) -> Point:
        camera = self._state.camera
        x, y = camera.view.lens.tile_at(camera.view.pixels_at(*at)[0])
        return Point(x, max(y, camera.bounds.top))
