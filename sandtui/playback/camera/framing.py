"""Where to put a view, as pure functions. Each gives an origin, and treats both axes alike.

`clear` is the part of the view that no panel covers, from its top left.
"""

from sandtui.core.geometry import Box, Point
from sandtui.draw.scale import Size
from sandtui.draw.view import View

SIDE_PANELS = 32
"""The width of the side panels. A small cave stands clear of them, so opening one moves nothing."""


def frame(view: View, clear: Size, bounds: Box, subject: Box, margin: float) -> Point:
    """Show the subject, with that share of the spare room on each side of it."""
    seen = view.window(clear)
    cave = view.lens.pixels_of(bounds)
    wanted = view.lens.pixels_of(focus(view, clear, subject))
    return Point(
        _framed(seen.columns, cave.columns, wanted.columns, margin),
        _framed(seen.rows, cave.rows, wanted.rows, margin),
    )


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


def _framed(seen: range, cave: range, subject: range, margin: float) -> int:
    """Where to start the view along one axis, so that the subject is seen.

    A subject that is in view moves nothing. One without a margin that has only just left is nudged
    back, and any other is centred.
    """
    if len(cave) <= len(seen):
        return _clamped(seen.start, len(seen), cave)
    spare = len(seen) - len(subject)
    room = int(spare * margin)
    nudged = _clamped(seen.start, len(seen), range(subject.start - room, subject.stop + room))
    if nudged == seen.start:
        return seen.start
    is_near = abs(nudged - seen.start) <= len(seen) // 4
    start = nudged if is_near and not margin else subject.start - spare // 2
    return _clamped(start, len(seen), cave)


def _clamped(start: int, length: int, other: range) -> int:
    """The nearest start at which the shorter of two stretches lies within the longer."""
    least, most = sorted((other.start, other.stop - length))
    return min(max(start, least), most)
