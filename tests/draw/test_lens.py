from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from sandtui import Point
from sandtui.draw.axis import Axis
from sandtui.draw.ink import Ink, glyph
from sandtui.draw.scale import Size, ladder
from sandtui.draw.scene import Scene, pixels
from sandtui.draw.shrinking_lens import ShrinkingLens
from sandtui.draw.view import View, shown_box
from tests import plain
from tests.caves import CASCADE, EXAMPLE, lines, scans, timeline_of


def picture(lens, moment):
    window = lens.pixels_of(lens.timeline.box)
    return ["".join(map(glyph, row)) for row in pixels(Scene(moment), lens, window)]


def shrunk(timeline, by):
    return ShrinkingLens(timeline, timeline.box, Fraction(by), Fraction(by))


@given(st.integers(-50, 50), st.integers(0, 80), st.integers(1, 80))
def test_tiles_and_pixels_map_onto_each_other(start, more, pixels):
    axis = Axis(start, pixels + more, pixels)
    by_pixel = [(tile, pixel) for pixel in range(-20, 20) for tile in axis.tiles_of(pixel)]
    tiles = range(by_pixel[0][0], by_pixel[-1][0] + 1)
    assert by_pixel == [(tile, axis.pixel_of(tile)) for tile in tiles]


@given(scans(), st.integers(1, 60), st.integers(1, 30), st.booleans())
def test_the_whole_cave_fits_with_every_tile_of_rock(scan, columns, rows, may_stretch):
    timeline, size = timeline_of(scan, source=(500, -9)), Size(columns, rows)
    scale = ladder(shown_box(timeline), size, may_stretch)[-1]
    lens = View.of(timeline, scale, size).lens
    window = lens.pixels_of(shown_box(timeline))
    assert window.width * scale.width <= columns
    assert window.height * scale.height <= 2 * rows
    assert may_stretch or scale.across == scale.down
    inks = pixels(Scene(timeline.total), lens, window)
    for tile in plain.rock_of(scan):
        x, y = lens.pixel_of(Point(*tile))
        assert inks[y - window.top][x - window.left] in (Ink.ROCK, Ink.SANDY_ROCK, Ink.THIN_ROCK)


def test_the_example_at_half_its_size():
    assert picture(shrunk(timeline_of(EXAMPLE), 2), 24) == lines("""
        ...+.
        ..oo.
        .o#o#
        .#%o#
        #####
    """)


def test_a_lens_keeps_up_as_the_record_grows_and_goes_back():
    timeline = timeline_of(CASCADE, part=2)
    lens = shrunk(timeline, 5)
    for moment in 0, 4000, 9000, timeline.total, 77:
        assert picture(lens, moment) == picture(shrunk(timeline, 5), moment)


@given(scans(), st.integers(2, 5), st.lists(st.integers(0, 39), min_size=2, max_size=2))
def test_any_window_shows_its_share_of_a_wider_one(scan, by, edges):
    timeline, (first, last) = timeline_of(scan, part=2, source=(500, -9)), sorted(edges)
    lens, scene = shrunk(timeline, by), Scene(timeline.total // 2)
    wide = lens.pixels_of(timeline.box)._replace(left=-10, right=29)
    narrow = wide._replace(left=wide.left + first, right=wide.left + last)
    assert pixels(scene, lens, narrow) == [
        row[first : last + 1] for row in pixels(scene, lens, wide)
    ]
