import pytest

from sandtui.core.rules import Move
from sandtui.draw.ink import ARROWS, CURSOR, LAYERS, Ink, Mark, glyph, inks_by_number, sign


def layers(total):
    """The layer of each grain, from 0."""
    return [ink - Ink.SAND for ink in inks_by_number(total)[1:]]


def test_each_ink_has_a_glyph():
    assert "".join(glyph(ink) for ink in Ink) == ".##~+o@o"


def test_the_youngest_sand_has_the_glyph_of_the_oldest():
    assert glyph(Ink.SAND + LAYERS - 1) == "o"


@pytest.mark.parametrize(
    ("pixel", "expected"),
    [
        (Ink.AIR | Mark.BREAKPOINT, "!"),
        (Ink.PATH | Mark.BREAKPOINT, "!"),
        (Ink.ROCK | Mark.BREAKPOINT, "#"),
        (Ink.SAND | Mark.EXTRA, "o"),
        (Ink.AIR | Mark.UNTRIED, "."),
        (Ink.AIR | CURSOR, "."),
    ],
)
def test_a_sign_takes_the_place_of_a_glyph_only_where_it_hides_nothing(pixel, expected):
    assert glyph(pixel) == expected


def test_only_some_marks_have_a_sign():
    assert "".join(sign(Ink.ROCK | mark) for mark in Mark) == " * !X?#x "


def test_an_arrow_comes_before_the_sign_of_a_mark():
    assert "".join(sign(Mark.TAKEN | ARROWS[move]) for move in Move) == "↓↙↘"


def test_number_0_is_rock():
    assert inks_by_number(5)[0] == Ink.ROCK


def test_each_layer_is_an_equal_share_of_the_pour():
    assert layers(total=40) == sorted(2 * list(range(20)))


def test_a_short_pour_starts_with_the_oldest_layer_and_skips_some():
    assert layers(total=4) == [0, 5, 10, 15]
