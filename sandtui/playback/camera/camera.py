"""When the view moves, and why. Only the camera changes the scale or the place.

1. It follows a subject: the sand, one grain, or a tile. It moves to keep that in view and clear of
   the panels. Scrolling leaves it with no subject. (`subjects` says which tiles the sand is.)
2. As time passes it glides after the sand, in `advance`. For any other subject, and after a key, a
   click or a resize, it jumps, in `jump`.
3. `auto` zoom takes the closest scale that suits the cave, and pulls back a rung a second as the
   sand outgrows the window. At the end it shows all of the cave, if that is legible. Only a jump
   brings it closer again.
4. A zoom leaves one tile where it is: the one under the pointer, or the cursor, or in the middle.
5. Across or down, wherever the cave fits, it is whole. A new scale or cave is centred there.
6. A change to the cave moves nothing while it is held for editing, or when it is told to `stay`,
   as it is when the floor appears.
"""

from collections.abc import Callable
from enum import StrEnum
from math import exp
from typing import NamedTuple

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Timeline
from sandtui.draw.scale import HALF, LEGIBLE, SQUARE, TILES, Scale, Size, ladder
from sandtui.draw.view import View, shown_box
from sandtui.playback.camera import framing
from sandtui.playback.camera.subjects import Subject, tiles_of
from sandtui.playback.playback import Playback

_GLIDE_SECONDS = 0.2
_SECONDS_A_LOOK, _SECONDS_A_RUNG = 0.2, 1.0
_MARGIN = 0.2  # The share of the spare room that is kept on each side of the sand.


class Zoom(StrEnum):
    AUTO = "auto"
    TILES = "tiles"
    HALF = "half"
    FIT = "fit"


class Window(NamedTuple):
    size: Size
    """With the rulers."""
    covered: Size = Size(0, 0)
    """What panels hide of it, on the right and at the bottom."""
    has_pixels: bool = False


class _Glide(NamedTuple):
    goal: Point
    place: complex
    """Between pixels, as x + yj."""


class _Pin(NamedTuple):
    """Zooms about the same thing share one pin, so that they can be taken back exactly."""

    about: object
    tile: Point
    character: Point
    scale: Scale


