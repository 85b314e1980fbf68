import pytest
from PIL import ImageColor

from sandtui.draw.ink import CURSOR, LAYERS, Ink, Mark
from sandtui.draw.palette import DARK, DARK_16, DARK_256, LIGHT, LIGHT_16, LIGHT_256


@pytest.mark.parametrize("palette", [DARK, DARK_256, DARK_16, LIGHT, LIGHT_256, LIGHT_16])
def test_every_palette_has_a_colour_for_each_layer(palette):
    assert len(palette.sand) == LAYERS


def test_sand_grows_paler_in_stripes():
    layers = [DARK.of_ink(Ink.SAND + layer) for layer in range(LAYERS)]
    brightness = [sum(ImageColor.getrgb(colour)) for colour in layers]
    dark_stripes = brightness[0::2]
    pale_stripes = brightness[1::2]
    assert dark_stripes == sorted(set(dark_stripes))
    assert pale_stripes == sorted(set(pale_stripes))
    for pale, next_dark in zip(pale_stripes, dark_stripes[1:], strict=False):
        assert next_dark < pale


@pytest.mark.parametrize(
    ("pixel", "colour"),
    [
        (Ink.ROCK, DARK.rock),
        (Ink.ROCK | Mark.BLOCKED, DARK.blocked),
        (Ink.ROCK | Mark.BLOCKED | CURSOR, DARK.cursor),
    ],
)
def test_the_cursor_covers_a_mark_and_a_mark_covers_the_ink(pixel, colour):
    assert DARK.of_pixel(pixel) == colour


@pytest.mark.parametrize("is_square", [False, True])
@pytest.mark.parametrize(
    ("ink", "colours"),
    [
        (Ink.AIR, (DARK.air, None)),
        (Ink.PATH, (DARK.path, None)),
        (Ink.SOURCE, (DARK.source, None)),
        (Ink.ROCK, (DARK.on_rock, DARK.rock_ground)),
        (Ink.THIN_ROCK, (DARK.on_rock, DARK.rock_ground)),
        (Ink.SAND, (DARK.on_sand, DARK.sand[0])),
    ],
)
def test_rock_and_resting_sand_have_a_ground(ink, is_square, colours):
    assert DARK.of_glyph(ink, is_square) == colours


def test_a_grain_in_the_air_fills_only_a_square_tile():
    assert DARK.of_glyph(Ink.FALLING, is_square=True) == (DARK.paper, DARK.falling)
    assert DARK.of_glyph(Ink.FALLING, is_square=False) == (DARK.falling, None)


def test_a_block_of_air_is_clear():
    assert DARK.of_block(Ink.AIR) == DARK.paper
