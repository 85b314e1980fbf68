"""From a view to escape sequences, and back to the tiles."""

import pytest
from PIL import Image, ImageChops, ImageColor

from sandtui import Point
from sandtui.draw.encoders import KITTY, SIXEL, Frame
from sandtui.draw.palette import DARK
from sandtui.draw.picture import picture
from sandtui.draw.scale import Size, ladder
from sandtui.draw.scene import Scene, still
from sandtui.draw.stream import TimeLapse
from sandtui.draw.view import View
from tests.caves import CASCADE, timeline_of
from tests.draw.decoders import from_kitty, paint_sixel

CELL, SIZE = Point(9, 17), Size(50, 13)
SCREEN = SIZE.columns * CELL.x, SIZE.rows * CELL.y


@pytest.fixture(scope="module")
def view():
    timeline = timeline_of(CASCADE, part=2)
    return View.of(timeline, ladder(timeline.box, SIZE)[-1], SIZE)


def frame(view, scene, before=None, **options):
    shown = picture(view, scene, DARK, CELL)
    return Frame(214, Point(0, 0), shown, before and before.picture, **options)


def is_like(colour, name):
    """Sixel gives colours in percent."""
    return all(abs(a - b) <= 2 for a, b in zip(colour, ImageColor.getrgb(name), strict=True))


def pixel_of(view, x, y):
    tiles = view.tiles
    across, down = (x - tiles.left + 0.5) / tiles.width, (y - tiles.top + 0.5) / tiles.height
    return int(across * SCREEN[0]), int(down * SCREEN[1])


def by_kitty(frame):
    return from_kitty(KITTY.draw(frame))[0]


def by_sixel(frame):
    paint_sixel(screen := Image.new("RGB", SCREEN), CELL, SIXEL.draw(frame))
    return screen


@pytest.mark.parametrize("decoded", [by_kitty, by_sixel])
def test_every_tile_arrives_in_the_colour_that_it_has_in_an_export(view, decoded):
    screen, box = decoded(frame(view, Scene(20_000))), view.timeline.box
    wrong = [
        (x, y)
        for y, row in zip(box.rows, still(view.timeline, 20_000), strict=True)
        for x, ink in zip(box.columns, row, strict=True)
        if y > 3 and not is_like(screen.getpixel(pixel_of(view, x, y)), DARK.of_block(ink))
    ]
    assert wrong == []


def test_the_source_the_cursor_and_falling_grains_are_larger_than_a_tile(view):
    stream = TimeLapse([view.timeline.fall(1001)], 0)
    screen = by_kitty(frame(view, Scene(1000, stream, cursor=Point(600, 50))))
    areas = {colour: area for area, colour in screen.getcolors()}
    assert areas[ImageColor.getrgb(DARK.cursor)] == 36
    assert areas[ImageColor.getrgb(DARK.source)] >= 18
    assert areas[ImageColor.getrgb(DARK.falling)] >= 5 * 9


def test_kitty_is_told_the_size_and_is_sent_nothing_twice(view):
    first = frame(view, Scene(5))
    _, keys = from_kitty(KITTY.draw(first))
    assert keys.items() >= {"U": "1", "i": "214", "c": "50", "r": "13", "q": "2"}.items()
    assert KITTY.draw(frame(view, Scene(5), first)) == ""


def test_each_placeholder_names_its_row_and_its_column():
    assert KITTY.text(1, 2) == "\U0010eeee\u030d\u0305\U0010eeee\u030d\u030d"
    assert KITTY.text(0, 400).count("\U0010eeee") == 400
    assert KITTY.text(30, 283)[-2:] == "\u0483\ufe26"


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


def test_a_cave_too_large_for_a_pixel_a_tile_is_sampled_with_all_its_rock():
    timeline = timeline_of("499,900 -> 501,900", part=2)
    view = View.of(timeline, ladder(timeline.box, SIZE)[-1], SIZE)
    shown = frame(view, Scene(0))
    assert shown.picture.tiles.width <= 2 * SIZE.columns + 2
    assert ImageColor.getrgb(DARK.rock) in {colour for _, colour in by_kitty(shown).getcolors()}
