"""From a view to escape sequences, and back to the tiles."""

import re
from functools import cache
from random import Random

import pytest
from PIL import Image, ImageChops, ImageColor

from sandtui import Point
from sandtui.draw.encoders import KITTY, KONSOLE, SIXEL, Frame
from sandtui.draw.palette import DARK
from sandtui.draw.picture import Picture, picture
from sandtui.draw.scale import Size, ladder
from sandtui.draw.scene import Scene, still
from sandtui.draw.stream import TimeLapse
from sandtui.draw.view import View
from tests.caves import CASCADE, timeline_of
from tests.draw.decoders import from_kitty, paint_sixel

CELL = Point(9, 17)
SIZE = Size(50, 13)
SCREEN = SIZE.columns * CELL.x, SIZE.rows * CELL.y


@pytest.fixture(scope="module")
def view():
    timeline = timeline_of(CASCADE, part=2)
    return View.of(timeline, ladder(timeline.box, SIZE)[-1], SIZE)


def frame(view, scene, before=None, **options):
    shown = picture(view, scene, DARK, CELL)
    return Frame(214, Point(0, 0), shown, before and before.picture, **options)


def frame_of_pixels(width, shades, colours, cell, **options):
    """A frame at character 4,2 of the screen, with a shade for each pixel, row after row."""
    image = Image.frombytes("L", (width, len(shades) // width), bytes(shades))
    size = Size(image.width // cell.x, image.height // cell.y)
    return Frame(1, Point(4, 2), Picture(image, [], colours, size, cell), **options)


@cache
def is_like(colour, name):
    """Whether a colour is the named one, as nearly as sixel's percentages allow."""
    return all(abs(a - b) <= 2 for a, b in zip(colour, ImageColor.getrgb(name), strict=True))


def pixel_of(x, y, tiles):
    """The screen's pixel in the middle of a tile, given the box of those in view."""
    across = (x - tiles.left + 0.5) / tiles.width
    down = (y - tiles.top + 0.5) / tiles.height
    return int(across * SCREEN[0]), int(down * SCREEN[1])


def by_kitty(frame):
    image, _ = from_kitty(KITTY.draw(frame))
    return image


def by_sixel(frame):
    screen = Image.new("RGB", SCREEN)
    paint_sixel(screen, CELL, SIXEL.draw(frame))
    return screen


@pytest.mark.parametrize("decoded", [by_kitty, by_sixel])
def test_every_tile_arrives_in_the_colour_that_it_has_in_an_export(view, decoded):
    screen = decoded(frame(view, Scene(20_000)))
    box = view.timeline.box
    in_view = view.tiles
    wrong = []
    for y, row in zip(box.rows, still(view.timeline, 20_000, box), strict=True):
        if y <= 3:  # The source's dot covers some of these.
            continue
        for x, ink in zip(box.columns, row, strict=True):
            if not is_like(screen.getpixel(pixel_of(x, y, in_view)), DARK.of_block(ink)):
                wrong.append((x, y))
    assert wrong == []


def test_the_source_the_cursor_and_falling_grains_are_larger_than_a_tile(view):
    stream = TimeLapse([view.timeline.fall(1001)], 0)
    screen = by_kitty(frame(view, Scene(1000, stream, cursor=Point(600, 50))))
    areas = {colour: area for area, colour in screen.getcolors()}
    assert areas[ImageColor.getrgb(DARK.cursor)] >= 25
    assert areas[ImageColor.getrgb(DARK.source)] >= 12
    assert areas[ImageColor.getrgb(DARK.falling)] >= 5 * 9


def test_kitty_is_told_the_number_and_the_size(view):
    _, keys = from_kitty(KITTY.draw(frame(view, Scene(5))))
    assert keys.items() >= {"U": "1", "i": "214", "c": "50", "r": "13", "q": "2"}.items()


def test_kitty_is_sent_nothing_twice(view):
    first = frame(view, Scene(5))
    assert KITTY.draw(frame(view, Scene(5), first)) == ""


def test_a_picture_too_large_for_one_chunk_reaches_kitty_whole():
    noise = Random(0).randbytes(120 * 120)
    greys = tuple((shade, shade, shade) for shade in range(256))
    image = by_kitty(frame_of_pixels(120, noise, greys, Point(6, 12)))
    assert image.size == (120, 120)
    assert image.getchannel("R").tobytes() == noise


def test_kitty_is_told_to_free_an_erased_picture():
    assert KITTY.erase(7) == "\x1b_Ga=d,d=I,q=2,i=7\x1b\\"


def test_each_placeholder_names_its_row_and_its_column():
    assert KITTY.text(1, 2) == "\U0010eeee\u030d\u0305\U0010eeee\u030d\u030d"
    assert KITTY.text(30, 283).endswith("\u0483\ufe26")


def test_placeholders_go_on_after_the_numerals_run_out():
    assert KITTY.text(0, 400).count("\U0010eeee") == 400
    assert KITTY.text(400, 1) == "\U0010eeee\ufe26\u0305"


def test_sixel_lies_on_spaces():
    assert SIXEL.text(0, 3) == "   "


def test_a_sixel_patch_has_its_place_its_colours_and_bands_with_long_runs_counted():
    six_rows = [0, 0, 0, 0, 1] * 6
    seventh_row = [1, 1, 1, 1, 1]
    colours = ((255, 0, 51), (0, 255, 0), (9, 9, 9))
    text = SIXEL.draw(frame_of_pixels(5, six_rows + seventh_row, colours, Point(5, 7)))
    assert text.startswith(
        '\x1b[3;5H\x1bP0;1q"1;1;5;7#0;2;100;0;20#1;2;0;100;0#0!4~$#1!4?~-#1!5@\x1b\\'
    )


def test_a_wide_row_of_sixel_is_cut_into_patches_that_xterm_can_take():
    wide_character = Point(24, 1)
    row = 81 * wide_character.x
    text = SIXEL.draw(frame_of_pixels(row, [0] * row, ((0, 0, 0),), wide_character))
    widths = [int(width) for width in re.findall(r'"1;1;(\d+)', text)]
    assert sum(widths) == row
    assert max(widths) <= 1000


@pytest.mark.parametrize("row_height", range(12, 25))
def test_in_konsole_a_patch_is_exactly_as_tall_as_its_row(row_height):
    shown = frame_of_pixels(1, [0] * row_height, ((0, 0, 0),), Point(1, row_height))
    patch = re.search(r'"(\d+);(\d+);1;\d+#0;2;0;0;0([^\x1b]*)', KONSOLE.draw(shown))
    tall, wide, body = patch.groups()
    bands = body.split("-")
    assert set(bands) == {"#0~"}  # Konsole would paint any pixel that is left out in colour 0.
    assert 6 * len(bands) * int(tall) // int(wide) == row_height


def test_sixel_writes_the_character_past_its_right_edge_again():
    shown = frame_of_pixels(
        3, [0] * 3, ((0, 0, 0),), Point(1, 1), text_at=lambda x, y: f"<{x},{y}>"
    )
    assert SIXEL.draw(shown).endswith("\x1b[3;8H<3,0>")


def test_sixel_sends_only_what_changed_and_ends_with_the_same_screen(view):
    before = frame(view, Scene(9000))
    screen = by_sixel(before)
    for phase, moment in enumerate([9001, 9200, 9100]):
        scene = Scene(moment, TimeLapse([view.timeline.fall(moment + 1)], phase))
        before = frame(view, scene, before)
        assert 0 < len(paint_sixel(screen, CELL, SIXEL.draw(before))) < 100
    assert ImageChops.difference(screen, by_sixel(before._replace(before=None))).getbbox() is None


def test_sixel_mends_what_text_wiped_and_leaves_panels_alone(view):
    first = frame(view, Scene(5))
    options = {"wiped": {(3, 4), (4, 4), (9, 9)}, "hidden": {(4, 4)}, "text_at": lambda x, y: "|"}
    text = SIXEL.draw(frame(view, Scene(5), first, **options))
    assert paint_sixel(Image.new("RGB", SCREEN), CELL, text) == {(3, 4), (9, 9)}
    assert "\x1b[5;5H|" in text
    assert text.count("H|") == 1


def test_a_cave_too_large_for_a_pixel_a_tile_is_sampled_with_all_its_rock():
    timeline = timeline_of("499,900 -> 501,900", part=2)
    view = View.of(timeline, ladder(timeline.box, SIZE)[-1], SIZE)
    shown = frame(view, Scene(0))
    assert shown.picture.tiles.width <= 2 * SIZE.columns + 2
    assert ImageColor.getrgb(DARK.rock) in {colour for _, colour in by_kitty(shown).getcolors()}
