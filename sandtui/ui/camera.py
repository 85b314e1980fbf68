"""Where to look: at a slow grain as it falls, and at speed, calmly, at the pile's growing edge."""

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Fall
from sandtui.ui.playback import WATCHABLE_MOVES, Playback, State

_HOLD_SECONDS = 1.2
_SAMPLES = 24
_FARTHEST_AHEAD = 2048  # Grains. Looking further would mean pouring them first.
_CRAWL = 0.5  # Grains a second at which even a very long fall is followed.


class Camera:
    def __init__(self) -> None:
        self._held = _HOLD_SECONDS

    def wake(self) -> None:
        """The scene has changed at a stroke, so there is no calm to keep."""
        self._held = _HOLD_SECONDS

    def aim(self, playback: Playback, view: Box, seconds: float = 0) -> Point | None:
        """The tile to centre the view on, or None to stay."""
        self._held += seconds
        head, fall = playback.head, playback.head.fall
        if fall is None:
            return keep_in_view(playback.timeline.puzzle.source, view)
        if playback.state is State.FINISHED:
            return keep_in_view(_last_slide(fall), view)
        speed = playback.speed
        is_slow = speed <= _CRAWL or speed * fall.moves <= WATCHABLE_MOVES
        if playback.paused or is_slow or fall.grain > playback.timeline.total:
            return _track(fall, head.position.moves, view)
        return self._hold(playback, view) if self._held >= _HOLD_SECONDS else None

    def _hold(self, playback: Playback, view: Box) -> Point | None:
        """Move only if the middle of the coming grains would show twice as many of them."""
        timeline, first = playback.timeline, playback.head.position.grains + 1
        ahead = min(int(playback.speed * _HOLD_SECONDS), _FARTHEST_AHEAD)
        grains = range(first, timeline.moment(first + ahead) + 1, ahead // _SAMPLES + 1)
        rests = sorted(map(timeline.rest, grains))
        middle = rests[len(rests) // 2]
        there = Box(*middle, *middle).grown(view.width // 2, view.height // 2)
        self._held = 0
        return middle if 2 * sum(map(view.holds, rests)) <= sum(map(there.holds, rests)) else None


def centre_of(view: Box) -> Point:
    return Point(view.left + view.width // 2, view.top + view.height // 2)


def keep_in_view(tile: Point, view: Box) -> Point | None:
    """The least move that keeps a tile clear of the edges. A far one goes to the middle."""
    if not view.grown(view.width // 4, view.height // 4).holds(tile):
        return tile
    inner = view.grown(-(view.width // 6), -(view.height // 5))
    near, centre = inner.nearest(tile), centre_of(view)
    return None if near == tile else Point(centre.x + tile.x - near.x, centre.y + tile.y - near.y)


def _track(fall: Fall, moves: int, view: Box) -> Point | None:
    grain = fall.tile(moves)
    rest_of_fall = grain, Point(fall.end.x, fall.end.y + 1)
    return None if all(map(view.holds, rest_of_fall)) else keep_in_view(grain, view)


def _last_slide(lost: Fall) -> Point:
    """Where the lost grain leaves the last thing that it touches."""
    slides = (m for m in range(lost.moves, 0, -1) if lost.columns[m] != lost.columns[m - 1])
    return lost.tile(next(slides, 0))
