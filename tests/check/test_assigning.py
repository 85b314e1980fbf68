"""Which pictures and traces end a pour, and which part each is held against."""

import pytest

from tests.caves import CASCADE, SCANS
from tests.check.redrawing import drawn_with, with_tile, without_sand


def widened(rows):
    return [f"....{row}......." for row in rows]


@pytest.fixture
def floorless(show):
    """Give a moment of part 2 without its floor. Its rows run from x=490 to 510."""
    return lambda moment: show("--part", 2, "--at", moment)[:-1]


def test_a_grid_may_grow_with_the_sand(compare, show, picture):
    assert compare([*show("--at", 5), "", *widened(picture)]).status == 0


def test_the_last_picture_may_be_printed_twice(compare, picture):
    assert compare([*picture, "", *picture]).status == 0


def test_a_later_pour_of_the_same_part_replaces_an_earlier_one(compare, picture):
    assert compare([*with_tile(picture, 494, 0, "o"), "", *picture]).status == 0
    assert compare([*picture, "", *with_tile(picture, 500, 8, ".")]).status == 1


def test_bare_rock_after_the_pour_is_passed_over(compare, picture):
    assert compare([*picture, "", *without_sand(picture)]).status == 0


def test_of_several_bare_pictures_the_last_is_judged(compare, show):
    bare = show("--at", 0)
    assert compare([*bare, "", *with_tile(bare, 496, 6, ".")]).status == 1


def test_floorless_frames_of_one_width_are_all_of_part_two(compare, floorless):
    status, text = compare([*floorless(5), "", *floorless(10), "", *floorless(93)])
    assert status == 0
    assert "Part 1" not in text


def test_no_frame_among_like_ones_is_taken_for_the_end_of_part_one(compare, show):
    frames = []
    for moment in range(20, 94):
        source, below, *rest = show("--part", 2, "--at", moment)
        with_a_falling_grain = f"{below[:10]}o{below[11:]}"
        frames += [source, with_a_falling_grain, *rest, ""]
    status, text = compare(frames)
    assert status == 0
    assert "Part 1" not in text


def test_the_first_of_just_two_pictures_may_be_meant_for_part_one(compare, floorless):
    assert "may be a frame" in compare([*floorless(10), "", *floorless(93)]).text


def test_part_one_ends_with_the_last_frame_before_the_grid_widens(compare, show, floorless):
    lines = [*show("--at", 5), "", *show(), "", *floorless(24), "", *floorless(93)]
    assert "Read lines 12 to 21 as part 1's picture" in compare(lines).text


def test_a_picture_with_a_hole_is_no_frame(compare, picture, floorless):
    holed = with_tile(picture, 500, 8, ".")
    assert compare([*holed, "", *floorless(93)]).text.startswith("Part 1: the picture differs.")


def test_a_frame_may_have_a_grain_in_the_air(compare, show, floorless):
    frame = with_tile(show("--at", 5), 500, 2, "o")
    assert compare([*frame, "", *floorless(93)]).status == 2


@pytest.mark.parametrize(
    ("last_row", "part"), [("...o.................", 1), ("..oo.................", 2)]
)
def test_two_grains_where_the_floor_would_hold_them_mean_part_two(
    compare, floorless, last_row, part
):
    rows = [*floorless(20)[:-1], last_row]
    assert compare(rows).text.startswith(f"Part {part}: the picture differs.")


def test_wrong_sand_above_a_floor_is_of_part_two(compare, show):
    assert compare(show("--part", 2, "--at", 20)).text.startswith("Part 2: the picture differs.")


def test_a_hole_in_a_pile_that_blocks_the_source_leaves_it_in_part_one(compare, show):
    scan = SCANS / "closed-bowl.txt"
    rows = show(scan=scan)
    rows[2] = rows[2].replace("ooo", "o.o", 1)
    assert compare(rows, scan=scan).text.startswith("Part 1: the picture differs.")


def test_of_three_traces_the_last_of_each_part_is_judged(compare, trace, trace_of_part_two):
    assert compare(trace[:5] + trace_of_part_two + trace).status == 0


def test_part_twos_trace_may_come_first(compare, trace, trace_of_part_two):
    assert compare(trace_of_part_two + trace).status == 0


def test_a_trace_may_be_printed_twice(compare, trace, trace_of_part_two):
    assert compare(trace + trace).status == 0
    assert compare(trace_of_part_two + trace_of_part_two).status == 0


def test_two_grains_more_than_a_right_count_are_a_start_on_part_two(compare, trace_of_part_two):
    assert compare([*trace_of_part_two[:26], "24"]).text.startswith("Part 2: the trace")


def test_a_picture_with_an_unknown_symbol_may_end_a_pour(compare, show, picture):
    status, text = compare([*show("--at", 5), "next", *with_tile(picture, 495, 8, "@")])
    assert status == 2
    assert "lines 12 to 21: the picture has '@'" in text


def test_a_picture_with_an_unknown_symbol_may_end_part_one(compare, show, picture):
    marked = with_tile(picture, 495, 8, "@")
    status, text = compare([*marked, "next", *show("--part", 2)])
    assert status == 2
    assert text.startswith("Part 2: the picture matches.")


def test_frames_that_mark_the_falling_grain_are_passed_over(compare, show, picture):
    frame = with_tile(show("--at", 5), 500, 2, "@")
    assert compare([*frame, "next", *frame, "next", *picture]).status == 0


@pytest.mark.parametrize(("height", "status"), [(5, 0), (6, 2)])
def test_a_block_is_a_misfit_if_it_has_over_half_the_caves_height(compare, picture, height, status):
    banner = ["#.#.#.#.#.#.#.#.#.#.#.#"] * height
    assert compare([*picture, "next", *banner]).status == status


def test_a_block_without_rock_is_no_misfit(compare, picture):
    assert compare([*picture, "next", *["o.o.o.o."] * 9]).status == 0


def test_a_misfit_may_have_the_rock_of_an_earlier_picture(compare, picture):
    own = drawn_with(picture, "X", "o", ".")
    assert "cannot be lined up" in compare([*own, "next", *["X.X.X.X."] * 9]).text


def test_pictures_before_a_misfit_are_not_judged(compare, show, picture):
    on_its_side = map("".join, zip(*picture, strict=True))
    status, text = compare([*show("--at", 5), "next", *on_its_side])
    assert status == 2
    assert "lines 12 to 21: this looks like a picture" in text


def test_a_picture_of_the_example_beside_the_real_one_is_passed_over(compare, show, picture):
    assert compare([*show(scan=CASCADE), "next", *picture], scan=CASCADE).status == 0


def test_positions_beside_a_picture_are_no_trace_unless_they_start_rightly(compare, picture):
    assert compare(["495,8", "495,7", *picture]).status == 0
