"""How a line of pixels becomes styled text."""

from types import SimpleNamespace

import pytest

from sandtui.draw.ink import CURSOR, Ink, Mark
from sandtui.draw.palette import DARK
from sandtui.draw.scale import HALF, SQUARE, TILES
from sandtui.draw.view import Line
from sandtui.ui.cave.painter import Painter


def painter(scale, has_colour=True):
    app = SimpleNamespace(theme="full-dark", no_color=not has_colour)
    return Painter(SimpleNamespace(app=app), scale, picture=None)


def cell(scale, *pixels, has_colour=True):
    """The segment for one tile, or for the two pixels of a half block."""
    line = Line(upper=pixels[:1], lower=pixels[1:])
    *_, segment = painter(scale, has_colour).strip(line, scale.width)
    return segment


@pytest.mark.parametrize(
    ("width", "text"), [(10, "7 # o o   "), (8, "7 # o o "), (7, "7 # o o"), (3, "7 #"), (1, "7")]
)
def test_a_line_is_padded_or_cut_to_the_width(width, text):
    strip = painter(SQUARE).strip(Line("7 ", (Ink.ROCK, Ink.SAND, Ink.SAND)), width)
    assert strip.text == text
    assert strip.cell_length == width


@pytest.mark.parametrize(
    ("has_colour", "inks"),
    [
        (True, {Ink.PATH, Ink.SOURCE, Ink.FALLING, Ink.GRAIN}),
        (False, set(Ink) - {Ink.AIR, Ink.SAND}),
    ],
)
def test_what_is_rare_is_bold(has_colour, inks):
    assert {ink for ink in Ink if cell(TILES, ink, has_colour=has_colour).style.bold} == inks


def test_without_colour_only_air_is_dim():
    assert [ink for ink in Ink if cell(TILES, ink, has_colour=False).style.dim] == [Ink.AIR]


@pytest.mark.parametrize(
    ("scale", "ground"), [(TILES, DARK.paper), (SQUARE, DARK.of_ink(Ink.FALLING))]
)
def test_a_falling_grain_fills_its_tile_only_if_that_is_square(scale, ground):
    assert cell(scale, Ink.FALLING).style.bgcolor.name == ground


@pytest.mark.parametrize(
    ("mark", "is_reversed"),
    [(Mark.TAKEN, True), (Mark.BLOCKED, False), (Mark.UNTRIED, False), (CURSOR, True)],
)
def test_without_colour_a_mark_is_underlined_and_reversed_unless_passed_over(mark, is_reversed):
    style = cell(TILES, Ink.AIR | mark, has_colour=False).style
    assert style.underline
    assert style.reverse == is_reversed


@pytest.mark.parametrize(
    ("one", "other", "glyph"),
    [
        (Ink.AIR, Ink.AIR, " "),
        (Ink.AIR, Ink.SAND, "o"),
        (Ink.SAND, Ink.ROCK, "#"),
        (Ink.ROCK, Ink.GRAIN, "@"),
        (Ink.GRAIN, Ink.AIR | Mark.BREAKPOINT, "!"),
    ],
)
def test_without_colour_the_rarer_half_of_a_block_shows(one, other, glyph):
    assert cell(HALF, one, other, has_colour=False).text == glyph
    assert cell(HALF, other, one, has_colour=False).text == glyph
