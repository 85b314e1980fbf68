import pytest

from sandtui.core.text import counted, line_end_of, point_at, printable, quote, whole_number


@pytest.mark.parametrize(
    ("text", "number"),
    [("31706", 31706), (" 31,706 ", 31706), ("31_706", 31706), ("31,70", None), ("9" * 19, None)],
)
def test_a_whole_number_may_have_its_digits_in_threes(text, number):
    assert whole_number(text) == number


def test_only_one_is_singular():
    assert [counted(number, "row") for number in range(3)] == ["0 rows", "1 row", "2 rows"]


@pytest.mark.parametrize(("text", "end"), [("a\r\nb\n", "\r\n"), ("a\rb", "\r"), ("a", "\n")])
def test_the_first_line_end_of_a_text_is_found(text, end):
    assert line_end_of(text) == end


def test_what_a_terminal_would_act_on_is_replaced():
    assert printable("a\tb\x1bc") == "a b\ufffdc"


def test_a_quote_has_dots_only_where_it_was_cut():
    assert quote("x" * 60) == "x" * 60
    assert quote("x" * 62, start=1) == "..." + "x" * 60 + "..."


def test_a_caret_stands_under_the_place_that_a_message_names():
    assert point_at("scan", 3, "abcdef", 2, "wrong") == "scan:3:3: wrong\n  abcdef\n    ^"
