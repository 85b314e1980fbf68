from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandtui import Point
from sandtui.core.geometry import Box
from sandtui.draw.axis import Axis
from sandtui.draw.ink import Ink
from sandtui.draw.lens import Lens
from sandtui.draw.scale import Size, ladder
from sandtui.draw.scene import Scene, pixels
from sandtui.draw.shrinking_lens import ShrinkingLens
from sandtui.draw.view import View, shown_box
from tests import plain
from tests.caves import CASCADE, EXAMPLE, lines, scans, timeline_of
from tests.draw.pictures import poured_into, shown


def shrunk(timeline, by):
    return ShrinkingLens(timeline, timeline.box, Fraction(by), Fraction(by))


@given(st.integers(-50, 50), st.integers(0, 80), st.integers(1, 80))
def test_tiles_and_pixels_map_onto_each_other(start, more, pixels):
    axis = Axis(start, pixels + more, pixels)
    tiles = []
    for pixel in range(-20, 20):
        tiles += axis.tiles_of(pixel)
        assert {axis.pixel_of(tile) for tile in axis.tiles_of(pixel)} == {pixel}
    assert tiles == list(range(tiles[0], tiles[-1] + 1))


@pytest.mark.parametrize(
    ("axis", "samples"),
    [
        (Axis(), [1]),
        (Axis(tiles=2), [2, 3]),
        (Axis(tiles=3, pixels=2), [2, 2]),
        (Axis(tiles=9), [10, 13, 16]),
    ],
)
def test_up_to_three_samples_are_spread_evenly_over_a_pixel(axis, samples):
    assert axis.samples(1) == samples


def test_a_pixel_is_pointed_at_by_its_middle_tile():
    assert shrunk(timeline_of(EXAMPLE), 5).tile_at(Point(1, 1)) == (501, 7)


def test_each_moment_shows_just_the_grains_that_rest_by_then():
    timeline = timeline_of(EXAMPLE, part=2)  # Several grains to a layer.
    lens = Lens(timeline)
    grains = ["".join(shown(Scene(moment), lens)).count("o") for moment in range(94)]
    assert grains == list(range(94))


def test_a_row_that_stays_in_view_is_read_from_the_timeline_only_once():
    timeline = timeline_of(EXAMPLE)
    lens = Lens(timeline)
    first = lens.inks(timeline.box, 24)
    timeline.row = None
    assert lens.inks(timeline.box, 24) == first


@given(scans(), st.integers(1, 60), st.integers(1, 30), st.booleans())
def test_the_whole_cave_fits_with_every_tile_of_rock(scan, columns, rows, may_stretch):
    timeline = timeline_of(scan, source=(500, -9))
    size = Size(columns, rows)
    scale = ladder(shown_box(timeline), size, may_stretch)[-1]
    lens = View.of(timeline, scale, size).lens
    window = lens.pixels_of(shown_box(timeline))
    assert window.width * scale.width <= columns
    assert window.height * scale.height <= 2 * rows
    if not may_stretch:
        assert scale.across == scale.down
    inks = pixels(Scene(timeline.total), lens, window)
    for tile in plain.rock_of(scan):
        x, y = lens.pixel_of(Point(*tile))
        assert inks[y - window.top][x - window.left] in (Ink.ROCK, Ink.THIN_ROCK)


def test_the_example_at_half_its_size():
    assert shown(Scene(24), shrunk(timeline_of(EXAMPLE), 2)) == lines("""
        ...+.
        ..oo.
        .o#o#
        .#:o#
        #####
    """)


def test_a_shrunk_floor_runs_on_beyond_the_cave_with_air_all_around():
    lens = shrunk(timeline_of("500,1 -> 500,1", part=2, floor=3), 2)
    assert shown(Scene(15), lens, Box(-1, -1, 4, 3)) == lines("""
        ......
        ..:o..
        .oooo.
        ######
        ......
    """)


def test_rock_that_shares_a_pixel_with_the_floor_leaves_no_gap_in_it():
    lens = shrunk(timeline_of("500,4 -> 500,4", part=2, floor=1), 2)
    assert shown(Scene(24), lens, Box(0, 2, 4, 2)) == ["#####"]


@pytest.mark.parametrize("by", [5, Fraction(9, 2)])
def test_a_pixel_is_solid_if_three_tenths_of_it_are_rock(by):
    timeline = poured_into("""
        ##........+
        ##...##....
        ##...##....
        #....##....
        #..........
    """)
    assert shown(Scene(0), shrunk(timeline, by))[0] == "#:+"


def test_a_shrunk_pixel_shows_sand_from_when_its_first_grain_rests():
    lens = shrunk(timeline_of(EXAMPLE), 2)
    assert shown(Scene(3), lens)[3] == ".#:.#"
    assert shown(Scene(4), lens)[3] == ".#:o#"


def test_a_lens_keeps_up_as_the_record_grows_and_goes_back():
    timeline = timeline_of(CASCADE, part=2)
    lens = shrunk(timeline, 5)
    for moment in 0, 4000, 9000, timeline.total, 77:
        assert shown(Scene(moment), lens) == shown(Scene(moment), shrunk(timeline, 5))


@given(scans(), st.integers(2, 5), st.lists(st.integers(0, 39), min_size=2, max_size=2))
def test_any_window_shows_its_share_of_a_wider_one(scan, by, edges):
    timeline = timeline_of(scan, part=2, source=(500, -9))
    lens = shrunk(timeline, by)
    scene = Scene(timeline.total // 2)
    first, last = sorted(edges)
    wide = lens.pixels_of(timeline.box)._replace(left=-10, right=29)
    narrow = wide._replace(left=wide.left + first, right=wide.left + last)
    share = [row[first : last + 1] for row in pixels(scene, lens, wide)]
    assert pixels(scene, lens, narrow) == share
