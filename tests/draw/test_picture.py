"""A view in true pixels."""

from fractions import Fraction

import pytest
from PIL import Image, ImageColor

from sandtui.core.geometry import Box, Point
from sandtui.draw.dots import Dot
from sandtui.draw.ink import Mark
from sandtui.draw.palette import DARK, LIGHT
from sandtui.draw.picture import Picture, picture
from sandtui.draw.scale import Scale, Size
from sandtui.draw.scene import Scene
from sandtui.draw.stream import TimeLapse
from sandtui.draw.view import View
from tests.caves import EXAMPLE, lines, timeline_of
from tests.draw.pictures import as_glyphs, marked

CELL = Point(12, 24)
SIZE = Size(4, 1)
EVERY_CHARACTER = {(x, y) for x in range(3) for y in range(2)}


def shrunk_view(tiles, size=SIZE):
    """The example's part 2 from its top left, 490,0, at so many tiles to a half block."""
    scale = Scale(1, 1, Fraction(tiles), Fraction(tiles))
    return View.of(timeline_of(EXAMPLE, part=2), scale, size)


def dots_of(scene, colour, tiles=6, cell=CELL):
    """Where the dots of a colour lie. By default a tile is two pixels square."""
    shown = picture(shrunk_view(tiles), scene, DARK, cell)
    rgb = ImageColor.getrgb(colour)
    return [dot.pixels for dot in shown.dots if shown.colours[dot.shade] == rgb]


def made_of(digits, dots=()):
    """A picture of three characters by two, each four pixels square, with a digit for each tile."""
    rows = digits.split()
    shades = bytes(int(digit) for digit in "".join(rows))
    tiles = Image.frombytes("L", (len(rows[0]), len(rows)), shades)
    return Picture(tiles, dots, colours=(), size=Size(3, 2), cell=Point(4, 4))


def rows_of(image):
    data = image.tobytes()
    return [data[start : start + image.width] for start in range(0, len(data), image.width)]


def as_digits(image):
    return ["".join(map(str, row)) for row in rows_of(image)]


def test_a_picture_has_every_tile_that_half_blocks_would_merge():
    view = shrunk_view(2)._replace(origin=Point(3, 3))
    tiles = picture(view, Scene(5), DARK, CELL).tiles
    assert [as_glyphs(row) for row in rows_of(tiles)] == lines("""
        ###...#.
        ....o.#.
        ..oooo#.
        #######.
    """)


@pytest.mark.parametrize(("tiles", "width"), [(12, 48), (13, 8)])
def test_tiles_are_sampled_once_the_screen_lacks_a_pixel_for_each(tiles, width):
    assert picture(shrunk_view(tiles), Scene(0), DARK, CELL).tiles.width == width


@pytest.mark.parametrize(("rows", "width"), [(15, 1000), (16, 200)])
def test_tiles_are_sampled_once_too_many_are_in_view(rows, width):
    view = shrunk_view(10, Size(100, rows))
    assert picture(view, Scene(0), DARK, CELL).tiles.width == width


def test_sampling_is_never_finer_than_the_tiles():
    view = shrunk_view(Fraction(3, 2))
    assert picture(view, Scene(0), DARK, Point(1, 2)).tiles.width == 6


def test_the_source_is_a_square_dot_that_is_much_larger_than_its_tile():
    (dot,) = dots_of(Scene(0), DARK.source)
    assert dot.width == dot.height >= 6
    assert dot.holds(Point(20, 0))
    assert dot.holds(Point(21, 1))


@pytest.mark.parametrize("field", ["grain", "cursor"])
def test_the_grain_and_the_cursor_are_as_large_as_the_source(field):
    (source,) = dots_of(Scene(0), DARK.source)
    (dot,) = dots_of(Scene(0, **{field: Point(495, 3)}), getattr(DARK, field))
    # Five tiles to the left and three down, at two pixels a tile.
    assert dot == Box(source.left - 10, source.top + 6, source.right - 10, source.bottom + 6)


