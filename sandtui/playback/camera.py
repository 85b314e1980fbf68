"""What part of the cave is on screen, and how large. Only the camera changes either."""

from enum import Enum, StrEnum, auto
from fractions import Fraction
from math import exp, sqrt
from typing import NamedTuple

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Timeline
from sandtui.draw.scale import HALF, TILES, Scale, Size, shrunk, whole
from sandtui.draw.view import View, shown_box
from sandtui.playback import pace
from sandtui.playback.heap import heap_of
from sandtui.playback.playback import Playback, State

SIDE_PANELS = 32
"""Their width. A small cave stands clear of their place, so that opening one moves nothing."""

_GLIDE_SECONDS = 0.2
_SECONDS_A_LOOK = 0.2  # How often the heap is measured.
_SECONDS_A_LEVEL = 1.0  # At least.
_LEAST_LEVEL = 1.4  # How much wider than the last a level must be, to be worth the change.


class Zoom(StrEnum):
    AUTO = "auto"
    TILES = "tiles"
    HALF = "half"
    FIT = "fit"


class Subject(Enum):
    """What the camera follows."""

    SAND = auto()
    GRAIN = auto()
    CURSOR = auto()
    NOTHING = auto()


class _Framing(NamedTuple):
    """All that the scale depends on, apart from the cave."""

    zoom: Zoom
    level: int
    window: Size
    whole_rows: bool


