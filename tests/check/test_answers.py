"""Which part each number speaks for, and whether it is sure enough to accuse."""

import pytest

from sandtui import count, parse
from sandtui.check.compare.answers import find_answers
from sandtui.check.compare.printout import Printout

# Part 1 of these shelves holds 100, 225 and 400 grains.
CAVES = [parse(f"{500 - n},{30 + n} -> {500 + n},{30 + n}") for n in (10, 15, 20)]
TWO = count(CAVES[0], 2)


def printouts_of(solver):
    """`solver` is handed each cave's true counts, and gives its output."""
    outputs = [solver(count(cave, 1), count(cave, 2)) for cave in CAVES]
    return list(map(Printout.of_text_alone, CAVES, outputs))


def answers_of(solver, asked=None):
    """The numbers that speak for each part in the first cave. An unsure one ends in `?`."""
    answers = find_answers(printouts_of(solver), asked)
    return {
        part: " ".join(f"{one.first.value}{'' if one.is_sure else '?'}" for one in answers[part])
        for part in answers
    }


CASES = {
    # Echoes.
    "a title": (lambda one, two: f"Solution 14\n{one}", {1: "100"}),
    "the source": (lambda one, two: "sand 500", {}),
    "the example first": (lambda one, two: f"Result: 24\nResult: 93\nResult: {one}", {1: "100"}),
    "the example alone": (lambda one, two: "Part 1: 24", {1: "24"}),
    # Labels.
    "a label, far off": (lambda one, two: "Part 2: 0", {2: "0"}),
    "a copied label": (lambda one, two: f"Part 1: {two}", {2: f"{TWO}"}),
    "both labels": (lambda one, two: f"Part 1: {one}\nPart 2: {one}", {1: "100", 2: "100"}),
    "copied, or wrong": (lambda one, two: f"{one}\nPart 2: {one}", {1: "100", 2: "100?"}),
    # Following.
    "rivals": (lambda one, two: f"sand {one}\ntotal {one + 1}", {1: "100 101"}),
    "close, among others": (lambda one, two: f"steps {one + 1}\nbye 7", {1: "101?"}),
    "close, and last": (lambda one, two: f"bye 7\nsteps {one + 1}", {1: "101"}),
    "a quarter off": (lambda one, two: f"bye 7\nsand {one + one // 4}", {1: "125"}),
    "further off": (lambda one, two: f"bye 7\nsand {one + one // 4 + 1}", {1: "126?"}),
    "loose, and not last": (lambda one, two: f"sand {one + one // 4}\nbye 7", {1: "125?"}),
    "a running count": (lambda one, two: f"{one - 1}\n{one}\n{one + 1}", {1: "101?"}),
    # Twins.
    "a second result": (lambda one, two: f"Result: {one}\nResult: 7", {1: "100", 2: "7"}),
    "a first total": (lambda one, two: f"total {one * 2}\ntotal {two}", {1: "200", 2: f"{TWO}"}),
    "a bare twin": (lambda one, two: f"{one}\n{3 * one}", {1: "100", 2: "300?"}),
    "part 1 in a pair": (lambda one, two: f"[{one}, {one}]", {1: "100", 2: "100"}),
    "part 1 said twice": (lambda one, two: f"{one}\n{one}", {1: "100?", 2: "100?"}),
    "part 2 first": (lambda one, two: f"{two}\n{one}", {1: "100", 2: f"{TWO}"}),
    # Constants.
    "another day": (lambda one, two: f"Part 1: 7\nPart 1: {one}\nPart 1: 8", {1: "100"}),
    # Guesses.
    "a lone number": (lambda one, two: "sand 5", {1: "5"}),
    "a named part": (lambda one, two: f"{one}\nPart 2, with a floor: 0", {1: "100", 2: "0?"}),
    "a last number": (lambda one, two: f"a = {one}\nb = {9 * two}", {1: "100", 2: f"{9 * TWO}?"}),
    "after part 1": (lambda one, two: f"Part 1: {one}\nPt 2: 0\nbye 7", {1: "100", 2: "0?"}),
    "before part 2": (lambda one, two: f"A: {2 * one}\nB: {two}", {1: "200?", 2: f"{TWO}"}),
    "a constant after it": (lambda one, two: f"Part 1: {one}\nbye 7", {1: "100"}),
    "a running count, far off": (lambda one, two: "sand 5\nsand 6\nsand 7", {1: "7?"}),
    "no count at all": (lambda one, two: f"steps {9 * two}\n{one}", {1: "100"}),
}


@pytest.mark.parametrize(("solver", "answers"), CASES.values(), ids=CASES)
def test_which_numbers_speak_for_each_part(solver, answers):
    assert answers_of(solver) == answers


def test_the_label_of_the_part_that_is_asked_about_is_taken_at_its_word():
    assert answers_of(lambda one, two: f"Part 2: {one}", asked=2) == {2: "100"}


@pytest.mark.parametrize(
    ("output", "is_whole", "value"),
    [
        ("got 50\ngot 7", True, 7),
        ("got 50\ngot 7", False, 7),
        ("got 50\ngot 9\ngot 8", True, 8),
        ("got 50\ngot 9\ngot 8", False, None),
        ("got 7", True, None),
    ],
)
def test_an_answer_is_not_taken_from_a_line_that_has_slipped_into_its_place(
    output, is_whole, value
):
    (answer,) = find_answers(printouts_of(lambda one, two: f"got {one}\ngot {two}"), None)[2]
    statement = answer.statement_in(Printout.of_text_alone(CAVES[0], output, is_whole))
    assert (statement and statement.value) == value