def test_a_mark_is_a_third_of_a_character_wide():
    scene = Scene(0, marks=[(Mark.EXTRA, marked(495, 3, 495, 3))])
    assert dots_of(scene, DARK.extra) == [Box(9, 5, 12, 8)]


def test_a_dot_is_never_smaller_than_its_tile():
    scene = Scene(0, marks=[(Mark.EXTRA, marked(495, 3, 495, 3))])
    assert dots_of(scene, DARK.extra, tiles=2) == [Box(30, 18, 35, 23)]


def test_falling_grains_are_as_far_apart_as_they_would_be_in_half_blocks():
    fall = timeline_of(EXAMPLE).fall(1)
    scene = Scene(0, TimeLapse([fall], phase=1))
    assert dots_of(scene, DARK.falling) == [Box(19, 11, 22, 14)]


def test_the_outline_is_one_hollow_frame_that_stays_within_the_picture():
    shown = picture(shrunk_view(6), Scene(0, outline=Box(492, 3, 600, 8)), DARK, CELL)
    _source, frame = shown.dots
    assert frame.pixels == Box(4, 6, 46, 16)
    assert not frame.is_filled


def test_the_outline_is_placed_from_the_top_of_the_view():
    view = shrunk_view(6)._replace(origin=Point(0, 1))
    (frame,) = picture(view, Scene(0, outline=Box(492, 0, 495, 8)), DARK, CELL).dots
    assert frame.pixels == Box(4, 0, 10, 4)


def test_a_picture_in_another_palette_has_changed_everywhere():
    dark = picture(shrunk_view(6), Scene(0), DARK, CELL)
    light = picture(shrunk_view(6), Scene(0), LIGHT, CELL)
    assert light.changes_since(dark) == {(0, 0), (1, 0), (2, 0), (3, 0)}


def test_enlarging_stretches_the_tiles_under_some_characters():
    shown = made_of("000000 000000 001234 005678")
    assert as_digits(shown.enlarged(Box(1, 1, 2, 1))) == lines("""
        11223344
        11223344
        55667788
        55667788
    """)


def test_dots_are_drawn_over_the_tiles_and_cut_at_the_edges():
    dots = [
        Dot(Box(3, 3, 5, 4), 7),
        Dot(Box(4, 7, 4, 9), 8),
        Dot(Box(8, 5, 10, 7), 9, is_filled=False),
    ]
    assert as_digits(made_of("0", dots).enlarged(Box(1, 1, 2, 1))) == lines("""
        77000000
        00009990
        00009090
        80009990
    """)


def test_nothing_has_changed_in_an_equal_picture():
    dots = [Dot(Box(1, 1, 2, 2), 7)]
    assert made_of("12 34", dots).changes_since(made_of("12 34", dots)) == set()


@pytest.mark.parametrize(
    "before",
    [
        None,
        made_of("00 00"),
        made_of("0")._replace(size=Size(3, 3)),
        made_of("0")._replace(cell=Point(4, 5)),
    ],
)
def test_everything_has_changed_if_there_is_no_picture_like_it_to_compare_with(before):
    assert made_of("0").changes_since(before) == EVERY_CHARACTER


def test_a_dot_that_moves_changes_the_characters_that_it_leaves_and_enters():
    before = made_of("0", [Dot(Box(-2, -2, 3, 3), 7)])
    after = made_of("0", [Dot(Box(7, 4, 20, 20), 7)])
    assert after.changes_since(before) == {(0, 0), (1, 1), (2, 1)}


@pytest.mark.parametrize(
    ("after", "characters"),
    [
        ("100000 000000 000000 000000", {(0, 0)}),
        ("000000 000000 001000 000000", {(1, 1)}),
        ("000000 000000 000000 001110", {(1, 1), (2, 1)}),
    ],
)
def test_a_tile_that_changes_changes_its_character(after, characters):
    before = made_of("000000 000000 000000 000000")
    assert made_of(after).changes_since(before) == characters


def test_a_tile_that_lies_across_characters_changes_them_all():
    before = made_of("0000 0000 0000")
    after = made_of("0000 0100 0000")
    assert after.changes_since(before) == {(0, 0), (1, 0), (0, 1), (1, 1)}
