"""The frames of a GIF: the pour as the app plays it, but in about ten seconds."""

from collections.abc import Iterator

from sandtui.core.geometry import Box
from sandtui.core.timeline import SOLID, Timeline
from sandtui.draw.scene import Scene
from sandtui.draw.stream import FRAME_MS, TimeLapse, widest_falls
from sandtui.playback import pace
from sandtui.playback.flow import EASY_SPEED, Flow
from sandtui.playback.playhead import Position

_SECONDS = 9.5
_APP_SECONDS_A_FRAME = 1 / 30  # So that grains fall about a row a frame in a time lapse.


def scenes(timeline: Timeline, last: int) -> Iterator[Scene]:
    """A scene for each frame, from bare rock to moment `last`, which is shown at rest."""
    seconds_in_the_app = min(last / pace.START, pace.SECONDS)
    hurry = max(seconds_in_the_app / _SECONDS, 1)
    hurry *= FRAME_MS / 1000 / _APP_SECONDS_A_FRAME
    is_exact = hurry * pace.auto_speed(last, last) <= pace.FASTEST_EXACT
    flow = Flow(timeline, Position(0))
    while (position := flow.position) and position.grains < last:
        yield Scene(position.grains, flow.stream)
        speed = hurry * pace.auto_speed(last, flow.poured)
        if is_exact or speed <= EASY_SPEED:
            flow.run_exactly(_APP_SECONDS_A_FRAME, speed)
        else:
            flow.run_time_lapse(_APP_SECONDS_A_FRAME, speed, last - position.grains)
    yield Scene(last)


def close_up(timeline: Timeline, last: int, box: Box) -> Iterator[Scene]:
    """As `scenes`, but the time goes to the grains that rest in a box. The others are skipped."""
    timeline.record(last)
    numbers = (number for y in box.rows for number in timeline.row(y, box.left, box.right))
    grains = sorted(number for number in numbers if SOLID < number <= last)
    seconds = min(len(grains) / EASY_SPEED, _SECONDS)
    frames = round(seconds * 1000 / FRAME_MS)
    for frame in range(frames):
        moment = grains[frame * len(grains) // frames] - 1
        falls = widest_falls(timeline, moment, speed=len(grains) / seconds)
        yield Scene(moment, TimeLapse(falls, phase=frame))
    yield Scene(last)
