"""Which of the numbers that a solver prints are judged."""

from itertools import islice

import pytest

import sandtui
from tests.caves import EXAMPLE
from tests.check.trials.pretend import EXAMPLE_DEPTH, OWN_DEPTH, right


def part_one_after_its_bounds(job):
    job.print(job.lowest, job.cave.tiles)
    job.print(job.one)


def a_running_count(job):
    job.print(*range(max(job.two - 40 - job.one % 7, 1), job.two + 1), sep="\n")


def thousands_and_a_time(job):
    job.print(24)
    job.print(f"{job.two:,} in 3 ms")


def any_status(job):
    job.print(f"p1={job.one} p2={job.two}")
    return 3


def a_list_on_stderr(job):
    job.warn([job.one, job.two])


def a_label_from_the_other_part(job):
    job.print("Part 1:", job.two)


def the_example_first(job):
    job.answer(24, 93)
    right(job)


def part_one_said_twice(job):
    job.print(f"{job.one} grains fell, and {job.one} are at rest")


def its_owners_answer_for_the_unwritten_part(job):
    job.answer(job.one)
    job.print("Expected answer: 31706")


@pytest.mark.parametrize(
    ("solver", "parts", "reading"),
    [
        (part_one_after_its_bounds, "part 1", 'Part 1 was read from the 24 in "24"'),
        (a_running_count, "part 2", 'Part 2 was read from the 93 in "93"'),
        (thousands_and_a_time, "part 2", 'the 93 in "93 in 3 ms"'),
        (any_status, "part 1 and part 2", "other caves"),
        (a_list_on_stderr, "part 1 and part 2", 'Part 2 was read from the 93 in "[24, 93]"'),
        (a_label_from_the_other_part, "part 2", 'Part 2 was read from the 93 in "Part 1: 93"'),
        (the_example_first, "part 1 and part 2", "on 38 other caves"),
        (part_one_said_twice, "part 1", "Part 2 was not checked"),
        (its_owners_answer_for_the_unwritten_part, "part 1", "Part 2 was not checked"),
    ],
)
def test_right_answers_are_found_among_other_numbers(put_to_test, solver, parts, reading):
    report = put_to_test(solver)
    assert report.status == 0, report.text
    assert f"in {parts}." in report.text
    assert reading in report.text


