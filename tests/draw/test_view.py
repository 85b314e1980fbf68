"""Tiles, pixels and characters, and the rulers around them."""

from fractions import Fraction

import pytest

from sandtui.core.cave import Cave
from sandtui.core.geometry import Box, Point
from sandtui.core.rules import Puzzle
from sandtui.core.timeline import Timeline
from sandtui.draw.scale import HALF, SQUARE, TILES, Scale, Size
from sandtui.draw.scene import Scene
from sandtui.draw.view import Line, View, shown_box
from tests.caves import EXAMPLE, timeline_of
from tests.draw.pictures import as_glyphs

LARGE = Scale(4, 4)
LARGEST = Scale(6, 6)
THIRD = Scale(1, 1, Fraction(3), Fraction(3))


def view_of(scale, columns=12, rows=6, corner=(496, 4)):
    """A view of the example, with the tile `corner` at its top left."""
    view = View.of(timeline_of(EXAMPLE), scale, Size(columns, rows))
    return view.pinned(Point(*corner), Point(0, 0))


def top_ruler(view):
    return view.lines(Scene(0), gutter=1)[0].ruler.removeprefix(" ")


def side_ruler(view):
    return [line.ruler for line in view.lines(Scene(0), gutter=3)[1:]]


def test_a_new_view_has_pixel_0_0_at_its_top_left():
    assert View.of(timeline_of(EXAMPLE), TILES, Size(3, 2)).tiles == Box(0, 0, 2, 1)


@pytest.mark.parametrize(
    ("scale", "tiles"),
    [
        (LARGEST, Box(496, 4, 497, 4)),
        (SQUARE, Box(496, 4, 501, 8)),
        (TILES, Box(496, 4, 508, 8)),
        (HALF, Box(496, 4, 508, 13)),
        (THIRD, Box(496, 3, 534, 32)),
    ],
)
def test_the_tiles_in_view_are_those_that_show_whole(scale, tiles):
    assert view_of(scale, columns=13, rows=5).tiles == tiles


def test_a_view_too_small_for_a_tile_still_has_one():
    assert view_of(LARGEST, columns=1, rows=1).tiles == Box(496, 4, 496, 4)


def test_a_box_shows_only_if_all_of_it_is_within_the_room_given():
    view = view_of(SQUARE)
    room = Size(6, 2)
    assert view.shows(Box(496, 4, 498, 5), room)
    assert not view.shows(Box(496, 4, 499, 5), room)
    assert not view.shows(Box(496, 3, 498, 5), room)


@pytest.mark.parametrize(
    ("scale", "upper", "lower"),
    [
        (LARGE, (497, 5), (497, 5)),
        (TILES, (503, 7), (503, 7)),
        (HALF, (503, 10), (503, 11)),
        (THIRD, (518, 22), (518, 25)),
    ],
)
def test_a_click_finds_the_tile_under_each_half_of_a_character(scale, upper, lower):
    view = view_of(scale)
    assert view.tile_at(Point(7, 3)) == upper
    assert view.tile_at(Point(7, 3), is_lower=True) == lower


@pytest.mark.parametrize(
    ("scale", "character"),
    [(LARGEST, (26, 16)), (SQUARE, (8, 5)), (TILES, (4, 5)), (HALF, (4, 2)), (THIRD, (1, 1))],
)
def test_a_tile_is_found_on_the_character_that_has_its_glyph(scale, character):
    assert view_of(scale).character_of(Point(500, 9)) == character


@pytest.mark.parametrize("scale", [LARGEST, LARGE, SQUARE, TILES, HALF])
def test_a_pinned_tile_is_under_its_character(scale):
    view = view_of(scale).pinned(Point(520, 30), Point(9, 5))
    assert view.tile_at(Point(9, 5)) == (520, 30)


@pytest.mark.parametrize(
    ("scale", "characters", "origin"),
    [
        (TILES, (3, -2), (499, 2)),
        (HALF, (-3, 2), (493, 8)),
        (LARGEST, (1, -1), (497, 3)),
        (LARGEST, (-7, 4), (494, 6)),
        (LARGEST, (0, 0), (496, 4)),
    ],
)
def test_scrolling_is_rounded_up_to_whole_pixels(scale, characters, origin):
    assert view_of(scale).scrolled(*characters).origin == origin


