"""What a scene adds to the rock and the resting sand."""

from fractions import Fraction

import pytest

from sandtui.core.bitmap import Bitmap
from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Fall
from sandtui.draw.ink import CURSOR, Ink, Mark
from sandtui.draw.lens import Lens
from sandtui.draw.scene import Scene, as_text, pixels
from sandtui.draw.shrinking_lens import ShrinkingLens
from sandtui.draw.stream import ExactStream, TimeLapse
from tests.caves import lines
from tests.draw.pictures import marked, poured_into, shown

SHELF = """
    ...+...
    .......
    .......
    .......
    #######
"""


@pytest.fixture
def timeline():
    return poured_into(SHELF)


@pytest.fixture
def lens(timeline):
    return Lens(timeline)


@pytest.fixture
def halved(timeline):
    return ShrinkingLens(timeline, timeline.box, Fraction(2), Fraction(2))


def pixel_at(x, y, scene, lens):
    return pixels(scene, lens, Box(x, y, x, y))[0][0]


def one_grain(fall, moves):
    return ExactStream(fall, [moves], gap=3)


def test_a_moment_prints_as_the_puzzle_prints_it(timeline):
    assert list(as_text(timeline, 4)) == lines("""
        ...+...
        .......
        ...o...
        ..ooo..
        #######
    """)


def test_sand_covers_the_source_when_it_blocks_it():
    assert list(as_text(poured_into("#+#\n###"), 1)) == ["#o#", "###"]


def test_a_path_leads_from_the_source_to_the_grain(timeline, lens):
    fall = timeline.fall(5)
    assert shown(Scene(4, path=fall, grain=fall.tile(2)), lens) == lines("""
        ...+...
        ...~...
        ..@o...
        .~ooo..
        #######
    """)


def test_a_path_is_cut_to_the_window_and_starts_no_higher_than_it_does(lens):
    path = Fall(1, top=1, columns=[498, 499, 500])
    assert shown(Scene(0, path=path), lens, Box(499, 0, 501, 3)) == lines("""
        .+.
        ...
        ~..
        .~.
    """)


def test_a_path_does_not_cover_rock_that_shares_its_pixel(halved):
    path = Fall(1, top=0, columns=[498] * 5)
    assert shown(Scene(0, path=path), halved) == lines("""
        ~+..
        ~...
        ###:
    """)


def test_a_stream_runs_down_behind_the_source(timeline, lens):
    stream = ExactStream(timeline.fall(5), [3, 1, 0], gap=3)
    assert shown(Scene(4, stream), lens) == lines("""
        ...+...
        ...*...
        ...o...
        .*ooo..
        #######
    """)


@pytest.mark.parametrize("y", [5, 8])
def test_a_time_lapse_reaches_the_edges_of_the_window(lens, y):
    stream = TimeLapse([Fall(1, top=0, columns=[490] * 20)], phase=0)
    assert pixel_at(490, y, Scene(0, stream), lens) == Ink.FALLING


@pytest.mark.parametrize(("grain", "row"), [(2, "*ooooo."), (3, ".ooooo*")])
def test_a_grain_that_the_pile_has_outrun_rolls_on_its_surface(timeline, lens, grain, row):
    stream = one_grain(timeline.fall(grain), moves=3)
    assert shown(Scene(9, stream), lens)[3] == row


@pytest.mark.parametrize("grain", [1, 2, 3])
def test_a_buried_grain_with_no_surface_in_view_is_not_drawn(timeline, lens, grain):
    stream = one_grain(timeline.fall(grain), moves=3)
    assert shown(Scene(9, stream), lens, Box(498, 3, 502, 3)) == ["ooooo"]


def test_a_buried_grain_on_the_first_tile_of_its_fall_has_no_side_to_roll_to(lens):
    stream = one_grain(Fall(1, top=2, columns=[500, 499]), moves=0)
    assert shown(Scene(9, stream), lens)[2] == "..ooo.."


def test_a_grain_shows_in_a_pixel_of_sand_until_its_own_tile_fills(timeline, halved):
    stream = one_grain(timeline.fall(4), moves=2)
    assert shown(Scene(3, stream), halved)[1] == ".*o."
    assert shown(Scene(4, stream), halved)[1] == ".oo."


def test_a_later_mark_replaces_an_earlier(lens):
    marks = [(Mark.MISSING, marked(497, 1, 499, 2)), (Mark.EXTRA, marked(499, 2, 502, 2))]
    assert shown(Scene(0, marks=marks), lens) == lines("""
        ...+...
        ???....
        ??XXXX.
        .......
        #######
    """)


@pytest.mark.parametrize("rows", [(2, 2), (-9, 9)])
def test_a_mark_is_cut_to_the_window(lens, rows):
    top, bottom = rows
    scene = Scene(0, marks=[(Mark.EXTRA, marked(0, top, 900, bottom))])
    assert shown(scene, lens, Box(499, 2, 501, 2)) == ["XXX"]


def test_marks_above_and_below_the_window_do_not_show(lens):
    tiles = marked(499, 0, 499, 0) | marked(499, 4, 499, 4)
    assert shown(Scene(0, marks=[(Mark.EXTRA, tiles)]), lens, Box(499, 1, 499, 3)) == ["."] * 3


def test_one_marked_tile_marks_its_whole_pixel(halved):
    tiles = Bitmap.of_tile(Point(498, 2)) | Bitmap.of_tile(Point(503, 3))
    assert shown(Scene(0, marks=[(Mark.EXTRA, tiles)]), halved)[1] == "X..X"


def test_the_outline_is_a_frame_over_air_sand_and_rock_that_stays_in_the_window(lens):
    rows = pixels(Scene(9, outline=Box(498, 1, 502, 40)), lens, lens.timeline.box)
    framed = ["".join("=" if pixel & CURSOR else "." for pixel in row) for row in rows]
    assert framed == [".......", ".=====.", ".=...=.", ".=...=.", ".=====."]


def test_the_grain_a_mark_and_the_cursor_can_share_a_tile(lens):
    tile = Point(500, 0)
    scene = Scene(0, grain=tile, marks=[(Mark.BREAKPOINT, Bitmap.of_tile(tile))], cursor=tile)
    assert pixel_at(500, 0, scene, lens) == Ink.GRAIN | Mark.BREAKPOINT | CURSOR


def test_a_grain_and_a_cursor_outside_the_window_do_not_show(lens):
    scene = Scene(0, grain=Point(498, 1), cursor=Point(499, 0))
    assert pixel_at(499, 1, scene, lens) == Ink.AIR
