"""Which lines are taken for the rows of a picture."""

import pytest

from sandtui.check.compare.reading.blocks import blocks


@pytest.mark.parametrize(
    ("line", "is_a_row"),
    [
        ("#o", True),
        ("**__*", True),
        ("**__", False),  # Too short, for unusual symbols.
        ("*_*_%%", True),
        ("*_*_%", False),  # Too few repeats.
        ("* _ %%", True),
        ("aabbcc", True),
        ("aabbcc1c", False),  # Words.
        ("0120120", True),
        ("01230123", False),  # A number.
        ("!$%&*<=>?@" * 2, True),
        ("!$%&*<=>?@^" * 2, False),  # Too many symbols.
        ("     ", True),
        ("500 8", False),  # No row of air, between two row numbers.
        ("+----+", False),
        ("", False),
    ],
)
def test_a_row_has_the_usual_symbols_or_repeats_a_few(line, is_a_row):
    assert blocks([line]) == ([range(1)] if is_a_row else [])


@pytest.mark.parametrize(
    ("second", "is_the_next_row"),
    [
        ("######", True),  # The usual symbols.
        ("**..**", True),
        ("**..**.", True),  # About as long.
        ("**..**..", False),
        ("#o", False),
        ("------", False),  # No symbol in common.
    ],
)
def test_the_next_row_is_as_long_and_has_like_symbols(second, is_the_next_row):
    assert (range(2) in blocks(["......", second])) == is_the_next_row


def test_a_ruler_is_no_row_of_the_picture_under_it():
    assert blocks(["  4  5  5", "0 ...+...", "1 ..###.."])[-1] == range(1, 3)


def test_a_count_under_a_picture_of_digits_is_not_a_row_of_it():
    assert blocks(["00000000", "00220000", "01111110", "22"]) == [range(3)]


def test_text_parts_two_blocks():
    assert blocks(["..#", "##.", "Part one", "..#"]) == [range(2), range(3, 4)]


def test_an_empty_line_parts_two_blocks():
    assert blocks(["", "..#", "", "##.", ""]) == [range(1, 2), range(3, 4)]


def test_where_spaces_are_air_rows_may_be_trimmed_to_nothing():
    assert blocks(["   +", "", "  ooo", "#######", "", "Part one"]) == [range(4)]


def test_lines_of_spaces_around_a_picture_are_rows_of_air():
    assert blocks(["Part one", "     ", "  o  ", " ### ", "     "]) == [range(1, 5)]