def test_without_a_gutter_there_is_just_a_line_of_glyphs_for_each_row():
    first, second = view_of(TILES, columns=4, rows=2, corner=(496, 5)).lines(Scene(0))
    assert first == Line(upper=bytes([0, 0, 2, 0]))
    assert second == Line(upper=bytes([2, 2, 2, 0]))


def test_a_line_of_half_blocks_has_two_rows_of_tiles():
    _, line = view_of(HALF, columns=4, rows=2, corner=(496, 3)).lines(Scene(0))
    assert as_glyphs(line.upper) == "..#."
    assert as_glyphs(line.lower) == "###."


def test_large_tiles_take_several_lines_and_may_be_cut_by_the_edge():
    lines = view_of(LARGEST, columns=13, rows=4, corner=(496, 5)).lines(Scene(0))
    assert [as_glyphs(line.upper) for line in lines] == ["..#", "..#", "..#", "###"]
    assert [line.band for line in lines] == [0, 1, 2, 0]


def test_the_lines_under_a_picture_have_the_rulers_and_its_text():
    view = view_of(TILES, columns=9, rows=2)
    assert view.lines_under_picture(lambda row, columns: f"{row} of {columns}", gutter=3) == [
        Line("       ╷500"),
        Line(" 4 ", text="0 of 9"),
        Line(" 5 ", text="1 of 9"),
    ]


@pytest.mark.parametrize(
    ("scale", "ruler"),
    [
        (LARGEST, "  ╷496  ╷497  ╷498  ╷499"),
        (LARGE, " ╷496    ╷498    ╷500"),
        (SQUARE, "        ╷500      ╷505"),
        (TILES, "    ╷500      ╷510"),
        (THIRD, " ╷500   ╷520  ╷540"),
        (Scale(1, 1, Fraction(7), Fraction(7)), " ╷500   ╷550   ╷600"),
    ],
)
def test_the_top_ruler_ticks_round_numbers_as_closely_as_their_labels_allow(scale, ruler):
    assert top_ruler(view_of(scale, columns=24)) == ruler


def test_a_label_that_would_be_cut_short_is_left_out():
    assert top_ruler(view_of(TILES, columns=8)) == "    ╷500"
    assert top_ruler(view_of(TILES, columns=7)) == ""


def test_the_last_tile_in_view_can_have_a_label():
    assert top_ruler(view_of(LARGEST, columns=12)) == "  ╷496  ╷497"


def test_short_labels_come_closer_together():
    assert top_ruler(view_of(TILES, columns=20, corner=(-7, 0))) == "  ╷-5  ╷0   ╷5   ╷10"


def test_the_longest_label_in_view_sets_the_step():
    assert top_ruler(view_of(TILES, columns=20, corner=(85, 0))) == "     ╷90       ╷100"


@pytest.mark.parametrize(
    ("scale", "labels"),
    [
        (LARGEST, ["   ", " 4 ", "   ", "   "]),
        (TILES, [" 4 ", " 5 ", " 6 ", " 7 "]),
        (HALF, [" 4 ", " 6 ", " 8 ", "10 "]),
        (THIRD, [" 3 ", " 9 ", "15 ", "21 "]),
    ],
)
def test_the_side_ruler_gives_the_first_y_of_each_line(scale, labels):
    assert side_ruler(view_of(scale, rows=4)) == labels


def test_the_air_above_the_cave_has_no_labels():
    assert side_ruler(view_of(TILES, rows=2, corner=(496, -1))) == ["   ", " 0 "]


def test_the_app_shows_the_lost_grains_way_down_to_where_the_floor_will_be():
    assert shown_box(timeline_of(EXAMPLE)) == Box(493, 0, 503, 11)


def test_the_app_shows_a_way_that_is_lost_to_the_right():
    timeline = timeline_of("499,2 -> 500,2")
    assert shown_box(timeline) == Box(499, 0, 501, 4)


def test_with_a_floor_the_app_shows_just_the_cave():
    assert shown_box(timeline_of(EXAMPLE, part=2)) == Box(490, 0, 510, 11)


def test_an_empty_cave_is_shown_with_room_to_draw_in():
    box = shown_box(Timeline(Puzzle.of(Cave({}))))
    assert box.top == 0
    assert box.centre.x == 500
    assert min(box.width, box.height) > 10
