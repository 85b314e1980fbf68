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
        ("a1a1b2b2b", True),
        ("aabbcc1c", False),  # Words.
        ("01230123", True),
        ("0123401234", False),  # Too many digits.
        ("!$%&*<=>?@^" * 2, True),
        ("!$%&*<=>?@^_" * 2, False),  # Too many symbols.
        ("", False),
    ],
)
def test_a_row_has_the_usual_symbols_or_repeats_a_few(line, is_a_row):
    assert list(blocks([line])) == ([range(1)] if is_a_row else [])


@pytest.mark.parametrize(
    ("second", "is_the_next_row"),
    [
        ("#o", True),  # The usual symbols, however short.
        ("**..**..**..**", True),  # Like a row, and with like symbols.
        ("**%%**%%.....", True),
        ("**%%**%%&&...", False),  # Three new symbols.
        ("**%%**%", True),  # Like a row, and about as long.
        ("**%%**%%", False),
        ("*%&=..", False),  # Only as long.
        ("**%%*%", True),
        ("*%&=..$", False),
        ("12121212", False),
    ],
)
def test_a_line_with_new_symbols_needs_two_signs_to_be_the_next_row(second, is_the_next_row):
    assert (range(2) in blocks(["......", second])) == is_the_next_row


def test_a_count_under_a_picture_of_digits_is_not_a_row_of_it():
    assert list(blocks(["00000000", "00220000", "01111110", "22"])) == [range(3)]


def test_text_parts_two_blocks():
    assert list(blocks(["..#", "##.", "Part one", "..#"])) == [range(2), range(3, 4)]


def test_an_empty_line_does_not_part_two_blocks():
    assert list(blocks(["", "..#", "", "##.", ""])) == [range(1, 4)]


def test_lines_of_spaces_around_a_block_are_rows_of_air():
    assert list(blocks(["   ", "   ", " o ", "###", "   ", "", "   "])) == [range(5)]


def test_air_is_taken_in_no_further_than_it_goes():
    assert list(blocks(["Part one", "   ", " o ", "###", "   "])) == [range(1, 5)]
