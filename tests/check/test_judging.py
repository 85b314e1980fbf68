"""Where a verdict of `--compare` turns into a doubt, and where it does not."""

import pytest

from tests.check.redrawing import drawn_with, with_tile


@pytest.mark.parametrize(
    ("grain", "above", "below"),
    [(1, ["NaN,8", "text"], []), (24, [], ["text", "the last is at 495"])],
)
def test_an_odd_line_must_adjoin_the_trace_to_be_its_missing_end(
    compare, trace, grain, above, below
):
    del trace[grain - 1]
    assert compare(above + trace + below).status == 1


def test_an_odd_line_elsewhere_in_the_trace_is_not_the_missing_grain(compare, trace):
    del trace[10]
    trace.insert(9, "NaN,6")
    assert compare(trace).status == 1


def test_a_line_without_either_coordinate_is_not_the_missing_grain(compare, trace):
    trace[1] = "step 77"
    assert compare(trace).status == 1


def test_the_last_line_is_not_taken_to_stand_before_the_first(compare, trace):
    assert compare([*trace[1:], "NaN,8"]).status == 1


def test_a_wrong_answer_is_not_reported_again_beside_the_wrong_sand(compare, show):
    text = compare([*show("--at", 20), "Part 1: 20"]).text
    assert "the picture differs" in text
    assert "the answer on line" not in text


@pytest.mark.parametrize(
    ("columns", "status"), [(slice(1, None), 2), (slice(1, -1), 2), (slice(2, None), 0)]
)
def test_with_spaces_for_air_only_two_grains_may_have_been_trimmed(compare, show, columns, status):
    rows = drawn_with(show("--part", 2), "#", "o", " ")
    assert compare([row[columns] for row in rows]).status == status


def test_a_count_of_just_the_sand_drawn_makes_a_crop_whole(compare, picture):
    crop = [row[3:] for row in picture]
    assert "Missing sand: only grain 24, at 495,8." in compare([*crop, "23"]).text


def test_a_count_of_zero_leaves_bare_rock_unjudged(compare, show):
    assert compare([*show("--at", 0), "0"]).status == 2


def test_a_right_count_does_not_excuse_a_hole_in_a_picture(compare, picture):
    holed = with_tile(picture, 500, 8, ".")
    assert compare([*holed, "Part 1: 24"]).status == 1


def test_a_right_count_does_not_excuse_a_last_grain_in_the_wrong_place(compare, trace):
    trace[-1] = "494,8"
    assert compare([*trace, "Part 1: 24"]).status == 1


def test_a_grain_high_on_the_lost_grains_way_is_not_the_lost_grain(compare, picture):
    assert compare(with_tile(picture, 494, 8, "o")).status == 1