class Camera:
    def __init__(self, playback: Playback, zoom: Zoom = Zoom.AUTO) -> None:
        self._playback = playback
        self.zoom: Zoom | Scale = {Zoom.TILES: TILES, Zoom.HALF: HALF}.get(zoom, zoom)
        self.subject: Subject | Point | None = Subject.SAND
        self.window = Window(Size(80, 20))
        self.view = View.of(playback.timeline, TILES, Size(1, 1))
        self._held: Timeline | None = None
        """The cave as it was when the camera was held."""
        self._glide: _Glide | None = None
        self._pin: _Pin | None = None
        self._seconds_to_next_look = 0.0
        self._is_pouring = playback.is_busy
        self.jump()

    # Following.

    def follow(self, subject: Subject | Point | None, pointer: Point | None = None) -> None:
        """If the scale changes, a tile that is followed stays under the pointer."""
        self.subject = subject
        if pointer and isinstance(subject, Point) and self._wanted_scale() != self.view.scale:
            self._show(self._wanted_scale(), subject, pointer)
        self.jump()

    def set_window(self, window: Window) -> None:
        if window != self.window:
            self.window = window
            self._recentre(self._wanted_scale())
            self.jump()

    def hold(self, is_held: bool) -> None:
        self._held = self._playback.timeline if is_held else None
        self._pin = None
        self._move_to(framing.in_bounds(self.view, self._clear, self.bounds))
        self.jump()

    def jump(self) -> None:
        """Catch up with the subject, the cave and the zoom, at a stroke."""
        scale, is_new_cave = self._wanted_scale(), self.view.timeline is not self._playback.timeline
        if scale != self.view.scale or (is_new_cave and not self._held):
            self._recentre(scale)
        elif is_new_cave:
            self.stay()
        self._glide = None
        self._move_to(self._framed())

    def stay(self) -> None:
        """Show a changed cave just where the last one was, and keep still for a moment."""
        self._show(self.view.scale, self.view.tile_at(self._clear.middle), self._clear.middle)
        self._seconds_to_next_look, self._is_pouring = _SECONDS_A_RUNG, self._playback.is_busy

    def advance(self, seconds: float) -> None:
        """Let time pass. The sand is looked at a few times a second, and when it stops."""
        if self.subject is not Subject.SAND:
            self.jump()
            return
        self._seconds_to_next_look -= seconds
        was_pouring, self._is_pouring = self._is_pouring, self._playback.is_busy
        is_due = self._is_pouring and self._seconds_to_next_look <= 0
        if is_due or self._is_pouring != was_pouring:
            self._look()
        if self._glide:
            goal, place = self._glide
            place += (complex(*goal) - place) * (1 - exp(-seconds / _GLIDE_SECONDS))
            self._move_to(Point(round(place.real), round(place.imag)))
            self._glide = None if self.view.origin == goal else _Glide(goal, place)

    def _look(self) -> None:
        self._seconds_to_next_look = 0 if self._playback.finale else _SECONDS_A_LOOK
        wider, wanted = self._rung_beside(1), self._wanted_scale()
        if wanted.reach > self.view.scale.reach:
            self._recentre(wider if self._playback.is_busy else wanted)
            self._move_to(self._framed())
            self._seconds_to_next_look = _SECONDS_A_RUNG
        elif (goal := self._framed()) != self.view.origin:
            place = self._glide.place if self._glide else complex(*self.view.origin)
            self._glide = _Glide(goal, place)

    def _framed(self) -> Point:
        """The origin that shows the subject. A glide that is under way counts as done."""
        view = self.view._replace(origin=self._glide.goal) if self._glide else self.view
        if not (tiles := self._subject_tiles(view.scale)):
            return view.origin
        margin = _MARGIN if self.subject is Subject.SAND else 0
        return framing.frame(view, self._clear, self.bounds, tiles, margin)

    def _subject_tiles(self, scale: Scale) -> Box | None:
        if not self.subject:
            return None
        is_on_show = self.subject is Subject.SAND and self.zoom is Zoom.AUTO
        is_legible = self.window.has_pixels or self._ladder[-1].down <= LEGIBLE
        if is_on_show and self._playback.is_finished and is_legible:
            return self._cave
        _, rows = scale.tiles_in(self._clear)
        tiles = tiles_of(self.subject, self._playback, int(rows))
        return Box.around(map(self.bounds.nearest, tiles.corners))

    # Choosing a scale.

    def _wanted_scale(self) -> Scale:
        if self.zoom is Zoom.FIT:
            return self._first_rung(lambda scale: scale.holds(self._cave, self._clear))
        if self.zoom is Zoom.AUTO and self.subject:
            return self._auto_scale()
        kept = self.zoom if isinstance(self.zoom, Scale) else self.view.scale
        return self._first_rung(lambda scale: scale.reach >= kept.reach)

    def _auto_scale(self) -> Scale:
        """Glyphs, as large as show the whole cave. The sand may then call for a wider rung."""
        closest = self._first_rung(lambda scale: scale.holds(self._cave, self._clear))
        if not closest.has_glyphs:
            closest = SQUARE if self._rock_fits_in_squares else TILES
        if self.subject is Subject.SAND and (sand := self._subject_tiles(closest)):
            return self._first_rung(
                lambda s: s.reach >= closest.reach and s.holds(sand, self._clear)
            )
        return closest

    def _first_rung(self, suits: Callable[[Scale], bool]) -> Scale:
        """The closest scale that suits, or else the widest."""
        scales = self._ladder
        return next(filter(suits, scales), scales[-1])

    @property
    def _rock_fits_in_squares(self) -> bool:
        cave = (self._held or self._playback.timeline).puzzle.cave
        width = cave.box.width if cave.segments else 0
        return width * SQUARE.width <= self._size.columns

    def _rung_beside(self, way: int) -> Scale:
        """The next wider (1) or closer (-1) scale, or the same at the end of the ladder."""
        now = self.view.scale
        wider = (scale for scale in self._ladder if scale.reach > now.reach)
        closer = (scale for scale in reversed(self._ladder) if scale.reach < now.reach)
        return next(wider if way > 0 else closer, now)

    @property
    def _ladder(self) -> list[Scale]:
        may_stretch = self._playback.part == 1 and not self.window.has_pixels
        return ladder(self._cave, self._clear, may_stretch)

    # Zooming and scrolling by hand.

    def set_zoom(self, zoom: Zoom) -> None:
        self.zoom = zoom
        self.jump()

    def close_in(self, tile: Point | None, pointer: Point | None = None) -> None:
        """To a scale at which each tile can be pointed at."""
        if not self.view.scale.has_glyphs:
            self.zoom = Zoom.AUTO
            self.follow(tile, pointer)

    def zoom_by(self, way: int, pointer: Point | None = None, cursor: Point | None = None) -> None:
        """A rung out (1) or in (-1). A still subject that this leaves behind is let go."""
        view, scale, pin = self.view, self._rung_beside(way), self._pin
        if not pin or pin.about != (pointer or cursor):
            if cursor and not pointer and view.tiles.holds(cursor):
                pin = _Pin(cursor, cursor, view.character_of(cursor), view.scale)
            else:
                character = pointer or self._clear.middle
                pin = _Pin(pointer or cursor, view.tile_at(character), character, view.scale)
        self.zoom = Zoom.FIT if scale.is_shrunk and scale == self._ladder[-1] else scale
        self._show(scale, pin.tile, pin.character)
        may_overhang = scale.reach <= pin.scale.reach
        self._move_to(framing.in_bounds(self.view, self._clear, self.bounds, may_overhang))
        self._pin = pin
        is_on_the_move = self.subject is Subject.SAND and self._playback.is_busy
        if not (is_on_the_move or self._shows_subject):
            self.subject = None

    def scroll(self, columns: int, rows: int, pointer: Point | None = None) -> None:
        """By at least a pixel. With the whole cave in view, that takes a closer rung."""
        if self.shows_all and not self._held:
            is_auto = self.zoom is Zoom.AUTO
            self.zoom_by(-1, pointer)
            self.zoom = Zoom.AUTO if is_auto else self.zoom
        self._leave_for(self.view.scrolled(columns, rows))

    def scroll_to(self, share: float, is_down: bool) -> None:
        """So far down the cave, or else across it, from 0 to 1."""
        (x, y), bounds = self.view.tile_at(self._clear.middle), self.bounds
        across, down = bounds.left + share * bounds.width, bounds.top + share * bounds.height
        self.look_at(Point(x, int(down)) if is_down else Point(int(across), y))

    def look_at(self, tile: Point) -> None:
        self._leave_for(self.view.pinned(tile, self._clear.middle))

    def _leave_for(self, view: View) -> None:
        self.subject = self._glide = None
        self._move_to(framing.in_bounds(view, self._clear, self.bounds))

    # Moving.

    def _recentre(self, scale: Scale) -> None:
        """Keep the tile in the middle, but put the cave at home wherever it fits."""
        self._show(scale, self.view.tile_at(self.view.size.middle))
        self._move_to(framing.at_home(self.view, self._cave))
        self._move_to(framing.in_bounds(self.view, self._clear, self.bounds))

    def _show(self, scale: Scale, tile: Point, character: Point | None = None) -> None:
        """With a tile on a character, or else in the middle."""
        view = View.of(self._playback.timeline, scale, self._size)
        self.view = view.pinned(tile, character or view.size.middle)
        self._glide = self._pin = None

    def _move_to(self, origin: Point) -> None:
        if origin != self.view.origin:
            self.view, self._pin = self.view._replace(origin=origin), None

    # What is where.

    @property
    def is_gliding(self) -> bool:
        return self._glide is not None

    @property
    def shows_all(self) -> bool:
        return self.view.shows(self._cave, self._clear)

    @property
    def is_clear_of_panels(self) -> bool:
        """Whether the cave ends before the place of the side panels."""
        beside = self.view.window(self._size.less(Size(framing.SIDE_PANELS, 0)))
        return self.view.lens.pixels_of(self._cave).right <= beside.right

    @property
    def _shows_subject(self) -> bool:
        tiles = self._subject_tiles(self.view.scale)
        return bool(
            tiles and self.view.shows(framing.focus(self.view, self._clear, tiles), self._clear)
        )

    @property
    def bounds(self) -> Box:
        """The tiles that can be scrolled to. While editing, there is always room for more rock."""
        box = shown_box(self._playback.timeline)
        if not self._held:
            return box
        across, down = (max(int(tiles) - 1, 1) for tiles in self.view.scale.tiles_in(self._size))
        sky = max(down + 1 - self._cave.height, 0) // 2  # As at home.
        return box.grown(across, 0)._replace(top=box.top - sky, bottom=box.bottom + down)

    @property
    def gutter(self) -> int:
        """The width of the y ruler."""
        return max(len(str(self._cave.top)), len(str(self._cave.bottom)), 3) + 1

    @property
    def _cave(self) -> Box:
        """The tiles by which the scale is chosen."""
        return shown_box(self._held or self._playback.timeline)

    @property
    def _size(self) -> Size:
        return self.window.size.less(Size(self.gutter, 1))

    @property
    def _clear(self) -> Size:
        return self._size.less(self.window.covered)
