"""How a block of lines is stripped to one character for each tile."""

import pytest

from sandtui.check.compare.reading.grids import grids_in

ROWS = ["..+..", ".oo..", "####."]


def readings(lines):
    return [list(grid.rows) for grid in grids_in(lines, first_line=1)]


@pytest.mark.parametrize(
    "lines",
    [
        ["   ..+..", "   .oo..", "   ####.  "],
        [".,.,+,.,.", ".,o,o,.,.", "#,#,#,#,."],
        [". . + . .", ". o o . .", "# # # # ."],
        ["[[. . + . .]", " [. o o . .]", " [# # # # .]]"],
        [str(list(row)) for row in ROWS],
    ],
)
def test_an_indent_and_separators_are_never_tiles(lines):
    assert readings(lines) == [ROWS]


@pytest.mark.parametrize(
    "lines",
    [
        ["|..+..|", "|.oo..|", "|####.|"],
        ["| ..+.. |", "| .oo.. |", "| ####. |"],
        ["#..+..#", "#.oo..#", "#####.#"],
        ["8 ..+..", "9 .oo..", "10 ####."],
        [" 8..+..", " 9.oo..", "10####."],
        ["8  ..+..", "9  .oo..", "10 ####."],
        ["..+.. 123456", ".oo.. 123457", "####. 123458"],
    ],
)
def test_row_numbers_and_borders_are_tried_as_tiles_and_then_stripped(lines):
    assert readings(lines)[1] == ROWS


@pytest.mark.parametrize(
    "rows",
    [
        ["|.o.|", "#oo.|", "|###|"],  # A border has one symbol all the way down.
        [".o.", "ooo", "#####"],
        [".o.", ".#."],
        [" o", "", "###"],  # Where spaces are air, so is an empty line.
    ],
)
def test_what_may_be_tiles_is_kept(rows):
    assert readings(rows) == [rows]


def test_digits_may_have_row_numbers():
    lines = ["1 0002000 1", "2 1022200 2", "3 1111111 3"]
    assert readings(lines)[1] == ["0002000", "1022200", "1111111"]
