"""Answers that are printed beside a picture or a trace."""

import pytest

from tests.caves import CASCADE


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("Part 1: 24", 0),
        ("Part 1: 25", 1),
        ("p1=24 p2=92", 1),
        ("The answer to part one is 23.", 1),
        ("Part 1: 3", 2),
        ("Part 2: 0", 0),
        ("Part 1: 93", 0),
        ("Part 1: 25 ms", 0),
        ("Part 1: 25.5", 0),
        ("Part 1 took 25", 0),
        ("Part 1: grain 25 fell", 0),
        ("Part 1: 23\n24", 0),
    ],
)
def test_a_right_pile_does_not_excuse_a_wrong_answer(compare, picture, trace, line, status):
    assert compare([*picture, line])[0] == compare([line, *trace])[0] == status


def test_a_wrong_answer_is_named_with_its_cause(compare, picture):
    text = compare([*picture, "Part 1: 25"])[1]
    assert "Part 1: the answer on line 11 is wrong: expected 24, got 25." in text
    assert "first lost grain counted" in text
    assert compare([*picture, "Part 2: 92"], "--part", 1)[0] == 0


@pytest.mark.parametrize("mark", ["", ",", ".", " "])
def test_an_answer_may_have_a_thousands_mark(compare, show, mark):
    rows = show("--part", 2, scan=CASCADE)
    statuses = [compare([f"Part 2: 28{mark}{n}", *rows], scan=CASCADE)[0] for n in (893, 892)]
    assert statuses == [0, 1]


def test_a_right_answer_casts_doubt_on_an_early_end_but_not_on_a_hole(compare, show, trace):
    for lines in show("--at", 20), trace[:-1], [*trace, "493,10"]:
        assert compare(lines, "--part", 1)[0] == 1
        status, text = compare([*lines, "Part 1: 24"])
        assert (status, "except for where it ends" in text) == (2, True)
    assert compare([*trace[:5], *trace[6:], "Part 1: 24"])[0] == 1


def test_its_answer_shows_that_a_picture_ends_part_one(compare, show):
    rows = [*show("--at", 20), "Part 1: 20", *show("--part", 2)[:-1]]
    assert compare(rows)[1].startswith("Part 1: the picture differs.")
