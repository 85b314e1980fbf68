"""Where a view is put, in a window of 40 by 10 tiles."""

import pytest

from sandtui import Point
from sandtui.core.geometry import Box
from sandtui.draw.scale import HALF, TILES, Size
from sandtui.draw.view import View
from sandtui.playback.camera import framing
from sandtui.playback.camera.glide import Glide
from tests.caves import EXAMPLE, timeline_of

SIZE = Size(40, 10)
VAST = Box(0, 0, 999, 999)


def view_at(x, y, size=SIZE, scale=TILES, part=1):
    return View.of(timeline_of(EXAMPLE, part), scale, size)._replace(origin=Point(x, y))


@pytest.mark.parametrize(
    ("tile", "origin"),
    [
        ((139, 109), (100, 100)),  # It is in view.
        ((140, 110), (101, 101)),  # It has just left.
        ((141, 111), (122, 107)),  # It is too far off to be nudged back.
        ((999, 0), (960, 0)),  # The view stays within the cave.
    ],
)
def test_a_tile_is_nudged_back_into_view_from_near_and_centred_from_afar(tile, origin):
    assert framing.in_view(view_at(100, 100), SIZE, VAST, Box.around([tile])) == origin


@pytest.mark.parametrize(
    ("tile", "origin"),
    [
        ((129, 107), (100, 100)),
        ((130, 108), (101, 101)),
        ((131, 109), (112, 105)),
        ((999, 999), (970, 992)),  # The view overhangs the cave,
        ((0, 0), (-10, 0)),  # but not its top.
    ],
)
def test_a_tile_is_kept_in_the_middle_half(tile, origin):
    view = view_at(100, 100)
    assert framing.in_the_middle_half(view, SIZE, VAST, Box.around([tile])) == origin


@pytest.mark.parametrize(("x", "left"), [(132, 100), (133, 114), (107, 100), (106, 87)])
def test_sand_that_enters_the_margin_is_centred(x, left):
    origin = framing.after_sand(view_at(100, 100), SIZE, VAST, Box.around([(x, 105)]))
    assert origin == (left, 100)


@pytest.mark.parametrize(
    ("subject", "focus"),
    [
        (Box(0, 0, 39, 9), Box(0, 0, 39, 9)),
        (Box(0, 0, 40, 9), Box(20, 0, 20, 0)),
        (Box(0, 0, 39, 10), Box(20, 0, 20, 0)),
    ],
)
def test_of_a_subject_that_is_too_large_the_middle_of_the_top_is_shown(subject, focus):
    assert framing.focus(view_at(0, 0), SIZE, subject) == focus


@pytest.mark.parametrize(
    ("cave", "may_overhang", "origin"),
    [
        (Box(0, 0, 99, 99), False, (60, 90)),
        (Box(0, 0, 99, 99), True, (80, 95)),
        (Box(60, 90, 99, 99), True, (60, 90)),
        (Box(60, 90, 69, 92), True, (60, 90)),
    ],
)
def test_a_cave_is_whole_where_it_fits_and_elsewhere_fills_the_view(cave, may_overhang, origin):
    assert framing.in_bounds(view_at(80, 95), SIZE, cave, may_overhang) == origin


@pytest.mark.parametrize(
    ("columns", "left"),
    [(100, 60), (60, 92), (52, 100), (51, 85), (20, 100), (19, 7)],
)
def test_a_cave_is_centred_as_nearly_as_the_side_panels_allow(columns, left):
    cave = Box(100, 0, 119, 3)
    assert framing.at_home(view_at(7, 7, Size(columns, 10)), cave) == (left, -3)


@pytest.mark.parametrize(("bottom", "top"), [(9, 0), (10, 7)])
def test_a_cave_that_is_too_tall_to_centre_leaves_the_view_at_its_height(bottom, top):
    assert framing.at_home(view_at(7, 7), Box(100, 0, 119, bottom)).y == top


def test_a_distant_pyramid_is_centred_whatever_the_panels():
    view = view_at(7, 7, Size(60, 10), HALF, part=2)
    assert framing.at_home(view, Box(100, 0, 119, 3)).x == 80


def test_a_glide_covers_two_thirds_of_its_way_in_a_fifth_of_a_second():
    assert Glide(100, 50, goal=Point(0, 150)).later(0.2).origin == (37, 113)
