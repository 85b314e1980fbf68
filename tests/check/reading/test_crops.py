"""Pictures that show too little of the example's rock to be placed by that alone."""

from tests.check.redrawing import with_tile

TOO_LITTLE_ROCK = "too little of this scan's rock"


def test_a_crop_is_placed_where_its_sand_is_right(compare):
    status, text = compare(["..ooo", ".ooo#", "ooooo", "#####"])
    assert status == 0
    assert text.startswith("Part 2: the picture matches, as far as it goes.")


def test_a_crop_that_is_right_in_several_places_is_a_doubt(compare):
    assert "fits in several places" in compare(["oooo", "####"]).text


def test_a_crop_without_sand_is_not_placed_by_it(compare):
    assert TOO_LITTLE_ROCK in compare(["######", "......", "######"]).text


def test_the_sources_mark_places_a_crop_without_rock(compare, picture):
    assert compare(picture[:4]).status == 0


def test_the_sources_mark_places_a_wrong_crop(compare, picture):
    rows = with_tile(picture, 499, 3, ".")[:4]
    assert "Missing sand: only grain 20, at 499,3." in compare(rows).text


def test_a_wrong_crop_with_little_rock_and_no_mark_is_a_doubt(compare, picture):
    rows = with_tile(picture, 499, 3, ".")[1:5]
    assert TOO_LITTLE_ROCK in compare(rows).text


def test_a_wrong_crop_with_just_over_half_of_the_rock_is_placed(compare, picture):
    rows = [row[:6] for row in with_tile(picture, 499, 7, ".")[4:]]
    assert "Missing sand: only grain 6, at 499,7." in compare(rows).text


def test_a_crop_that_draws_no_rock_at_all_is_not_blamed_for_that(compare):
    assert TOO_LITTLE_ROCK in compare(["..+.", "....", "..o.", ".ooo", ".ooo"]).text


def test_a_picture_is_read_even_if_part_two_is_too_large_to_draw(compare, picture):
    assert compare(picture, "--floor", 4000).status == 0
