"""When the view moves, and why.

1. The camera follows a subject: the sand, one grain, the cursor's tile, or a check's fault. It is
   told of each event, and chooses its subject in `tell`. Scrolling leaves it with none. A click
   does not make it change to the cursor, since people click a window just to focus it.
2. A grain, a cursor or a fault stays in the middle half of the area that no panel covers. The
   editor's cursor and a clicked tile merely stay in view, so that the cave keeps still.
3. As time passes it *glides* after the sand. For any other subject, and after a key or a resize,
   it *snaps* into place.
4. `auto` zoom takes the closest scale that suits the cave, and pulls back a rung a second as the
   sand outgrows the window. At the end it shows all of the cave, if that is legible. It comes
   closer again only when it snaps.
5. A zoom leaves one tile where it is: the one under the pointer, or the cursor, or in the middle.
6. Across or down, wherever the cave fits, it is whole. A new scale or cave is centred there.
   Beside one that is too wide there is some air, so that sand at its edge is not at the window's.
7. In the editor, a change to the cave moves nothing. Nor does a floor that appears under the sand.
"""

from typing import NamedTuple

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Timeline
from sandtui.draw.scale import HALF, SQUARE, TILES, Scale, Size
from sandtui.draw.view import View, shown_box
from sandtui.playback.activity import Activity
from sandtui.playback.camera import framing
from sandtui.playback.camera.glide import Glide
from sandtui.playback.camera.subjects import Subject, busy_sand, grain_and_its_moves
from sandtui.playback.camera.zooming import Ladder, Zoom
from sandtui.playback.events import Event
from sandtui.playback.playback import Playback

_SECONDS_A_LOOK = 0.2
_SECONDS_A_RUNG = 1.0
_AIR_BESIDE = 1 / 3  # Of the window's width.
_LEAST_RULER_DIGITS = 3
_FARTHEST_FAULT = 20  # Tiles from the cave. A trace can hold any number at all.
_FIXED_ZOOMS = {Zoom.TILES: TILES, Zoom.HALF: HALF}


class Window(NamedTuple):
    """The part of the screen that shows the cave."""

    size: Size
    """With the rulers."""
    covered: Size = Size(0, 0)
    """What panels hide of it, on the right and at the bottom."""
    has_pixels: bool = False


class _Pin(NamedTuple):
    """A tile that zooming keeps on one character. Zooms that share a pin undo each other."""

    about: Point | None
    """The pointer or the cursor that the pin was made for."""
    tile: Point
    character: Point
    scale: Scale
    """The scale before the first of those zooms."""


