"""Which numbers in an output count, and what the words around them say."""

import pytest

from sandtui.check.answers.printout import Printout
from sandtui.check.answers.wording import EITHER_PART
from sandtui.check.lines import lines_of


def read(output):
    """The value and the label of each number that counts, in the order of printing."""
    numbers = Printout(lines_of(output), counts={}, is_whole=True).numbers
    return [(numbers[place].value, place.form.label) for place in sorted(numbers, key=numbers.get)]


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
        ("24.193", [24_193]),
        ("14,2,983", [14, 2, 983]),
        ("24 193", [24, 193]),
        ("Part 2: 1", [1]),
        ("Part 1:-24", [24]),
        ("Answer 12", [12]),
        ("498,4 -> 498,6", []),
        ("9" * 5000, []),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_whole_numbers_on_a_line(line, values):
    assert [value for value, _ in read(line)] == values


@pytest.mark.parametrize(
    ("output", "label"),
    [
        ("Part 1 25", 1),
        ("Part 1.....25", 1),
        ("Part 1: 25 units of sand", 1),
        ("The answer to part one is 25.", 1),
        ("Day 14, part B: 25", 2),
        ("p1=24 p2=25", 2),
        ("Gold: 25", 2),
        ("solvePart1: 25", 1),
        ("Part 1 took 3ms, answer: 25", 1),
        ("== Part 2 ==\n25 (elapsed: 2.1ms)", 2),
        ("Result: 25", EITHER_PART),
        ("Answer:\n25", EITHER_PART),
        ("Solution 25", None),
        ("Total: 25", None),
        ("Size:\n25", None),
        ("Floor for part 2: 25", None),
        ("Expected result: 25", None),
        ("Part 1 (test): 25", None),
        ("Part 1: 25 rocks", None),
        ("Part 1: 25%", None),
        ("Part 1: 25,0", None),
        ("Part 2: 24 + 25", None),
        ("Part 1: 24\n25", None),
    ],
)
def test_a_label_has_only_harmless_words_around_it(output, label):
    assert dict(read(output))[25] == label


@pytest.mark.parametrize(
    ("printed", "counted"),
    [
        ([24, 93], [24, 93]),
        ([14, 24, 93], [24, 93]),
        ([10, 20, 30], [30]),
        ([7, 7, 7], [7, 7]),
        ([*range(25), *range(94)], [93]),
        ([*range(25), 23], [24, 23]),
        ([0, 1, 2], [2]),
    ],
)
def test_of_like_lines_the_last_two_count_and_of_a_running_count_the_last(printed, counted):
    assert [value for value, _ in read("\n".join(f"sand: {n}" for n in printed))] == counted


def test_a_heading_keeps_its_number_apart_from_a_running_count():
    assert read("Part 1:\n24\n" + "\n".join(map(str, range(94)))) == [(24, 1), (93, None)]
