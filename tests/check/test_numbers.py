"""How the numbers in an output are read, and which of them are taken for its answers."""

import pytest

from sandtui.check.compare.answers import Sample, find_answers
from sandtui.check.compare.reading.numbers import lines_of, numbers_in

COUNTS = [{1: 100, 2: 1000}, {1: 200, 2: 3000}, {1: 400, 2: 7000}]


def values_in(line, counts=(24, 193)):
    values = []
    for numbers in numbers_in([line], counts).values():
        values += [number.value for number in numbers]
    return values


def sample(output, counts):
    return Sample(numbers_in(lines_of(output), counts.values()), counts, coordinates=[500])


def answers_of(solver, asked=None):
    """The answers for the first of three caves. The solver is handed each cave's true counts."""
    samples = [sample(solver(counts[1], counts[2]), counts) for counts in COUNTS]
    return {part: answer.first.value for part, answer in find_answers(samples, asked).items()}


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
        ("24,193", [24, 193]),
        ("1 2 3 4 5 6 7 8 9", [1, 2, 3, 4, 5, 6, 7, 8]),
    ],
)
def test_the_whole_numbers_on_a_line(line, values):
    assert values_in(line) == values


def test_groups_of_three_are_one_number_if_that_is_nearer_to_a_count():
    assert values_in("24,193", counts=(700, 24_000)) == [24_193]


@pytest.mark.parametrize(
    ("solver", "answers"),
    [
        pytest.param(lambda one, two: f"{one}\n{one}", {1: 100}, id="part 1 twice, unlabelled"),
        pytest.param(
            lambda one, two: f"[{one}, {one}]", {1: 100, 2: 100}, id="part 1 twice in a pair"
        ),
        pytest.param(
            lambda one, two: f"Result: {one}\nResult: 7", {1: 100, 2: 7}, id="a second result"
        ),
        pytest.param(
            lambda one, two: f"{one}\n{3 * one}", {1: 100, 2: 300}, id="a larger last number"
        ),
        pytest.param(lambda one, two: f"{one}\n{one // 2}", {1: 100}, id="a smaller last number"),
        pytest.param(
            lambda one, two: f"{one}\n{3 * one}\nbye 1", {1: 100}, id="larger, but not last"
        ),
        pytest.param(lambda one, two: f"got {one + one // 4}\nbye 1", {1: 125}, id="a quarter off"),
        pytest.param(
            lambda one, two: f"got {one + one // 4 + 1}\nbye 1", {}, id="over a quarter off"
        ),
        pytest.param(lambda one, two: f"a {one + 1}\nb {one + 1}", {1: 101}, id="close twice"),
        pytest.param(
            lambda one, two: f"a {one + 1}\nb {one + 2}", {1: 102}, id="the later of two close"
        ),
        pytest.param(
            lambda one, two: f"{one}\nsteps {two + 1}", {1: 100}, id="close, but not worded so"
        ),
        pytest.param(
            lambda one, two: f"{one}\nsand {two + 1}", {1: 100, 2: 1001}, id="close and worded so"
        ),
        pytest.param(
            lambda one, two: f"{one}\nPart 2, with a floor: 0", {1: 100, 2: 0}, id="a named part"
        ),
        pytest.param(
            lambda one, two: f"{one}\nPart 2 has 3 steps", {1: 100}, id="named, but not stated"
        ),
        pytest.param(
            lambda one, two: f"{one}\nPart 2 starts at: 500", {1: 100}, id="named, but an echo"
        ),
        pytest.param(lambda one, two: "sand 5", {1: 5}, id="only a last number"),
        pytest.param(lambda one, two: "sand 500", {}, id="only an echo"),
        pytest.param(lambda one, two: "Part 1: 24", {1: 24}, id="the example's count alone"),
    ],
)
def test_where_the_answers_stand(solver, answers):
    assert answers_of(solver) == answers


def test_a_copied_label_counts_for_the_part_that_is_asked_about():
    def solver(one, two):
        return f"Part 2: {one}"

    assert answers_of(solver) == {1: 100}
    assert answers_of(solver, asked=2) == {2: 100}


@pytest.mark.parametrize(("lines", "is_labelled"), [(4, True), (5, False)])
def test_many_labelled_lines_in_one_output_are_a_running_count(lines, is_labelled):
    answers = find_answers([sample("Part 1: 100\n" * lines, COUNTS[0])])
    assert any(answer.is_labelled for answer in answers.values()) == is_labelled


@pytest.fixture
def second_of_two():
    """An answer that stands on the second of two like lines."""
    samples = [sample(f"got {counts[1]}\ngot {counts[2]}", counts) for counts in COUNTS]
    return find_answers(samples)[2]


@pytest.mark.parametrize(
    ("output", "given"),
    [
        ("got 50\ngot 7", 7),
        ("got 50\ngot 7\ngot 8", 50),
        ("got 7", 7),
        ("had 50", 50),
        ("had 7", None),
    ],
)
def test_where_the_lines_have_changed_a_right_count_is_taken_anywhere(second_of_two, output, given):
    assert second_of_two.given(numbers_in(lines_of(output), [50]), right=50) == given


def test_an_answer_is_whole_only_with_all_the_lines_like_it(second_of_two):
    assert second_of_two.is_whole_in(numbers_in(["got 1", "got 2"], [2]))
    assert not second_of_two.is_whole_in(numbers_in(["got 1"], [2]))


def test_a_label_that_is_repeated_on_one_line_is_not_part_twos():
    assert answers_of(lambda one, two: f"Part 1: {one}; Part 1: 7") == {1: 100}
