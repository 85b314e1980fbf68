"""Which numbers an output states, and what its words say of them."""

import pytest

from sandtui.check.compare.reading.forms import EITHER_PART
from sandtui.check.compare.reading.lines import lines_of
from sandtui.check.compare.reading.statements import statements_in


def stated(output):
    """Each statement's value and form, in the order of printing."""
    found = statements_in(lines_of(output))
    pairs = sorted((statement, form) for form in found for statement in found[form])
    return [(statement.value, form) for statement, form in pairs]


@pytest.mark.parametrize(
    ("output", "lines"),
    [
        ("ab\x1b[2Jcd", ["ab", "cd"]),
        ("a\x1b[2Jb", ["a", "b"]),
        ("ab\n\x1b[0m\x1b[2Jcd", ["ab", "cd"]),
        ("\x1b[33mab\x1b[0m", ["ab"]),
    ],
)
def test_a_cleared_screen_ends_a_line_that_has_text(output, lines):
    assert lines_of(output) == lines


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("24.0", [24]),
        ("24.5", []),
        ("24 in 3 ms", [24]),
        ("-3", [-3]),
        ("3-4", [3, 4]),
        ("24,193", [24_193]),
        ("14,2,983", [14, 2, 983]),
        ("24 193", [24, 193]),
        ("Part 2: 1", [1]),
        ("Answer 12", [12]),
        ("498,4 -> 498,6", []),
        ("9 8 7 6 5 4 3 2 1", [9, 8, 7, 6, 5, 4, 3, 2]),
    ],
)
def test_the_whole_numbers_on_a_line(line, values):
    assert [value for value, _ in stated(line)] == values


@pytest.mark.parametrize(
    ("output", "labels"),
    [
        ("Part 1 24", [1]),
        ("The answer is 24", [EITHER_PART]),
        ("Solution 14", [None]),
        ("== Part 2 ==\n93", [2]),
        ("Answer:\n24\nAnswer:\n93", [EITHER_PART, EITHER_PART]),
        ("Part 1:\n24\nPart 2: 93", [1, 2]),
        ("Part 2:\n9\nSand: 93", [None, None]),
        ("Part 2:\n93\nfloor at 11", [2, None]),
        ("Part 1:\n1\n2\n3", [None]),
        ("Size:\n24", [None]),
    ],
)
def test_a_label_stands_before_its_number_or_above_a_lone_one(output, labels):
    assert [form.label for _, form in stated(output)] == labels


@pytest.mark.parametrize(
    "line", ["24", "[24]", "24 units", "sand at rest 24", "Part 1, slowly: 24"]
)
def test_what_reads_like_a_count(line):
    ((_, form),) = stated(line)
    assert form.reads_like_a_count


@pytest.mark.parametrize("line", ["24 93", "24%", "sand at 500, 24", "test result 24", "depth 24"])
def test_what_does_not_read_like_a_count(line):
    assert not any(form.reads_like_a_count for _, form in stated(line))


@pytest.mark.parametrize(
    ("numbers", "plain", "running"),
    [
        ([24, 93], [24, 93], []),
        ([14, 24, 93], [14, 24, 93], []),
        ([10, 20, 30], [], [30]),
        ([7, 7, 7], [7, 7, 7], []),
        ([*range(25), *range(94)], [], [24, 93]),
        ([*range(25), 23], [23], [24]),
        ([n * n % 97 for n in range(200)], [], [25]),
    ],
)
def test_a_running_count_states_only_its_last_number(numbers, plain, running):
    found = stated("\n".join(f"sand: {number}" for number in numbers))
    assert [value for value, form in found if not form.is_running] == plain
    assert [value for value, form in found if form.is_running] == running
