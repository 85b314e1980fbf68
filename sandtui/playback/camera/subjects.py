"""What the camera can follow, and which tiles that is just now."""

from enum import Enum, auto

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import SOLID, Fall, Timeline
from sandtui.draw.stream import widest_falls
from sandtui.playback import pace
from sandtui.playback.playback import Playback


class Subject(Enum):
    SAND = auto()
    GRAIN = auto()
    """The one that is being stepped or replayed."""
    CURSOR = auto()
    CLICKED_TILE = auto()
    """The cursor, since a click has moved it. The cave must not then move under the mouse."""
    FAULT = auto()
    """The tiles that a check found wrong."""


def grain_and_its_moves(playback: Playback) -> Box:
    """The current grain, with the tiles that it may move to."""
    x, y = playback.head.grain or playback.timeline.puzzle.source
    return Box(x - 1, y, x + 1, y + 1)


def busy_sand(playback: Playback, rows: int) -> Box:
    """A trickle's foremost grain, or else the heap that is growing. The window has so many rows."""
    timeline = playback.timeline
    fall = playback.head.fall
    position = playback.head.position
    if fall is None:
        return timeline.ending.pile
    if playback.finale:  # Where the sand leaves the cave, and the floor is about to appear.
        return Box.around([fall.end])
    if playback.is_finished:
        return Box.around([_last_slide(fall)])
    is_time_lapse = playback.shown_flow and playback.shown_flow.is_time_lapse
    is_a_trickle = timeline.lost and pace.is_exact(timeline.total) and not is_time_lapse
    if is_a_trickle or position.grains == 0:
        half_a_window_ahead = min(position.moves + rows // 2, fall.moves)
        return Box.around([fall.tile(half_a_window_ahead)])
    return _busy_heap(playback)


def _busy_heap(playback: Playback) -> Box:
    """The heap that grains are sliding down just now, with the ground under it."""
    timeline = playback.timeline
    falls = widest_falls(timeline, playback.head.position.grains, playback.speed)
    boxes = [_heap(_top_of_slope(timeline, fall), fall.end) for fall in falls]
    # Earlier falls count only on the same heap, not on one that the stream has left behind.
    tallest = max(reversed(boxes), key=lambda box: box.height)
    beside = [box for box in boxes if box.top <= tallest.bottom and tallest.top <= box.bottom]
    return Box.around(corner for box in beside for corner in box.corners)


def _heap(top: Point, foot: Point) -> Box:
    """The box around both sides of a heap, and a little of the stream above it."""
    height = foot.y - top.y
    return Box(top.x - height, top.y - height // 5, top.x + height, foot.y + 1)


def _top_of_slope(timeline: Timeline, fall: Fall) -> Point:
    """Where a grain begins its last unbroken slide over sand."""
    for moves in reversed(range(fall.moves)):
        x, y = fall.tile(moves)
        is_on_sand = SOLID < timeline.number(Point(x, y + 1)) < fall.grain
        if not is_on_sand:
            return fall.tile(moves + 1)
    return fall.tile(0)


def _last_slide(lost: Fall) -> Point:
    """Where the lost grain leaves the last thing that it touches."""
    for moves in range(lost.moves, 0, -1):
        if lost.columns[moves] != lost.columns[moves - 1]:
            return lost.tile(moves)
    return lost.tile(0)
