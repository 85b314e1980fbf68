"""What `--compare` says: the whole text of each kind of report, and then single sentences."""

import re

import pytest

from tests.caves import EXAMPLE
from tests.check.redrawing import with_tile


@pytest.fixture
def report(cli, saved):
    """Give what `--compare` prints for these lines, as it is laid out, about their own part."""

    def run(lines, *options):
        out = cli(EXAMPLE, "--compare", saved("\n".join(lines)), *options).out
        return re.sub(r"Found nothing of part . to check.\n", "", out)

    return run


def test_a_wrong_turn_is_drawn_with_the_true_way(report, trace):
    trace[0] = "497,5"
    expected = """\
Part 1: the trace first differs at grain 1, on line 1.
By the rules it rests at 500,8. The trace has 497,5.
From 500,1 the first free move is down, to 500,2, but to reach 497,5 it must go
down-left.
That is if your rock is right. A picture would show whether it is.

                 v x=500
   0 ............+............
   1 ............~............
   2 ............~............
   3 ............~............
   4 ..........#.~.##.........
   5 .........X#.~.#..........
   6 ........###.~.#..........
   7 ............~.#..........
   8 ............?.#..........
   9 ......#########..........
  10 .........................
  X only in yours  ? missing from yours

Read lines 1 to 24 as part 1's trace.
"""
    assert report(trace) == expected


def test_a_trace_that_stops_early_names_the_next_grain(report, trace):
    expected = """\
Part 1: the trace is right for 20 grains, but stops early.
The pour has 24. Grain 21 rests at 501,3.

                v x=501
  0 ...........+.............
  1 ...........~.............
  2 ...........~.............
  3 ..........oo?............
  4 .........#ooo##..........
  5 .........#ooo#...........
  6 .......###ooo#...........
  7 .........oooo#...........
  ? missing from yours

Read lines 1 to 20 as part 1's trace.
"""
    assert report(trace[:20]) == expected


def test_a_trace_that_runs_on_is_drawn_with_the_lost_grains_way(report, trace):
    expected = """\
Part 1: the trace is right for all 24 grains, but runs on for 2 more.
Grain 25 falls into the abyss, yet line 25 has a grain at 493,10.

                 v x=493
   6 ..............~###ooo#...
   7 ..............~..oooo#...
   8 .............~o.ooooo#...
   9 ............~#########...
  10 ............X............
  X only in yours

Read lines 1 to 26 as part 1's trace.
"""
    assert report([*trace, "493,10", "492,10"], "--part", 1) == expected


def test_a_trace_that_runs_on_past_a_blocked_source(report, trace_of_part_two):
    expected = """\
Part 2: the trace is right for all 93 grains, but runs on for 2 more.
The source is blocked, yet line 94 has a grain at 500,0.

                v x=500
  0 ............X............
  1 ...........ooo...........
  2 ..........ooooo..........
  3 .........ooooooo.........
  4 ........oo#ooo##o........
  X only in yours

Read lines 1 to 95 as part 2's trace.
"""
    assert report([*trace_of_part_two, "500,0", "500,0"]) == expected


def test_a_grain_in_the_floor(report, trace_of_part_two):
    trace_of_part_two[24] = "493,11"
    expected = """\
Part 2: the trace first differs at grain 25, on line 25.
By the rules it rests at 493,10. The trace has 493,11.
493,11 is not above the floor, which lies at y=11.

                 v x=493
   6 ..............~###ooo#...
   7 ..............~..oooo#...
   8 .............~o.ooooo#...
   9 ............~#########...
  10 ............?............
  11 ############X############
  X only in yours  ? missing from yours

Read lines 1 to 93 as part 2's trace.
"""
    assert report(trace_of_part_two) == expected


def test_a_grain_far_below_the_cave_is_left_out_of_the_drawing(report, trace):
    trace[1] = "500,40"
    expected = """\
Part 1: the trace first differs at grain 2, on line 2.
By the rules it rests at 499,8. The trace has 500,40.
500,40 is below the lowest rock, in the abyss.

                 v x=499
   4 ...........#.~.##........
   5 ...........#.~.#.........
   6 .........###.~.#.........
   7 .............~.#.........
   8 ............?o.#.........
   9 .......#########.........
  10 .........................
  ? missing from yours

Read lines 1 to 24 as part 1's trace.
"""
    assert report(trace) == expected


def test_a_hole_in_a_picture_is_drawn_without_a_way(report, picture):
    picture[8] = ".o.oo..o#."
    expected = """\
Part 1: the picture differs.
Missing sand: 2 grains, the earliest being grain 1, at 500,8.

                 v x=500
   4 ..........#ooo##.........
   5 .........o#ooo#..........
   6 ........###ooo#..........
   7 ..........oooo#..........
   8 .......o.oo??o#..........
   9 ......#########..........
  10 .........................
  ? missing from yours

Read lines 1 to 10 as part 1's picture, with rock '#', sand 'o', air '.',
source '+'.
"""
    assert report(picture) == expected


def test_a_picture_that_stops_early(report, show):
    expected = """\
Part 1: the picture differs.
Missing sand: 4 grains, all from grain 21, at 501,3.

                v x=501
  0 ...........+.............
  1 .........................
  2 ...........?.............
  3 ..........oo?............
  4 .........#ooo##..........
  5 ........?#ooo#...........
  6 .......###ooo#...........
  7 .........oooo#...........
  ? missing from yours

Read lines 1 to 10 as part 1's picture, with rock '#', sand 'o', air '.',
source '+'.
"""
    assert report(show("--at", 20)) == expected


