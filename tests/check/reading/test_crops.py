"""Pictures that show only some of the example's rock."""

from tests.check.redrawing import with_tile

NOT_PLACED = "found no sand of this scan"


def test_a_crop_with_little_rock_is_not_placed(compare):
    assert NOT_PLACED in compare(["..ooo", ".ooo#", "ooooo", "#####"]).text


def test_the_sources_mark_places_a_crop_with_little_rock(compare, picture):
    rows = with_tile(picture, 499, 3, ".")[:5]
    assert "Missing sand: only grain 20, at 499,3." in compare(rows).text
    assert NOT_PLACED in compare(rows[1:]).text


def test_a_wrong_crop_with_just_over_half_of_the_rock_is_placed(compare, picture):
    rows = [row[:6] for row in with_tile(picture, 499, 7, ".")[4:]]
    assert "Missing sand: only grain 6, at 499,7." in compare(rows).text


def test_a_crop_that_fits_in_several_places_is_not_placed(compare, saved):
    scan = saved("490,9 -> 510,9", "scan.txt")
    assert NOT_PLACED in compare([".ooooooooooooo.", "###############"], scan=scan).text


def test_a_picture_is_read_even_if_part_two_is_too_large_to_draw(compare, picture):
    assert compare(picture, "--floor", 4000).status == 0


def test_a_little_rock_under_a_tip_of_sand_places_nothing(compare):
    assert NOT_PLACED in compare(["..o..", ".....", ".....", ".....", "#...#"]).text
