"""The heap on which sand is landing, for the camera to point at."""

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import SOLID, Fall, Timeline
from sandtui.draw.stream import widest_falls
from sandtui.playback.playback import Playback, State


def heap_of(playback: Playback) -> Box:
    """The heap that grains are sliding down just now, with the ground under it."""
    timeline, moment = playback.timeline, playback.head.position.grains
    if playback.state is State.FINISHED:
        return Box.around([_last_slide(timeline.lost)]) if timeline.lost else timeline.ending.pile
    falls = widest_falls(timeline, moment, playback.speed)
    boxes = [_heap(_top_of_slope(timeline, fall), fall.end) for fall in falls]
    # Earlier falls count only on the same heap, not on one that the stream has left behind.
    tallest = max(reversed(boxes), key=lambda box: box.height)
    beside = [box for box in boxes if box.top <= tallest.bottom and tallest.top <= box.bottom]
    return Box.around(corner for box in beside for corner in box.corners)


def _heap(top: Point, foot: Point) -> Box:
    """Both of its sides, and a little of the stream above it."""
    height = foot.y - top.y
    return Box(top.x - height, top.y - height // 5, top.x + height, foot.y + 1)


def _top_of_slope(timeline: Timeline, fall: Fall) -> Point:
    for moves in reversed(range(fall.moves)):
        x, y = fall.tile(moves)
        if not SOLID < timeline.number(Point(x, y + 1)) < fall.grain:
            return fall.tile(moves + 1)
    return fall.tile(0)


def _last_slide(lost: Fall) -> Point:
    """Where the lost grain leaves the last thing that it touches."""
    slides = (m for m in range(lost.moves, 0, -1) if lost.columns[m] != lost.columns[m - 1])
    return lost.tile(next(slides, 0))
