"""How a block of lines is stripped to one character for each tile."""

import pytest

from sandtui.check.compare.reading.grids import TextGrid, readings

ROWS = ["..+..", ".oo..", "####."]


def likeliest(lines):
    """The rows of each picture, in the first reading of these lines."""
    grids = next(readings(lines, first_line=1))
    return [list(grid.rows) for grid in grids]


@pytest.mark.parametrize(
    "lines",
    [
        ["   ..+..", "   .oo..", "   ####.  "],
        ["| ..+.. |", "| .oo.. |", "| ####. |"],
        ["+-----+", "|..+..|", "|.oo..|", "|####.|", "+-----+"],
        ["||..+..||", "||.oo..||", "||####.||"],
        ["=====", *ROWS],
        [*ROWS, "====="],
        ["8 ..+..", "9 .oo..", "10 ####."],
        [" 8..+..", " 9.oo..", "10####."],
        ["8  ..+..", "9  .oo..", "10 ####."],
        ["..+.. 123456", ".oo.. 123457", "####. 123458"],
        [".,.,+,.,.", ".,o,o,.,.", "#,#,#,#,."],
        ["..+..", "", ".oo..", "", "####."],
    ],
)
def test_all_but_the_tiles_is_stripped(lines):
    assert likeliest(lines) == [ROWS]


@pytest.mark.parametrize(
    "rows",
    [
        ["  v", ".oo.", "####"],  # A lone mark is the source, and no border.
        ["**..", ".oo.", "####"],  # Only half of the row is strange.
        ["|.o.", ":oo.", "|###"],  # A border has one symbol all the way down.
        [".o.", "ooo", "#####"],
        [" o", "", "###"],  # Where spaces are air, so is an empty line.
    ],
)
def test_what_may_be_tiles_is_kept(rows):
    assert likeliest(rows) == [rows]


def test_four_different_numbers_beside_digits_are_row_numbers():
    lines = ["1 0000000", "2 0002000", "3 1022200", "4 1111111"]
    assert likeliest(lines) == [["0000000", "0002000", "1022200", "1111111"]]


def test_three_different_digits_at_an_end_may_be_rock_sand_and_air():
    assert likeliest(["0 0 0 2", "2 0 2 1", "1 1 1 1"]) == [["0002", "2021", "1111"]]


@pytest.mark.parametrize("between", [[""], ["", "", ""]])
def test_a_gap_parts_two_pictures(between):
    assert likeliest(ROWS + between + ROWS) == [ROWS, ROWS]


def test_each_row_keeps_the_number_of_its_line():
    lines = [".o", "", "##", "", "", "o.", "", "##"]
    assert next(readings(lines, first_line=10)) == [
        TextGrid([".o", "##"], range(10, 13, 2)),
        TextGrid(["o.", "##"], range(15, 18, 2)),
    ]


def test_the_rows_as_they_stand_are_the_last_reading():
    rows = ["..oo..", "######"]
    *_, (last,) = readings(rows, first_line=1)
    assert last.rows == rows
