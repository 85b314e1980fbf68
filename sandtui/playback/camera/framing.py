"""Where to put a view, as pure functions. Each gives an origin, and treats both axes alike.

`clear` is the part of the view that no panel covers, from its top left.
"""

from collections.abc import Callable
from functools import partial

from sandtui.core.geometry import Box, Point
from sandtui.draw.scale import Size
from sandtui.draw.view import View

SIDE_PANELS = 32
"""The width of the side panels. A small cave stands clear of them, so opening one moves nothing."""


_SAND_MARGIN = 0.2  # The share of the spare room that is kept on each side of the sand.

_Start = Callable[[range, range, range], int]
"""Where a view is to start along one axis, given the pixels seen, the cave's and the subject's."""


def after_sand(view: View, clear: Size, bounds: Box, sand: Box) -> Point:
    """Centre the sand once it nears an edge, so that the view has to move but seldom."""

    def start(seen: range, cave: range, subject: range) -> int:
        margin = int((len(seen) - len(subject)) * _SAND_MARGIN)
        if _nearest_start(seen, subject, margin) == seen.start:
            return seen.start
        return _clamped(_centred(seen, subject), len(seen), cave)

    return _along_both_axes(start, view, clear, bounds, sand)


def in_view(view: View, clear: Size, bounds: Box, tiles: Box) -> Point:
    """Move only if these tiles are out of sight."""
    start = partial(_start_with_margin, share=0)
    return _along_both_axes(start, view, clear, bounds, tiles)


def in_the_middle_half(view: View, clear: Size, bounds: Box, tiles: Box) -> Point:
    """Keep these tiles a quarter of the view from each edge, or centred if they are too large.

    The view may overhang the cave for that, but not its top: nothing happens above the source.
    """
    start = partial(_start_with_margin, share=1 / 4)
    left, top = _along_both_axes(start, view, clear, bounds, tiles)
    seen = view.window(clear)
    cave = view.lens.pixels_of(bounds)
    highest_top = min(cave.top, cave.rows.stop - seen.height)  # A cave that fits has air above it.
    return Point(left, max(top, highest_top))


def focus(view: View, clear: Size, subject: Box) -> Box:
    """The subject, or if that is too large, the middle of its top."""
    pixels = view.lens.pixels_of(subject)
    seen = view.window(clear)
    if pixels.width <= seen.width and pixels.height <= seen.height:
        return subject
    return Box.around([(subject.centre.x, subject.top)])


def in_bounds(view: View, clear: Size, bounds: Box, may_overhang: bool = False) -> Point:
    """The nearest origin at which the cave is whole where it fits, and elsewhere fills the view.

    A view that `may_overhang` need not be filled.
    """

    def start(seen: range, cave: range) -> int:
        is_free = may_overhang and len(cave) > len(seen)
        return seen.start if is_free else _clamped(seen.start, len(seen), cave)

    seen = view.window(clear)
    cave = view.lens.pixels_of(bounds)
    return Point(start(seen.columns, cave.columns), start(seen.rows, cave.rows))


def at_home(view: View, box: Box) -> Point:
    """Centre the cave wherever it fits, or as nearly as the side panels' place allows."""
    seen = view.window()
    cave = view.lens.pixels_of(box)
    spare_x = seen.width - cave.width
    spare_y = seen.height - cave.height
    beside_panels = view.window(view.size.less(Size(SIDE_PANELS, 0))).width - cave.width
    # Such a cave leaves its upper corners free for a panel.
    is_a_distant_pyramid = view.timeline.puzzle.has_floor and not view.scale.has_glyphs
    indent = spare_x // 2
    if beside_panels >= 0 and not is_a_distant_pyramid:
        indent = min(indent, beside_panels)
    return Point(
        cave.left - indent if spare_x >= 0 else seen.left,
        cave.top - spare_y // 2 if spare_y >= 0 else seen.top,
    )


def _along_both_axes(start: _Start, view: View, clear: Size, bounds: Box, subject: Box) -> Point:
    """The origin that `start` chooses. Along an axis on which the cave fits, it is kept whole."""

    def along(seen: range, cave: range, wanted: range) -> int:
        if len(cave) <= len(seen):
            return _clamped(seen.start, len(seen), cave)
        return start(seen, cave, wanted)

    seen = view.window(clear)
    cave = view.lens.pixels_of(bounds)
    wanted = view.lens.pixels_of(focus(view, clear, subject))
    left = along(seen.columns, cave.columns, wanted.columns)
    top = along(seen.rows, cave.rows, wanted.rows)
    return Point(left, top)


def _start_with_margin(seen: range, cave: range, subject: range, share: float) -> int:
    """Keep the subject out of a margin, which is that share of the view on each side.

    One that has just stepped into the margin is nudged back. From further off it is centred.
    """
    spare = len(seen) - len(subject)
    margin = min(int(len(seen) * share), spare // 2)
    nudged = _nearest_start(seen, subject, margin)
    if abs(nudged - seen.start) <= 1:
        return nudged
    return _clamped(_centred(seen, subject), len(seen), _grown(cave, margin))


def _nearest_start(seen: range, subject: range, margin: int) -> int:
    """The nearest start at which the subject is seen with this margin on each side."""
    return _clamped(seen.start, len(seen), _grown(subject, margin))


def _centred(seen: range, subject: range) -> int:
    return subject.start - (len(seen) - len(subject)) // 2


def _grown(stretch: range, by: int) -> range:
    return range(stretch.start - by, stretch.stop + by)


def _clamped(start: int, length: int, other: range) -> int:
    """The nearest start at which the shorter of two stretches lies within the longer."""
    least, most = sorted((other.start, other.stop - length))
    return min(max(start, least), most)
