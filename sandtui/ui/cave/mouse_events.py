"""From Textual's mouse events to what the mouse does in the cave."""

from textual import events

from sandtui.core.geometry import Point
from sandtui.playback.mouse import Mouse

_LEFT_BUTTON = 1
_RIGHT_BUTTON = 3


def pass_on(event: events.MouseEvent, at: Point, mouse: Mouse) -> None:
    """`at` is the event's character, counted from inside the rulers."""
    match event:
        case events.MouseDown() if event.button in (_LEFT_BUTTON, _RIGHT_BUTTON):
            mouse.press(at, erases=event.button == _RIGHT_BUTTON)
        case events.MouseMove():
            mouse.move(at)
        case events.MouseUp():
            mouse.release(at)
        case events.MouseScrollUp():
            _turn_the_wheel(event, at, mouse, way=-1)
        case events.MouseScrollDown():
            _turn_the_wheel(event, at, mouse, way=1)
        case events.MouseScrollLeft():
            mouse.wheel(at, right=-1, down=0)
        case events.MouseScrollRight():
            mouse.wheel(at, right=1, down=0)


def _turn_the_wheel(event: events.MouseEvent, at: Point, mouse: Mouse, way: int) -> None:
    if event.ctrl:
        mouse.zoom(at, way)
    elif event.shift:
        mouse.wheel(at, right=way, down=0)
    else:
        mouse.wheel(at, right=0, down=way)