class Camera:
    """Owns the view's scale and place, and what it follows. It only reads the pour and the mode."""

    def __init__(self, playback: Playback, activity: Activity, zoom: Zoom = Zoom.AUTO) -> None:
        self.zoom: Zoom | Scale = _FIXED_ZOOMS.get(zoom, zoom)
        self.subject: Subject | None = Subject.SAND
        self.window = Window(Size(80, 20))
        self.view = View.of(playback.timeline, TILES, Size(1, 1))
        self._playback = playback
        self._activity = activity
        self._pour_before_strokes = playback.timeline
        """What the editor's view is framed by: the pour when editing or this part began."""
        self._fault: Box | None = None
        self._is_placed_by_hand = False
        self._glide: Glide | None = None
        self._pin: _Pin | None = None
        self._seconds_to_next_look = 0.0
        self._was_pouring = playback.is_busy
        self._snap()

    # What it is told.

    def tell(self, event: Event, pointer: Point | None = None) -> None:  # noqa: C901 (a flat table)
        """React to an event. `pointer` is the character under the mouse, if the mouse did it."""
        if event in (Event.EDITING_BEGAN, Event.PART_CHANGED, Event.FLOOR_APPEARED):
            self._pour_before_strokes = self._playback.timeline
        match event:
            case Event.STEPPED:
                self._follow(Subject.GRAIN)
            case Event.OPENED_AT_THE_END:
                self._follow(Subject.SAND)
            case Event.JUMPED | Event.RESTARTED:
                self._catch_up_with_the_pour()
            case Event.RESUMED if self._is_on_one_moment and not self._playback.is_replaying:
                self._catch_up_with_the_pour()
            case Event.PAUSED if self.subject is Subject.SAND and self._playback.is_stepping:
                self._follow(self._grain_or_sand)
            case Event.PAUSED | Event.RESUMED if self.subject is Subject.SAND:
                self._look_if_due()
            case Event.FLOOR_APPEARED if self.subject is Subject.SAND and not self._is_editing:
                self._stay()
            case Event.FLOOR_APPEARED | Event.PART_CHANGED:
                self._move_into_bounds()
                self._take_up_new_pour()
                self._catch_up_with_the_pour()
            case Event.PUZZLE_CHANGED:
                self._take_up_new_pour()
            case Event.SEEK_WENT_ON:
                self._snap()
            case Event.CURSOR_MOVED:
                self._follow(Subject.CURSOR)
            case Event.CLICKED if self._is_on_the_cursor:
                self._follow(Subject.CLICKED_TILE)
            case Event.CURSOR_CLOSED:
                self._move_into_bounds()
                self._leave_the_cursor()
                self._snap()
            case Event.EDITING_BEGAN:
                self._close_in()
                self._move_into_bounds()
                self._follow(Subject.CURSOR)
            case Event.PEN_USED:
                self._close_in()
            case Event.MOUSE_DREW:  # To follow the cursor would move the cave under the mouse.
                self._close_in(pointer)
                self._follow(None)

    def frame(self, fault: Box) -> None:
        """Show these tiles, until the pour moves on."""
        self._fault = fault
        self._follow(Subject.FAULT)

    def set_window(self, window: Window) -> None:
        if window != self.window:
            self.window = window
            self._recentre(self._wanted_scale())
            self._snap()

    def advance(self, seconds: float) -> None:
        """Let time pass."""
        if self.subject is not Subject.SAND:
            self._snap()
            return
        self._seconds_to_next_look -= seconds
        self._look_if_due()
        if self._glide:
            glide = self._glide.later(seconds)
            self._move_to(glide.origin)
            self._glide = None if glide.origin == glide.goal else glide

    # What the user does to it.

    def toggle_following(self) -> None:
        is_following = self.subject in (Subject.SAND, Subject.GRAIN)
        self._follow(None if is_following else self._grain_or_sand)

    def use_auto_zoom(self) -> None:
        """Undo all zooming and scrolling by hand."""
        self.zoom = Zoom.AUTO
        self._is_placed_by_hand = False
        if self.subject:
            self._snap()
        else:
            self._follow(Subject.CURSOR if self._activity.cursor else self._grain_or_sand)

    def zoom_by(self, way: int, pointer: Point | None = None) -> None:
        """Zoom a rung out (1) or in (-1). At the end of the ladder, the zoom stays as it was."""
        if not self.can_zoom(way):
            return
        ladder = self._ladder
        scale = ladder.beside(self.view.scale, way)
        pin = self._pin_for(pointer)
        self.zoom = Zoom.FIT if scale.is_shrunk and scale == ladder.widest else scale
        self._show(scale, pin.tile, pin.character)
        may_overhang = scale.reach <= pin.scale.reach
        self._move_to(framing.in_bounds(self.view, self._clear, self.bounds, may_overhang))
        if not self._keeps_its_subject(pointer):
            self.subject = None
        elif self.subject is not Subject.SAND:
            self._move_to(self._framed())
        self._pin = pin
        self._is_placed_by_hand = True

    def _keeps_its_subject(self, pointer: Point | None) -> bool:
        """Whether to go on following after a zoom, and not stay where the zoom has led."""
        if self.subject is Subject.SAND:
            return self._playback.is_busy or self._shows_subject
        if pointer:  # To follow must not pull the pointer's tile away.
            return self._shows_subject and self._framed() == self.view.origin
        return self._shows_subject

    def scroll(self, columns: int, rows: int, pointer: Point | None = None) -> None:
        """Move the view by at least a pixel. With the whole cave in view, zoom in a rung first."""
        if self.shows_all and not self._is_editing:
            was_auto = self.zoom is Zoom.AUTO
            self.zoom_by(-1, pointer)
            if was_auto:
                self.zoom = Zoom.AUTO
        self._leave_for(self.view.scrolled(columns, rows))

    def scroll_to(self, share: float, is_down: bool) -> None:
        """Move the view so far down the cave, or else across it, from 0 to 1."""
        middle = self.view.tile_at(self._clear.middle)
        bounds = self.bounds
        if is_down:
            self.look_at(Point(middle.x, int(bounds.top + share * bounds.height)))
        else:
            self.look_at(Point(int(bounds.left + share * bounds.width), middle.y))

    def look_at(self, tile: Point) -> None:
        self._leave_for(self.view.pinned(tile, self._clear.middle))

    def _leave_for(self, view: View) -> None:
        """Go there by hand. A view that overhangs the cave may stay so, but go no further."""
        seen = self.view.lens.tiles_of(self.view.window(self._clear))
        self.subject = None
        self._is_placed_by_hand = True
        self._glide = None
        reach = Box.around([*self.bounds.corners, *seen.corners])
        self._move_to(framing.in_bounds(view, self._clear, reach))

    def _pin_for(self, pointer: Point | None) -> _Pin:
        """Rule 5. While a grain is followed, it serves as the cursor."""
        view = self.view
        grain = self._playback.head.grain if self.subject is Subject.GRAIN else None
        cursor = None if pointer else grain or self._activity.cursor
        about = pointer or cursor
        if self._pin and self._pin.about == about:
            return self._pin
        if cursor and view.tiles.holds(cursor):
            return _Pin(about, cursor, view.character_of(cursor), view.scale)
        character = pointer or self._clear.middle
        return _Pin(about, view.tile_at(character), character, view.scale)

    # Following.

    def _follow(self, subject: Subject | None) -> None:
        self.subject = subject
        if subject is Subject.SAND and self.zoom is Zoom.AUTO:
            self._is_placed_by_hand = False
        self._snap()

    @property
    def _is_on_one_moment(self) -> bool:
        """Whether the subject is a grain or a fault, which mean nothing once the pour moves on."""
        return self.subject in (Subject.GRAIN, Subject.FAULT)

    @property
    def _is_on_the_cursor(self) -> bool:
        return self.subject in (Subject.CURSOR, Subject.CLICKED_TILE)

    @property
    def _grain_or_sand(self) -> Subject:
        is_at_one_grain = self._playback.is_stepping and not self._playback.is_finished
        return Subject.GRAIN if is_at_one_grain else Subject.SAND

    def _catch_up_with_the_pour(self) -> None:
        if self._is_on_one_moment:
            self.subject = Subject.CURSOR if self._is_editing else self._grain_or_sand
        self._snap()

    def _leave_the_cursor(self) -> None:
        if self._is_on_the_cursor:
            self._follow(self._grain_or_sand)

    def _close_in(self, pointer: Point | None = None) -> None:
        """Come close enough to point at each tile. The cursor's stays under the pointer."""
        if self.view.scale.has_glyphs:
            return
        self.zoom = Zoom.AUTO
        self.subject = Subject.CURSOR
        if pointer:
            self._show(self._wanted_scale(), self._activity.editing().cursor, pointer)
        self._snap()

    def _move_into_bounds(self) -> None:
        self._pin = None
        self._move_to(framing.in_bounds(self.view, self._clear, self.bounds))

    def _take_up_new_pour(self) -> None:
        """Show the pour that has replaced the last one: rule 7 in the editor, and else rule 6."""
        scale = self._wanted_scale()
        if self._is_editing and scale == self.view.scale:
            self._stay()
        else:
            self._recentre(scale)
        self._move_to(self._framed())

    def _snap(self) -> None:
        """Catch up with the subject and the zoom, at a stroke."""
        scale = self._wanted_scale()
        if scale != self.view.scale:
            self._recentre(scale)
        self._glide = None
        self._move_to(self._framed())

    def _stay(self) -> None:
        """Show a changed cave just where the last one was, and keep still for a moment."""
        middle = self._clear.middle
        self._show(self.view.scale, self.view.tile_at(middle), middle)
        self._seconds_to_next_look = _SECONDS_A_RUNG
        self._was_pouring = self._playback.is_busy

    def _look_if_due(self) -> None:
        """The sand is looked at a few times a second, and whenever it starts or stops."""
        is_pouring = self._playback.is_busy
        is_due = is_pouring and self._seconds_to_next_look <= 0
        if is_due or is_pouring != self._was_pouring:
            self._look()
        self._was_pouring = is_pouring

    def _look(self) -> None:
        """Pull back if the sand has outgrown the window, and otherwise glide after it."""
        wanted = self._wanted_scale()
        if wanted.reach > self.view.scale.reach:
            one_rung_wider = self._ladder.beside(self.view.scale, 1)
            self._recentre(one_rung_wider if self._playback.is_busy else wanted)
            self._move_to(self._framed())
            self._seconds_to_next_look = _SECONDS_A_RUNG
            return
        self._seconds_to_next_look = _SECONDS_A_LOOK
        goal = self._framed()
        if goal != self.view.origin:
            start = self._glide or self.view.origin
            self._glide = Glide(start.x, start.y, goal)

    def _framed(self) -> Point:
        """The origin that shows the subject. A glide that is under way counts as done."""
        view = self.view._replace(origin=self._glide.goal) if self._glide else self.view
        tiles = self._subject_tiles(view.scale)
        if tiles is None:
            return view.origin
        if self.subject is Subject.SAND:
            return framing.after_sand(view, self._clear, self.bounds, tiles)
        if self.subject is Subject.CLICKED_TILE or self._is_editing:
            return framing.in_view(view, self._clear, self.bounds, tiles)
        return framing.in_the_middle_half(view, self._clear, self.bounds, tiles)

    def _subject_tiles(self, scale: Scale) -> Box | None:
        """What has to be seen of the subject at this scale, as far as it can be scrolled to."""
        if self._is_for_the_whole_cave:
            return self._box_to_frame
        cursor = self._activity.cursor
        match self.subject:
            case Subject.SAND:
                _, rows = scale.tiles_in(self._clear)
                tiles = busy_sand(self._playback, int(rows))
            case Subject.GRAIN:
                tiles = grain_and_its_moves(self._playback)
            case Subject.CURSOR | Subject.CLICKED_TILE if cursor:
                tiles = Box.around([cursor])
            case Subject.FAULT if self._fault:
                tiles = self._fault
            case _:
                return None
        return Box.around(map(self.bounds.nearest, tiles.corners))

    @property
    def _is_for_the_whole_cave(self) -> bool:
        """Whether a pour that was followed at auto zoom is over, and all of it can be made out."""
        is_left_to_itself = self.subject is Subject.SAND and self.zoom is Zoom.AUTO
        if not (is_left_to_itself and self._playback.is_finished):
            return False
        return self.window.has_pixels or self._ladder.is_whole_cave_legible

    @property
    def _shows_subject(self) -> bool:
        tiles = self._subject_tiles(self.view.scale)
        if tiles is None:
            return False
        return self.view.shows(framing.focus(self.view, self._clear, tiles), self._clear)

    # Choosing a scale.

    def _wanted_scale(self) -> Scale:
        if isinstance(self.zoom, Scale):
            return self._ladder.at_least(self.zoom)
        if self.zoom is Zoom.FIT:
            return self._ladder.for_whole_cave
        return self._auto_scale() if self.subject else self._ladder.at_least(self.view.scale)

    def _auto_scale(self) -> Scale:
        """Glyphs, as large as show the whole cave. The subject may call for a wider rung."""
        closest = self._ladder.for_whole_cave
        if not closest.has_glyphs:
            closest = SQUARE if self._rock_fits_in_squares else TILES
        may_be_large = self.subject in (Subject.SAND, Subject.FAULT)
        tiles = self._subject_tiles(closest) if may_be_large else None
        return self._ladder.holding(tiles, least=closest) if tiles else closest

    @property
    def _rock_fits_in_squares(self) -> bool:
        cave = self._pour_to_frame.puzzle.cave
        width = cave.box.width if cave.segments else 0
        return width * SQUARE.width <= self._size.columns

    @property
    def _ladder(self) -> Ladder:
        may_stretch = self._playback.part == 1 and not self.window.has_pixels
        return Ladder(self._box_to_frame, self._clear, may_stretch)

    # Moving.

    def _recentre(self, scale: Scale) -> None:
        """Change to a scale about the middle, and put the cave at home wherever it fits."""
        self._show(scale, self.view.tile_at(self.view.size.middle), self._size.middle)
        self._move_to(framing.at_home(self.view, self._box_to_frame))
        self._move_to(framing.in_bounds(self.view, self._clear, self.bounds))

    def _show(self, scale: Scale, tile: Point, character: Point) -> None:
        """Change to a scale, with `tile` at `character`."""
        self.view = View.of(self._playback.timeline, scale, self._size).pinned(tile, character)
        self._glide = None
        self._pin = None

    def _move_to(self, origin: Point) -> None:
        if origin != self.view.origin:
            self.view = self.view._replace(origin=origin)
            self._pin = None

    # What is where.

    @property
    def is_gliding(self) -> bool:
        return self._glide is not None

    def can_zoom(self, way: int) -> bool:
        """Whether there is a wider (1) or a closer (-1) scale."""
        return self._ladder.beside(self.view.scale, way) != self.view.scale

    @property
    def shows_all(self) -> bool:
        return self.view.shows(self._box_to_frame, self._clear)

    @property
    def close_up(self) -> Box | None:
        """The tiles in view, if the user has zoomed or scrolled to them. Otherwise None."""
        is_whole = self.view.shows(shown_box(self._playback.timeline), self.view.size)
        if is_whole or not self._is_placed_by_hand:
            return None
        if self.view.scale.is_shrunk:  # The air beside the cave may then be vast.
            return Box.around(map(self.bounds.nearest, self.view.tiles.corners))
        return self.view.tiles

    @property
    def is_clear_of_panels(self) -> bool:
        """Whether the cave ends before the place of the side panels."""
        beside_them = self.view.window(self._size.less(Size(framing.SIDE_PANELS, 0)))
        return self.view.lens.pixels_of(self._box_to_frame).right <= beside_them.right

    @property
    def bounds(self) -> Box:
        """The tiles that can be scrolled to. While editing, there is always room for more rock."""
        box = shown_box(self._playback.timeline)
        if self.subject is Subject.FAULT and self._fault:  # It may lie outside the cave.
            reach = box.grown(_FARTHEST_FAULT, _FARTHEST_FAULT)
            box = Box.around([*box.corners, *map(reach.nearest, self._fault.corners)])
        columns, rows = self.view.scale.tiles_in(self._size)
        if not self._is_editing:
            is_too_wide = box.width > columns
            return box.grown(int(columns * _AIR_BESIDE), 0) if is_too_wide else box
        # Almost a window more, so that an edge of the cave stays in view.
        beside = max(int(columns) - 1, 1)
        below = max(int(rows) - 1, 1)
        spare_rows = max(below + 1 - self._box_to_frame.height, 0)
        above = spare_rows // 2  # As much as when the cave is centred.
        return Box(box.left - beside, box.top - above, box.right + beside, box.bottom + below)

    @property
    def gutter(self) -> int:
        """The width of the y ruler."""
        box = self._box_to_frame
        digits = max(len(str(box.top)), len(str(box.bottom)), _LEAST_RULER_DIGITS)
        return digits + 1

    @property
    def _is_editing(self) -> bool:
        return self._activity.is_editing

    @property
    def _pour_to_frame(self) -> Timeline:
        return self._pour_before_strokes if self._is_editing else self._playback.timeline

    @property
    def _box_to_frame(self) -> Box:
        """The tiles by which the scale is chosen."""
        return shown_box(self._pour_to_frame)

    @property
    def _size(self) -> Size:
        """The window without its rulers."""
        return self.window.size.less(Size(self.gutter, 1))

    @property
    def _clear(self) -> Size:
        """The part of that which no panel covers."""
        return self._size.less(self.window.covered)
