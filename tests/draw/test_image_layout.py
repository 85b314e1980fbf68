import pytest

from sandtui.core.geometry import Box
from sandtui.draw.image_layout import Layout, caption_of, usual_scale
from sandtui.draw.ink import Ink
from tests.caves import EXAMPLE, timeline_of


def box_of(width, height):
    return Box(1, 1, width, height)


def area_of(ink, image):
    """The left, top, right and bottom edges around all the pixels of an ink."""
    return image.point(lambda shade: shade == ink).getbbox()


SMALL = Layout(box_of(10, 5), scale=2, has_caption=True)
ALL_ROCK = bytes([Ink.ROCK]) * 50


@pytest.fixture
def captioned_rock():
    return SMALL.image(ALL_ROCK, "Part")


@pytest.mark.parametrize(
    ("width", "height", "scale"), [(10, 10, 32), (100, 10, 11), (10, 101, 10), (2000, 10, 1)]
)
def test_the_usual_scale_keeps_the_longer_side_to_1100_pixels_if_it_can(width, height, scale):
    assert usual_scale(box_of(width, height)) == scale


def test_without_a_caption_an_image_is_just_the_cave():
    assert Layout(box_of(10, 5), 3, has_caption=False).size == (30, 15)


def test_the_margin_grows_with_a_wide_cave():
    wide = Layout(box_of(1000, 5), 2, has_caption=True)
    assert 0 < SMALL.margin < wide.margin
    assert wide.size == (2000 + 2 * wide.margin, 10 + 4 * wide.margin)


def test_a_narrow_cave_is_centred_in_an_image_wide_enough_for_the_caption():
    image = SMALL.image(ALL_ROCK, "Part 2: 28893 grains")
    left, top, right, bottom = area_of(Ink.ROCK, image)
    assert (right - left, bottom - top) == (20, 10)
    assert left == image.width - right
    assert top == SMALL.margin
    _, _, end_of_caption, _ = area_of(Ink.GRAIN, image)
    assert end_of_caption <= image.width - SMALL.margin


def test_the_caption_starts_at_the_left_margin_and_a_margin_below_the_cave(captioned_rock):
    margin = SMALL.margin
    *_, bottom_of_cave = area_of(Ink.ROCK, captioned_rock)
    left, top, _, bottom = area_of(Ink.GRAIN, captioned_rock)
    assert left == pytest.approx(margin, abs=3)
    assert bottom_of_cave + margin <= top < bottom <= captioned_rock.height - margin


def test_the_letters_add_no_ink_but_their_own(captioned_rock):
    assert set(captioned_rock.tobytes()) == {Ink.AIR, Ink.ROCK, Ink.GRAIN}


def test_the_caption_gives_the_part_and_the_count():
    assert caption_of(timeline_of(EXAMPLE, part=2), 1) == "Part 2: 1 grain"