class Camera:
    def __init__(self, timeline: Timeline, zoom: Zoom = Zoom.AUTO) -> None:
        self.zoom = zoom
        self.subject = Subject.SAND
        self.view = View.of(timeline, TILES, Size(1, 1))
        self.gutter = 0
        """The width of the y ruler."""
        self._box = shown_box(timeline)
        self._window = self._uncovered = Size(1, 1)
        self._whole_rows = self._is_held = False
        self._level = 0
        """How many times auto zoom has pulled back."""
        self._framing: _Framing | None = None
        self._subject_was: object = None
        self._must_jump = True
        self._focus = timeline.puzzle.source
        """The tile to keep in the middle through a change of scale."""
        self._goal, self._place = self.view.origin, (0.0, 0.0)
        self._since_look = self._since_level = 0.0

    @property
    def is_gliding(self) -> bool:
        return self._goal != self.view.origin

    @property
    def is_pulled_back(self) -> bool:
        return self._level > 0

    @property
    def shows_all(self) -> bool:
        return self.view.scale.holds(self._box, self.view.size)

    @property
    def bounds(self) -> Box:
        """The tiles that can be scrolled to. While editing, there is always room for more rock."""
        box = self._box
        if not self._is_held:
            return box
        across, down = (int(tiles) - 1 for tiles in self.view.scale.tiles_in(self.view.size))
        return box.grown(max(across, 1), 0)._replace(bottom=box.bottom + max(down, 1))

    def set_window(self, window: Size, covered: Size, whole_rows: bool) -> None:
        """`covered` is what panels hide of it, on the right and at the bottom."""
        self._window, self._whole_rows = window, whole_rows
        self._uncovered = Size(window.columns - covered.columns, window.rows - covered.rows)

    def hold(self, is_held: bool) -> None:
        """While held, a change to the cave changes neither the scale nor the place."""
        self._is_held = is_held

    def follow(self, subject: Subject) -> None:
        self.subject, self._must_jump = subject, True

    def next_zoom(self) -> None:
        zooms = list(Zoom)
        is_as_tiles = self.zoom is Zoom.AUTO and self.view.scale == TILES
        self.zoom = zooms[(zooms.index(self.zoom) + (2 if is_as_tiles else 1)) % len(zooms)]
        self._must_jump = True

    def stop(self) -> None:
        self._move_to(self.view.origin)

    def close_in(self, subject: Subject, at: Point | None = None, always: bool = False) -> None:
        """Follow `subject`, and return auto zoom to glyphs. With `always`, any other zoom too.

        The tile under the character `at` stays where it is.
        """
        self.subject, before = subject, self.view
        if always and not before.scale.has_glyphs:
            self.zoom = Zoom.AUTO
        self._frame(self._timeline, level=0)
        if at and self.view.scale != before.scale:
            tile = before.lens.tile_at(before.pixels_at(*at)[0])
            wanted, now = self.view.lens.pixel_of(tile), self.view.pixels_at(*at)[0]
            x, y = self.view.origin
            self._move_to(Point(x + wanted.x - now.x, y + wanted.y - now.y))
        self.stop()

    def scroll(self, columns: float, rows: float, at: Point | None = None) -> None:
        """By at least a pixel. If the whole cave is in view, there is nowhere to go."""
        subject = self.subject
        self.close_in(Subject.NOTHING, at)
        (x, y), (width, height, *_) = self.view.origin, self.view.scale
        across, down = _at_least_one(columns / width), _at_least_one(2 * rows / height)
        self._move_to(self._in_bounds(Point(x + across, y + down)))
        if self.view.origin == (x, y) and self.shows_all:
            self.subject = subject

    def scroll_to(self, share: float, is_down: bool) -> None:
        """So far down the cave, or else across it, from 0 to 1."""
        (x, y), bounds = self.view.tiles.centre, self.bounds
        across, down = bounds.left + share * bounds.width, bounds.top + share * bounds.height
        if not self.shows_all or self._is_held:
            self.look_at(Point(x, int(down)) if is_down else Point(int(across), y))

    def look_at(self, tile: Point) -> None:
        self.close_in(Subject.NOTHING)
        (x, y), window = self.view.lens.pixel_of(tile), self._seen()
        self._move_to(self._in_bounds(Point(x - window.width // 2, y - window.height // 2)))
        self._focus = tile

    def track(self, playback: Playback, cursor: Point | None, seconds: float = 0) -> None:
        """Keep up with the subject: smoothly while time passes, and otherwise at a stroke."""
        self._since_look += seconds
        self._since_level += seconds
        level = self._level if self.subject is Subject.SAND else 0
        if self._frame(playback.timeline, level):
            self._must_jump = True
        grain = playback.part, playback.head.position, playback.timeline
        now = cursor if self.subject is Subject.CURSOR else (grain, self._uncovered)
        has_moved = self._must_jump or now != self._subject_was
        is_jump = self._must_jump or (has_moved and not seconds)
        self._subject_was, self._must_jump = now, False
        if has_moved and self.subject is Subject.SAND:
            self._follow_sand(playback, is_jump)
        elif has_moved and self.subject is Subject.GRAIN:
            self._follow_grain(playback)
        elif has_moved and self.subject is Subject.CURSOR and cursor:
            self._aim(Box.around([cursor]), margin=0)
        if is_jump or self.subject is not Subject.SAND:
            self._move_to(self._goal)
        elif seconds:
            self._glide(seconds)

    @property
    def _timeline(self) -> Timeline:
        return self.view.lens.timeline

    def _follow_sand(self, playback: Playback, is_jump: bool) -> None:
        is_finished, flow = playback.state is State.FINISHED, playback.flow
        is_time = is_jump or is_finished or self._since_look >= _SECONDS_A_LOOK
        heap = heap_of(playback) if is_time else None
        if heap:
            self._since_look = 0
            if not self._pull_back(heap, is_jump or is_finished, may_close_in=is_jump):
                return
        if self.is_pulled_back and self.shows_all:
            return
        if is_finished or self.is_pulled_back or (flow and flow.is_time_lapse):
            if heap:
                self._aim(heap)
        elif fall := playback.head.fall:
            ahead = min(playback.head.position.moves + self._seen().height // 2, fall.moves)
            self._aim(Box.around([fall.tile(ahead)]))

    def _follow_grain(self, playback: Playback) -> None:
        fall, source = playback.head.fall, playback.timeline.puzzle.source
        grain = playback.head.grain or source
        candidates = Box.around([grain]).grown(1, 1)
        if not (fall and self._sees(candidates) and self._sees(Box.around([fall.end]))):
            self._aim(candidates, least_move=True)

    def _pull_back(self, heap: Box, at_once: bool, may_close_in: bool) -> bool:
        """Widen the view a level at a time. Returns False while a further level is due."""
        scales = self._scales(self._timeline, self.view.size)
        roomy = (n for n, scale in enumerate(scales) if scale.holds(heap, self.view.size))
        wanted = level = max(next(roomy, len(scales) - 1), 0 if may_close_in else self._level)
        if not at_once:
            level = min(wanted, self._level + int(self._since_level >= _SECONDS_A_LEVEL))
        if level != self._level:
            self._focus, self._since_level = heap.centre._replace(y=heap.bottom), 0
            self._frame(self._timeline, level)
        return level == wanted

    def _scales(self, timeline: Timeline, size: Size) -> list[Scale]:
        """The levels of this zoom, from the closest."""
        widest = whole(self._box, size, self._whole_rows, may_stretch=not timeline.puzzle.has_floor)
        if self.zoom is not Zoom.AUTO:
            return [{Zoom.TILES: TILES, Zoom.HALF: HALF, Zoom.FIT: widest}[self.zoom]]
        if widest.has_glyphs:
            return [widest]
        if timeline.lost and pace.is_exact(timeline.total):
            return [TILES]  # Its stream can be followed from ledge to ledge.
        most = max(widest.across, widest.down)
        between = HALF, shrunk(Fraction(max(round(sqrt(most)), 2)))
        return [TILES, *(s for s in between if s.down * _LEAST_LEVEL <= most), widest]

    def _frame(self, timeline: Timeline, level: int) -> bool:
        """Catch up with a new cave, zoom, level or window. Returns whether the view has moved."""
        framing, old = _Framing(self.zoom, level, self._window, self._whole_rows), self.view
        if timeline is self._timeline and framing == self._framing:
            return False
        box = self._box = shown_box(timeline)
        is_same_part = timeline.puzzle.part == self._timeline.puzzle.part
        if self._is_held and framing == self._framing and is_same_part and not old.scale.is_shrunk:
            self.view = View.of(timeline, old.scale, old.size)._replace(origin=old.origin)
            return False
        self.gutter = max(len(str(box.top)), len(str(box.bottom)), 3) + 1
        size = Size(max(self._window.columns - self.gutter, 1), max(self._window.rows - 1, 1))
        scales = self._scales(timeline, size)
        self._level = min(level, len(scales) - 1)
        self._framing = framing._replace(level=self._level)
        self.view = View.of(timeline, scales[self._level], size)
        self._centre_on(self._focus)
        return True

    def _seen(self, origin: Point | None = None) -> Box:
        """The pixels that no panel hides."""
        clear = Size(self._uncovered.columns - self.gutter, self._uncovered.rows - 1)
        return self.view._replace(origin=origin or self.view.origin).window(clear)

    def _sees(self, tiles: Box) -> bool:
        return all(map(self._seen().holds, self.view.lens.pixels_of(tiles).corners))

    def _aim(self, tiles: Box, margin: float = 0.2, least_move: bool = False) -> None:
        """Aim at these tiles, unless they are well in view. If they do not fit, at their top."""
        box, seen = self.view.lens.pixels_of(tiles), self._seen(self._goal)
        if box.height > seen.height or box.width > seen.width:
            apex = self._timeline.puzzle.source._replace(y=tiles.top)
            box = Box.around([box.nearest(self.view.lens.pixel_of(apex))])
        spare_x, spare_y = seen.width - box.width, seen.height - box.height
        inner = seen.grown(-int(spare_x * margin), -int(spare_y * margin))
        is_near = seen.grown(seen.width // 4, seen.height // 4).holds(box.centre)
        is_gentle = is_near and (least_move or not margin)
        x, y = self._goal
        if dx := _overshoot(box.left, box.right, inner.left, inner.right):
            x = x + dx if is_gentle else box.left - spare_x // 2
        if dy := _overshoot(box.top, box.bottom, inner.top, inner.bottom):
            y = y + dy if is_gentle else box.top - spare_y // 2
        if dx or dy:
            x, y = self._in_bounds(Point(x, y))
            self._goal = Point(x if dx else self._goal.x, y if dy else self._goal.y)

    def _centre_on(self, tile: Point) -> None:
        (x, y), window = self.view.lens.pixel_of(tile), self.view.window()
        cave, home = self.view.lens.pixels_of(self._box), self._home()
        x = home.x if cave.width <= window.width else x - window.width // 2
        y = home.y if cave.height <= window.height else y - window.height // 2
        self._move_to(self._in_bounds(Point(x, y)))
        self._focus = tile

    def _home(self) -> Point:
        """The origin that centres the cave where it fits, and otherwise shows its top left."""
        cave, window = self.view.lens.pixels_of(self._box), self.view.window()
        spare_x, spare_y = max(window.width - cave.width, 0), max(window.height - cave.height, 0)
        beside_panels = spare_x - -(-SIDE_PANELS // self.view.scale.width)
        indent = spare_x // 2
        if self.view.scale.has_glyphs and beside_panels >= 0:
            indent = min(indent, beside_panels)
        return Point(cave.left - indent, cave.top - spare_y // 2)

    def _in_bounds(self, origin: Point) -> Point:
        bounds, seen, home = self.view.lens.pixels_of(self.bounds), self._seen(), self._home()
        last = Point(bounds.right + 1 - seen.width, bounds.bottom + 1 - seen.height)
        left, top = min(home.x, bounds.left), min(home.y, bounds.top)
        return Box(left, top, max(home.x, last.x), max(home.y, last.y)).nearest(origin)

    def _move_to(self, origin: Point) -> None:
        self._goal, self._place = origin, origin
        self._set_origin(origin)

    def _glide(self, seconds: float) -> None:
        share = 1 - exp(-seconds / _GLIDE_SECONDS)
        (x, y), goal = self._place, self._goal
        self._place = x, y = x + (goal.x - x) * share, y + (goal.y - y) * share
        self._set_origin(Point(round(x), round(y)))

    def _set_origin(self, origin: Point) -> None:
        if origin != self.view.origin:
            self.view = self.view._replace(origin=origin)
            self._focus = self.view.lens.tile_at(self.view.window().centre)


def _overshoot(first: int, last: int, least: int, most: int) -> int:
    return first - least if first < least else max(last - most, 0)


def _at_least_one(pixels: float) -> int:
    return round(pixels) or (1 if pixels > 0 else -1 if pixels < 0 else 0)