def bare_and_a_fifth_too_high(job):
    job.print(job.one, job.two + job.two // 5)


def part_one_twice_above_a_menu(job):
    job.print("answer:", [job.one, job.one])
    job.print("1. Again\n2. Quit")


def each_under_the_same_heading(job):
    job.print(f"Answer:\n{job.one // 2}\nAnswer:\n{job.two}")


def the_examples_part_two(job):
    job.answer(job.one, 93)


@pytest.mark.parametrize(
    ("solver", "failure"),
    [
        (bare_and_a_fifth_too_high, "Part 2: expected 93, got 111."),
        (part_one_twice_above_a_menu, "Part 2: expected 93, got 24."),
        (each_under_the_same_heading, "Part 1: expected 24, got 12."),
        (the_examples_part_two, "got 93."),
    ],
)
def test_a_wrong_answer_is_not_overlooked(put_to_test, solver, failure):
    report = put_to_test(solver, file=EXAMPLE.read_bytes())
    assert report.status == 1, report.text
    assert failure in report.text


def test_a_labelled_constant_is_judged_unless_the_other_part_is_asked_for(put_to_test):
    def stub(job):
        job.answer(job.one, 0)

    report = put_to_test(stub)
    assert report.status == 1
    assert "If part 2 is still to be written, add --part 1." in report.text
    assert put_to_test(stub, "--part", 1).status == 0


@pytest.mark.parametrize("mark", ",.")
def test_a_wrong_answer_with_a_thousands_mark_is_quoted_whole(put_to_test, mark):
    def capped(job):
        job.answer(job.one, f"{min(job.two, 1200):_}".replace("_", mark))

    assert "got 1200." in put_to_test(capped).text


def test_a_number_in_an_error_is_no_answer(put_to_test):
    def fails_in_part_two(job):
        job.answer(job.one)
        job.warn(f"error: no tile {job.two}")
        return 1

    report = put_to_test(fails_in_part_two)
    assert report.status == 2
    assert "crashed on every cave" in report.text


def test_an_echo_of_the_scan_is_no_answer(put_to_test):
    report = put_to_test(lambda job: job.print(job.text, job.lowest))
    assert report.status == 2
    assert "no number in its output follows either part's count" in report.text


@pytest.mark.parametrize("words", ["Resolution:", "Interest:", "Thousandths:"])
def test_a_word_that_only_holds_an_answer_word_marks_no_answer(put_to_test, words):
    assert put_to_test(lambda job: job.print(words, job.cave.tiles + 1000)).status == 2


def test_a_part_that_is_asked_for_must_be_answered(put_to_test):
    report = put_to_test(lambda job: job.answer(job.one), "--part", 2)
    assert report.status == 2
    assert "no number in its output follows part 2's count" in report.text


def test_cut_output_does_not_excuse_a_wrong_answer_at_its_end(put_to_test):
    def floods(job):
        job.is_cut = True
        job.answer(job.one, job.two - 1)

    assert "expected 93, got 92" in put_to_test(floods).text


@pytest.mark.parametrize(
    ("depth", "status", "words"),
    [(32, 0, "too much output: 1 more cave."), (OWN_DEPTH, 2, "an answer could not be read")],
)
def test_an_answer_that_was_cut_out_is_not_judged(put_to_test, depth, status, words):
    def floods(job):
        job.is_cut = job.lowest == depth
        if not job.is_cut:
            job.print(job.one)
        job.print(job.two)

    report = put_to_test(floods)
    assert report.status == status, report.text
    assert words in report.text


def test_a_right_answer_in_other_words_on_one_cave_is_not_called_missing(put_to_test):
    report = put_to_test(lambda job: job.print("got" if job.lowest == 20 else "Part 1:", job.one))
    assert report.status == 2
    assert "part 1's answer is not where it stands for other caves" in report.text


def test_a_line_that_only_some_caves_get_is_not_taken_for_the_answer_above_it(put_to_test):
    def gives_up_on_part_two(job):
        job.print(job.one)
        if job.lowest == EXAMPLE_DEPTH:
            job.print(job.two)

    assert put_to_test(gives_up_on_part_two, "--part", 1).status == 2


def test_two_counts_that_look_like_thousands_accuse_nobody(put_to_test):
    assert put_to_test(lambda job: job.print(f"{job.one},{job.two}")).status != 1


def test_a_running_count_does_not_hide_a_wrong_total(put_to_test):
    def counts_the_lost_grain(job):
        for grain in range(1, job.one + 1):
            job.print("grain", grain, "rests")
        job.print("Total:", job.one + 1)

    assert "Part 1: expected 24, got 25." in put_to_test(counts_the_lost_grain).text


def test_a_number_that_may_be_a_wrong_answer_allows_no_pass(put_to_test):
    def answers_and_then_adds(job):
        job.print("sand", job.one)
        job.print("total", 3 * job.two)

    report = put_to_test(answers_and_then_adds)
    assert report.status == 2
    assert "whose counts are 24 and 93, a number below would be wrong for part 2" in report.text
    assert report.text.endswith("give --part 1 if it has none. line 2 | total 279")
    assert put_to_test(answers_and_then_adds, "--part", 1).status == 0


def test_no_verdict_rests_on_sand(put_to_test):
    def has_a_wrong_trace(job):
        first, second, _, fourth = islice(sandtui.pour(job.cave, 2), 4)
        job.print(first, second, fourth, sep="\n")
        right(job)

    assert put_to_test(has_a_wrong_trace).status == 0


def test_a_known_mistake_must_explain_an_answer_at_the_end_of_cut_output(put_to_test):
    def floods(job):
        job.is_cut = job.lowest != EXAMPLE_DEPTH
        job.answer(job.one, job.two + (1000 if job.is_cut else 1))

    report = put_to_test(floods)
    assert "expected 93, got 94" in report.text
    assert "consistent with" not in report.text


def test_progress_on_standard_error_does_not_overrule_the_answers(put_to_test):
    def logs_its_progress(job):
        job.warn(f"Part 1: {job.one // 10 * 10} grains so far")
        right(job)

    assert put_to_test(logs_its_progress).status == 0


def test_a_result_after_both_named_answers_is_only_a_doubt(put_to_test):
    def adds_them_up(job):
        right(job)
        job.print(f"Result: {job.one + job.two}")

    assert put_to_test(adds_them_up).status == 2


def test_a_crash_in_part_one_is_caught_though_part_two_was_answered_first(put_to_test):
    def has_part_two_first(job):
        job.print(f"Part 2: {job.two}")
        assert job.lowest < 30
        job.print(f"Part 1: {job.one}")

    report = put_to_test(has_part_two_first)
    assert report.status == 1
    assert "crashes" in report.text


def test_a_slow_and_silent_solver_is_told_of_the_timeout(put_to_test):
    def is_slow_and_silent(job):
        assert job.cave
        job.sleep(17)
        right(job)

    report = put_to_test(is_slow_and_silent)
    assert report.status == 2
    assert "did not finish the example in time" in report.text
