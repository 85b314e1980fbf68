from fractions import Fraction

import pytest

from sandtui.core.geometry import Box
from sandtui.draw.scale import HALF, SQUARE, TILES, Scale, Size, ladder

WINDOW = Size(columns=10, rows=5)  # Ten half blocks each way.


def box_of(width, height):
    return Box(1, 1, width, height)


def shrunk_rungs(width, height, **options):
    """The tiles across and down to a pixel, for each rung past half blocks."""
    rungs = ladder(box_of(width, height), WINDOW, **options)
    return [(scale.across, scale.down) for scale in rungs if scale.is_shrunk]


def test_the_middle_of_a_size_is_a_character():
    assert Size(9, 6).middle == (4, 3)


def test_a_size_less_another_keeps_at_least_one_character():
    assert Size(9, 6).less(Size(2, 4)) == Size(7, 2)
    assert Size(9, 6).less(Size(9, 20)) == Size(1, 1)


def test_only_a_tile_with_a_whole_character_has_a_glyph():
    assert TILES.has_glyphs
    assert not HALF.has_glyphs


@pytest.mark.parametrize(
    ("scale", "offset"),
    [
        (HALF, (0, 0)),
        (TILES, (0, 0)),
        (SQUARE, (0, 0)),
        (Scale(4, 4), (1, 1)),
        (Scale(6, 6), (2, 1)),
    ],
)
def test_a_glyph_lies_near_the_middle_of_its_tile(scale, offset):
    assert scale.glyph_offset == offset


def test_a_box_must_fit_into_whole_pixels():
    scale = Scale(4, 4)
    size = Size(columns=15, rows=5)
    assert scale.holds(box_of(3, 2), size)
    assert not scale.holds(box_of(4, 2), size)
    assert not scale.holds(box_of(3, 3), size)


def test_a_shrunk_scale_shows_several_tiles_in_each_half_block():
    assert Scale(1, 1, Fraction(3, 2), Fraction(4)).tiles_in(WINDOW) == (15, 40)


def test_a_cave_that_fits_in_half_blocks_is_never_shrunk():
    assert ladder(box_of(10, 10), WINDOW) == [Scale(6, 6), Scale(4, 4), SQUARE, TILES, HALF]


def test_each_rung_reaches_further_than_the_one_before():
    reaches = [scale.reach for scale in ladder(box_of(30, 200), WINDOW, may_stretch=True)]
    assert reaches == sorted(set(reaches))


def test_reach_is_the_tiles_to_a_half_row_and_to_a_column():
    assert Scale(4, 6).reach == (Fraction(1, 6), Fraction(1, 4))


@pytest.mark.parametrize(("width", "height"), [(120, 7), (7, 120)])
def test_rungs_double_until_the_last_fits_exactly(width, height):
    assert shrunk_rungs(width, height) == [(2, 2), (4, 4), (8, 8), (12, 12)]


def test_a_rung_too_like_the_last_is_left_out():
    assert shrunk_rungs(50, 50) == [(2, 2), (5, 5)]


def test_a_tall_cave_may_be_stretched_to_the_width_of_the_window():
    assert shrunk_rungs(30, 120, may_stretch=True) == [(2, 2), (3, 4), (3, 8), (3, 12)]


def test_stretching_never_makes_a_tile_wider_than_a_column():
    assert shrunk_rungs(4, 26, may_stretch=True) == [(1, Fraction(26, 10))]


def test_a_cave_that_is_still_legible_is_not_stretched():
    assert shrunk_rungs(4, 25, may_stretch=True) == [(2.5, 2.5)]
