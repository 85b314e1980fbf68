"""Sets of tiles, as bitmaps and as spans."""

from sandtui.core.bitmap import Bitmap, first_column
from sandtui.core.geometry import Box, Point
from sandtui.core.spans import clipped

LEFT = Bitmap.of_box(Box(3, 0, 5, 1))
RIGHT = Bitmap.of_spans({1: [(5, 6), (9, 9)], 2: [(7, 7)]})


def test_a_bitmap_gives_its_tiles_in_reading_order():
    assert list(RIGHT) == [(5, 1), (6, 1), (9, 1), (7, 2)]


def test_a_bitmap_counts_its_tiles():
    assert len(LEFT) == 6


def test_a_bitmap_knows_which_tiles_it_has():
    assert [x for x in range(12) if Point(x, 1) in RIGHT] == [5, 6, 9]


def test_a_union_has_the_tiles_of_both():
    assert set(LEFT | RIGHT) == set(LEFT) | set(RIGHT)


def test_a_union_with_nothing_is_the_same():
    assert list(Bitmap() | RIGHT) == list(RIGHT)
    assert list(RIGHT | Bitmap()) == list(RIGHT)


def test_an_intersection_has_the_tiles_in_common():
    assert list(LEFT & RIGHT) == [(5, 1)]


def test_a_difference_lacks_the_tiles_in_common():
    assert list(RIGHT - LEFT) == [(6, 1), (9, 1), (7, 2)]


def test_a_stretch_has_just_the_columns_asked_for():
    assert RIGHT.stretch(1, range(4, 9)) == 0b00110
    assert RIGHT.stretch(1, range(6, 10)) == 0b1001
    assert RIGHT.stretch(1, range(5)) == 0
    assert RIGHT.stretch(7, range(20)) == 0


def test_the_first_column_is_that_of_the_lowest_bit():
    assert first_column(0b10100) == 2


def test_spans_are_clipped_to_two_columns():
    row = [(0, 1), (3, 5), (7, 7), (9, 12), (14, 15)]
    assert list(clipped(row, 5, 9)) == [(5, 5), (7, 7), (9, 9)]
    assert list(clipped(row, 2, 8)) == [(3, 5), (7, 7)]
    assert list(clipped(row, 0, 0)) == [(0, 0)]
