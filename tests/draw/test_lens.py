from hypothesis import given
from hypothesis import strategies as st

from sandtui import Point
from sandtui.draw.ink import Ink, glyph
from sandtui.draw.lens import Axis, FitLens
from sandtui.draw.scene import Scene, paint, visible_box
from tests import plain
from tests.caves import CASCADE, EXAMPLE, lines, scans, timeline_of


def picture(lens, moment):
    return ["".join(map(glyph, row)) for row in paint(Scene(moment), lens, lens.frame)]


@given(st.integers(-50, 50), st.integers(1, 80), st.integers(1, 80))
def test_tiles_and_pixels_map_onto_each_other(start, length, pixels):
    scale = (length, pixels) if pixels < length else (1, pixels // length)
    axis = Axis(start, length, *scale)
    by_pixel = {(tile, p) for p in range(axis.size) for tile in axis.tiles_of(p)}
    by_tile = {(tile, p) for tile in range(start, start + length) for p in axis.pixels_of(tile)}
    assert by_pixel == by_tile


@given(scans(), st.integers(1, 60), st.integers(1, 60))
def test_fit_keeps_proportion_and_every_tile_of_rock(scan, width, height):
    timeline = timeline_of(scan, source=(500, -9))
    lens = FitLens(timeline, visible_box(timeline), width, height)
    assert lens.x.size <= width
    assert lens.y.size <= height
    assert (lens.x.tiles, lens.x.pixels) == (lens.y.tiles, lens.y.pixels)
    pixels = paint(Scene(timeline.total), lens, lens.frame)
    for tile in plain.rock_of(scan):
        x, y, *_ = lens.pixels_of(Point(*tile))
        assert pixels[y][x] in (Ink.ROCK, Ink.SANDY_ROCK)


def test_the_example_at_half_its_size():
    timeline = timeline_of(EXAMPLE)
    assert picture(FitLens(timeline, timeline.box, 5, 5), 24) == lines("""
        ...+.
        ..oo.
        .o%o#
        .#%o#
        %%%%#
    """)


def test_fit_keeps_up_as_the_record_grows():
    timeline = timeline_of(CASCADE, part=2)
    lens = FitLens(timeline, timeline.box, 70, 40)
    assert "o" not in "".join(picture(lens, 0))
    assert picture(lens, timeline.total) == picture(
        FitLens(timeline, timeline.box, 70, 40), timeline.total
    )
