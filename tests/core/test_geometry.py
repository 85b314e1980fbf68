import pytest

from sandtui.core.geometry import Box, Point

BOX = Box(left=2, top=10, right=6, bottom=13)


def test_a_box_includes_its_edges():
    assert list(BOX.columns) == [2, 3, 4, 5, 6]
    assert list(BOX.rows) == [10, 11, 12, 13]


def test_the_centre_of_an_even_side_is_the_later_of_its_middle_tiles():
    assert BOX.centre == (4, 12)


@pytest.mark.parametrize(
    ("tile", "nearest"), [((0, 0), (2, 10)), ((3, 11), (3, 11)), ((99, 99), (6, 13))]
)
def test_the_nearest_tile_lies_in_the_box(tile, nearest):
    assert BOX.nearest(Point(*tile)) == nearest


def test_boxes_meet_only_if_they_share_a_tile():
    assert BOX.meets(Box(6, 13, 9, 19))
    assert BOX.meets(Box(0, 0, 2, 10))
    assert not BOX.meets(Box(7, 13, 9, 19))


def test_a_box_grows_on_every_side():
    assert BOX.grown(1, 3) == Box(1, 7, 7, 16)