def test_missing_rock_is_drawn_with_the_lost_grains_way(report, picture):
    picture[6] = "...##ooo#."
    expected = """\
Part 1: the picture differs.
Missing rock: 1 tile, first at 496,6.
Scan line 1 draws it, with 498,6 -> 496,6.

                 v x=496
   2 ...............~o........
   3 ..............~ooo.......
   4 .............~#ooo##.....
   5 ............~o#ooo#......
   6 ...........~?##ooo#......
   7 ...........~..oooo#......
   8 ..........~o.ooooo#......
   9 .........~#########......
  10 .........~...............
  ? missing from yours

Read lines 1 to 10 as part 1's picture, with rock '#', sand 'o', air '.',
source '+'.
"""
    assert report(picture) == expected


def test_extra_sand_off_the_lost_grains_way(report, picture):
    picture[1] = "o........."
    expected = """\
Part 1: the picture differs.
Extra sand: 1 tile, first at 494,1, where no grain rests.

                v x=494
  0 ..................+......
  1 ............X.....~......
  2 .................~o......
  3 ................~ooo.....
  4 ...............~#ooo##...
  5 ..............~o#ooo#....
  X only in yours

Read lines 1 to 10 as part 1's picture, with rock '#', sand 'o', air '.',
source '+'.
"""
    assert report(picture) == expected


def test_a_misplaced_floor_comes_with_its_causes(report, show):
    expected = """\
Part 2: the picture differs.
The floor is drawn at y=10. It lies at y=11.
Missing sand: 12 grains, the earliest being grain 25, at 493,10.
The picture covers 91 of 93 grains (97%). The rest was not checked.

                 v x=493
   6 .............oo###ooo#ooo
   7 ............oooo.oooo#ooo
   8 ...........oooooooooo#ooo
   9 ..........ooo#########ooo
  10 .........o????.......????
  11 #########################
  ? missing from yours

Read lines 1 to 11 as part 2's picture, with rock '#', sand 'o', air '.'.

This is consistent with:

  Part 2: floor one row too high
    The floor lies 2 rows below the lowest rock, and sand rests on the row
    above it.
"""
    assert report(show("--part", 2, "--floor", 1)) == expected


def test_a_crop_says_how_much_it_covers(report, picture):
    expected = """\
Part 1: the picture matches, as far as it goes.
The picture covers 23 of 24 grains (95%). The rest was not checked.
Read lines 1 to 10 as part 1's picture, with rock '#', sand 'o', air '.',
source '+'.
"""
    assert report([row[3:] for row in picture]) == expected


@pytest.mark.parametrize(
    ("x", "y", "scan_line"),
    [(499, 4, 1), (497, 4, 1), (496, 5, 1), (496, 7, 1), (502, 3, 2), (503, 7, 2)],
)
def test_extra_rock_is_traced_to_the_rock_on_any_side_of_it(compare, picture, x, y, scan_line):
    rows = with_tile(picture, x, y, "#")
    assert f"at {x},{y}. It adjoins the rock of scan line {scan_line}." in compare(rows).text


def test_extra_rock_that_adjoins_none_is_traced_to_no_scan_line(compare, picture):
    text = compare(with_tile(picture, 495, 2, "#")).text
    assert "Extra rock: 1 tile, first at 495,2." in text
    assert "adjoins" not in text


def test_bare_rock_is_right_where_no_sand_rests(compare, saved, show):
    scan = saved("490,3 -> 495,3", "scan.txt")
    status, text = compare(show(scan=scan), scan=scan)
    assert status == 0
    assert "It covers the whole pile of 0 grains." in text


def test_a_space_in_the_legend_is_spelled_out(compare, picture):
    rows = [row.replace(".", " ") for row in picture]
    assert "with rock '#', sand 'o', air space, source '+'." in compare(rows).text


def test_a_wrong_turn_is_only_inferred_if_the_grain_lies_over_a_row_below_it(compare):
    one_row_below = compare(["501,8", "500,8"]).text
    two_rows_below = compare(["500,8", "499,8", "502,3"]).text
    assert "That is if your rock is right" not in one_row_below
    assert "That is if your rock is right" in two_rows_below


@pytest.mark.parametrize(("tile", "is_out_of_reach"), [("497,2", True), ("503,8", False)])
def test_only_a_tile_beside_the_triangle_is_said_to_be_out_of_reach(compare, tile, is_out_of_reach):
    text = compare(["500,8", "499,8", tile]).text
    assert ("No way leads" in text) == is_out_of_reach


def test_the_drawing_starts_a_row_above_where_the_ways_part(report, trace):
    trace[0] = "501,3"
    text = report(trace)
    assert "From 500,2" in text
    assert "v x=500\n   1 " in text


def test_a_part_that_was_let_off_is_named_unless_the_other_was_asked_for(compare, picture):
    assert compare(picture).text.endswith("Found nothing of part 2 to check.")
    assert "part 2" not in compare(picture, "--part", 1).text
    assert "Found nothing" not in compare([*picture, "Part 2: 93"]).text
